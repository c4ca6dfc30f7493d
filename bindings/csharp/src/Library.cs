#nullable enable

using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Sudokit
{
    /// <summary>What needs no game.</summary>
    public static unsafe class Library
    {
        /// <summary>The native library's version, as "major.minor.patch".</summary>
        public static string Version => Marshal.PtrToStringUTF8(Native.sudokit_version())!;

        /// <summary>The 9x9 solver in use, such as "avx2".</summary>
        public static string Kernel => Marshal.PtrToStringUTF8(Native.sudokit_kernel())!;

        /// <summary>A time as h:mm:ss, rounded down.</summary>
        public static string FormatTime(TimeSpan time) =>
            Buffers.ReadText((buffer, capacity, needed) =>
                Native.sudokit_format_time(Units.FromTime(time), buffer, capacity, needed));

        /// <summary>A name such as "6x6 diagonal killer".</summary>
        public static string KindName(int size, Variants variants = Variants.None) =>
            Buffers.ReadText((buffer, capacity, needed) =>
                Native.sudokit_kind_name(size, variants, buffer, capacity, needed));

        /// <summary>A name in lower case, such as "easy".</summary>
        public static string LevelName(Level level) =>
            Buffers.ReadText((buffer, capacity, needed) => Native.sudokit_level_name(level, buffer, capacity, needed));

        /// <summary>
        /// Sets the language of every sentence, name and refusal, for the whole process. The catalogue is what a
        /// file such as es.ftl holds, or empty for English.
        /// </summary>
        public static void SetLanguage(ReadOnlySpan<byte> catalogue)
        {
            fixed (byte* first = catalogue)
            {
                SudokitException.ThrowIfFailed(Native.sudokit_set_language(first, (nuint)catalogue.Length));
            }
        }

        /// <summary>Every technique, simplest first.</summary>
        public static Technique[] Techniques() =>
            Buffers.Read<Technique>((buffer, capacity, needed) =>
                Native.sudokit_techniques((nuint)sizeof(Technique), buffer, capacity, needed));

        /// <summary>Every variant that the generator can make.</summary>
        public static NamedVariant[] NamedVariants() =>
            Buffers.Read<NamedVariant>((buffer, capacity, needed) =>
                Native.sudokit_named_variants((nuint)sizeof(NamedVariant), buffer, capacity, needed));

        /// <summary>Every kind of clue, as it is on a board of this size.</summary>
        public static ClueKind[] ClueKinds(int size = 9) =>
            Buffers.Read<ClueKind>((buffer, capacity, needed) =>
                Native.sudokit_clue_kinds(size, (nuint)sizeof(ClueKind), buffer, capacity, needed));

        /// <summary>A few sentences for a beginner, on a technique's id, or on "rule-" and a kind of clue.</summary>
        public static string Lesson(string technique, TextForm form = TextForm.Translated)
        {
            byte[] bytes = Buffers.Encode(technique, nameof(technique));
            return Buffers.ReadText((buffer, capacity, needed) =>
            {
                fixed (byte* first = Buffers.Pinnable<byte>(bytes))
                    return Native.sudokit_lesson(first, (nuint)bytes.Length, form, buffer, capacity, needed);
            });
        }

        /// <summary>
        /// The puzzles of a bank from <see cref="Options.Index"/> on, one after another: a byte for
        /// each cell, with 0 for a blank. For regions, cages or clues, see <see cref="Reader.Generate"/>.
        /// </summary>
        public static byte[] Generate(
            int count, Options? options = null, CancellationToken cancellationToken = default)
        {
            nuint puzzles = Units.FromCount(count, nameof(count));
            using var call = new LongCall(cancellationToken);
            return Buffers.Read<byte>((buffer, capacity, needed) => call.UnlessCancelled(
                Native.sudokit_generate(call.Options(options), puzzles, buffer, capacity, needed)));
        }

        /// <summary>The seed of a day's puzzles. A salt, taken as UTF-8, keeps them apart from other apps'.</summary>
        public static ulong DailySeed(DateTime day, string salt = "") =>
            DailySeed(day, Buffers.Encode(salt, nameof(salt)));

        /// <summary>The same with any bytes for a salt.</summary>
        public static ulong DailySeed(DateTime day, ReadOnlySpan<byte> salt)
        {
            fixed (byte* first = salt)
            {
                SudokitException.ThrowIfFailed(
                    Native.sudokit_daily_seed(Units.FromDay(day), first, (nuint)salt.Length, out ulong seed));
                return seed;
            }
        }
    }
}
