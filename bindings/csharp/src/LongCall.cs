#nullable enable

using System;
using System.Threading;

namespace Sudokit
{
    /// <summary>Ties a cancellation token to the engine's switch, for the length of one call.</summary>
    internal sealed class LongCall : IDisposable
    {
        private readonly CancellationToken cancellation;
        private readonly CancellationTokenRegistration registration;
        private readonly ulong cancel;
        private Layout? layout;

        internal LongCall(CancellationToken cancellation)
        {
            this.cancellation = cancellation;
            if (!cancellation.CanBeCanceled)
                return;
            cancellation.ThrowIfCancellationRequested();
            SudokitException.ThrowIfFailed(Native.sudokit_cancel_create(out cancel));
            registration = cancellation.Register(() => Native.sudokit_cancel_request(cancel));
        }

        internal unsafe NativeLimits Limits(ulong budget) =>
            new NativeLimits { struct_size = sizeof(NativeLimits), budget = budget, cancel = cancel };

        internal NativeOptions Options(Options? options)
        {
            layout = options?.Layout;
            NativeOptions native = (options ?? new Options()).ToNative();
            native.cancel = cancel;
            return native;
        }

        /// <summary>Reports a cancelled call as .NET expects, and passes on any other status.</summary>
        internal Status UnlessCancelled(Status status) =>
            status != Status.Cancelled ? status : throw new OperationCanceledException(cancellation);

        public void Dispose()
        {
            GC.KeepAlive(layout);
            registration.Dispose();
            if (cancel != 0)
                Native.sudokit_cancel_destroy(cancel);
        }
    }
}
