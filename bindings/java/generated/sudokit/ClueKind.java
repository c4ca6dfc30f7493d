// Generated from sudokit.h by `make abi`. Do not edit.

package sudokit;

import java.nio.ByteBuffer;
import org.jetbrains.annotations.NotNull;

/** A kind of clue, with all that an editor needs to offer it. */
public final class ClueKind extends Struct {
    static final int SIZE = 944;

    ClueKind(ByteBuffer bytes) {
        super(bytes);
    }

    /** Such as "anti-knight". It never changes. */
    public @NotNull String getId() {
        return text(0, 32);
    }

    /** What players call it, in the language of {@code setLanguage}. */
    public @NotNull String getName() {
        return text(32, 128);
    }

    /** Its rule in that language, for its usual value. */
    public @NotNull String getSentence() {
        return text(160, 768);
    }

    /** The ClueForm in which its cells lie. */
    public @NotNull ClueForm getForm() {
        return Units.toEnum(ClueForm.values(), bytes.getInt(928));
    }

    /** Whether its clues have a value, such as a sum. */
    public boolean getTakesValue() {
        return bytes.getInt(932) != 0;
    }

    /**
     * The value of a clue that is given none. It is 0 if the kind has no value, or must be given
     * one.
     */
    public int getUsualValue() {
        return Units.toCount(bytes.getInt(936));
    }

    /** Whether its clues list digits. */
    public boolean getTakesDigits() {
        return bytes.getInt(940) != 0;
    }

    @Override
    public @NotNull String toString() {
        return describe(
                "ClueKind",
                "id=" + getId(),
                "name=" + getName(),
                "sentence=" + getSentence(),
                "form=" + getForm(),
                "takesValue=" + getTakesValue(),
                "usualValue=" + getUsualValue(),
                "takesDigits=" + getTakesDigits());
    }
}
