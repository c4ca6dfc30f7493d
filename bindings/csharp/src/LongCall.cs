#nullable enable

using System;
using System.Threading;

namespace Sudokit
{
    /// <summary>Ties a cancellation token to the engine's switch, and keeps any layout alive, for one call.</summary>
    internal sealed class LongCall : IDisposable
    {
        private readonly CancellationToken cancellationToken;
        private readonly CancellationTokenRegistration registration;
        private readonly ulong cancel;
        private Layout? layout;

        internal LongCall(CancellationToken cancellationToken)
        {
            this.cancellationToken = cancellationToken;
            if (!cancellationToken.CanBeCanceled)
                return;
            cancellationToken.ThrowIfCancellationRequested();
            SudokitException.ThrowIfFailed(Native.sudokit_cancel_create(out cancel));
            registration = cancellationToken.Register(() => Native.sudokit_cancel_request(cancel));
        }

        internal NativeLimits Limits(Limits? limits)
        {
            NativeLimits native = (limits ?? new Limits()).ToNative();
            native.cancel = cancel;
            return native;
        }

        internal NativeOptions Options(Options? options)
        {
            layout = options?.Layout;
            NativeOptions native = (options ?? new Options()).ToNative();
            native.cancel = cancel;
            return native;
        }

        /// <summary>Reports a cancelled call as .NET expects, and passes on any other status.</summary>
        internal Status UnlessCancelled(Status status) =>
            status != Status.Cancelled ? status : throw new OperationCanceledException(cancellationToken);

        public void Dispose()
        {
            GC.KeepAlive(layout);
            registration.Dispose();
            if (cancel != 0)
                Native.sudokit_cancel_destroy(cancel);
        }
    }
}
