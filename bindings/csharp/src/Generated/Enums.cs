// Generated from sudokit.h by `make abi`. Do not edit.

using System;

namespace Sudokit
{
    /// <summary>Why a call failed.</summary>
    public enum Status
    {
        /// <summary>The call succeeded.</summary>
        Ok = 0,
        /// <summary>A pointer that is not optional was NULL.</summary>
        NullPointer = 1,
        /// <summary>The handle was destroyed, was never issued, or is of another kind.</summary>
        BadHandle = 2,
        /// <summary>The row is off the board. Rows count from 0.</summary>
        BadRow = 3,
        /// <summary>The column is off the board. Columns count from 0.</summary>
        BadColumn = 4,
        /// <summary>The digit is not between 1 and the board's size.</summary>
        BadDigit = 5,
        /// <summary>Some other argument is out of range: an unknown constant or flag, or a struct's size.</summary>
        BadArgument = 6,
        /// <summary>The buffer is too small.</summary>
        BufferTooSmall = 7,
        /// <summary>The cell is a given.</summary>
        Given = 8,
        /// <summary>The text cannot be read as a puzzle. The message gives the line and the cause.</summary>
        BadText = 9,
        /// <summary>The givens break a rule. The message names the cells, and the house, cage or clue.</summary>
        Clash = 10,
        /// <summary>The givens break no rule, but have no solution.</summary>
        NoSolution = 11,
        /// <summary>The givens have several solutions, where exactly one is needed.</summary>
        MultipleSolutions = 12,
        /// <summary>A cell of the givens being edited holds something that is not a digit.</summary>
        InvalidInput = 13,
        /// <summary>The game's phase does not allow the call, as after a win or Show Solution.</summary>
        WrongPhase = 14,
        /// <summary>The player has paused the game.</summary>
        Paused = 15,
        /// <summary>There is nothing to undo, to redo or to rewind to.</summary>
        EndOfHistory = 16,
        /// <summary>The list has no puzzle of that level or grade.</summary>
        EmptyList = 17,
        /// <summary>Stored bytes are damaged, or are something else.</summary>
        BadData = 18,
        /// <summary>Stored bytes come from a newer version of the library, or hold clues that you have not said that you draw. Keep them: an update will open them.</summary>
        NewerData = 19,
        /// <summary>2^24 handles of one kind are open. Any call that makes a handle can return this.</summary>
        TooManyHandles = 20,
        /// <summary>A bug in the library. Please report it.</summary>
        Internal = 21,
        /// <summary>The budget ran out before there was an answer. That says nothing about the puzzle.</summary>
        OutOfBudget = 22,
        /// <summary>The call was cancelled.</summary>
        Cancelled = 23,
        /// <summary>No hint is shown for this position.</summary>
        NoHint = 24,
        /// <summary>No puzzle can meet the options. The message says why.</summary>
        Impossible = 25,
        /// <summary>The regions, houses, cages or clues are malformed, or do not fit the puzzle. The message names the region, cage, clue or cell.</summary>
        BadLayout = 26,
        /// <summary>The format cannot hold the puzzle or was left out of this build, or the puzzle has clues that you have not said that you draw. The message says which.</summary>
        Unsupported = 27,
    }

    /// <summary>How hard a puzzle is.</summary>
    public enum Level
    {
        /// <summary>No level. In options it leaves the choice to the engine, and in statistics it means all levels.</summary>
        None = 0,
        /// <summary>Sudoku Explainer rating up to 1.2. A classic one is generated with 41 to 46 givens.</summary>
        Easy = 1,
        /// <summary>Rated 1.5 to 2.3. A classic one is generated with 27 to 32 givens.</summary>
        Medium = 2,
        /// <summary>Rated 2.5 to 4.0. A classic one is generated with at most 26 givens.</summary>
        Hard = 3,
        /// <summary>Rated 4.2 to 6.2. A classic one is generated with at most 26 givens.</summary>
        Expert = 4,
        /// <summary>Rated 6.5 and up. A classic one is generated with at most 26 givens.</summary>
        Extreme = 5,
    }

    /// <summary>The top of a scale that starts at 1.</summary>
    public enum Highest
    {
        /// <summary>A grade says how hard a puzzle feels, from 1 up to this. It is what to show a player, and what to ask for. Grades 1 to 4 need only singles, and 9 and 10 need chains. 0 stands for no grade.</summary>
        Grade = 10,
    }

    /// <summary>The options that are on or off.</summary>
    [Flags]
    internal enum OptionFlags
    {
        None = 0,
        /// <summary>Take a <c>Seed</c> of 0 as a seed like any other. Without this flag, 0 asks for a random one.</summary>
        Seeded = 1,
        /// <summary>Start by typing in the givens. The board is empty, unless you supply a puzzle.</summary>
        ManualInput = 2,
        /// <summary>Disguise the puzzle by swapping its lines and digits, as far as its rules allow. A puzzle that has entries or notes, or that was generated with symmetry, is left as it is.</summary>
        Shuffle = 4,
        /// <summary>You supply the time, with AdvanceClock. The game reads no clock of its own.</summary>
        HostClock = 8,
        /// <summary>Generate a minimal puzzle: one that would have several solutions without any one of its givens.</summary>
        Minimal = 16,
        /// <summary>You show a puzzle's clues, with Figures or DescribeClue. Without this flag, a puzzle that has any is refused as UNSUPPORTED, since its player could not solve it.</summary>
        DrawsClues = 32,
    }

    /// <summary>The rules beyond rows, columns and boxes.</summary>
    [Flags]
    public enum Variants
    {
        None = 0,
        /// <summary>Each of the two main diagonals must hold every digit once.</summary>
        Diagonal = 1,
        /// <summary>Each shaded window, as in windoku, must hold every digit once.</summary>
        Windoku = 2,
        /// <summary>Irregular regions take the place of the boxes. The generator makes them up; a puzzle that you supply must have its own.</summary>
        Jigsaw = 4,
        /// <summary>Cages must add up to their sums. The generator makes them up; a puzzle that you supply must have its own.</summary>
        Killer = 8,
        /// <summary>Further groups of cells, of any shape, must hold every digit once. They come from a layout or a text: the generator makes none up.</summary>
        ExtraHouses = 16,
        /// <summary>There are clues, such as thermometers or dots, so a game needs Options.DrawsClues. Further flags, from Variants.Thermometer on, say which.</summary>
        Clues = 32,
        /// <summary>This and the flags below each stand for a modern rule, and keep its statistics apart. A game that has one has Variants.Clues too, which you need not set. In options, each does what its id does in <c>NamedVariants</c>. A rare kind of clue has no flag.</summary>
        Thermometer = 64,
        Arrow = 128,
        Whisper = 256,
        Renban = 512,
        Palindrome = 1024,
        Between = 2048,
        RegionSum = 4096,
        Entropic = 8192,
        Modular = 16384,
        Zipper = 32768,
        Kropki = 65536,
        Xv = 131072,
        GreaterThan = 262144,
        AntiKnight = 524288,
        AntiKing = 1048576,
        NonConsecutive = 2097152,
        OddEven = 4194304,
        MinMax = 8388608,
        Quadruple = 16777216,
        Clone = 33554432,
        LittleKiller = 67108864,
        Sandwich = 134217728,
        XSum = 268435456,
        Skyscraper = 536870912,
    }

    /// <summary>What leaves the pattern of a puzzle's givens the same.</summary>
    public enum Symmetry
    {
        /// <summary>The givens may be anywhere.</summary>
        None = 0,
        /// <summary>The pattern of the givens is the same upside down.</summary>
        HalfTurn = 1,
        /// <summary>The pattern is the same after a quarter turn.</summary>
        QuarterTurn = 2,
        /// <summary>The pattern is the same with left and right swapped.</summary>
        Mirror = 3,
        /// <summary>The pattern is the same with rows and columns swapped.</summary>
        Diagonal = 4,
    }

    /// <summary>How to draw a cell's content.</summary>
    [Flags]
    public enum CellFlags
    {
        None = 0,
        /// <summary>The cell's digit is a given.</summary>
        Given = 1,
        /// <summary>Show Solution or RevealCell put the cell's digit there.</summary>
        Revealed = 2,
        /// <summary>The cursor is on the cell. There is no cursor while a digit is selected.</summary>
        Selected = 4,
        /// <summary>The cell shares a row, column, box or other group with the cursor's cell, or a clue forbids the two to hold the same digit.</summary>
        Peer = 8,
        /// <summary>The cell holds the <c>HighlightedDigit</c> of Info, and the cursor is not on it.</summary>
        SameDigit = 16,
        /// <summary>The cell clashes or holds invalid input. It is never set if the mistake mode hides mistakes.</summary>
        BreaksRule = 32,
        /// <summary>The cell's entry differs from the solution. It is set only in the mode MistakeMode.Solution.</summary>
        Wrong = 64,
        /// <summary>The mistake mode or a check would show whether the entry is wrong, but it could not be judged in a moment. That takes a hard puzzle with several solutions. Later moves try again, and a hint settles it.</summary>
        Unjudged = 128,
        /// <summary>The cell's centre or corner marks have the <c>HighlightedDigit</c> of Info.</summary>
        SameMark = 256,
        /// <summary>A check has found the cell's entry right, whatever the mistake mode.</summary>
        CheckedRight = 512,
        /// <summary>A check has found the cell's entry wrong, whatever the mistake mode.</summary>
        CheckedWrong = 1024,
    }

    /// <summary>The lines and shading that the layout gives a cell.</summary>
    [Flags]
    public enum Outline
    {
        None = 0,
        /// <summary>Draw a thick line along this side of the cell: its box ends there. The next three are for the other sides.</summary>
        BoxTop = 1,
        BoxRight = 2,
        BoxBottom = 4,
        BoxLeft = 8,
        /// <summary>Draw a dashed line a little inside this side: the cell's cage ends there. The next three are for the other sides.</summary>
        CageTop = 16,
        CageRight = 32,
        CageBottom = 64,
        CageLeft = 128,
        /// <summary>Draw a small dashed angle in this corner: the cage goes on past both sides, but not past the corner, as in the crook of an L. The next three are for the other corners.</summary>
        CageTopLeft = 256,
        CageTopRight = 512,
        CageBottomRight = 1024,
        CageBottomLeft = 2048,
        /// <summary>The cell lies on a marked diagonal that runs down from the top left.</summary>
        FallingDiagonal = 4096,
        /// <summary>The cell lies on a marked diagonal that runs up from the bottom left.</summary>
        RisingDiagonal = 8192,
        /// <summary>Shade the cell: it lies in a window or another extra house.</summary>
        Shaded = 16384,
        /// <summary>The cell lies in a cage.</summary>
        Caged = 32768,
        /// <summary>The cell is in no region yet, on a jigsaw that is being edited.</summary>
        NoRegion = 65536,
    }

    /// <summary>Where a game stands.</summary>
    public enum Phase
    {
        /// <summary>The player is solving the puzzle.</summary>
        Playing = 0,
        /// <summary>The player solved it. The board is closed.</summary>
        Won = 1,
        /// <summary>Show Solution ended the game. The board is closed.</summary>
        Revealed = 2,
        /// <summary>Manual input: the player is typing the givens.</summary>
        Editing = 3,
        /// <summary>Manual input: the solution is shown, until Restart returns to editing.</summary>
        Previewing = 4,
        /// <summary>The player reached the limit of mistakes, or gave up. They may restart or see the solution, and after mistakes take a second chance.</summary>
        Lost = 5,
    }

    /// <summary>What the phase, the pause and the history allow now.</summary>
    [Flags]
    public enum Actions
    {
        None = 0,
        /// <summary>Each of these flags is set if its call would be allowed now, so enable its button.</summary>
        EnterDigits = 1,
        TakeNotes = 2,
        Undo = 4,
        Redo = 8,
        Checkpoint = 16,
        RewindToCheckpoint = 32,
        /// <summary>This is set whether or not there is a mistake, so that the button gives nothing away.</summary>
        RewindToMistake = 64,
        Hint = 128,
        Validate = 256,
        Restart = 512,
        Solve = 1024,
        GiveUp = 2048,
        LockGivens = 4096,
        RevealCell = 8192,
        CheckEntries = 16384,
        /// <summary>For filling singles or lone marks, whether or not there are any.</summary>
        FillDigits = 32768,
        SecondChance = 65536,
        /// <summary>Add and remove constraints.</summary>
        EditLayout = 131072,
    }

    /// <summary>What an edit changes: digits, marks, colours, or the top one of those.</summary>
    public enum Tool
    {
        /// <summary>Enters a digit. Givens are skipped.</summary>
        Digit = 0,
        /// <summary>Toggles a centre mark. A cell's centre marks are all the digits that the player thinks possible there, and hints reason from them. Filled cells are skipped.</summary>
        Center = 1,
        /// <summary>Toggles a corner mark: a digit that the player has an eye on, and that rules out no other. Filled cells are skipped.</summary>
        Corner = 2,
        /// <summary>Toggles a colour of your palette, from 1 to 32. A cell may have several colours, even if it is a given.</summary>
        Color = 3,
        /// <summary>Erases the digits in the cells. If they have none it erases their marks, and if they have no marks, their colours. Pass 0 as the value.</summary>
        Erase = 4,
    }

    /// <summary>How far a rewind goes back.</summary>
    public enum RewindTarget
    {
        /// <summary>The latest checkpoint before this point of the history.</summary>
        Checkpoint = 0,
        /// <summary>Just before the earliest wrong entry, invalid input or clash that is still on the board, whatever the mistake mode. It counts as help even if there is none, so the game then sets no time.</summary>
        Mistake = 1,
    }

    /// <summary>Where to move the cursor.</summary>
    public enum Direction
    {
        Up = 0,
        Down = 1,
        Left = 2,
        Right = 3,
    }

    /// <summary>How the cursor moves.</summary>
    [Flags]
    public enum CursorFlags
    {
        None = 0,
        /// <summary>The cursor can land on givens too.</summary>
        StopAtGivens = 1,
        /// <summary>At an edge, the cursor comes back at the other end of the same row or column.</summary>
        Wrap = 2,
    }

    /// <summary>What has happened.</summary>
    public enum EventKind
    {
        /// <summary>No event is waiting.</summary>
        None = 0,
        /// <summary>More than 2048 events were waiting, so the oldest were dropped.</summary>
        Overflow = 1,
        /// <summary>The content or notes of <c>Cell</c> changed.</summary>
        CellChanged = 2,
        /// <summary>The house or cage of <c>GroupKind</c> and <c>GroupNumber</c> became full, and meets its rule.</summary>
        GroupCompleted = 3,
        /// <summary><c>Digit</c> is now on the board as often as it must be, with no clash.</summary>
        DigitCompleted = 4,
        /// <summary>A move counted as a mistake. <c>Cell</c> is where, or the first such cell if there are several.</summary>
        Mistake = 5,
        Won = 6,
        Lost = 7,
        /// <summary>A cage, a region, an extra house or a clue came or went, during manual input.</summary>
        LayoutChanged = 8,
        /// <summary><c>Clue</c> became full, and is met. A rule for the whole board has no such event.</summary>
        ClueCompleted = 9,
    }

    /// <summary>Why the clock is held. A pause by the player also refuses moves.</summary>
    public enum PauseReason
    {
        /// <summary>The player asked for the pause. Moves are refused meanwhile.</summary>
        Player = 0,
        /// <summary>Your app is in the background. The clock stops, but the board is not hidden.</summary>
        Background = 1,
    }

    /// <summary>The board or a group, judged by the rules.</summary>
    public enum Verdict
    {
        /// <summary>Nothing is wrong so far, and some cells are empty.</summary>
        Incomplete = 0,
        /// <summary>There is a clash or invalid input, whether or not every cell is filled.</summary>
        BreaksRule = 1,
        /// <summary>Every cell is filled, with no clash.</summary>
        Solved = 2,
    }

    /// <summary>How many solutions the givens have, or that they clash.</summary>
    public enum Solvability
    {
        /// <summary>The givens break no rule, but have no solution.</summary>
        None = 0,
        /// <summary>The givens have exactly one solution.</summary>
        Unique = 1,
        /// <summary>The givens have several solutions.</summary>
        Multiple = 2,
        /// <summary>The givens break a rule.</summary>
        Clash = 3,
    }

    /// <summary>How much of a hint is given away.</summary>
    public enum HintStage
    {
        /// <summary>Asks for the stage after the one that is shown.</summary>
        Next = 0,
        /// <summary>Where to look.</summary>
        Location = 1,
        /// <summary>Which technique to look for, or what kind of mistake.</summary>
        Technique = 2,
        /// <summary>The whole reasoning, with a page for each step. A chain first has a page for each of its links.</summary>
        Explanation = 3,
    }

    /// <summary>What a highlight is on.</summary>
    public enum Shape
    {
        /// <summary>The house or cage of <c>GroupKind</c> and <c>GroupNumber</c>.</summary>
        Group = 0,
        /// <summary>The whole of <c>Cell</c>.</summary>
        Cell = 1,
        /// <summary>The candidate <c>Digit</c> of <c>Cell</c>.</summary>
        Candidate = 2,
        /// <summary>An arrow from the candidate <c>Digit</c> of <c>Cell</c> to <c>ToDigit</c> of <c>ToCell</c>. It says that if the first is false, the second is true.</summary>
        StrongLink = 3,
        /// <summary>The same kind of arrow, which says that if the first is true, the second is false.</summary>
        WeakLink = 4,
        /// <summary>The clue with the number <c>Clue</c>: you may make its figures stand out. Its cells that matter have highlights of their own.</summary>
        Clue = 5,
    }

    /// <summary>The part that a highlight plays in a hint. Give each a colour.</summary>
    public enum Role
    {
        /// <summary>The pattern itself. Links have this role too.</summary>
        Base = 0,
        /// <summary>What the pattern acts on or through: crossing lines, a wing's tips, digits that block.</summary>
        Cover = 1,
        /// <summary>An exception that the reasoning allows for: a fin, or an extra candidate.</summary>
        Extra = 2,
        /// <summary>True under a chain's assumption, or the first of two colours.</summary>
        On = 3,
        /// <summary>False under a chain's assumption, or the second of two colours.</summary>
        Off = 4,
        /// <summary>A candidate that goes.</summary>
        Elimination = 5,
        /// <summary>A digit that goes in.</summary>
        Placement = 6,
        /// <summary>A cell with a mistake in it.</summary>
        Mistake = 7,
    }

    /// <summary>What a check says of a cell.</summary>
    public enum EntryCheck
    {
        /// <summary>The cell is empty, a given, or invalid input.</summary>
        NoEntry = 0,
        /// <summary>The entry is right.</summary>
        Right = 1,
        /// <summary>The entry is wrong, whether or not it clashes.</summary>
        Wrong = 2,
        /// <summary>The entry could not be judged in a moment, as with CellFlags.Unjudged.</summary>
        Unjudged = 3,
    }

    /// <summary>Whether an item of the history is a new move, an undo or a redo.</summary>
    public enum MoveKind
    {
        /// <summary>A new move.</summary>
        Made = 0,
        /// <summary>An earlier move was taken back. A rewind is a run of these.</summary>
        Undone = 1,
        /// <summary>An earlier move was made again.</summary>
        Redone = 2,
    }

    /// <summary>What made a move.</summary>
    public enum MoveSource
    {
        /// <summary>The move is from a save of version 1.0, which did not tell the player's moves from a hint's.</summary>
        Unknown = 0,
        /// <summary>The player.</summary>
        Player = 1,
        /// <summary>A hint or a step that was applied.</summary>
        Hint = 2,
        /// <summary>Revealing a cell.</summary>
        Reveal = 3,
        /// <summary>Filling the singles.</summary>
        Singles = 4,
        /// <summary>Filling the lone marks.</summary>
        LoneMarks = 5,
        /// <summary>Show Solution.</summary>
        Solution = 6,
        /// <summary>The entries and notes that came with the puzzle's text.</summary>
        Import = 7,
        /// <summary>The prepared position of a practice game. Neither undo, a rewind nor Restart takes it back.</summary>
        Practice = 8,
    }

    /// <summary>What a move changed.</summary>
    [Flags]
    public enum Changed
    {
        None = 0,
        /// <summary>The move put in or took out a digit, or invalid input.</summary>
        Digits = 1,
        /// <summary>The move changed marks or colours.</summary>
        Notes = 2,
        /// <summary>The move added or removed a cage, a region or an extra house.</summary>
        Layout = 4,
    }

    /// <summary>Which entries are shown and counted as mistakes.</summary>
    public enum MistakeMode
    {
        /// <summary>An entry that breaks a rule is shown and counted as a mistake.</summary>
        Rules = 0,
        /// <summary>An entry that differs from the solution is shown and counted as a mistake. Clashes are shown too.</summary>
        Solution = 1,
        /// <summary>No mistake is shown or counted.</summary>
        Never = 2,
    }

    /// <summary>The settings that are on or off.</summary>
    [Flags]
    internal enum SettingFlags
    {
        None = 0,
        /// <summary>Entering a digit removes it from the marks of the cells that it sees, unless it clashes or is a mistake. Erasing it brings those marks back.</summary>
        CleanNotes = 1,
        /// <summary>A solved board does not win at once, but only when you call Validate.</summary>
        WinOnValidate = 2,
        /// <summary>The view goes on showing the board while the player has paused. A game that is paused so sets no time.</summary>
        ShowWhenPaused = 4,
        /// <summary>Automatic candidates: the centre marks in the view are each empty cell's candidates, less those that the player has struck out. Tool.Center strikes one out or brings it back, and with the value 0 brings back all of a cell's. Strikes outlast entries, erasing and turning this off. The player's own centre marks wait unseen meanwhile. Hints reason from the marks that are shown.</summary>
        AutoCandidates = 8,
    }

    /// <summary>Whether a text is in English, in the chosen language, or in a form to translate.</summary>
    public enum TextForm
    {
        /// <summary>English sentences, in UTF-8.</summary>
        English = 0,
        /// <summary>Messages to translate. Each is a line with a stable id, and then a line of name=value for each argument. An empty line separates two messages.</summary>
        Message = 1,
        /// <summary>Sentences in the language of SetLanguage, in UTF-8. Until you call that, it is English.</summary>
        Translated = 2,
    }

    /// <summary>What a game can describe.</summary>
    public enum Topic
    {
        /// <summary>The rules of this size, these variants and these clues, for a help screen: paragraphs, each on one line for you to wrap, with an empty line between them.</summary>
        Rules = 0,
        /// <summary>Where the game stands, for a status line or a screen reader. For a Reader it is the line and the cause of what could not be read, or "".</summary>
        Status = 1,
        /// <summary>The title of the puzzle, or "". It is never translated.</summary>
        Title = 2,
        /// <summary>Who made the puzzle or where it is from, or "". It is never translated.</summary>
        Source = 3,
        /// <summary>Why a win would set no time in the statistics, or "" if it would. Ask after StatisticsRecord, which is what finds that the puzzle has been seen before.</summary>
        Timing = 4,
    }

    /// <summary>A kind of house, or a cage.</summary>
    public enum GroupKind
    {
        /// <summary>Groups of every kind. A group is a house, which must hold every digit once, or a cage, which repeats no digit and must add up to its sum. The groups of each kind are numbered from 0.</summary>
        Any = 0,
        /// <summary>Rows, from the top.</summary>
        Row = 1,
        /// <summary>Columns, from the left.</summary>
        Column = 2,
        /// <summary>Boxes or a jigsaw's regions, in the reading order of their first cells.</summary>
        Box = 3,
        /// <summary>Extra houses from corner to corner.</summary>
        Diagonal = 4,
        /// <summary>Extra houses that are rectangles, as in windoku.</summary>
        Window = 5,
        /// <summary>Extra houses of any other shape.</summary>
        ExtraHouse = 6,
        /// <summary>Killer cages, whose digits add up to a sum.</summary>
        Cage = 7,
    }

    /// <summary>How the cells of a kind of clue lie.</summary>
    public enum ClueForm
    {
        /// <summary>The clue has no cells, as it holds on the whole board.</summary>
        Board = 0,
        /// <summary>Two cells or more, each touching the one before at a side or a corner.</summary>
        Line = 1,
        /// <summary>Two cells that share a side.</summary>
        Pair = 2,
        /// <summary>The four cells around a corner.</summary>
        Corner = 3,
        /// <summary>A whole row or column, from the end at which the clue stands.</summary>
        RowOrColumn = 4,
        /// <summary>A diagonal from edge to edge, from the end at which the clue stands.</summary>
        Diagonal = 5,
        /// <summary>One cell or more, anywhere.</summary>
        Cells = 6,
    }

    /// <summary>The shape of a figure, and what its points and its size mean.</summary>
    public enum FigureKind
    {
        /// <summary>A line from the first point to the second, with round ends. <c>Size</c> is its width.</summary>
        Line = 0,
        /// <summary>A circle around the first point. <c>Size</c> is its radius. It is filled if <c>Stroke</c> is 0, and is otherwise an outline of that width.</summary>
        Circle = 1,
        /// <summary>A filled rectangle. The first point is its top left, and the second its bottom right.</summary>
        Rectangle = 2,
        /// <summary>A filled triangle between the three points.</summary>
        Triangle = 3,
        /// <summary><c>Text</c>, with its middle at the first point. <c>Size</c> is the size of its font.</summary>
        Text = 4,
    }

    /// <summary>When to draw a figure.</summary>
    public enum Layer
    {
        /// <summary>Draw it first. It shades whole cells, and your own highlights may cover it.</summary>
        Background = 0,
        /// <summary>Draw it over your highlights, and under the lines of the grid.</summary>
        UnderGrid = 1,
        /// <summary>Draw it over the lines of the grid. Digits and marks come after it.</summary>
        OverGrid = 2,
    }

    /// <summary>How a theme may change the colour of a figure.</summary>
    public enum Paint
    {
        /// <summary>A theme may use the colour of its givens.</summary>
        Ink = 0,
        /// <summary>A theme may use the colour of its empty board.</summary>
        Paper = 1,
        /// <summary>A pale colour that digits are read on. A dark theme mixes it with the colour of its board.</summary>
        Tint = 2,
        /// <summary>A colour that no theme may change, as that of a black or a white dot.</summary>
        Exact = 3,
    }

    /// <summary>Which cells a setter asks for.</summary>
    public enum Examination
    {
        /// <summary>The empty cells that do not have the same digit in every solution. A proper puzzle has none.</summary>
        AmbiguousCells = 0,
        /// <summary>The givens that the rules and the other givens imply. Any one of them can go, and the solutions stay the same. Ask again after removing one.</summary>
        RedundantGivens = 1,
    }

    /// <summary>A cell is in exactly one of these.</summary>
    public enum CellState
    {
        /// <summary>Empty, and in none of the more particular states below.</summary>
        Empty = 0,
        /// <summary>Holds a digit that clashes with none.</summary>
        Valid = 1,
        /// <summary>Holds something typed that is not a digit.</summary>
        InvalidInput = 2,
        /// <summary>Holds the same digit as a peer, lies in a cage that can no longer make its sum, or breaks a clue.</summary>
        Collision = 3,
        /// <summary>Empty, with no candidate.</summary>
        NoCandidates = 4,
        /// <summary>Empty, with one candidate: a naked single.</summary>
        SingleValue = 5,
        /// <summary>Empty, and the only place for some digit in one of its houses: a hidden single.</summary>
        UniqueValue = 6,
    }

    /// <summary>What a conflict breaks.</summary>
    public enum Rule
    {
        /// <summary>Two cells of a group hold one digit.</summary>
        NoRepeat = 0,
        /// <summary>With the digits that it holds, a cage cannot make its sum.</summary>
        Sum = 1,
        /// <summary>With the digits that are on it, a clue cannot be met.</summary>
        Clue = 2,
    }

    /// <summary>What a move in a practice game came to.</summary>
    public enum Attempt
    {
        /// <summary>The player has not yet entered a digit or removed a mark.</summary>
        None = 0,
        /// <summary>In the prepared position, the technique removes that mark or gives that digit.</summary>
        Found = 1,
        /// <summary>The move is right, but the technique does not give it.</summary>
        Other = 2,
        /// <summary>A wrong digit went in, or the mark of the true digit went out.</summary>
        Wrong = 3,
        /// <summary>A hint, a step or other help made the move.</summary>
        Helped = 4,
    }

    /// <summary>How a digit came to go in, as a review sees it.</summary>
    public enum Judgement
    {
        /// <summary>Reasoning proved that digit in that cell.</summary>
        Deduced = 0,
        /// <summary>The digit was right, but nothing on the board proved it yet.</summary>
        Guess = 1,
        /// <summary>The digit was wrong.</summary>
        Mistake = 2,
        /// <summary>Help put the digit in, or had pointed to it.</summary>
        Helped = 3,
        /// <summary>The puzzle has several solutions, and another digit was right too.</summary>
        Choice = 4,
        /// <summary>The search for a reason was too long.</summary>
        Unjudged = 5,
    }

    /// <summary>What a review can answer with steps.</summary>
    public enum ReviewQuestion
    {
        /// <summary>The steps that proved the entry of this number. There are none if nothing did.</summary>
        Reason = 0,
        /// <summary>The hint that the player would have got after this many items of the history.</summary>
        WayOn = 1,
        /// <summary>All the steps that were available after this many items of the history.</summary>
        Available = 2,
    }

    /// <summary>A way to write a puzzle. JSON and SVG can hold every rule.</summary>
    public enum Format
    {
        /// <summary>A row on each line, with . for a blank.</summary>
        Grid = 0,
        /// <summary>Every cell on one line.</summary>
        Line = 1,
        /// <summary>Rows with lines around the boxes, as forums show them.</summary>
        Bordered = 2,
        /// <summary>The same with candidates. A cell without notes shows all that the digits allow.</summary>
        Pencilmarks = 3,
        /// <summary>An object on one line. It holds every puzzle, and all that comes with it.</summary>
        Json = 4,
        /// <summary>A table with the columns puzzle, title and source.</summary>
        Csv = 5,
        /// <summary>A SadMan or SudoCue .sdk file.</summary>
        Sdk = 6,
        /// <summary>OpenSudoku's XML.</summary>
        Opensudoku = 7,
        /// <summary>A line of HoDoKu's library.</summary>
        Hodoku = 8,
        /// <summary>A picture of any puzzle.</summary>
        Svg = 9,
        /// <summary>A classic puzzle on one line, with 0 for a blank, which is all that some apps import.</summary>
        Sdm = 10,
        /// <summary>A short code of capitals and digits, for any puzzle or position. It is safe anywhere in a URL.</summary>
        Code = 11,
        /// <summary>A link for a host with no page of its own: to Sudoku Exchange or SudokuPad if that loses nothing, or else to the code, under the scheme sudokit.</summary>
        Link = 12,
        /// <summary>A link to SudokuPad, with any rules and marks. It refuses entries and colours.</summary>
        Sudokupad = 13,
        /// <summary>A link to Sudoku Exchange, with the givens of a classic puzzle. It refuses entries and notes.</summary>
        Sudokuexchange = 14,
    }

    /// <summary>What to write beside the givens.</summary>
    [Flags]
    public enum ExportFlags
    {
        None = 0,
        /// <summary>The player's digits too. GRID, LINE, SDM, BORDERED and CSV write them like givens.</summary>
        Entries = 1,
        /// <summary>The notes too, except in those five formats.</summary>
        Notes = 2,
        /// <summary>In SVG, the highlights of the shown hint's first page.</summary>
        Hint = 4,
    }

    /// <summary>What a reader has come to.</summary>
    public enum FoundKind
    {
        /// <summary>The text has no more puzzles.</summary>
        End = 0,
        /// <summary>A puzzle. It has not been solved, so its givens may even clash.</summary>
        Puzzle = 1,
        /// <summary>Something unreadable. Reader.Describe says why, and the puzzles after it still come.</summary>
        Unreadable = 2,
    }

    /// <summary>How far the player has got with a daily puzzle.</summary>
    public enum DailyState
    {
        /// <summary>The puzzle has been recorded, and is not yet over.</summary>
        Started = 1,
        /// <summary>It was lost, given up, or ended by Show Solution.</summary>
        Lost = 2,
        /// <summary>It was won, even if at a second try.</summary>
        Won = 3,
    }
}
