#nullable enable

using System;
using System.Threading;

namespace Sudokit
{
    /// <summary>Goes through a collection of puzzles, in any formats.</summary>
    public sealed unsafe class Reader : NativeObject
    {
        public Reader(string text) : this(Buffers.Encode(text)) { }

        /// <summary>Reads the bytes of a file, in UTF-8 or UTF-16.</summary>
        public Reader(ReadOnlySpan<byte> bytes) : base(Create(bytes)) { }

        /// <summary>The title of the puzzle last found, or "".</summary>
        public string Title => Text(ReaderText.Title);

        /// <summary>Who made it or where it is from, or "".</summary>
        public string Source => Text(ReaderText.Source);

        /// <summary>The line and the cause of what is unreadable, or "".</summary>
        public string Message => Text(ReaderText.Message);

        /// <summary>Moves on, and is false at the end. A bad puzzle is something found, not an error.</summary>
        public bool Next(out Found found)
        {
            found = new Found { struct_size = sizeof(Found) };
            Check(Native.sudokit_reader_next(Id, ref found));
            return found.Kind != FoundKind.End;
        }

        /// <summary>Writes the puzzle last found, as <see cref="Game.Export"/> does.</summary>
        public string Export(Format format = Format.Grid, ExportFlags include = ExportFlags.None) =>
            ReadText((buffer, capacity, needed) =>
                Native.sudokit_reader_export(Id, format, include, buffer, capacity, needed));

        /// <summary>Starts a game on the puzzle last found.</summary>
        public Game Play(Options? options = null, CancellationToken cancellation = default)
        {
            using var call = new LongCall(cancellation);
            Check(call.UnlessCancelled(Native.sudokit_create_from_reader(Id, call.Options(options), out ulong id)));
            return new Game(id);
        }

        private protected override Status Destroy(ulong handle) => Native.sudokit_reader_destroy(handle);

        private static ulong Create(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = Buffers.Pinnable(bytes))
            {
                SudokitException.ThrowIfFailed(Native.sudokit_reader_create(first, (nuint)bytes.Length, out ulong id));
                return id;
            }
        }

        private string Text(ReaderText what) =>
            ReadText((buffer, capacity, needed) => Native.sudokit_reader_text(Id, what, buffer, capacity, needed));
    }
}
