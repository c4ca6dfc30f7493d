// The game of ../play.c, through the C# binding.

using System;
using System.Linq;
using System.Text;
using Sudokit;

Console.OutputEncoding = new UTF8Encoding(false);
Play(7, Variants.None);
Play(0xfedcba9876543211, Variants.Jigsaw | Variants.Killer);

static byte[] Show(string label, Game game)
{
    Info info = game.Info;
    byte[] saved = game.Save();
    Console.WriteLine($"{label}: {string.Concat(game.View().Select(cell => cell.Digit))}");
    Console.WriteLine(
        $"undo {info.UndoSteps}, redo {info.RedoSteps}, mistakes {info.Mistakes}, {game.Elapsed.TotalMilliseconds} ms");
    Console.WriteLine(Convert.ToHexString(saved).ToLowerInvariant());
    return saved;
}

static byte[] Begin(ulong seed, Variants variants)
{
    using var game = new Game(new Options { Level = Level.Easy, Seed = seed, Variants = variants, HostClock = true });
    game.Settings = new Settings { MistakeMode = MistakeMode.Solution, MistakeLimit = 5, CleanNotes = true };
    Show("new", game);

    Cell[] view = game.View();
    int[] empty = Enumerable.Range(0, view.Length).Where(cell => view[cell].Digit == 0).ToArray();
    game.AdvanceClock(TimeSpan.FromMilliseconds(1500));
    game.Edit(Tool.Center, 3, empty[..2]);
    game.Edit(Tool.Corner, 9, empty[..3]);
    game.Edit(Tool.Color, 32, empty[..4]);
    game.Checkpoint();
    game.SetCell(empty[4] / 9, empty[4] % 9, 1);
    game.SetCell(empty[4] / 9, empty[4] % 9, 2);
    game.Undo();
    game.Pause();
    game.AdvanceClock(TimeSpan.FromMinutes(1));
    game.Resume();
    return Show("saved", game);
}

static void Play(ulong seed, Variants variants)
{
    using var game = Game.Load(Begin(seed, variants));
    game.Redo();
    Show("loaded", game);

    game.Rewind(RewindTarget.Checkpoint);
    game.FillNotes();
    for (int hint = 0; hint < 3; hint++)
    {
        game.AdvanceClock(TimeSpan.FromMilliseconds(250));
        game.Hint(HintStage.Explanation);
        Console.WriteLine(game.HintText(0));
        game.ApplyHint();
    }
    Show("hinted", game);
}
