#nullable enable

// How the arrays in the generated structs are read.

using System;

namespace Sudokit
{
    public unsafe partial struct Info
    {
        /// <summary>How many more times a digit must go in.</summary>
        public readonly int Remaining(int digit) => Units.ToCount(remaining[IndexOf(digit)]);

        /// <summary>The character that shows a digit.</summary>
        public readonly char Symbol(int digit) => (char)symbols[IndexOf(digit)];

        private readonly int IndexOf(int digit) =>
            digit >= 1 && digit <= Size
                ? digit - 1
                : throw new ArgumentOutOfRangeException(nameof(digit), digit, "The board has no such digit.");
    }

    public unsafe partial struct Progress
    {
        /// <summary>How many cells are in a state. One that only a newer library has counts 0.</summary>
        public readonly int CellsByState(CellState state) =>
            (uint)state < cells_by_state_length ? Units.ToCount(cells_by_state[(int)state]) : 0;
    }
}
