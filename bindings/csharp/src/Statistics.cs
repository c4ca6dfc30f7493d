#nullable enable

using System;

namespace Sudokit
{
    /// <summary>A player's results over many games.</summary>
    public sealed unsafe class Statistics : IDisposable
    {
        public Statistics() : this(Create()) { }

        private Statistics(ulong id) => Handle = new Handle(nameof(Statistics), id, Native.sudokit_statistics_destroy);

        private Handle Handle { get; }

        /// <summary>Goes on from what <see cref="Save"/> gave, on any platform.</summary>
        public static Statistics Load(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = Buffers.Pinnable(bytes))
            {
                SudokitException.ThrowIfFailed(
                    Native.sudokit_statistics_load(first, (nuint)bytes.Length, out ulong id));
                return new Statistics(id);
            }
        }

        public byte[] Save() =>
            Handle.Read<byte>((buffer, capacity, needed) =>
                Native.sudokit_statistics_save(Handle.Id, buffer, capacity, needed));

        /// <summary>Counts a game, and its ending once it has one. Recording it again is harmless.</summary>
        /// <returns>Whether this set a best time.</returns>
        public bool Record(Game game)
        {
            Handle played = game?.Handle ?? throw new ArgumentNullException(nameof(game));
            Handle.Check(Native.sudokit_statistics_record(Handle.Id, played.Id, out int isBest));
            GC.KeepAlive(played);
            return isBest != 0;
        }

        /// <summary>The same with a date of your own, which puts the game in order among other devices'.</summary>
        public bool Record(Game game, DateTimeOffset date)
        {
            Handle played = game?.Handle ?? throw new ArgumentNullException(nameof(game));
            Handle.Check(
                Native.sudokit_statistics_record_at(Handle.Id, played.Id, Units.FromDate(date), out int isBest));
            GC.KeepAlive(played);
            return isBest != 0;
        }

        /// <summary>Adds all that another knows. In any order and however often, no game counts twice.</summary>
        public void Merge(Statistics other)
        {
            Handle source = other?.Handle ?? throw new ArgumentNullException(nameof(other));
            Handle.Check(Native.sudokit_statistics_merge(Handle.Id, source.Id));
            GC.KeepAlive(source);
        }

        /// <summary>The results of all games, or of some. Only those of one size have times.</summary>
        public Results Results(int size = 0, Variants variants = Variants.None, Level level = Level.None)
        {
            var results = Sudokit.Results.Sized;
            Handle.Check(Native.sudokit_statistics_results(Handle.Id, size, variants, level, ref results));
            return results;
        }

        /// <summary>The same for a grade from 1 to 10.</summary>
        public Results GradeResults(int size, Variants variants, int grade)
        {
            var results = Sudokit.Results.Sized;
            Handle.Check(Native.sudokit_statistics_grade_results(Handle.Id, size, variants, grade, ref results));
            return results;
        }

        /// <summary>The kinds of puzzle that have been played, smallest first.</summary>
        public PuzzleKind[] Kinds() =>
            Handle.Read<PuzzleKind>((buffer, capacity, needed) =>
                Native.sudokit_statistics_kinds(Handle.Id, (nuint)sizeof(PuzzleKind), buffer, capacity, needed));

        /// <summary>The daily puzzles as of a day: today for a streak, or any for a calendar.</summary>
        public Daily Daily(DateTime day)
        {
            var daily = Sudokit.Daily.Sized;
            Handle.Check(Native.sudokit_statistics_daily(Handle.Id, Units.FromDay(day), ref daily));
            return daily;
        }

        /// <summary>The daily puzzles that were played on these two days and between them, in order.</summary>
        public DailyResult[] Calendar(DateTime firstDay, DateTime lastDay) =>
            Handle.Read<DailyResult>((buffer, capacity, needed) => Native.sudokit_statistics_calendar(
                Handle.Id, Units.FromDay(firstDay), Units.FromDay(lastDay), (nuint)sizeof(DailyResult),
                buffer, capacity, needed));

        /// <summary>The techniques that the player has met, the one to practise next first.</summary>
        public Skill[] Skills() =>
            Handle.Read<Skill>((buffer, capacity, needed) =>
                Native.sudokit_statistics_skills(Handle.Id, (nuint)sizeof(Skill), buffer, capacity, needed));

        public void Dispose() => Handle.Dispose();

        private static ulong Create()
        {
            SudokitException.ThrowIfFailed(Native.sudokit_statistics_create(out ulong id));
            return id;
        }
    }
}
