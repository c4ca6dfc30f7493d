// The game of ../play.c, through the C# binding.

using System;
using System.Linq;
using System.Text;
using Sudokit;

Console.OutputEncoding = new UTF8Encoding(false);
Play(7, Variants.None);
Play(0xfedcba9876543211, Variants.Jigsaw | Variants.Killer);
Learn();
Edit();

static DateTime Day() => new(2027, 2, 14);

static string Digits(Cell[] view) => string.Concat(view.Select(cell => cell.Digit));

static string Hex(byte[] bytes) => Convert.ToHexString(bytes).ToLowerInvariant();

static int[] EmptyCells(Game game) => Enumerable.Range(0, 81).Where(it => game.GetCell(it / 9, it % 9) == 0).ToArray();

static byte[] Show(string label, Game game)
{
    Info info = game.Info;
    byte[] saved = game.Save();
    Console.WriteLine($"{label}: {Digits(game.View())}");
    Console.WriteLine(
        $"undo {info.UndoSteps}, redo {info.RedoSteps}, mistakes {info.Mistakes}, {game.Elapsed.TotalMilliseconds} ms");
    Console.WriteLine(Hex(saved));
    return saved;
}

static byte[] Begin(ulong seed, Variants variants)
{
    using var game = new Game(
        new Options { Level = Level.Easy, Seed = seed, Daily = Day(), Variants = variants, HostClock = true });
    game.Settings = new Settings { MistakeMode = MistakeMode.Solution, MistakeLimit = 5, CleanNotes = true };
    Show("new", game);

    int[] empty = EmptyCells(game);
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

static void TakeHelp(Game game)
{
    int[] empty = EmptyCells(game);
    var (row, column) = (empty[0] / 9, empty[0] % 9);
    game.UpdateNotes();
    game.Settings = new Settings { MistakeMode = MistakeMode.Solution, MistakeLimit = 1, AutoCandidates = true };
    game.RevealCell(row, column);
    game.SetCell(row, column, game.GetCell(row, column) % 9 + 1);
    game.SecondChance();
    Console.WriteLine(game.CheckEntry(row, column) == EntryCheck.Wrong ? "wrong" : "not wrong");
    game.Undo();

    game.AdvanceClock(TimeSpan.FromSeconds(9));
    using Steps steps = game.AvailableSteps();
    Console.WriteLine(steps.HintText(steps.List().Length - 1));
    game.ApplyStep(steps, 0);
    game.HintForCell(empty[^1] / 9, empty[^1] % 9, HintStage.Explanation);
    Console.WriteLine(game.HintText(0));

    game.Edit(Tool.Center, 5, empty);
    game.SelectDigit(5);
    Console.WriteLine(game.ExportLink("https://example.com/", ExportFlags.Entries | ExportFlags.Notes));
    game.FillLoneMarks();
    Show("helped", game);
}

static void Finish(Game game)
{
    game.FillNotes();
    bool onlySingles = game.OnlySinglesLeft();
    game.FillSingles();
    if (!onlySingles)
        game.GiveUp();
    Show("finished", game);
}

static void LookBack(Game game)
{
    using Review review = game.Review();
    for (int entry = 0; entry < review.Entries().Length; entry++)
        Console.WriteLine(review.HintText(entry));

    Stall stall = review.Stalls()[0];
    string where = $"move {stall.FromMove} of {game.History().Length}";
    Console.WriteLine($"stuck for {stall.Time.TotalMilliseconds} ms at {where}: {Digits(game.ViewAt(stall.FromMove))}");
    using Steps wayOn = review.Steps(ReviewQuestion.WayOn, stall.FromMove), whole = game.Walkthrough();
    Console.WriteLine(wayOn.HintText(0));
    Console.WriteLine(Digits(whole.View(10)));
}

static void Record(Game game)
{
    using Statistics phone = new(), laptop = new();
    phone.Record(game, DateTimeOffset.FromUnixTimeMilliseconds(1802563200123));
    laptop.Merge(phone);
    Console.WriteLine(
        $"{laptop.Calendar(Day(), Day()).Length} days, {laptop.Skills().Length} skills: {Hex(laptop.Save())}");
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

    TakeHelp(game);
    Finish(game);
    LookBack(game);
    Record(game);
}

static void Learn()
{
    using var game = new Game(new Options { Technique = "x-wing", Seed = 0, HostClock = true });
    Console.WriteLine(Library.Lesson(game.Practice().Value.Technique));
    Show("practice", game);
}

static void Edit()
{
    using var game = new Game(
        new Options { Variants = Variants.Killer, Seed = 0, HostClock = true, ManualInput = true });
    game.AddConstraint(GroupKind.Cage, 3, [0, 1]);
    game.SetCell(0, 0, 1);
    Console.WriteLine($"{game.Examine(Examination.AmbiguousCells).Length} cells are open");
    game.RemoveConstraint(GroupKind.Cage, [0]);
    Show("edited", game);
}
