static class RecordTests
{
    public static void DevicesMergeTheirStatistics()
    {
        var day = new DateTime(2027, 2, 14);
        using Game won = Game.FromText(Puzzle, new Options { Daily = day }), lost = Start();
        won.SetCell(4, 4, 5);
        won.FillSingles();
        lost.GiveUp();
        using Statistics phone = new(), laptop = new();
        phone.Record(won, DateTimeOffset.UnixEpoch.AddDays(2));
        laptop.Record(lost, DateTimeOffset.UnixEpoch.AddDays(1));
        OutOfRange("date", () => phone.Record(won, DateTimeOffset.UnixEpoch.AddDays(-1)));
        laptop.Merge(phone);
        laptop.Merge(phone);
        True(laptop.Results() is { Played: 2, Streak: 1 } && phone.Results().Played == 1);

        DailyResult daily = laptop.Calendar(day.AddDays(-1), day).Single();
        Equal((day, 9, DailyState.Won), (daily.Day, daily.Size, daily.State));
        Same([], laptop.Calendar(day.AddDays(1), day.AddDays(9)));
        True(phone.Skills().Single() is { Found: 1, Missed: 0 } skill && skill.Technique.EndsWith("single"));
    }

    public static void GamesAndStatisticsKnowTheGrade()
    {
        var day = new DateTime(2027, 2, 14);
        using var game = new Game(new Options { Grade = 6, Daily = day });
        using var statistics = new Statistics();
        statistics.Record(game);
        Equal((6, 6, 6), (game.Info.Grade, game.Rate().Grade, statistics.Calendar(day, day).Single().Grade));
        True(statistics.GradeResults(9, Variants.None, 6).Played == 1);
        True(statistics.GradeResults(0, Variants.None, 5).Played == 0);
        Refused(Status.BadArgument, () => new Game(new Options { Grade = 11 }));
        OutOfRange("Grade", () => new Game(new Options { Grade = -1 }));
    }

    public static void ALinkHoldsThePosition()
    {
        using var game = Start();
        game.SetCell(0, 2, 4);
        string link = game.ExportLink("https://example.com/", ExportFlags.Entries);
        using var shared = Game.FromText(link);
        True(link.StartsWith("https://example.com/#"));
        Same(Digits(game), Digits(shared));
    }
}
