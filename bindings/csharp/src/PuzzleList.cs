#nullable enable

using System.Threading;

namespace Sudokit
{
    /// <summary>Your own puzzles, by level.</summary>
    public sealed unsafe class PuzzleList : NativeObject
    {
        public PuzzleList() : base(Create()) { }

        /// <summary>Adds every puzzle in a text, or none if any lacks exactly one solution.</summary>
        public void Add(Level level, string text, Options? options = null, CancellationToken cancellation = default)
        {
            byte[] bytes = Buffers.Encode(text);
            using var call = new LongCall(cancellation);
            fixed (byte* first = Buffers.Pinnable<byte>(bytes))
            {
                Check(call.UnlessCancelled(
                    Native.sudokit_list_add(Id, level, first, (nuint)bytes.Length, call.Options(options))));
            }
        }

        /// <summary>Starts a game on a random puzzle of the options' level.</summary>
        public Game Play(Options? options = null)
        {
            using var call = new LongCall(CancellationToken.None);
            Check(Native.sudokit_create_from_list(Id, call.Options(options), out ulong id));
            return new Game(id);
        }

        private protected override Status Destroy(ulong handle) => Native.sudokit_list_destroy(handle);

        private static ulong Create()
        {
            SudokitException.ThrowIfFailed(Native.sudokit_list_create(out ulong id));
            return id;
        }
    }
}
