// Generated from sudokit.h by `make abi`. Do not edit.

package sudokit;

/** The rules beyond rows, columns and boxes. */
public enum Variant implements Constant {
    /** Each of the two main diagonals must hold every digit once. */
    DIAGONAL(1),
    /** Each shaded window, as in windoku, must hold every digit once. */
    WINDOKU(2),
    /**
     * Irregular regions take the place of the boxes. The generator makes them up; a puzzle that
     * you supply must have its own.
     */
    JIGSAW(4),
    /**
     * Cages must add up to their sums. The generator makes them up; a puzzle that you supply must
     * have its own.
     */
    KILLER(8),
    /**
     * Further groups of cells, of any shape, must hold every digit once. They come from a layout
     * or a text: the generator makes none up.
     */
    EXTRA_HOUSES(16),
    /**
     * There are clues, such as thermometers or dots, so a game needs {@code drawsClues}. Further
     * flags, from Variant.THERMOMETER on, say which.
     */
    CLUES(32),
    /**
     * This and the flags below each stand for a modern rule, and keep its statistics apart. A game
     * that has one has Variant.CLUES too, which you need not set. In options, each does what its
     * id does in {@code namedVariants}. A rare kind of clue has no flag.
     */
    THERMOMETER(64),
    ARROW(128),
    WHISPER(256),
    RENBAN(512),
    PALINDROME(1024),
    BETWEEN(2048),
    REGION_SUM(4096),
    ENTROPIC(8192),
    MODULAR(16384),
    ZIPPER(32768),
    KROPKI(65536),
    XV(131072),
    GREATER_THAN(262144),
    ANTI_KNIGHT(524288),
    ANTI_KING(1048576),
    NON_CONSECUTIVE(2097152),
    ODD_EVEN(4194304),
    MIN_MAX(8388608),
    QUADRUPLE(16777216),
    CLONE(33554432),
    LITTLE_KILLER(67108864),
    SANDWICH(134217728),
    X_SUM(268435456),
    SKYSCRAPER(536870912);

    private final int value;

    Variant(int value) {
        this.value = value;
    }

    @Override
    public int getValue() {
        return value;
    }
}
