#nullable enable

using System;

namespace Sudokit
{
    /// <summary>The engine's days and times, and .NET's.</summary>
    internal static class Units
    {
        private const long Millisecond = TimeSpan.TicksPerMillisecond;

        internal static DateTime? ToDay(int day) =>
            day == 0 ? null : new DateTime(day / 10_000, day / 100 % 100, day % 100);

        internal static int FromDay(DateTime day) => day.Year * 10_000 + day.Month * 100 + day.Day;

        internal static TimeSpan ToTime(ulong milliseconds) =>
            milliseconds > long.MaxValue / Millisecond
                ? TimeSpan.MaxValue
                : new TimeSpan((long)milliseconds * Millisecond);

        internal static ulong FromTime(TimeSpan time) =>
            time.Ticks >= 0
                ? (ulong)(time.Ticks / Millisecond)
                : throw new ArgumentOutOfRangeException(nameof(time), time, "The time is negative.");
    }
}
