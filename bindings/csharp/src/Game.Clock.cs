#nullable enable

using System;
using System.Threading;

namespace Sudokit
{
    public sealed partial class Game
    {
        // The engine counts whole milliseconds. Dropping the rest would lose 4% at 60 frames a second.
        private long leftoverTicks;

        /// <summary>The time played.</summary>
        public TimeSpan Elapsed
        {
            get
            {
                Handle.Check(Native.sudokit_elapsed(Id, out ulong milliseconds));
                return Units.ToTime(milliseconds);
            }
        }

        /// <summary>Holds the clock. While the player has paused, moves are refused.</summary>
        public void Pause(PauseReason reason = PauseReason.Player) =>
            Handle.Check(Native.sudokit_pause(Id, reason));

        /// <summary>The clock runs again when no reason holds.</summary>
        public void Resume(PauseReason reason = PauseReason.Player) =>
            Handle.Check(Native.sudokit_resume(Id, reason));

        /// <summary>Tells a game with <see cref="Options.HostClock"/> that time has passed.</summary>
        public void AdvanceClock(TimeSpan time)
        {
            const long Millisecond = TimeSpan.TicksPerMillisecond;
            ulong whole = Units.FromTime(time);
            long rest = time.Ticks % Millisecond;
            bool carries = Interlocked.Add(ref leftoverTicks, rest) % Millisecond < rest;
            Handle.Check(Native.sudokit_advance_clock(Id, carries ? whole + 1 : whole));
        }
    }
}
