#nullable enable

using System;

namespace Sudokit
{
    /// <summary>Rules of your own making, for <see cref="Options.Layout"/>. A game keeps a copy.</summary>
    public sealed unsafe class Layout : NativeObject
    {
        /// <summary>Rows, columns and boxes. A height of 0 means the squarest boxes.</summary>
        public Layout(int size, int boxHeight = 0) : base(Create(size, boxHeight)) { }

        /// <summary>Adds a jigsaw region. Regions replace the boxes, and must cover the board.</summary>
        public void AddRegion(ReadOnlySpan<int> cells) => Add(GroupKind.Box, 0, cells);

        /// <summary>Adds an extra house, which holds every digit once.</summary>
        public void AddHouse(ReadOnlySpan<int> cells) => Add(GroupKind.ExtraHouse, 0, cells);

        /// <summary>Adds a killer cage, which may overlap no other.</summary>
        public void AddCage(int sum, ReadOnlySpan<int> cells) => Add(GroupKind.Cage, sum, cells);

        private protected override Status Destroy(ulong handle) => Native.sudokit_layout_destroy(handle);

        private static ulong Create(int size, int boxHeight)
        {
            SudokitException.ThrowIfFailed(Native.sudokit_layout_create(size, boxHeight, out ulong id));
            return id;
        }

        private void Add(GroupKind kind, int sum, ReadOnlySpan<int> cells)
        {
            fixed (int* first = Buffers.Pinnable(cells))
                Check(Native.sudokit_layout_add(Id, kind, sum, first, (nuint)cells.Length));
        }
    }
}
