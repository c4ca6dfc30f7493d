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
        Equal(30, game.Progress.CellsByState(CellState.Valid));
        Equal((30f / 81, 6, '9'), (game.Progress.FilledShare, game.Info.Remaining(5), game.Info.Symbol(9)));
        OutOfRange("digit", () => game.Info.Remaining(10));
        Equal((0, 0), (game.Progress.CellsByState((CellState)7), game.Progress.CellsByState((CellState)(-1))));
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

    public static void SettingsStartFromTheDefaults()
    {
        using var game = Start();
        True(game.Settings == new Settings());
        game.Settings = new Settings { MistakeLimit = 3, CleanNotes = true, ShowWhenPaused = true };
        True(game.Settings is { MistakeMode: MistakeMode.Rules, CleanNotes: true, WinOnValidate: false });
        game.Settings = game.Settings with { CleanNotes = false, WinOnValidate = true };
        game.Pause();
        True(game.Info is { MistakesLeft: 3, IsHidden: false });
        True(game.Settings is { MistakeLimit: 3, CleanNotes: false, WinOnValidate: true, ShowWhenPaused: true });
        True(game.Settings != new Settings());
    }

    public static void ResultsAreComparedInFull()
    {
        using Game game = Start(), clashing = Start();
        True(game.View().Concat(clashing.View()).ToHashSet().SetEquals(game.View()));
        game.SetCell(0, 2, 4);
        clashing.SetCell(0, 2, 7);
        True(game.Progress == game.Progress && !game.Progress.Equals((object)clashing.Progress));
        True(game.View()[2] != clashing.View()[2]);
    }

    public static void EventsComeInOrder()
    {
        using var game = Start();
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
        game.AdvanceClock(TimeSpan.MaxValue);
        Equal(TimeSpan.MaxValue, game.Elapsed);
    }

    public static void AHintPlacesTheDigitThatItHighlights()
    {
        using var game = Start();
        Equal(null, game.Info.HintStage);
        game.Hint();
        Equal(HintStage.Location, game.Info.HintStage);
        game.Hint(HintStage.Explanation);
        Equal("hidden-single", game.HintTechnique(0, TextForm.Message));
        Equal("hidden single", game.HintTechnique(0).ToLowerInvariant());
        Highlight placed = game.HintHighlights(0).Single(it => it.Role == Role.Placement);
        game.ApplyHint();
        Equal(Solution[placed.Cell] - '0', game.GetCell(placed.Cell / 9, placed.Cell % 9));
        Equal(placed.Digit, game.GetCell(placed.Cell / 9, placed.Cell % 9));
        Refused(Status.NoHint, () => game.HintText(0));
        Difficulty difficulty = game.Rate();
        Equal((1.2, Level.Easy), (difficulty.Rating, difficulty.Level));
        True(difficulty.TypicalTime.TotalMinutes is > 1 and < 30);
        True(difficulty.Techniques.Contains("hidden-single"));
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
}
