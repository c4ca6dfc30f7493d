#nullable enable

using System;

namespace Sudokit
{
    /// <summary>
    /// Equality for the engine's structs, which have no padding. The default would box them, and
    /// may compare only the first item of a fixed buffer.
    /// </summary>
    internal static unsafe class Bytewise
    {
        internal static bool Equal<T>(T left, T right) where T : unmanaged =>
            new ReadOnlySpan<byte>(&left, sizeof(T)).SequenceEqual(new ReadOnlySpan<byte>(&right, sizeof(T)));

        internal static int Hash<T>(T value) where T : unmanaged
        {
            var hash = new HashCode();
            foreach (int word in new ReadOnlySpan<int>(&value, sizeof(T) / sizeof(int)))
                hash.Add(word);
            return hash.ToHashCode();
        }
    }
}
