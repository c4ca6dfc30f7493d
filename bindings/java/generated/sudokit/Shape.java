// Generated from sudokit.h by `make abi`. Do not edit.

package sudokit;

/** What a highlight is on. */
public enum Shape implements Constant {
    /** The house or cage of {@code groupKind} and {@code groupNumber}. */
    GROUP(0),
    /** The whole of {@code cell}. */
    CELL(1),
    /** The candidate {@code digit} of {@code cell}. */
    CANDIDATE(2),
    /**
     * An arrow from the candidate {@code digit} of {@code cell} to {@code toDigit} of {@code
     * toCell}. It says that if the first is false, the second is true.
     */
    STRONG_LINK(3),
    /** The same kind of arrow, which says that if the first is true, the second is false. */
    WEAK_LINK(4),
    /**
     * The clue with the number {@code clue}: you may make its figures stand out. Its cells that
     * matter have highlights of their own.
     */
    CLUE(5);

    private final int value;

    Shape(int value) {
        this.value = value;
    }

    @Override
    public int getValue() {
        return value;
    }
}
