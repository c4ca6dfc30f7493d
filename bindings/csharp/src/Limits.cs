#nullable enable

namespace Sudokit
{
    /// <summary>What a long call may do. Null means the defaults.</summary>
    public sealed class Limits
    {
        /// <summary>
        /// The most work, in counted units of roughly a microsecond: 0 for about a minute's, or
        /// <see cref="ulong.MaxValue"/> for no limit.
        /// </summary>
        public ulong Budget { get; set; }

        internal unsafe NativeLimits ToNative()
        {
            var native = new NativeLimits();
            SudokitException.ThrowIfFailed(Native.sudokit_limits_init(ref native, (nuint)sizeof(NativeLimits)));
            native.budget = Budget;
            return native;
        }
    }
}
