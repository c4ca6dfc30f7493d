static class GameTests
{
    public static void TheViewAgreesWithTheRules()
    {
        using var game = Start();
        byte[] grid = Grid(Puzzle);
        Cell[] view = game.View();
        Same(grid, Digits(game));
        foreach (int cell in Enumerable.Range(0, 81))
        {
            var (row, column) = (cell / 9, cell % 9);
            int[] peers = Enumerable.Range(0, 81)
                .Where(it => it != cell)
                .Where(it => it / 9 == row || it % 9 == column || (it / 27, it % 9 / 3) == (row / 3, column / 3))
                .ToArray();
            var allowed = Enumerable.Range(1, grid[cell] == 0 ? 9 : 0).Except(peers.Select(it => (int)grid[it]));
            Same(peers, game.Peers(row, column));
            Same(allowed, game.Candidates(row, column));
            Equal(allowed.Count(), view[cell].Candidates.Count);
            Equal(grid[cell], game.GetCell(row, column));
            Equal(view[cell].State, game.CellState(row, column));
            Equal(grid[cell] != 0, view[cell].Flags.HasFlag(CellFlags.Given));
        }
        Equal(27, game.Groups().Length);
        Same(Enumerable.Range(9, 9), game.GroupCells(GroupKind.Row, 1));
        Equal(30, game.Progress.Count(CellState.Valid));
        Equal((30f / 81, 6, '9'), (game.Progress.FilledShare, game.Info.Remaining(5), game.Info.Symbol(9)));
        Throws<ArgumentOutOfRangeException>(() => game.Info.Remaining(10));
        Throws<ArgumentOutOfRangeException>(() => game.Progress.Count((CellState)(-1)));
    }

    public static void MovesCanBeTakenBack()
    {
        using var game = Start();
        game.Checkpoint();
        game.SetCell(0, 2, 7);
        Equal(Verdict.BreaksRule, game.Validate());
        Conflict conflict = game.Conflicts(0, 2).Single();
        Equal((Rule.NoRepeat, GroupKind.Row, 4), (conflict.Rule, conflict.GroupKind, conflict.Cell));
        Same([2], game.WrongEntries());
        game.ClearCell(0, 2);
        game.Undo();
        Equal(7, game.GetCell(0, 2));
        game.Redo();
        game.TypeCell(0, 2, "é");
        Equal(CellState.InvalidInput, game.CellState(0, 2));
        game.TypeCell(0, 2, "");
        Equal(Verdict.Incomplete, game.Validate());
        game.Rewind(RewindTarget.Checkpoint);
        Equal((0, 4), (game.Info.UndoSteps, game.Info.RedoSteps));
        game.GiveUp();
        Equal(Phase.Lost, game.Info.Phase);
        game.Restart();
        game.Solve();
        Same(Grid(Solution), Digits(game));
    }

    public static void EditsGoToTheCursorOrToTheCellsGiven()
    {
        using var game = Start();
        game.Select(0, 3);
        game.MoveCursor(Direction.Right);
        game.Edit(Tool.Corner, 8);
        game.Edit(Tool.Color, 32, [2, 3]);
        game.Edit(Tool.Color, 1, [3]);
        game.Edit(Tool.Center, 4, []);
        Cell[] view = game.View();
        Equal(("8", "", "1 32"), ($"{view[5].CornerMarks}", $"{view[5].CenterMarks}", $"{view[3].Colors}"));
        True(view[2].Colors.Contains(32) && !view[2].Colors.Contains(0) && !view[2].Colors.Contains(64));
        game.FillNotes();
        True(game.View().All(cell => cell.CenterMarks == cell.Candidates));
    }

    public static void SettingsAndEventsComeThrough()
    {
        using var game = Start();
        Equal(Settings.Default, game.Settings);
        game.Settings = new Settings { MistakeMode = MistakeMode.Solution, MistakeLimit = 1 };
        game.SetCell(0, 2, 1);
        var events = new List<GameEvent>();
        while (game.PollEvent(out GameEvent next))
            events.Add(next);
        Same([EventKind.CellChanged, EventKind.Mistake, EventKind.Lost], events.Select(it => it.Kind));
        Equal(2, events[1].Cell);
    }

    public static void TheClockKeepsFractionsOfAMillisecond()
    {
        using var game = Start();
        for (int frame = 0; frame < 600; frame++)
            game.AdvanceClock(TimeSpan.FromTicks(166_667));
        game.Pause(PauseReason.Background);
        game.AdvanceClock(TimeSpan.FromHours(1));
        True(game.Info is { PausedInBackground: true, PausedByPlayer: false, HasHostClock: true });
        game.Resume(PauseReason.Background);
        Equal(TimeSpan.FromSeconds(10), game.Elapsed);
        Equal("0:00:10", Library.FormatTime(game.Elapsed));
        Throws<ArgumentOutOfRangeException>(() => game.AdvanceClock(TimeSpan.FromTicks(-1)));
        game.AdvanceClock(TimeSpan.MaxValue);
        Equal(TimeSpan.MaxValue, game.Elapsed);
    }

    public static void AHintPlacesTheDigitThatItMarks()
    {
        using var game = Start();
        game.Hint();
        Equal(HintStage.Location, game.Info.HintStage);
        game.Hint(HintStage.Explanation);
        Equal("hidden-single", game.HintText(0, TextForm.TechniqueId));
        Mark mark = game.HintMarks(0).Single(it => it.Role == Role.Placement);
        game.ApplyHint();
        Equal(Solution[mark.Cell] - '0', game.GetCell(mark.Cell / 9, mark.Cell % 9));
        Equal(mark.Digit, game.GetCell(mark.Cell / 9, mark.Cell % 9));
        Refused(Status.NoHint, () => game.HintText(0));
        var (difficulty, techniques) = game.Rate();
        Equal((1.2, Level.Easy), (difficulty.Rating, difficulty.Level));
        True(techniques.Contains("hidden-single"));
    }

    public static void ManualInputIsLocked()
    {
        using var game = Game.FromText(Puzzle, new Options { ManualInput = true });
        Equal((Phase.Editing, Solvability.Unique), (game.Info.Phase, game.Solvability()));
        game.LockGivens();
        Equal(Phase.Playing, game.Info.Phase);
    }

    public static void LongAnswersAndWideTextSurvive()
    {
        string title = string.Concat(Enumerable.Repeat("数独🧩", 20));
        using var game = Game.FromText(
            $$"""{"size": 9, "name": "{{title}}", "givens": [{{string.Join(",", Grid(Puzzle))}}]}""");
        using var loaded = Game.Load(game.Save());
        Equal(title, loaded.Describe(Topic.Title));
        True(loaded.DescribeCell(0, 0).Contains('5'));
        string picture = loaded.Export(Format.Svg);
        True(picture.Length > 1024 && picture.TrimEnd().EndsWith("</svg>"));
    }

    public static void BadInputNamesItsCause()
    {
        using var game = Start();
        var error = Throws<SudokitException>(() => game.SetCell(0, 0, 1));
        True(error.Status == Status.Given && error.Message.Contains("r1c1") && error.Translatable != "");
        Refused(Status.BadRow, () => game.SetCell(-1, 0, 1));
        Refused(Status.BadColumn, () => game.GetCell(0, 9));
        Refused(Status.BadDigit, () => game.SetCell(0, 2, -1));
        Refused(Status.BadArgument, () => game.Pause((PauseReason)99));
        Refused(Status.BufferTooSmall, () => game.View(new Cell[80]));
        Refused(Status.BufferTooSmall, () => game.View([]));
        Refused(Status.BadText, () => Game.FromText(""));
        Refused(Status.BadData, () => Game.Load([]));
        Throws<ArgumentNullException>(() => Game.FromText(null));
        Same(Grid(Puzzle), Digits(game));
    }
}
