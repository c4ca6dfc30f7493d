using System.Runtime.CompilerServices;

/// <summary>Assertions, and a puzzle whose first row is 53..7.... and whose solution is known.</summary>
static class Checks
{
    public const string Puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    public const string Solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    public static Game Start() => Game.FromText(Puzzle, new Options { HostClock = true });

    public static byte[] Grid(string line) => line.Select(it => (byte)(it == '.' ? 0 : it - '0')).ToArray();

    public static byte[] Digits(Game game) => game.View().Select(cell => (byte)cell.Digit).ToArray();

    /// <summary>Enters a solution into the empty cells of a 9x9.</summary>
    public static void Win(Game game)
    {
        byte[] digits = Digits(game), solution = new byte[81];
        Equal(1UL, ClassicSolver.Solve(digits, solution: solution));
        foreach (int cell in Enumerable.Range(0, 81).Where(cell => digits[cell] == 0))
            game.SetCell(cell / 9, cell % 9, solution[cell]);
    }

    public static void True(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = "")
    {
        if (!holds)
            throw new Exception($"false: {claim}");
    }

    public static void Equal<T>(T expected, T actual) =>
        True(Equals(expected, actual), $"{expected} equals {actual}");

    public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual) =>
        Equal(string.Join(",", expected), string.Join(",", actual));

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            return error;
        }
        throw new Exception($"no {typeof(T).Name}");
    }

    public static void OutOfRange(string name, Action action) =>
        Equal(name, Throws<ArgumentOutOfRangeException>(action).ParamName);

    public static void Refused(Status status, Action action) => Equal(status, Throws<SudokitException>(action).Status);
}
