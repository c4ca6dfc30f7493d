package sudokit;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jetbrains.annotations.NotNull;

/** A player's results over many games. */
public final class Statistics extends Handle {
    public Statistics() {
        this(Calls.statisticsCreate());
    }

    private Statistics(long value) {
        super(value, Raw::sudokit_statistics_destroy);
    }

    /** Goes on from what {@link #save} gave, on any platform. */
    public static @NotNull Statistics load(@NotNull byte[] bytes) {
        return new Statistics(Calls.statisticsLoad(bytes));
    }

    public @NotNull byte[] save() {
        return Calls.statisticsSave(this);
    }

    /** Counts a game, and its ending once it has one; again is harmless. Says whether this set a best time. */
    public boolean record(@NotNull Game game) {
        return Calls.statisticsRecord(this, game);
    }

    /** The same with a date of your own, which puts the game in order among other devices'. */
    public boolean record(@NotNull Game game, @NotNull Instant date) {
        return Calls.statisticsRecordAt(this, game, Units.since1970(date));
    }

    /** Adds all that another knows. In any order and however often, no game counts twice. */
    public void merge(@NotNull Statistics other) {
        Calls.statisticsMerge(this, other);
    }

    /** The results of all games, which have no times. */
    public @NotNull Results results() {
        return results(0, Collections.emptySet(), Level.NONE);
    }

    /** Those of one kind of puzzle, or with a size of 0 of every kind. {@link Level#NONE} is every level. */
    public @NotNull Results results(int size, @NotNull Set<Variant> variants, @NotNull Level level) {
        return Calls.statisticsResults(this, size, variants, level);
    }

    /** The same for a grade from 1 to 10. */
    public @NotNull Results gradeResults(int size, @NotNull Set<Variant> variants, int grade) {
        return Calls.statisticsGradeResults(this, size, variants, grade);
    }

    /** The kinds of puzzle that have been played, smallest first. */
    public @NotNull List<PuzzleKind> kinds() {
        return Calls.statisticsKinds(this);
    }

    /** The daily puzzles as of a day: today for a streak, or any for a calendar. */
    public @NotNull Daily daily(@NotNull LocalDate day) {
        return Calls.statisticsDaily(this, day);
    }

    /** The daily puzzles that were played on these two days and between them, in order. */
    public @NotNull List<DailyResult> calendar(@NotNull LocalDate firstDay, @NotNull LocalDate lastDay) {
        return Calls.statisticsCalendar(this, firstDay, lastDay);
    }

    /** The techniques that the player has met, the one to practise next first. */
    public @NotNull List<Skill> skills() {
        return Calls.statisticsSkills(this);
    }
}
