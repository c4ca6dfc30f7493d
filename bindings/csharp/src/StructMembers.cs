#nullable enable

// What the generated structs have beside their fields.

using System;

namespace Sudokit
{
    public unsafe partial struct Info
    {
        /// <summary>How many more times a digit must go in.</summary>
        public readonly int Remaining(int digit) => remaining[IndexOf(digit)];

        /// <summary>The character that shows a digit.</summary>
        public readonly char Symbol(int digit) => (char)symbols[IndexOf(digit)];

        private readonly int IndexOf(int digit) =>
            digit >= 1 && digit <= Size
                ? digit - 1
                : throw new ArgumentOutOfRangeException(nameof(digit), digit, "The board has no such digit.");
    }

    public unsafe partial struct Progress
    {
        /// <summary>How many cells are in a state.</summary>
        public readonly int Count(CellState state) =>
            (uint)state < cells_by_state_length
                ? cells_by_state[(int)state]
                : throw new ArgumentOutOfRangeException(nameof(state), state, "There is no such state.");
    }

    public unsafe partial struct Settings
    {
        /// <summary>Those of a new game. <c>new Settings()</c> is all zeros, and shows no mistakes.</summary>
        public static Settings Default
        {
            get
            {
                var settings = new Settings();
                SudokitException.ThrowIfFailed(Native.sudokit_settings_init(ref settings, (nuint)sizeof(Settings)));
                return settings;
            }
        }
    }
}
