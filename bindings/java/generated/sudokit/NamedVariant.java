// Generated from sudokit.h by `make abi`. Do not edit.

package sudokit;

import java.nio.ByteBuffer;
import java.util.Set;
import org.jetbrains.annotations.NotNull;

/** A variant that the generator can make. */
public final class NamedVariant extends Struct {
    static final int SIZE = 164;

    NamedVariant(ByteBuffer bytes) {
        super(bytes);
    }

    /** What {@code namedVariants} in Options takes, such as "kropki". It never changes. */
    public @NotNull String getId() {
        return text(0, 32);
    }

    /** What players call it, in the language of {@code setLanguage}. */
    public @NotNull String getName() {
        return text(32, 128);
    }

    /** The Variant constants that it counts as. */
    public @NotNull Set<Variant> getVariants() {
        return Units.toSet(Variant.class, bytes.getInt(160));
    }

    @Override
    public @NotNull String toString() {
        return describe(
                "NamedVariant",
                "id=" + getId(),
                "name=" + getName(),
                "variants=" + getVariants());
    }
}
