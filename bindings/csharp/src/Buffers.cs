#nullable enable

using System;
using System.Text;

namespace Sudokit
{
    /// <summary>Carries text, bytes and lists to the engine and back.</summary>
    internal static unsafe class Buffers
    {
        // Most answers fit, and so take one call.
        private const int FirstOfferInBytes = 1024;

        internal delegate Status Fill<T>(T* buffer, nuint capacity, nuint* needed) where T : unmanaged;

        internal static T[] Read<T>(Fill<T> fill) where T : unmanaged
        {
            var items = new T[FirstOfferInBytes / sizeof(T)];
            nuint needed = 0;
            Status status;
            // Another thread may lengthen the answer between two calls.
            do
            {
                fixed (T* buffer = items)
                    status = fill(buffer, (nuint)items.Length, &needed);
                if (status != Status.BufferTooSmall)
                    SudokitException.ThrowIfFailed(status);
                Array.Resize(ref items, checked((int)needed));
            } while (status != Status.Ok);
            return items;
        }

        internal static string ReadText(Fill<byte> fill) => Decode(Read(fill));

        /// <summary>Text comes out with a NUL at its end.</summary>
        internal static string Decode(byte[] text) => Encoding.UTF8.GetString(text, 0, text.Length - 1);

        internal static byte[] Encode(string text) =>
            Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text)));

        /// <summary>Pinning an empty span gives NULL, which the engine takes for a missing argument.</summary>
        internal static ReadOnlySpan<T> Pinnable<T>(ReadOnlySpan<T> items) =>
            items.IsEmpty ? new T[1] : items;
    }
}
