#nullable enable

using System;
using System.Threading;

namespace Sudokit
{
    /// <summary>Your own puzzles, by level, for <see cref="Game.FromList"/>.</summary>
    public sealed unsafe class PuzzleList : IDisposable
    {
        public PuzzleList()
        {
            SudokitException.ThrowIfFailed(Native.sudokit_list_create(out ulong id));
            Handle = new Handle(nameof(PuzzleList), id, Native.sudokit_list_destroy);
        }

        internal Handle Handle { get; }

        /// <summary>Adds every puzzle in a text, or none if any lacks exactly one solution.</summary>
        public void Add(
            Level level, string text, Options? options = null, CancellationToken cancellationToken = default)
        {
            byte[] bytes = Buffers.Encode(text, nameof(text));
            using var call = new LongCall(cancellationToken);
            fixed (byte* first = Buffers.Pinnable<byte>(bytes))
            {
                Handle.Check(call.UnlessCancelled(
                    Native.sudokit_list_add(Handle.Id, level, first, (nuint)bytes.Length, call.Options(options))));
            }
        }

        public void Dispose() => Handle.Dispose();
    }
}
