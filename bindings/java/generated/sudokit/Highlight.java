// Generated from sudokit.h by `make abi`. Do not edit.

package sudokit;

import java.nio.ByteBuffer;
import org.jetbrains.annotations.NotNull;

/** Something to draw. Fields that its shape does not use are 0. */
public final class Highlight extends Struct {
    static final int SIZE = 36;

    Highlight(ByteBuffer bytes) {
        super(bytes);
    }

    public @NotNull Shape getShape() {
        return Units.toEnum(Shape.values(), bytes.getInt(0));
    }

    /** The Role, to which you give a colour. */
    public @NotNull Role getRole() {
        return Units.toEnum(Role.values(), bytes.getInt(4));
    }

    public @NotNull GroupKind getGroupKind() {
        return Units.toEnum(GroupKind.values(), bytes.getInt(8));
    }

    public int getGroupNumber() {
        return Units.toCount(bytes.getInt(12));
    }

    public int getCell() {
        return Units.toCount(bytes.getInt(16));
    }

    public int getDigit() {
        return Units.toCount(bytes.getInt(20));
    }

    public int getToCell() {
        return Units.toCount(bytes.getInt(24));
    }

    public int getToDigit() {
        return Units.toCount(bytes.getInt(28));
    }

    public int getClue() {
        return Units.toCount(bytes.getInt(32));
    }

    @Override
    public @NotNull String toString() {
        return describe(
                "Highlight",
                "shape=" + getShape(),
                "role=" + getRole(),
                "groupKind=" + getGroupKind(),
                "groupNumber=" + getGroupNumber(),
                "cell=" + getCell(),
                "digit=" + getDigit(),
                "toCell=" + getToCell(),
                "toDigit=" + getToDigit(),
                "clue=" + getClue());
    }
}
