#nullable enable

using System;

namespace Sudokit
{
    /// <summary>A player's results over many games.</summary>
    public sealed unsafe class Statistics : NativeObject
    {
        public Statistics() : base(Create()) { }

        private Statistics(ulong id) : base(id) { }

        /// <summary>Goes on from what <see cref="Save"/> gave, on any platform.</summary>
        public static Statistics Load(ReadOnlySpan<byte> saved)
        {
            fixed (byte* first = Buffers.Pinnable(saved))
            {
                SudokitException.ThrowIfFailed(
                    Native.sudokit_statistics_load(first, (nuint)saved.Length, out ulong id));
                return new Statistics(id);
            }
        }

        public byte[] Save() =>
            Read<byte>((buffer, capacity, needed) => Native.sudokit_statistics_save(Id, buffer, capacity, needed));

        /// <summary>Counts a game, and its ending once it has one. Recording it again is harmless.</summary>
        /// <returns>Whether this set a best time.</returns>
        public bool Record(Game game)
        {
            ulong played = game?.Id ?? throw new ArgumentNullException(nameof(game));
            Check(Native.sudokit_statistics_record(Id, played, out int isBest));
            GC.KeepAlive(game);
            return isBest != 0;
        }

        /// <summary>The results of all games, or of some. Only those of one size have times.</summary>
        public GameRecord Get(int size = 0, Variants variants = Variants.None, Level level = Level.None)
        {
            var results = new GameRecord { struct_size = sizeof(GameRecord) };
            Check(Native.sudokit_statistics_results(Id, size, variants, level, ref results));
            return results;
        }

        /// <summary>The kinds of puzzle that have been played, smallest first.</summary>
        public PuzzleKind[] Kinds() =>
            Read<PuzzleKind>((buffer, capacity, needed) =>
                Native.sudokit_statistics_kinds(Id, buffer, capacity, needed));

        /// <summary>The daily puzzles as of a day: today for a streak, or any for a calendar.</summary>
        public Daily Daily(DateTime day)
        {
            var daily = new Daily { struct_size = sizeof(Daily) };
            Check(Native.sudokit_statistics_daily(Id, Units.FromDay(day), ref daily));
            return daily;
        }

        private protected override Status Destroy(ulong handle) => Native.sudokit_statistics_destroy(handle);

        private static ulong Create()
        {
            SudokitException.ThrowIfFailed(Native.sudokit_statistics_create(out ulong id));
            return id;
        }
    }
}
