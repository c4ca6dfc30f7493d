// Generated from sudokit.h by `make csharp-abi`. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Sudokit
{
    /// <summary>How a game starts. A generated puzzle meets every part of this, so set the level to none when you ask only for a rating, a technique or a minimal puzzle. Equal options with a seed give the same puzzle on every platform and in every release.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal unsafe partial struct NativeOptions
    {
        internal int struct_size;
        internal Level level;
        internal OptionFlags flags;
        internal ulong seed;
        internal ulong index;
        internal int size;
        internal Variants variants;
        internal ulong layout;
        internal int lowest_rating;
        internal int highest_rating;
        internal int fewest_givens;
        internal int most_givens;
        internal Symmetry symmetry;
        internal int generator_version;
        internal ulong budget;
        internal ulong cancel;
        internal const int technique_length = 32;
        internal fixed byte technique[technique_length];
        internal int daily;
        internal int reserved;
    }

    /// <summary>What a long call may do. All zeros after <c>StructSize</c> is the default.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal partial struct NativeLimits
    {
        internal int struct_size;
        internal int reserved;
        internal ulong budget;
        internal ulong cancel;
    }

    /// <summary>How the player likes to play. A new game has the defaults, and a save keeps the game's own.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Settings
    {
        internal int struct_size;
        /// <summary>RULES by default.</summary>
        public MistakeMode MistakeMode;
        /// <summary>This many mistakes lose the game; 0, the default, for no limit. A move counts once at most.</summary>
        public int MistakeLimit;
        /// <summary>None by default.</summary>
        public SettingFlags Flags;
    }

    /// <summary>One way in which a cell's digit breaks a rule.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Conflict
    {
        public readonly Rule Rule;
        /// <summary>The GroupKind kind of the broken house or cage.</summary>
        public readonly GroupKind GroupKind;
        public readonly int GroupNumber;
        /// <summary>The other cell of a repeat; for a sum, the cell that was asked about.</summary>
        public readonly int Cell;
    }

    /// <summary>A house or a cage. GroupCells lists its cells.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Group
    {
        public readonly GroupKind Kind;
        public readonly int Number;
        public readonly int CellCount;
        /// <summary>What its digits must add up to.</summary>
        public readonly int Sum;
        /// <summary>The Verdict on its cells, by its own rule alone.</summary>
        public readonly Verdict Verdict;
    }

    /// <summary>All that it takes to draw a cell. Info has the symbols of the digits.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Cell
    {
        /// <summary>0 if it has none.</summary>
        public readonly int Digit;
        /// <summary>A CellState, whatever the mistake mode.</summary>
        public readonly CellState State;
        /// <summary>As from Candidates.</summary>
        public readonly DigitSet Candidates;
        /// <summary>The digit of a single or unique value; 0 in any other state.</summary>
        public readonly int ForcedDigit;
        public readonly CellFlags Flags;
        /// <summary>The player's two sets of marks. Both are empty while the cell is filled, and then come back.</summary>
        public readonly DigitSet CenterMarks;
        public readonly DigitSet CornerMarks;
        /// <summary>Bit c - 1 is colour c.</summary>
        public readonly DigitSet Colors;
        public readonly Outline Outline;
        /// <summary>The sum to write in its top left corner, or 0.</summary>
        public readonly int CageSum;
        /// <summary>The number of its box or region.</summary>
        public readonly int BoxNumber;
        /// <summary>The number of its cage, if it is CAGED.</summary>
        public readonly int CageNumber;
    }

    /// <summary>All that a frame needs beside the cells.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Info
    {
        internal int struct_size;
        /// <summary>The length of a side, and the highest digit.</summary>
        public readonly int Size;
        /// <summary>The Variants constants in play, or-ed together.</summary>
        public readonly Variants Variants;
        /// <summary>The puzzle's Level: none while it is edited, if it has several solutions, or if it could not be rated in a moment.</summary>
        public readonly Level Level;
        /// <summary>The seed that was given or drawn. With the same options, it starts the same game again.</summary>
        public readonly ulong Seed;
        /// <summary>Rises with every change that a save would hold, but for the passing of time. Save when it differs from what it was at the last save.</summary>
        public readonly ulong Revision;
        private readonly int daily;
        /// <summary>The day whose daily puzzle this is, or null.</summary>
        public readonly DateTime? Daily => Units.ToDay(daily);
        public readonly Phase Phase;
        public readonly Actions Can;
        public readonly int CursorRow;
        public readonly int CursorColumn;
        /// <summary>How many moves can be undone, and redone.</summary>
        public readonly int UndoSteps;
        public readonly int RedoSteps;
        /// <summary>How many checkpoints lie at or before this point of the history.</summary>
        public readonly int Checkpoints;
        /// <summary>How many moves were mistakes. Undo takes none back.</summary>
        public readonly int Mistakes;
        /// <summary>How many more lose the game; 0 if it is lost, or there is no limit.</summary>
        public readonly int MistakesLeft;
        private readonly int paused_by_player;
        /// <summary>Whether each PauseReason reason holds.</summary>
        public readonly bool PausedByPlayer => paused_by_player != 0;
        private readonly int paused_in_background;
        public readonly bool PausedInBackground => paused_in_background != 0;
        private readonly int clock_is_running;
        /// <summary>Whether time counts.</summary>
        public readonly bool ClockIsRunning => clock_is_running != 0;
        private readonly int has_host_clock;
        /// <summary>Whether the game was started with Options.HostClock, which a save keeps.</summary>
        public readonly bool HasHostClock => has_host_clock != 0;
        private readonly int is_hidden;
        /// <summary>Whether the view holds back the puzzle, because the player has paused.</summary>
        public readonly bool IsHidden => is_hidden != 0;
        private readonly int is_timed;
        /// <summary>Whether a win sets a time in the statistics: not after a hint, a loss or manual input, nor in a puzzle that had been begun.</summary>
        public readonly bool IsTimed => is_timed != 0;
        /// <summary>The HintStage stage that is shown, or 0.</summary>
        public readonly HintStage HintStage;
        /// <summary>How many pages that stage has.</summary>
        public readonly int HintPages;
        private readonly int hint_needs_candidates;
        /// <summary>Whether it is an explanation that reasons from candidates, which you should then draw.</summary>
        public readonly bool HintNeedsCandidates => hint_needs_candidates != 0;
        /// <summary>Hints asked for in this game. The stages of one count once.</summary>
        public readonly int HintsUsed;
        /// <summary>Those that went as far as the explanation.</summary>
        public readonly int HintsExplained;
        /// <summary>Those that were applied.</summary>
        public readonly int HintsApplied;
        internal const int remaining_length = 25;
        internal fixed int remaining[remaining_length];
        internal const int symbols_length = 28;
        internal fixed byte symbols[symbols_length];
    }

    /// <summary>Counts over the whole board.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Progress
    {
        internal int struct_size;
        internal const int cells_by_state_length = 7;
        internal fixed int cells_by_state[cells_by_state_length];
        /// <summary>A house is complete when it holds every digit.</summary>
        public readonly int CompleteRows;
        public readonly int CompleteColumns;
        public readonly int CompleteBoxes;
        /// <summary>The share of cells that are filled, rightly or not, from 0 to 1.</summary>
        public readonly float FilledShare;
    }

    /// <summary>Something to sound or animate. Fields that its kind does not use are 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct GameEvent
    {
        internal int struct_size;
        public readonly EventKind Kind;
        public readonly int Cell;
        public readonly int Digit;
        public readonly GroupKind GroupKind;
        public readonly int GroupNumber;
    }

    /// <summary>What a reader has come to.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Found
    {
        internal int struct_size;
        public readonly FoundKind Kind;
        /// <summary>The line on which the puzzle starts or the fault lies, from 1; 0 at the end.</summary>
        public readonly int Line;
        /// <summary>The side of the puzzle's board, or 0.</summary>
        public readonly int Size;
        /// <summary>How many givens it has.</summary>
        public readonly int Givens;
    }

    /// <summary>Something to draw. Fields that its shape does not use are 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Mark
    {
        public readonly Shape Shape;
        /// <summary>A Role, to which you give a colour.</summary>
        public readonly Role Role;
        public readonly GroupKind GroupKind;
        public readonly int GroupNumber;
        public readonly int Cell;
        public readonly int Digit;
        public readonly int ToCell;
        public readonly int ToDigit;
    }

    /// <summary>How hard a puzzle is.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Difficulty
    {
        internal int struct_size;
        private readonly int rating_tenths;
        public readonly double Rating => rating_tenths / 10.0;
        /// <summary>The Level of that rating.</summary>
        public readonly Level Level;
        /// <summary>How long a typical player takes.</summary>
        public readonly int Seconds;
    }

    /// <summary>A player's results in some of their games.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct GameRecord
    {
        internal int struct_size;
        internal int reserved;
        /// <summary>Games started, finished or not.</summary>
        public readonly ulong Played;
        /// <summary>Games won.</summary>
        public readonly ulong Solved;
        /// <summary>Games lost by mistakes or given up.</summary>
        public readonly ulong Lost;
        /// <summary>Games ended by Show Solution.</summary>
        public readonly ulong Revealed;
        /// <summary>Wins since the last loss or reveal. Manual input neither adds to a streak nor ends it.</summary>
        public readonly ulong Streak;
        public readonly ulong BestStreak;
        /// <summary>The wins that the two times come from; if it is 0, so are they.</summary>
        public readonly ulong Timed;
        private readonly ulong best_milliseconds;
        public readonly TimeSpan BestTime => Units.ToTime(best_milliseconds);
        private readonly ulong average_milliseconds;
        public readonly TimeSpan AverageTime => Units.ToTime(average_milliseconds);
    }

    /// <summary>A kind of puzzle, as in Info. Times are compared only within one.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct PuzzleKind
    {
        public readonly int Size;
        public readonly Variants Variants;
    }

    /// <summary>A player's daily puzzles, as of some day. A puzzle counts for its own day, whenever it is won.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Daily
    {
        internal int struct_size;
        private readonly int is_solved;
        /// <summary>Whether a puzzle of that day is won.</summary>
        public readonly bool IsSolved => is_solved != 0;
        /// <summary>The days won in a row up to that day, or up to the day before while it is still open.</summary>
        public readonly int Streak;
        public readonly int BestStreak;
        /// <summary>How many days are won in all.</summary>
        public readonly int Solved;
    }
}
