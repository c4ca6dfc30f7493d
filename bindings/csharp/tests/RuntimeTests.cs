using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

static class RuntimeTests
{
    public static void AFrameMakesNoGarbage()
    {
        using var game = Start();
        var cells = new Cell[625];
        long Frame()
        {
            game.SetCell(0, 2, 4);
            game.Undo();
            game.AdvanceClock(TimeSpan.FromTicks(166_667));
            long sum = game.Elapsed.Ticks + game.Info.Remaining(1) + game.Progress.CompleteRows;
            foreach (ref readonly Cell cell in game.View(cells))
                foreach (int digit in cell.Candidates)
                    sum += digit;
            while (game.PollEvent(out GameEvent next))
                sum += next.Cell;
            return game.Settings.CleanNotes || cells[0] == cells[1] ? 0 : sum;
        }
        Frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < 100; frame++)
            Frame();
        Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
        Equal(81, game.View(cells).Length);
    }

    public static void DisposingFreesTheHandleOnce()
    {
        var game = Start();
        ulong id = IdOf(game);
        True(IsOpen(id));
        game.Dispose();
        game.Dispose();
        True(!IsOpen(id));
    }

    public static void TheFinalizerFreesAForgottenGame()
    {
        ulong id = Forget();
        GC.Collect();
        GC.WaitForPendingFinalizers();
        True(!IsOpen(id));
    }

    public static void ATokenStopsACallThatIsRunning()
    {
        // No 17-clue puzzle is found by chance, so only the token ends this.
        var endless = new Options { Seed = 1, MostGivens = 17 };
        using var source = new CancellationTokenSource(TimeSpan.FromMilliseconds(100));
        var error = Throws<OperationCanceledException>(() => new Game(endless, source.Token));
        Equal(source.Token, error.CancellationToken);

        using var game = Start();
        Throws<OperationCanceledException>(() => game.Hint(cancellationToken: source.Token));
        Equal(0, game.Info.HintsUsed);
    }

    public static void EachThreadGetsItsOwnMessage()
    {
        using var game = Start();
        Parallel.For(100, 600, row =>
            True(Throws<SudokitException>(() => game.GetCell(row, 0)).Message.Contains($"{row}")));
    }

    public static void DisposingRacesWithUse()
    {
        for (int round = 0; round < 100; round++)
        {
            var game = Start();
            using var started = new ManualResetEventSlim();
            Task user = Task.Run(() => Throws<ObjectDisposedException>(() =>
            {
                started.Set();
                while (true)
                    Equal(5, game.View()[0].Digit);
            }));
            started.Wait();
            game.Dispose();
            user.Wait();
        }
    }

    public static void AHandleThatHasJustGoneStaleIsReportedAsDisposed()
    {
        using var game = Start();
        Equal(Status.Ok, sudokit_destroy(IdOf(game)));
        Throws<ObjectDisposedException>(game.Undo);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static ulong Forget() => IdOf(Start());

    private static ulong IdOf(Game game) =>
        (ulong)typeof(Game).GetProperty("Id", BindingFlags.Instance | BindingFlags.NonPublic).GetValue(game);

    private static bool IsOpen(ulong game) => sudokit_elapsed(game, out _) == Status.Ok;

    [DllImport("sudokit")]
    private static extern Status sudokit_elapsed(ulong game, out ulong milliseconds);

    [DllImport("sudokit")]
    private static extern Status sudokit_destroy(ulong game);
}
