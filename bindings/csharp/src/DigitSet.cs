#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;

namespace Sudokit
{
    /// <summary>A set of digits or colours, from 1 to 32. Its <c>foreach</c> makes no garbage.</summary>
    public readonly struct DigitSet : IReadOnlyCollection<int>, IEquatable<DigitSet>
    {
        /// <summary>Bit d - 1 is digit d.</summary>
        public uint Bits { get; }

        public int Count
        {
            get
            {
                int count = 0;
                for (uint rest = Bits; rest != 0; rest &= rest - 1)
                    count++;
                return count;
            }
        }

        public static bool operator ==(DigitSet left, DigitSet right) => left.Equals(right);

        public static bool operator !=(DigitSet left, DigitSet right) => !left.Equals(right);

        public bool Contains(int digit) => digit is >= 1 and <= 32 && (Bits >> (digit - 1) & 1) != 0;

        public bool Equals(DigitSet other) => Bits == other.Bits;

        public override bool Equals(object? obj) => obj is DigitSet other && Equals(other);

        public override int GetHashCode() => Bits.GetHashCode();

        public override string ToString() => string.Join(" ", this);

        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<int> IEnumerable<int>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<int>
        {
            private readonly DigitSet set;

            internal Enumerator(DigitSet set) => (this.set, Current) = (set, 0);

            public int Current { get; private set; }

            object IEnumerator.Current => Current;

            public bool MoveNext()
            {
                while (Current < 32)
                    if (set.Contains(++Current))
                        return true;
                return false;
            }

            public void Reset() => Current = 0;

            public void Dispose() { }
        }
    }
}
