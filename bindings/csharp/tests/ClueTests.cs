static class ClueTests
{
    public static void AClueIsBuiltReadBackAndDrawn()
    {
        using var layout = new Layout(9);
        layout.AddClue("sandwich", [0, 1, 2, 3, 4, 5, 6, 7, 8], value: 0);
        Refused(Status.BadLayout, () => layout.AddClue("arrow", [0, 2]));
        var options = new Options { Layout = layout, ManualInput = true };
        Refused(Status.Unsupported, () => new Game(options).Dispose());
        options.DrawsClues = true;
        using var first = new Game(options);
        using var game = Game.Load(first.Save(), options);
        True(game.Clues() is [{ ClueKind: "sandwich", HasValue: true, Value: 0 }]);
        True(game.Figures() is [{ Kind: FigureKind.Text, Text: "0", X1: < 0 }] && game.Margins.Left > 0);

        game.RemoveClue("sandwich", [3]);
        game.AddClue("quadruple", [0, 1, 9, 10], digits: [2, 7]);
        Same([0, 1, 9, 10], game.ClueCells(0));
        Same([2, 7], game.ClueDigits(0));
        True(game.DescribeClue(0).Contains("r2c2"));
    }

    public static void ABankKeepsItsClues()
    {
        True(Library.NamedVariants().Any(it => it is { Id: "arrow", Variants: Variants.Clues | Variants.Arrow }));
        True(Library.ClueKinds().Any(it => it is { Id: "whisper", UsualValue: 5 }));
        using var bank = Reader.Generate(1, new Options { Size = 6, Seed = 1, NamedVariants = "arrow" });
        True(bank.Next(out _) && bank.Export(Format.Json).Contains("arrow") && !bank.Next(out _));
    }
}
