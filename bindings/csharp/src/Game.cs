#nullable enable

using System;
using System.Threading;

namespace Sudokit
{
    /// <summary>
    /// One game. Rows and columns count from 0, a cell's number is row * size + column, and digits
    /// count from 1. A budget is in units of roughly a microsecond, and 0 is the default.
    /// </summary>
    public sealed unsafe partial class Game : NativeObject
    {
        /// <summary>Starts on a generated puzzle: by default a fresh medium 9x9.</summary>
        public Game(Options? options = null, CancellationToken cancellation = default)
            : base(Create(options, cancellation)) { }

        internal Game(ulong id) : base(id) { }

        /// <summary>A copy. To change them, set the whole of it.</summary>
        public Settings Settings
        {
            get
            {
                var settings = new Settings { struct_size = sizeof(Settings) };
                Check(Native.sudokit_get_settings(Id, ref settings));
                return settings;
            }
            set
            {
                value.struct_size = sizeof(Settings);
                Check(Native.sudokit_set_settings(Id, value));
            }
        }

        /// <summary>Starts on the one puzzle in a text of any format.</summary>
        public static Game FromText(string text, Options? options = null, CancellationToken cancellation = default)
        {
            byte[] bytes = Buffers.Encode(text);
            using var call = new LongCall(cancellation);
            fixed (byte* first = Buffers.Pinnable<byte>(bytes))
            {
                SudokitException.ThrowIfFailed(call.UnlessCancelled(
                    Native.sudokit_create_from_text(first, (nuint)bytes.Length, call.Options(options), out ulong id)));
                return new Game(id);
            }
        }

        /// <summary>Goes on from what <see cref="Save"/> gave, on any platform.</summary>
        public static Game Load(ReadOnlySpan<byte> saved)
        {
            fixed (byte* first = Buffers.Pinnable(saved))
            {
                SudokitException.ThrowIfFailed(Native.sudokit_load(first, (nuint)saved.Length, out ulong id));
                return new Game(id);
            }
        }

        /// <summary>The whole game, with its history and settings.</summary>
        public byte[] Save() =>
            Read<byte>((buffer, capacity, needed) => Native.sudokit_save(Id, buffer, capacity, needed));

        /// <summary>The givens, and whatever is asked for beside them.</summary>
        public string Export(Format format = Format.Grid, ExportFlags include = ExportFlags.None) =>
            ReadText((buffer, capacity, needed) =>
                Native.sudokit_export(Id, format, include, buffer, capacity, needed));

        private protected override Status Destroy(ulong handle) => Native.sudokit_destroy(handle);

        private static ulong Create(Options? options, CancellationToken cancellation)
        {
            using var call = new LongCall(cancellation);
            SudokitException.ThrowIfFailed(call.UnlessCancelled(
                Native.sudokit_create(call.Options(options), out ulong id)));
            return id;
        }
    }
}
