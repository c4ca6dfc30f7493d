// Generated from sudokit.h by `make abi`. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Sudokit
{
    [StructLayout(LayoutKind.Sequential)]
    internal unsafe partial struct NativeOptions
    {
        private uint struct_size;
        internal Level level;
        internal uint size;
        internal Variants variants;
        internal OptionFlags flags;
        internal uint daily;
        internal ulong seed;
        internal ulong index;
        internal ulong layout;
        internal uint lowest_rating_tenths;
        internal uint highest_rating_tenths;
        internal uint fewest_givens;
        internal uint most_givens;
        internal Symmetry symmetry;
        internal uint generator_version;
        internal const int technique_length = 32;
        internal fixed byte technique[technique_length];
        internal ulong budget;
        internal ulong cancel;
        internal uint grade;
        private readonly uint reserved;
        internal const int named_variants_length = 320;
        internal fixed byte named_variants[named_variants_length];
    }

    /// <summary>All that it takes to draw a cell. Info has the symbols of the digits.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Cell : IEquatable<Cell>
    {
        private readonly uint digit;
        /// <summary>The digit in the cell, or 0 if there is none.</summary>
        public readonly int Digit => Units.ToCount(digit);
        private readonly CellState state;
        /// <summary>A CellState, whatever the mistake mode.</summary>
        public readonly CellState State => state;
        private readonly DigitSet candidates;
        /// <summary>The digits that could go in without breaking a rule, as from Candidates.</summary>
        public readonly DigitSet Candidates => candidates;
        private readonly uint forced_digit;
        /// <summary>The digit that must go in, if the state is a single or unique value. Otherwise it is 0.</summary>
        public readonly int ForcedDigit => Units.ToCount(forced_digit);
        private readonly CellFlags flags;
        public readonly CellFlags Flags => flags;
        private readonly DigitSet center_marks;
        /// <summary>The player's centre marks. They are hidden while the cell is filled, and come back when it is erased. With automatic candidates, they are the candidates that are not struck out.</summary>
        public readonly DigitSet CenterMarks => center_marks;
        private readonly DigitSet corner_marks;
        /// <summary>The player's corner marks, which are hidden in the same way.</summary>
        public readonly DigitSet CornerMarks => corner_marks;
        private readonly DigitSet colors;
        /// <summary>Bit c - 1 is colour c.</summary>
        public readonly DigitSet Colors => colors;
        private readonly Outline outline;
        public readonly Outline Outline => outline;
        private readonly uint cage_sum;
        /// <summary>The sum to write in the cell's top left corner, or 0 for none.</summary>
        public readonly int CageSum => Units.ToCount(cage_sum);
        private readonly uint box_number;
        /// <summary>The number of the cell's box or region.</summary>
        public readonly int BoxNumber => Units.ToCount(box_number);
        private readonly uint cage_number;
        /// <summary>The number of the cell's cage. Use it only if Outline.Caged is set.</summary>
        public readonly int CageNumber => Units.ToCount(cage_number);
        private readonly DigitSet impossible_marks;
        /// <summary>Those of its centre and corner marks that are not candidates. There are none if the mistake mode hides mistakes.</summary>
        public readonly DigitSet ImpossibleMarks => impossible_marks;

        public static bool operator ==(Cell left, Cell right) => left.Equals(right);
        public static bool operator !=(Cell left, Cell right) => !left.Equals(right);
        public readonly bool Equals(Cell other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Cell other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>All that a frame needs beside the cells.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Info : IEquatable<Info>
    {
        private uint struct_size;
        private readonly uint size;
        /// <summary>The length of a side, and the highest digit.</summary>
        public readonly int Size => Units.ToCount(size);
        private readonly Variants variants;
        /// <summary>The Variants in play, or-ed together.</summary>
        public readonly Variants Variants => variants;
        private readonly Level level;
        /// <summary>The puzzle's Level. It has none while it is being typed in, if it has several solutions, or if rating it would take more than a moment.</summary>
        public readonly Level Level => level;
        private readonly ulong seed;
        /// <summary>The seed that was given or drawn. With the same options, it starts the same game again.</summary>
        public readonly ulong Seed => seed;
        private readonly ulong revision;
        /// <summary>Rises whenever there is something new to save, though not as time passes. Save when it differs from what it was at the last save.</summary>
        public readonly ulong Revision => revision;
        private readonly uint daily;
        /// <summary>The day whose daily puzzle this is, or null.</summary>
        public readonly DateTime? Daily => daily == 0 ? null : Units.ToDay(daily);
        private readonly Phase phase;
        public readonly Phase Phase => phase;
        private readonly Actions can;
        public readonly Actions Can => can;
        private readonly uint cursor_row;
        public readonly int CursorRow => Units.ToCount(cursor_row);
        private readonly uint cursor_column;
        public readonly int CursorColumn => Units.ToCount(cursor_column);
        private readonly uint undo_steps;
        /// <summary>How many moves can be undone.</summary>
        public readonly int UndoSteps => Units.ToCount(undo_steps);
        private readonly uint redo_steps;
        /// <summary>How many moves can be redone.</summary>
        public readonly int RedoSteps => Units.ToCount(redo_steps);
        private readonly uint checkpoints;
        /// <summary>How many checkpoints lie at or before this point of the history.</summary>
        public readonly int Checkpoints => Units.ToCount(checkpoints);
        private readonly uint mistakes;
        /// <summary>How many moves were mistakes. Undo takes none back.</summary>
        public readonly int Mistakes => Units.ToCount(mistakes);
        private readonly uint mistakes_left;
        /// <summary>How many more mistakes would lose the game. It is 0 if the game is lost, or has no limit.</summary>
        public readonly int MistakesLeft => Units.ToCount(mistakes_left);
        private readonly uint paused_by_player;
        /// <summary>Whether the player has paused the game.</summary>
        public readonly bool PausedByPlayer => paused_by_player != 0;
        private readonly uint paused_in_background;
        /// <summary>Whether the game is paused because your app is in the background.</summary>
        public readonly bool PausedInBackground => paused_in_background != 0;
        private readonly uint clock_is_running;
        /// <summary>Whether the clock runs: the game is neither paused nor over.</summary>
        public readonly bool ClockIsRunning => clock_is_running != 0;
        private readonly uint has_host_clock;
        /// <summary>Whether the game was started with Options.HostClock, which a save keeps.</summary>
        public readonly bool HasHostClock => has_host_clock != 0;
        private readonly uint is_hidden;
        /// <summary>Whether the view shows an empty board, because the player has paused.</summary>
        public readonly bool IsHidden => is_hidden != 0;
        private readonly uint is_timed;
        /// <summary>Whether a win sets a time in the statistics: only the first, unaided sight of a real puzzle does. Topic.Timing says why not.</summary>
        public readonly bool IsTimed => is_timed != 0;
        private readonly HintStage hint_stage;
        /// <summary>The HintStage that is shown, or null.</summary>
        public readonly HintStage? HintStage => hint_stage == 0 ? null : hint_stage;
        private readonly uint hint_pages;
        /// <summary>How many pages the shown hint has at that stage.</summary>
        public readonly int HintPages => Units.ToCount(hint_pages);
        private readonly uint hint_needs_candidates;
        /// <summary>Whether the shown hint reasons from candidates. If so, draw each cell's centre marks, or its candidates if it has none.</summary>
        public readonly bool HintNeedsCandidates => hint_needs_candidates != 0;
        private readonly uint hints_used;
        /// <summary>How many hints were asked for in this game. The stages of one hint count once.</summary>
        public readonly int HintsUsed => Units.ToCount(hints_used);
        private readonly uint hints_explained;
        /// <summary>How many of those went as far as the explanation.</summary>
        public readonly int HintsExplained => Units.ToCount(hints_explained);
        private readonly uint hints_applied;
        /// <summary>How many of those were applied.</summary>
        public readonly int HintsApplied => Units.ToCount(hints_applied);
        internal const int remaining_length = 25;
        internal fixed uint remaining[remaining_length];
        internal const int symbols_length = 28;
        internal fixed byte symbols[symbols_length];
        private readonly uint selected_digit;
        /// <summary>The digit from SelectDigit, or 0 while there is a cursor.</summary>
        public readonly int SelectedDigit => Units.ToCount(selected_digit);
        private readonly uint highlighted_digit;
        /// <summary>That digit, or else the one under the cursor. It is 0 if there is none, or the board is hidden.</summary>
        public readonly int HighlightedDigit => Units.ToCount(highlighted_digit);
        private readonly uint checks_used;
        /// <summary>How many checks of a cell or of the board told the player something new.</summary>
        public readonly int ChecksUsed => Units.ToCount(checks_used);
        private readonly uint reveals_used;
        /// <summary>How many cells were revealed.</summary>
        public readonly int RevealsUsed => Units.ToCount(reveals_used);
        private readonly uint fills_used;
        /// <summary>How many times singles or lone marks were filled.</summary>
        public readonly int FillsUsed => Units.ToCount(fills_used);
        private readonly uint second_chances;
        /// <summary>How many second chances were taken.</summary>
        public readonly int SecondChances => Units.ToCount(second_chances);
        private readonly uint grade;
        /// <summary>The puzzle's grade, from 1 to 10. It is 0 in the same cases in which there is no level.</summary>
        public readonly int Grade => Units.ToCount(grade);
        private readonly uint reserved;

        internal static Info Sized => new Info { struct_size = (uint)sizeof(Info) };

        public static bool operator ==(Info left, Info right) => left.Equals(right);
        public static bool operator !=(Info left, Info right) => !left.Equals(right);
        public readonly bool Equals(Info other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Info other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>Counts over the whole board.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Progress : IEquatable<Progress>
    {
        private uint struct_size;
        internal const int cells_by_state_length = 7;
        internal fixed uint cells_by_state[cells_by_state_length];
        private readonly uint complete_rows;
        /// <summary>A house is complete when it holds every digit.</summary>
        public readonly int CompleteRows => Units.ToCount(complete_rows);
        private readonly uint complete_columns;
        public readonly int CompleteColumns => Units.ToCount(complete_columns);
        private readonly uint complete_boxes;
        public readonly int CompleteBoxes => Units.ToCount(complete_boxes);
        private readonly float filled_share;
        /// <summary>The share of cells that are filled, rightly or not, from 0 to 1.</summary>
        public readonly float FilledShare => filled_share;

        internal static Progress Sized => new Progress { struct_size = (uint)sizeof(Progress) };

        public static bool operator ==(Progress left, Progress right) => left.Equals(right);
        public static bool operator !=(Progress left, Progress right) => !left.Equals(right);
        public readonly bool Equals(Progress other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Progress other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>Something to sound or animate. Fields that its kind does not use are 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct GameEvent : IEquatable<GameEvent>
    {
        private uint struct_size;
        private readonly EventKind kind;
        public readonly EventKind Kind => kind;
        private readonly uint cell;
        public readonly int Cell => Units.ToCount(cell);
        private readonly uint digit;
        public readonly int Digit => Units.ToCount(digit);
        private readonly GroupKind group_kind;
        public readonly GroupKind GroupKind => group_kind;
        private readonly uint group_number;
        public readonly int GroupNumber => Units.ToCount(group_number);
        private readonly MoveKind move_kind;
        /// <summary>A MoveKind: whether the event came from a new move, an undo or a redo. A rewind and Restart undo moves. What is no move, such as giving up, counts as a new move of the player's.</summary>
        public readonly MoveKind MoveKind => move_kind;
        private readonly MoveSource source;
        /// <summary>A MoveSource: what first made that move. To keep a score, count only the events of a new move of the player's.</summary>
        public readonly MoveSource Source => source;
        private readonly uint clue;
        /// <summary>The number of a clue, as Clues lists them.</summary>
        public readonly int Clue => Units.ToCount(clue);

        internal static GameEvent Sized => new GameEvent { struct_size = (uint)sizeof(GameEvent) };

        public static bool operator ==(GameEvent left, GameEvent right) => left.Equals(right);
        public static bool operator !=(GameEvent left, GameEvent right) => !left.Equals(right);
        public readonly bool Equals(GameEvent other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is GameEvent other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe partial struct NativeLimits
    {
        private uint struct_size;
        private readonly uint reserved;
        internal ulong budget;
        internal ulong cancel;
    }

    /// <summary>Something to draw. Fields that its shape does not use are 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Highlight : IEquatable<Highlight>
    {
        private readonly Shape shape;
        public readonly Shape Shape => shape;
        private readonly Role role;
        /// <summary>A Role, to which you give a colour.</summary>
        public readonly Role Role => role;
        private readonly GroupKind group_kind;
        public readonly GroupKind GroupKind => group_kind;
        private readonly uint group_number;
        public readonly int GroupNumber => Units.ToCount(group_number);
        private readonly uint cell;
        public readonly int Cell => Units.ToCount(cell);
        private readonly uint digit;
        public readonly int Digit => Units.ToCount(digit);
        private readonly uint to_cell;
        public readonly int ToCell => Units.ToCount(to_cell);
        private readonly uint to_digit;
        public readonly int ToDigit => Units.ToCount(to_digit);
        private readonly uint clue;
        public readonly int Clue => Units.ToCount(clue);

        public static bool operator ==(Highlight left, Highlight right) => left.Equals(right);
        public static bool operator !=(Highlight left, Highlight right) => !left.Equals(right);
        public readonly bool Equals(Highlight other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Highlight other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>One item of the history.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Move : IEquatable<Move>
    {
        private readonly ulong milliseconds;
        /// <summary>The time on the game's clock when it happened. Use it only if <c>HasTime</c> is set.</summary>
        public readonly TimeSpan Time => Units.ToTime(milliseconds);
        private readonly uint has_time;
        /// <summary>It is 0 for a move from a save of version 1.0, which kept no times.</summary>
        public readonly bool HasTime => has_time != 0;
        private readonly MoveKind kind;
        public readonly MoveKind Kind => kind;
        private readonly MoveSource source;
        /// <summary>For an undo or a redo it is that of the original move.</summary>
        public readonly MoveSource Source => source;
        private readonly uint original;
        /// <summary>The number of the move that was undone or redone. For a new move it is its own number.</summary>
        public readonly int Original => Units.ToCount(original);
        private readonly uint is_in_force;
        /// <summary>Whether that original move is in force now.</summary>
        public readonly bool IsInForce => is_in_force != 0;
        private readonly Changed changed;
        public readonly Changed Changed => changed;
        private readonly uint cell_count;
        /// <summary>How many cells it was made on: those whose digit changed or, if none did, those whose notes did.</summary>
        public readonly int CellCount => Units.ToCount(cell_count);
        private readonly uint cell;
        /// <summary>The first of those cells. Use it only if <c>CellCount</c> is above 0.</summary>
        public readonly int Cell => Units.ToCount(cell);
        private readonly uint digit_before;
        /// <summary>The digit in that cell before the move, or 0 for none.</summary>
        public readonly int DigitBefore => Units.ToCount(digit_before);
        private readonly uint digit_after;
        /// <summary>The digit in that cell after the move, or 0 for none.</summary>
        public readonly int DigitAfter => Units.ToCount(digit_after);

        public static bool operator ==(Move left, Move right) => left.Equals(right);
        public static bool operator !=(Move left, Move right) => !left.Equals(right);
        public readonly bool Equals(Move other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Move other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe partial struct NativeSettings
    {
        private uint struct_size;
        internal MistakeMode mistake_mode;
        internal uint mistake_limit;
        internal SettingFlags flags;

        internal static NativeSettings Sized => new NativeSettings { struct_size = (uint)sizeof(NativeSettings) };
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe partial struct NativeConstraint
    {
        private uint struct_size;
        internal GroupKind kind;
        internal uint value;
        internal uint has_value;
        internal const int clue_kind_length = 32;
        internal fixed byte clue_kind[clue_kind_length];
    }

    /// <summary>A variant that the generator can make.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct NamedVariant : IEquatable<NamedVariant>
    {
        internal const int id_length = 32;
        internal fixed byte id[id_length];
        /// <summary>What <c>NamedVariants</c> in NativeOptions takes, such as "kropki". It never changes.</summary>
        public readonly string Id
        {
            get { fixed (byte* first = id) return Buffers.Decode(first, id_length); }
        }
        internal const int name_length = 128;
        internal fixed byte name[name_length];
        /// <summary>What players call it, in the language of SetLanguage.</summary>
        public readonly string Name
        {
            get { fixed (byte* first = name) return Buffers.Decode(first, name_length); }
        }
        private readonly Variants variants;
        /// <summary>The Variants that it counts as, or-ed together.</summary>
        public readonly Variants Variants => variants;

        public static bool operator ==(NamedVariant left, NamedVariant right) => left.Equals(right);
        public static bool operator !=(NamedVariant left, NamedVariant right) => !left.Equals(right);
        public readonly bool Equals(NamedVariant other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is NamedVariant other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>A kind of clue, with all that an editor needs to offer it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ClueKind : IEquatable<ClueKind>
    {
        internal const int id_length = 32;
        internal fixed byte id[id_length];
        /// <summary>Such as "anti-knight". It never changes.</summary>
        public readonly string Id
        {
            get { fixed (byte* first = id) return Buffers.Decode(first, id_length); }
        }
        internal const int name_length = 128;
        internal fixed byte name[name_length];
        /// <summary>What players call it, in the language of SetLanguage.</summary>
        public readonly string Name
        {
            get { fixed (byte* first = name) return Buffers.Decode(first, name_length); }
        }
        internal const int sentence_length = 768;
        internal fixed byte sentence[sentence_length];
        /// <summary>Its rule in that language, for its usual value.</summary>
        public readonly string Sentence
        {
            get { fixed (byte* first = sentence) return Buffers.Decode(first, sentence_length); }
        }
        private readonly ClueForm form;
        /// <summary>The ClueForm in which its cells lie.</summary>
        public readonly ClueForm Form => form;
        private readonly uint takes_value;
        /// <summary>Whether its clues have a value, such as a sum.</summary>
        public readonly bool TakesValue => takes_value != 0;
        private readonly uint usual_value;
        /// <summary>The value of a clue that is given none. It is 0 if the kind has no value, or must be given one.</summary>
        public readonly int UsualValue => Units.ToCount(usual_value);
        private readonly uint takes_digits;
        /// <summary>Whether its clues list digits.</summary>
        public readonly bool TakesDigits => takes_digits != 0;

        public static bool operator ==(ClueKind left, ClueKind right) => left.Equals(right);
        public static bool operator !=(ClueKind left, ClueKind right) => !left.Equals(right);
        public readonly bool Equals(ClueKind other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is ClueKind other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>One clue of a puzzle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Clue : IEquatable<Clue>
    {
        internal const int clue_kind_length = 32;
        internal fixed byte clue_kind[clue_kind_length];
        /// <summary>The id of its kind, such as "thermometer".</summary>
        public readonly string ClueKind
        {
            get { fixed (byte* first = clue_kind) return Buffers.Decode(first, clue_kind_length); }
        }
        private readonly uint has_value;
        /// <summary>Whether its kind has a value.</summary>
        public readonly bool HasValue => has_value != 0;
        private readonly uint value;
        /// <summary>That value, such as a sum, or else 0.</summary>
        public readonly int Value => Units.ToCount(value);
        private readonly uint cell_count;
        /// <summary>How many cells ClueCells lists.</summary>
        public readonly int CellCount => Units.ToCount(cell_count);
        private readonly uint digit_count;
        /// <summary>How many digits ClueDigits lists.</summary>
        public readonly int DigitCount => Units.ToCount(digit_count);
        private readonly Verdict verdict;
        /// <summary>The Verdict on the cells that it bears on, by its own rule alone.</summary>
        public readonly Verdict Verdict => verdict;

        public static bool operator ==(Clue left, Clue right) => left.Equals(right);
        public static bool operator !=(Clue left, Clue right) => !left.Equals(right);
        public readonly bool Equals(Clue other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Clue other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>One shape in one colour. Lengths are in cells. From the board's top left corner, x runs to the right and y runs down.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Figure : IEquatable<Figure>
    {
        private readonly FigureKind kind;
        /// <summary>No later version will add a kind.</summary>
        public readonly FigureKind Kind => kind;
        private readonly Layer layer;
        public readonly Layer Layer => layer;
        private readonly Paint paint;
        /// <summary>A Paint: how a theme may change its colour.</summary>
        public readonly Paint Paint => paint;
        private readonly uint color;
        /// <summary>Its colour on a white board, as 0xRRGGBB.</summary>
        public readonly int Color => Units.ToCount(color);
        private readonly uint clue;
        /// <summary>The number of its clue.</summary>
        public readonly int Clue => Units.ToCount(clue);
        private readonly float x1;
        public readonly float X1 => x1;
        private readonly float y1;
        public readonly float Y1 => y1;
        private readonly float x2;
        public readonly float X2 => x2;
        private readonly float y2;
        public readonly float Y2 => y2;
        private readonly float x3;
        public readonly float X3 => x3;
        private readonly float y3;
        public readonly float Y3 => y3;
        private readonly float size;
        /// <summary>A line's width, a circle's radius or a font's size.</summary>
        public readonly float Size => size;
        private readonly float stroke;
        /// <summary>The width of a circle's outline, or 0.</summary>
        public readonly float Stroke => stroke;
        internal const int text_length = 12;
        internal fixed byte text[text_length];
        /// <summary>A few digits, capitals and spaces, or "".</summary>
        public readonly string Text
        {
            get { fixed (byte* first = text) return Buffers.Decode(first, text_length); }
        }

        public static bool operator ==(Figure left, Figure right) => left.Equals(right);
        public static bool operator !=(Figure left, Figure right) => !left.Equals(right);
        public readonly bool Equals(Figure other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Figure other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>The room that the figures need beyond each side of the board, in cells.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Margins : IEquatable<Margins>
    {
        private uint struct_size;
        private readonly float top;
        public readonly float Top => top;
        private readonly float right;
        public readonly float Right => right;
        private readonly float bottom;
        public readonly float Bottom => bottom;
        private readonly float left;
        public readonly float Left => left;

        internal static Margins Sized => new Margins { struct_size = (uint)sizeof(Margins) };

        public static bool operator ==(Margins left, Margins right) => left.Equals(right);
        public static bool operator !=(Margins left, Margins right) => !left.Equals(right);
        public readonly bool Equals(Margins other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Margins other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>One way in which a cell's digit breaks a rule.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Conflict : IEquatable<Conflict>
    {
        private readonly Rule rule;
        public readonly Rule Rule => rule;
        private readonly GroupKind group_kind;
        /// <summary>The GroupKind of the broken house or cage. For a clue it is 0.</summary>
        public readonly GroupKind GroupKind => group_kind;
        private readonly uint group_number;
        public readonly int GroupNumber => Units.ToCount(group_number);
        private readonly uint cell;
        /// <summary>The other cell that holds the digit, or that breaks the clue together with this one. If there is no one such cell, as for a sum, it is the cell that you asked about.</summary>
        public readonly int Cell => Units.ToCount(cell);
        private readonly uint clue;
        /// <summary>The number of the broken clue, as Clues lists them. For any other rule it is 0.</summary>
        public readonly int Clue => Units.ToCount(clue);

        public static bool operator ==(Conflict left, Conflict right) => left.Equals(right);
        public static bool operator !=(Conflict left, Conflict right) => !left.Equals(right);
        public readonly bool Equals(Conflict other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Conflict other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>A house or a cage. GroupCells lists its cells.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Group : IEquatable<Group>
    {
        private readonly GroupKind kind;
        public readonly GroupKind Kind => kind;
        private readonly uint number;
        public readonly int Number => Units.ToCount(number);
        private readonly uint cell_count;
        public readonly int CellCount => Units.ToCount(cell_count);
        private readonly uint sum;
        /// <summary>What its digits must add up to.</summary>
        public readonly int Sum => Units.ToCount(sum);
        private readonly Verdict verdict;
        /// <summary>The Verdict on its cells, by its own rule alone.</summary>
        public readonly Verdict Verdict => verdict;

        public static bool operator ==(Group left, Group right) => left.Equals(right);
        public static bool operator !=(Group left, Group right) => !left.Equals(right);
        public readonly bool Equals(Group other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Group other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>A named kind of reasoning.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Technique : IEquatable<Technique>
    {
        internal const int id_length = 32;
        internal fixed byte id[id_length];
        /// <summary>Such as "x-wing". It never changes.</summary>
        public readonly string Id
        {
            get { fixed (byte* first = id) return Buffers.Decode(first, id_length); }
        }
        internal const int name_length = 128;
        internal fixed byte name[name_length];
        /// <summary>What players call it, in the language of SetLanguage.</summary>
        public readonly string Name
        {
            get { fixed (byte* first = name) return Buffers.Decode(first, name_length); }
        }
        private readonly uint order;
        /// <summary>Its place among all techniques, from 0 for the simplest. A later version may change it.</summary>
        public readonly int Order => Units.ToCount(order);
        private readonly uint has_practice;
        /// <summary>Whether <c>Technique</c> in NativeOptions takes it.</summary>
        public readonly bool HasPractice => has_practice != 0;
        private readonly Variants variants;
        /// <summary>It occurs only in a puzzle that has one of these Variants. It is 0 if any puzzle may have it.</summary>
        public readonly Variants Variants => variants;
        internal const int practice_variant_length = 32;
        internal fixed byte practice_variant[practice_variant_length];
        /// <summary>What to put in <c>NamedVariants</c> of NativeOptions to practise it. It is "" if a classic puzzle will do.</summary>
        public readonly string PracticeVariant
        {
            get { fixed (byte* first = practice_variant) return Buffers.Decode(first, practice_variant_length); }
        }

        public static bool operator ==(Technique left, Technique right) => left.Equals(right);
        public static bool operator !=(Technique left, Technique right) => !left.Equals(right);
        public readonly bool Equals(Technique other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Technique other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>One step of a list. The Hint calls read its page.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Step : IEquatable<Step>
    {
        internal const int technique_length = 32;
        internal fixed byte technique[technique_length];
        /// <summary>The id of its technique, or "" for a step that mends a mistake.</summary>
        public readonly string Technique
        {
            get { fixed (byte* first = technique) return Buffers.Decode(first, technique_length); }
        }
        private readonly uint cell;
        /// <summary>The cell that it fills, or else the first that it changes.</summary>
        public readonly int Cell => Units.ToCount(cell);
        private readonly uint digit;
        /// <summary>The digit that it places, or 0.</summary>
        public readonly int Digit => Units.ToCount(digit);
        private readonly uint eliminations;
        /// <summary>How many candidates it removes. The highlights of its page have them.</summary>
        public readonly int Eliminations => Units.ToCount(eliminations);
        private readonly uint has_more;
        /// <summary>Whether its technique has more steps than were listed, or too many to search for.</summary>
        public readonly bool HasMore => has_more != 0;

        public static bool operator ==(Step left, Step right) => left.Equals(right);
        public static bool operator !=(Step left, Step right) => !left.Equals(right);
        public readonly bool Equals(Step other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Step other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>How the player is doing in a practice game.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Practice : IEquatable<Practice>
    {
        private uint struct_size;
        internal const int technique_length = 32;
        internal fixed byte technique[technique_length];
        /// <summary>The id of the technique to find. It is "" if this is no practice game, and the rest is 0.</summary>
        public readonly string Technique
        {
            get { fixed (byte* first = technique) return Buffers.Decode(first, technique_length); }
        }
        private readonly Attempt attempt;
        /// <summary>A Attempt, for the latest move in force that entered a digit or removed a mark.</summary>
        public readonly Attempt Attempt => attempt;
        private readonly uint is_found;
        /// <summary>Whether any move in force was FOUND.</summary>
        public readonly bool IsFound => is_found != 0;
        private readonly uint marks_left;
        /// <summary>If the latest move found a mark to remove, how many more the same step removes.</summary>
        public readonly int MarksLeft => Units.ToCount(marks_left);

        internal static Practice Sized => new Practice { struct_size = (uint)sizeof(Practice) };

        public static bool operator ==(Practice left, Practice right) => left.Equals(right);
        public static bool operator !=(Practice left, Practice right) => !left.Equals(right);
        public readonly bool Equals(Practice other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Practice other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>One digit that went in.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct ReviewEntry : IEquatable<ReviewEntry>
    {
        private readonly ulong milliseconds;
        /// <summary>The time since the entry before it, or since the start. It is 0 if the moves have no times.</summary>
        public readonly TimeSpan Time => Units.ToTime(milliseconds);
        internal const int technique_length = 32;
        internal fixed byte technique[technique_length];
        /// <summary>The id of the simplest technique that proved it. If none did, it is the one that the player could have used to go on. It is "" for a fill or a choice, or if the search was too long.</summary>
        public readonly string Technique
        {
            get { fixed (byte* first = technique) return Buffers.Decode(first, technique_length); }
        }
        private readonly uint move_number;
        /// <summary>The number of its move in History.</summary>
        public readonly int MoveNumber => Units.ToCount(move_number);
        private readonly uint cell;
        public readonly int Cell => Units.ToCount(cell);
        private readonly uint digit;
        public readonly int Digit => Units.ToCount(digit);
        private readonly Judgement judgement;
        public readonly Judgement Judgement => judgement;
        private readonly uint is_after_mistake;
        /// <summary>Whether a wrong entry was on the board elsewhere. The reasoning leaves those out.</summary>
        public readonly bool IsAfterMistake => is_after_mistake != 0;
        private readonly uint reason_steps;
        /// <summary>How many steps its ReviewQuestion.Reason has.</summary>
        public readonly int ReasonSteps => Units.ToCount(reason_steps);

        public static bool operator ==(ReviewEntry left, ReviewEntry right) => left.Equals(right);
        public static bool operator !=(ReviewEntry left, ReviewEntry right) => !left.Equals(right);
        public readonly bool Equals(ReviewEntry other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is ReviewEntry other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>A time in which no cell got its right digit for the first time.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Stall : IEquatable<Stall>
    {
        private readonly ulong milliseconds;
        /// <summary>How long it lasted.</summary>
        public readonly TimeSpan Time => Units.ToTime(milliseconds);
        private readonly uint from_move;
        /// <summary>How many items the history had when it began. Pass it to ViewAt and ReviewSteps.</summary>
        public readonly int FromMove => Units.ToCount(from_move);
        private readonly uint to_move;
        /// <summary>The number of the move that ended it. If the game ended first, it is the number after the player's last move.</summary>
        public readonly int ToMove => Units.ToCount(to_move);

        public static bool operator ==(Stall left, Stall right) => left.Equals(right);
        public static bool operator !=(Stall left, Stall right) => !left.Equals(right);
        public readonly bool Equals(Stall other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Stall other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe partial struct NativeDifficulty
    {
        private uint struct_size;
        internal uint rating_tenths;
        internal Level level;
        internal uint seconds;
        internal uint grade;

        internal static NativeDifficulty Sized => new NativeDifficulty { struct_size = (uint)sizeof(NativeDifficulty) };
    }

    /// <summary>What a reader has come to.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Found : IEquatable<Found>
    {
        private uint struct_size;
        private readonly FoundKind kind;
        public readonly FoundKind Kind => kind;
        private readonly uint line;
        /// <summary>The line on which the puzzle starts or the fault lies, from 1; 0 at the end.</summary>
        public readonly int Line => Units.ToCount(line);
        private readonly uint size;
        /// <summary>The side of the puzzle's board, or 0.</summary>
        public readonly int Size => Units.ToCount(size);
        private readonly uint givens;
        /// <summary>How many givens it has.</summary>
        public readonly int Givens => Units.ToCount(givens);

        internal static Found Sized => new Found { struct_size = (uint)sizeof(Found) };

        public static bool operator ==(Found left, Found right) => left.Equals(right);
        public static bool operator !=(Found left, Found right) => !left.Equals(right);
        public readonly bool Equals(Found other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Found other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>A player's results in some of their games.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Results : IEquatable<Results>
    {
        private uint struct_size;
        private readonly uint reserved;
        private readonly ulong played;
        /// <summary>Games started, finished or not.</summary>
        public readonly ulong Played => played;
        private readonly ulong won;
        /// <summary>Games won, at the first try or after a loss.</summary>
        public readonly ulong Won => won;
        private readonly ulong lost;
        /// <summary>Games lost by mistakes or given up.</summary>
        public readonly ulong Lost => lost;
        private readonly ulong revealed;
        /// <summary>Games ended by Show Solution.</summary>
        public readonly ulong Revealed => revealed;
        private readonly ulong streak;
        /// <summary>Wins since the last loss or reveal. Manual input neither adds to a streak nor ends it.</summary>
        public readonly ulong Streak => streak;
        private readonly ulong best_streak;
        public readonly ulong BestStreak => best_streak;
        private readonly ulong timed;
        /// <summary>How many wins have set a time. If none has, the best and average times are 0.</summary>
        public readonly ulong Timed => timed;
        private readonly ulong best_milliseconds;
        public readonly TimeSpan BestTime => Units.ToTime(best_milliseconds);
        private readonly ulong average_milliseconds;
        public readonly TimeSpan AverageTime => Units.ToTime(average_milliseconds);

        internal static Results Sized => new Results { struct_size = (uint)sizeof(Results) };

        public static bool operator ==(Results left, Results right) => left.Equals(right);
        public static bool operator !=(Results left, Results right) => !left.Equals(right);
        public readonly bool Equals(Results other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Results other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>A kind of puzzle: a size and its variants. Times are compared only within one kind.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct PuzzleKind : IEquatable<PuzzleKind>
    {
        private readonly uint size;
        public readonly int Size => Units.ToCount(size);
        private readonly Variants variants;
        public readonly Variants Variants => variants;

        public static bool operator ==(PuzzleKind left, PuzzleKind right) => left.Equals(right);
        public static bool operator !=(PuzzleKind left, PuzzleKind right) => !left.Equals(right);
        public readonly bool Equals(PuzzleKind other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is PuzzleKind other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>A player's record of daily puzzles, on some day. A puzzle counts for its own day whenever it is won, even at a second try. It cannot be won once its solution has been shown.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Daily : IEquatable<Daily>
    {
        private uint struct_size;
        private readonly uint is_won;
        /// <summary>Whether a puzzle of that day is won.</summary>
        public readonly bool IsWon => is_won != 0;
        private readonly uint streak;
        /// <summary>How many days in a row are won, up to that day. If that day is not won yet, the streak runs up to the day before.</summary>
        public readonly int Streak => Units.ToCount(streak);
        private readonly uint best_streak;
        public readonly int BestStreak => Units.ToCount(best_streak);
        private readonly uint days_won;
        /// <summary>How many days are won in all.</summary>
        public readonly int DaysWon => Units.ToCount(days_won);

        internal static Daily Sized => new Daily { struct_size = (uint)sizeof(Daily) };

        public static bool operator ==(Daily left, Daily right) => left.Equals(right);
        public static bool operator !=(Daily left, Daily right) => !left.Equals(right);
        public readonly bool Equals(Daily other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Daily other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>How far the player has got with one daily puzzle.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct DailyResult : IEquatable<DailyResult>
    {
        private readonly uint day;
        /// <summary>The day whose puzzle it is, whenever it was played.</summary>
        public readonly DateTime Day => Units.ToDay(day);
        private readonly uint size;
        /// <summary>The side of its board. It is 0 for a day won under release 1.0, which kept neither the kind nor the level.</summary>
        public readonly int Size => Units.ToCount(size);
        private readonly Variants variants;
        public readonly Variants Variants => variants;
        private readonly Level level;
        /// <summary>A Level, which is NONE if the puzzle has none, or was asked for by grade.</summary>
        public readonly Level Level => level;
        private readonly DailyState state;
        public readonly DailyState State => state;
        private readonly uint grade;
        /// <summary>The grade that it was asked for by, or 0. Each level and each grade has its own daily puzzle.</summary>
        public readonly int Grade => Units.ToCount(grade);

        public static bool operator ==(DailyResult left, DailyResult right) => left.Equals(right);
        public static bool operator !=(DailyResult left, DailyResult right) => !left.Equals(right);
        public readonly bool Equals(DailyResult other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is DailyResult other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }

    /// <summary>How the player has fared with one technique, in their finished games and their practice.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe partial struct Skill : IEquatable<Skill>
    {
        private readonly ulong average_milliseconds;
        /// <summary>The mean time of a found entry, or 0 if none has a time.</summary>
        public readonly TimeSpan AverageTime => Units.ToTime(average_milliseconds);
        internal const int technique_length = 32;
        internal fixed byte technique[technique_length];
        /// <summary>The id of the technique.</summary>
        public readonly string Technique
        {
            get { fixed (byte* first = technique) return Buffers.Decode(first, technique_length); }
        }
        private readonly uint found;
        /// <summary>The player's own entries for which it was the simplest proof.</summary>
        public readonly int Found => Units.ToCount(found);
        private readonly uint helped;
        /// <summary>The entries for which they took help instead.</summary>
        public readonly int Helped => Units.ToCount(helped);
        private readonly uint missed;
        /// <summary>How often it was the way on, and they guessed, erred or gave up.</summary>
        public readonly int Missed => Units.ToCount(missed);
        private readonly uint need_percent;
        /// <summary>How much they need to practise it, from 0 to 100: about the share of its chances that they did not take by themselves. Recent games weigh most.</summary>
        public readonly int NeedPercent => Units.ToCount(need_percent);

        public static bool operator ==(Skill left, Skill right) => left.Equals(right);
        public static bool operator !=(Skill left, Skill right) => !left.Equals(right);
        public readonly bool Equals(Skill other) => Bytewise.Equal(this, other);
        public override readonly bool Equals(object obj) => obj is Skill other && Equals(other);
        public override readonly int GetHashCode() => Bytewise.Hash(this);
    }
}
