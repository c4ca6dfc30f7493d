package sudokit;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.jetbrains.annotations.NotNull;
import org.jetbrains.annotations.Nullable;

/** What needs no game. */
public final class Library {
    private Library() {}

    /** The native library's version, as "major.minor.patch". */
    public static @NotNull String version() {
        return Buffers.text(Raw.sudokit_version());
    }

    /** The 9x9 solver in use, such as "neon". */
    public static @NotNull String kernel() {
        return Buffers.text(Raw.sudokit_kernel());
    }

    /** A time as h:mm:ss, rounded down. */
    public static @NotNull String formatTime(@NotNull Duration time) {
        return Calls.formatTime(time);
    }

    /** A name such as "6x6 diagonal killer". */
    public static @NotNull String kindName(int size, @NotNull Set<Variant> variants) {
        return Calls.kindName(size, variants);
    }

    /** A name in lower case, such as "easy". */
    public static @NotNull String levelName(@NotNull Level level) {
        return Calls.levelName(level);
    }

    /**
     * Sets the language of every sentence, name and refusal, for the whole process. The catalogue is what a
     * file such as es.ftl holds, or null for English.
     */
    public static void setLanguage(@Nullable byte[] catalogue) {
        Calls.setLanguage(catalogue == null ? new byte[0] : catalogue);
    }

    /** Every technique, simplest first. */
    public static @NotNull List<Technique> techniques() {
        return Calls.techniques();
    }

    /** Every variant that the generator can make. */
    public static @NotNull List<NamedVariant> namedVariants() {
        return Calls.namedVariants();
    }

    /** Every kind of clue, as it is on a board of this size. */
    public static @NotNull List<ClueKind> clueKinds(int size) {
        return Calls.clueKinds(size);
    }

    public static @NotNull String lesson(@NotNull String technique) {
        return lesson(technique, TextForm.TRANSLATED);
    }

    /** A few sentences for a beginner, on a technique's id, or on "rule-" and a kind of clue. */
    public static @NotNull String lesson(@NotNull String technique, @NotNull TextForm form) {
        return Calls.lesson(Buffers.utf8(technique), form);
    }

    /**
     * The puzzles of a bank from the options' index on, one after another: a byte for each cell, with 0
     * for a blank. For regions, cages or clues, see {@link Reader#generate}.
     */
    public static @NotNull byte[] generate(int count, @NotNull Options options) {
        return Calls.generate(options, count);
    }

    /** The seed of a day's puzzles. A salt, taken as UTF-8, keeps them apart from other apps'. */
    public static long dailySeed(@NotNull LocalDate day, @NotNull String salt) {
        return dailySeed(day, Buffers.utf8(salt));
    }

    public static long dailySeed(@NotNull LocalDate day, @NotNull byte[] salt) {
        return Calls.dailySeed(day, salt);
    }
}
