static class MisuseTests
{
    public static void ARefusalNamesItsCauseAndChangesNothing()
    {
        using var game = Start();
        byte[] before = game.Save();
        var error = Throws<SudokitException>(() => game.SetCell(0, 0, 1));
        True(error.Status == Status.Given && error.Message.Contains("r1c1") && error.Translatable != "");
        Refused(Status.BadRow, () => game.SetCell(int.MaxValue, 0, 1));
        Refused(Status.BadColumn, () => game.GetCell(0, 9));
        Refused(Status.BadDigit, () => game.SetCell(0, 2, 256 + 4));
        Refused(Status.BadArgument, () => game.Pause((PauseReason)99));
        Refused(Status.BadArgument, () => game.Export(flags: (ExportFlags)(-1)));
        Refused(Status.BadArgument, () => game.Settings = new Settings { MistakeMode = (MistakeMode)99 });
        Refused(Status.BufferTooSmall, () => game.View(new Cell[80]));
        Refused(Status.BufferTooSmall, () => game.View([]));
        Refused(Status.BadText, () => Game.FromText(""));
        Refused(Status.BadData, () => Game.Load(null));
        Refused(Status.BadData, () => Statistics.Load(before));
        Same(before, game.Save());
    }

    public static void ANegativeNumberIsNotTakenForAHugeOne()
    {
        using var game = Start();
        using var layout = new Layout(4);
        OutOfRange("row", () => game.SetCell(-1, 0, 1));
        OutOfRange("cells", () => game.Edit(Tool.Color, 1, [2, -1]));
        OutOfRange("cells", () => layout.Add(GroupKind.Cage, 3, [0, -1]));
        OutOfRange("time", () => game.AdvanceClock(TimeSpan.FromTicks(-1)));
        OutOfRange("boxHeight", () => new Layout(6, -2));
        OutOfRange("count", () => Library.Generate(-1));
        OutOfRange("threads", () => ClassicSolver.SolveBatch([], threads: -1));
        OutOfRange("MostGivens", () => new Game(new Options { MostGivens = -1 }));
        OutOfRange("MistakeLimit", () => game.Settings = new Settings { MistakeLimit = -1 });
    }

    public static void NothingIsRoundedOrCutShort()
    {
        foreach (double rating in new[] { 0.04, 4.25, -1, 1e10, double.NaN, double.PositiveInfinity })
            OutOfRange("HighestRating", () => new Game(new Options { HighestRating = rating }));
        foreach (string technique in new[] { new string('x', 32), "pointing\0pair" })
            Throws<ArgumentException>(() => new Game(new Options { Technique = technique }));
        var error = Throws<OverflowException>(() => Library.Generate(int.MaxValue));
        True(error.Message.Contains($"{81L * int.MaxValue}"));
    }

    public static void NullIsNamed()
    {
        static void Missing(string name, Action action) => Equal(name, Throws<ArgumentNullException>(action).ParamName);
        using var game = Start();
        using var statistics = new Statistics();
        using var list = new PuzzleList();
        Missing("text", () => Game.FromText(null));
        Missing("text", () => game.TypeCell(0, 2, null));
        Missing("text", () => list.Add(Level.Easy, null));
        Missing("text", () => new Reader((string)null));
        Missing("reader", () => Game.FromReader(null));
        Missing("list", () => Game.FromList(null));
        Missing("game", () => statistics.Record(null));
        Missing("salt", () => Library.DailySeed(DateTime.MaxValue, (string)null));
    }

    public static void WhatWasDisposedIsNamed()
    {
        static void AfterDisposing<T>(T owner, Action<T> use) where T : IDisposable
        {
            owner.Dispose();
            Equal(typeof(T).Name, Throws<ObjectDisposedException>(() => use(owner)).ObjectName);
        }
        using var statistics = new Statistics();
        AfterDisposing(Start(), game => game.Undo());
        AfterDisposing(Start(), game => statistics.Record(game));
        AfterDisposing(new Layout(9), layout => new Game(new Options { Layout = layout }));
        AfterDisposing(new Reader(Puzzle), reader => Game.FromReader(reader));
        AfterDisposing(new PuzzleList(), list => Game.FromList(list));
        AfterDisposing(statistics, it => it.Save());
    }
}
