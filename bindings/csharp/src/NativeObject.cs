#nullable enable

using System;
using System.Threading;

namespace Sudokit
{
    /// <summary>Owns a handle, until it is disposed or collected. Any thread may use it.</summary>
    public abstract class NativeObject : IDisposable
    {
        // Not a SafeHandle, which has only 32 bits on a 32-bit target.
        private long id;

        private protected NativeObject(ulong id) => this.id = (long)id;

        ~NativeObject() => Release();

        internal ulong Id
        {
            get
            {
                long current = Interlocked.Read(ref id);
                return current != 0 ? (ulong)current : throw new ObjectDisposedException(GetType().Name);
            }
        }

        public void Dispose()
        {
            Release();
            GC.SuppressFinalize(this);
        }

        private protected abstract Status Destroy(ulong handle);

        // Every call on Id ends in one of these three. Otherwise the finalizer could run between
        // reading the handle and the engine's use of it.

        private protected void Check(Status status)
        {
            GC.KeepAlive(this);
            SudokitException.ThrowIfFailed(status);
        }

        private protected T[] Read<T>(Buffers.Fill<T> fill) where T : unmanaged
        {
            T[] items = Buffers.Read(fill);
            GC.KeepAlive(this);
            return items;
        }

        private protected string ReadText(Buffers.Fill<byte> fill) => Buffers.Decode(Read(fill));

        private void Release()
        {
            long owned = Interlocked.Exchange(ref id, 0);
            if (owned != 0)
                Destroy((ulong)owned);
        }
    }
}
