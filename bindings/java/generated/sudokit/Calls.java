// Generated from sudokit.h by `make abi`. Do not edit.

package sudokit;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import sudokit.CTypes.Size;

/** The same functions, which take Java's types, return their output, and throw. */
final class Calls {
    private Calls() {}

    static long create(Options options) {
        return Buffers.oneLong(game ->
                Raw.sudokit_create(options.toPointer(), game));
    }

    static long createFromText(byte[] text, Options options) {
        return Buffers.oneLong(game ->
                Raw.sudokit_create_from_text(text, new Size(text.length), options.toPointer(), game));
    }

    static byte[] save(Handle game) {
        return Buffers.bytes((buffer, capacity, needed) ->
                Raw.sudokit_save(game.id, buffer, capacity, needed));
    }

    static long load(byte[] bytes) {
        return Buffers.oneLong(game ->
                Raw.sudokit_load(bytes, new Size(bytes.length), game));
    }

    static long loadWith(byte[] bytes, Options options) {
        return Buffers.oneLong(game ->
                Raw.sudokit_load_with(bytes, new Size(bytes.length), options.toPointer(), game));
    }

    static List<Cell> view(Handle game) {
        return Buffers.structs(Cell.SIZE, Cell::new, (buffer, capacity, needed) ->
                Raw.sudokit_view(game.id, new Size(Cell.SIZE), buffer, capacity, needed));
    }

    static Info info(Handle game) {
        return Buffers.struct(Info.SIZE, Info::new, info ->
                Raw.sudokit_info(game.id, info));
    }

    static Progress progress(Handle game) {
        return Buffers.struct(Progress.SIZE, Progress::new, progress ->
                Raw.sudokit_progress(game.id, progress));
    }

    static void setCell(Handle game, int row, int column, int digit) {
        SudokitException.check(Raw.sudokit_set_cell(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), Units.fromCount(digit, "digit")));
    }

    static void clearCell(Handle game, int row, int column) {
        SudokitException.check(Raw.sudokit_clear_cell(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column")));
    }

    static void typeCell(Handle game, int row, int column, byte[] text) {
        SudokitException.check(Raw.sudokit_type_cell(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), text, new Size(text.length)));
    }

    static void edit(Handle game, Tool tool, int value, int[] cells) {
        SudokitException.check(Raw.sudokit_edit(game.id, tool.getValue(), Units.fromCount(value, "value"), Units.fromCounts(cells, "cells"), new Size(cells.length)));
    }

    static void fillNotes(Handle game) {
        SudokitException.check(Raw.sudokit_fill_notes(game.id));
    }

    static void updateNotes(Handle game) {
        SudokitException.check(Raw.sudokit_update_notes(game.id));
    }

    static void undo(Handle game) {
        SudokitException.check(Raw.sudokit_undo(game.id));
    }

    static void redo(Handle game) {
        SudokitException.check(Raw.sudokit_redo(game.id));
    }

    static void checkpoint(Handle game) {
        SudokitException.check(Raw.sudokit_checkpoint(game.id));
    }

    static void rewind(Handle game, RewindTarget target) {
        SudokitException.check(Raw.sudokit_rewind(game.id, target.getValue()));
    }

    static void select(Handle game, int row, int column) {
        SudokitException.check(Raw.sudokit_select(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column")));
    }

    static void selectDigit(Handle game, int digit) {
        SudokitException.check(Raw.sudokit_select_digit(game.id, Units.fromCount(digit, "digit")));
    }

    static void moveCursor(Handle game, Direction direction, Collection<CursorFlag> flags) {
        SudokitException.check(Raw.sudokit_move_cursor(game.id, direction.getValue(), Units.fromSet(flags)));
    }

    static GameEvent pollEvent(Handle game) {
        return Buffers.struct(GameEvent.SIZE, GameEvent::new, event ->
                Raw.sudokit_poll_event(game.id, event));
    }

    static Duration elapsed(Handle game) {
        return Units.toTime(Buffers.oneLong(milliseconds ->
                Raw.sudokit_elapsed(game.id, milliseconds)));
    }

    static void pause(Handle game, PauseReason reason) {
        SudokitException.check(Raw.sudokit_pause(game.id, reason.getValue()));
    }

    static void resume(Handle game, PauseReason reason) {
        SudokitException.check(Raw.sudokit_resume(game.id, reason.getValue()));
    }

    static void advanceClock(Handle game, Duration milliseconds) {
        SudokitException.check(Raw.sudokit_advance_clock(game.id, Units.fromTime(milliseconds)));
    }

    static String formatTime(Duration milliseconds) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_format_time(Units.fromTime(milliseconds), buffer, capacity, needed));
    }

    static long cancelCreate() {
        return Buffers.oneLong(cancel ->
                Raw.sudokit_cancel_create(cancel));
    }

    static void cancelRequest(Handle cancel) {
        SudokitException.check(Raw.sudokit_cancel_request(cancel.id));
    }

    static Verdict validate(Handle game) {
        return Units.toEnum(Verdict.values(), Buffers.oneInt(verdict ->
                Raw.sudokit_validate(game.id, verdict)));
    }

    static void solve(Handle game) {
        SudokitException.check(Raw.sudokit_solve(game.id));
    }

    static void solveWithin(Handle game, Limits limits) {
        SudokitException.check(Raw.sudokit_solve_within(game.id, limits.toPointer()));
    }

    static void giveUp(Handle game) {
        SudokitException.check(Raw.sudokit_give_up(game.id));
    }

    static void restart(Handle game) {
        SudokitException.check(Raw.sudokit_restart(game.id));
    }

    static Solvability solvability(Handle game, Limits limits) {
        return Units.toEnum(Solvability.values(), Buffers.oneInt(solvability ->
                Raw.sudokit_solvability(game.id, limits.toPointer(), solvability)));
    }

    static void lockGivens(Handle game, Limits limits) {
        SudokitException.check(Raw.sudokit_lock_givens(game.id, limits.toPointer()));
    }

    static void hint(Handle game, HintStage stage, Limits limits) {
        SudokitException.check(Raw.sudokit_hint(game.id, stage.getValue(), limits.toPointer()));
    }

    static void hintForCell(Handle game, int row, int column, HintStage stage, Limits limits) {
        SudokitException.check(Raw.sudokit_hint_for_cell(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), stage.getValue(), limits.toPointer()));
    }

    static String hintText(Handle game, int page, TextForm form) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_hint_text(game.id, Units.fromCount(page, "page"), form.getValue(), buffer, capacity, needed));
    }

    static String hintTechnique(Handle game, int page, TextForm form) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_hint_technique(game.id, Units.fromCount(page, "page"), form.getValue(), buffer, capacity, needed));
    }

    static List<Highlight> hintHighlights(Handle game, int page) {
        return Buffers.structs(Highlight.SIZE, Highlight::new, (buffer, capacity, needed) ->
                Raw.sudokit_hint_highlights(game.id, Units.fromCount(page, "page"), new Size(Highlight.SIZE), buffer, capacity, needed));
    }

    static void applyHint(Handle game) {
        SudokitException.check(Raw.sudokit_apply_hint(game.id));
    }

    static void revealCell(Handle game, int row, int column) {
        SudokitException.check(Raw.sudokit_reveal_cell(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column")));
    }

    static EntryCheck checkEntry(Handle game, int row, int column) {
        return Units.toEnum(EntryCheck.values(), Buffers.oneInt(result ->
                Raw.sudokit_check_entry(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), result)));
    }

    static void fillSingles(Handle game) {
        SudokitException.check(Raw.sudokit_fill_singles(game.id));
    }

    static void fillLoneMarks(Handle game) {
        SudokitException.check(Raw.sudokit_fill_lone_marks(game.id));
    }

    static boolean onlySinglesLeft(Handle game) {
        return Buffers.oneInt(isSo ->
                Raw.sudokit_only_singles_left(game.id, isSo)) != 0;
    }

    static void secondChance(Handle game) {
        SudokitException.check(Raw.sudokit_second_chance(game.id));
    }

    static List<Move> history(Handle game) {
        return Buffers.structs(Move.SIZE, Move::new, (buffer, capacity, needed) ->
                Raw.sudokit_history(game.id, new Size(Move.SIZE), buffer, capacity, needed));
    }

    static List<Cell> viewAt(Handle game, int moves) {
        return Buffers.structs(Cell.SIZE, Cell::new, (buffer, capacity, needed) ->
                Raw.sudokit_view_at(game.id, Units.fromCount(moves, "moves"), new Size(Cell.SIZE), buffer, capacity, needed));
    }

    static Settings getSettings(Handle game) {
        return Buffers.struct(Settings.SIZE, Settings::new, settings ->
                Raw.sudokit_get_settings(game.id, settings));
    }

    static void setSettings(Handle game, Settings settings) {
        SudokitException.check(Raw.sudokit_set_settings(game.id, settings.toPointer()));
    }

    static void setLanguage(byte[] bytes) {
        SudokitException.check(Raw.sudokit_set_language(bytes, new Size(bytes.length)));
    }

    static String describe(Handle game, Topic topic, TextForm form) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_describe(game.id, topic.getValue(), form.getValue(), buffer, capacity, needed));
    }

    static String describeCell(Handle game, int row, int column, TextForm form) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_describe_cell(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), form.getValue(), buffer, capacity, needed));
    }

    static String kindName(int size, Collection<Variant> variants) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_kind_name(Units.fromCount(size, "size"), Units.fromSet(variants), buffer, capacity, needed));
    }

    static long layoutCreate(int size, int boxHeight) {
        return Buffers.oneLong(layout ->
                Raw.sudokit_layout_create(Units.fromCount(size, "size"), Units.fromCount(boxHeight, "boxHeight"), layout));
    }

    static void layoutAdd(Handle layout, GroupKind kind, int value, int[] cells) {
        SudokitException.check(Raw.sudokit_layout_add(layout.id, kind.getValue(), Units.fromCount(value, "value"), Units.fromCounts(cells, "cells"), new Size(cells.length)));
    }

    static void layoutAddConstraint(Handle layout, Constraint constraint, int[] cells, int[] digits) {
        SudokitException.check(Raw.sudokit_layout_add_constraint(layout.id, constraint.toPointer(), Units.fromCounts(cells, "cells"), new Size(cells.length), Units.fromCounts(digits, "digits"), new Size(digits.length)));
    }

    static List<NamedVariant> namedVariants() {
        return Buffers.structs(NamedVariant.SIZE, NamedVariant::new, (buffer, capacity, needed) ->
                Raw.sudokit_named_variants(new Size(NamedVariant.SIZE), buffer, capacity, needed));
    }

    static List<ClueKind> clueKinds(int size) {
        return Buffers.structs(ClueKind.SIZE, ClueKind::new, (buffer, capacity, needed) ->
                Raw.sudokit_clue_kinds(Units.fromCount(size, "size"), new Size(ClueKind.SIZE), buffer, capacity, needed));
    }

    static List<Clue> clues(Handle game) {
        return Buffers.structs(Clue.SIZE, Clue::new, (buffer, capacity, needed) ->
                Raw.sudokit_clues(game.id, new Size(Clue.SIZE), buffer, capacity, needed));
    }

    static int[] clueCells(Handle game, int clue) {
        return Buffers.ints((buffer, capacity, needed) ->
                Raw.sudokit_clue_cells(game.id, Units.fromCount(clue, "clue"), buffer, capacity, needed));
    }

    static int[] clueDigits(Handle game, int clue) {
        return Buffers.ints((buffer, capacity, needed) ->
                Raw.sudokit_clue_digits(game.id, Units.fromCount(clue, "clue"), buffer, capacity, needed));
    }

    static String describeClue(Handle game, int clue, TextForm form) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_describe_clue(game.id, Units.fromCount(clue, "clue"), form.getValue(), buffer, capacity, needed));
    }

    static List<Figure> figures(Handle game) {
        return Buffers.structs(Figure.SIZE, Figure::new, (buffer, capacity, needed) ->
                Raw.sudokit_figures(game.id, new Size(Figure.SIZE), buffer, capacity, needed));
    }

    static Margins margins(Handle game) {
        return Buffers.struct(Margins.SIZE, Margins::new, margins ->
                Raw.sudokit_margins(game.id, margins));
    }

    static void addConstraint(Handle game, Constraint constraint, int[] cells, int[] digits) {
        SudokitException.check(Raw.sudokit_add_constraint(game.id, constraint.toPointer(), Units.fromCounts(cells, "cells"), new Size(cells.length), Units.fromCounts(digits, "digits"), new Size(digits.length)));
    }

    static void removeConstraint(Handle game, Constraint constraint, int[] cells) {
        SudokitException.check(Raw.sudokit_remove_constraint(game.id, constraint.toPointer(), Units.fromCounts(cells, "cells"), new Size(cells.length)));
    }

    static int[] examine(Handle game, Examination examination, Limits limits) {
        return Buffers.ints((buffer, capacity, needed) ->
                Raw.sudokit_examine(game.id, examination.getValue(), limits.toPointer(), buffer, capacity, needed));
    }

    static int getCell(Handle game, int row, int column) {
        return Units.toCount(Buffers.oneInt(digit ->
                Raw.sudokit_get_cell(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), digit)));
    }

    static DigitSet candidates(Handle game, int row, int column) {
        return new DigitSet(Buffers.oneInt(digits ->
                Raw.sudokit_candidates(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), digits)));
    }

    static CellState cellState(Handle game, int row, int column) {
        return Units.toEnum(CellState.values(), Buffers.oneInt(state ->
                Raw.sudokit_cell_state(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), state)));
    }

    static List<Conflict> conflicts(Handle game, int row, int column) {
        return Buffers.structs(Conflict.SIZE, Conflict::new, (buffer, capacity, needed) ->
                Raw.sudokit_conflicts(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), new Size(Conflict.SIZE), buffer, capacity, needed));
    }

    static int[] wrongEntries(Handle game) {
        return Buffers.ints((buffer, capacity, needed) ->
                Raw.sudokit_wrong_entries(game.id, buffer, capacity, needed));
    }

    static int[] checkEntries(Handle game) {
        return Buffers.ints((buffer, capacity, needed) ->
                Raw.sudokit_check_entries(game.id, buffer, capacity, needed));
    }

    static int[] peers(Handle game, int row, int column, GroupKind kind) {
        return Buffers.ints((buffer, capacity, needed) ->
                Raw.sudokit_peers(game.id, Units.fromCount(row, "row"), Units.fromCount(column, "column"), kind.getValue(), buffer, capacity, needed));
    }

    static List<Group> groups(Handle game, GroupKind kind) {
        return Buffers.structs(Group.SIZE, Group::new, (buffer, capacity, needed) ->
                Raw.sudokit_groups(game.id, kind.getValue(), new Size(Group.SIZE), buffer, capacity, needed));
    }

    static int[] groupCells(Handle game, GroupKind kind, int number) {
        return Buffers.ints((buffer, capacity, needed) ->
                Raw.sudokit_group_cells(game.id, kind.getValue(), Units.fromCount(number, "number"), buffer, capacity, needed));
    }

    static List<Technique> techniques() {
        return Buffers.structs(Technique.SIZE, Technique::new, (buffer, capacity, needed) ->
                Raw.sudokit_techniques(new Size(Technique.SIZE), buffer, capacity, needed));
    }

    static String lesson(byte[] technique, TextForm form) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_lesson(technique, new Size(technique.length), form.getValue(), buffer, capacity, needed));
    }

    static long availableSteps(Handle game, byte[] technique, Limits limits) {
        return Buffers.oneLong(steps ->
                Raw.sudokit_available_steps(game.id, technique, new Size(technique.length), limits.toPointer(), steps));
    }

    static long walkthrough(Handle game, Limits limits) {
        return Buffers.oneLong(steps ->
                Raw.sudokit_walkthrough(game.id, limits.toPointer(), steps));
    }

    static List<Step> stepsList(Handle steps) {
        return Buffers.structs(Step.SIZE, Step::new, (buffer, capacity, needed) ->
                Raw.sudokit_steps_list(steps.id, new Size(Step.SIZE), buffer, capacity, needed));
    }

    static List<Cell> stepsView(Handle steps, int step) {
        return Buffers.structs(Cell.SIZE, Cell::new, (buffer, capacity, needed) ->
                Raw.sudokit_steps_view(steps.id, Units.fromCount(step, "step"), new Size(Cell.SIZE), buffer, capacity, needed));
    }

    static void applyStep(Handle game, Handle steps, int step) {
        SudokitException.check(Raw.sudokit_apply_step(game.id, steps.id, Units.fromCount(step, "step")));
    }

    static Practice practice(Handle game, Limits limits) {
        return Buffers.struct(Practice.SIZE, Practice::new, practice ->
                Raw.sudokit_practice(game.id, limits.toPointer(), practice));
    }

    static long review(Handle game, Limits limits) {
        return Buffers.oneLong(review ->
                Raw.sudokit_review(game.id, limits.toPointer(), review));
    }

    static List<ReviewEntry> reviewEntries(Handle review) {
        return Buffers.structs(ReviewEntry.SIZE, ReviewEntry::new, (buffer, capacity, needed) ->
                Raw.sudokit_review_entries(review.id, new Size(ReviewEntry.SIZE), buffer, capacity, needed));
    }

    static List<Stall> reviewStalls(Handle review) {
        return Buffers.structs(Stall.SIZE, Stall::new, (buffer, capacity, needed) ->
                Raw.sudokit_review_stalls(review.id, new Size(Stall.SIZE), buffer, capacity, needed));
    }

    static long reviewSteps(Handle review, ReviewQuestion question, int number, Limits limits) {
        return Buffers.oneLong(steps ->
                Raw.sudokit_review_steps(review.id, question.getValue(), Units.fromCount(number, "number"), limits.toPointer(), steps));
    }

    static String levelName(Level level) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_level_name(level.getValue(), buffer, capacity, needed));
    }

    static String export(Handle game, Format format, Collection<ExportFlag> flags) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_export(game.id, format.getValue(), Units.fromSet(flags), buffer, capacity, needed));
    }

    static String exportLink(Handle game, byte[] address, Collection<ExportFlag> flags) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_export_link(game.id, address, new Size(address.length), Units.fromSet(flags), buffer, capacity, needed));
    }

    static long readerCreate(byte[] text) {
        return Buffers.oneLong(reader ->
                Raw.sudokit_reader_create(text, new Size(text.length), reader));
    }

    static Found readerNext(Handle reader) {
        return Buffers.struct(Found.SIZE, Found::new, found ->
                Raw.sudokit_reader_next(reader.id, found));
    }

    static String readerDescribe(Handle reader, Topic topic, TextForm form) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_reader_describe(reader.id, topic.getValue(), form.getValue(), buffer, capacity, needed));
    }

    static String readerExport(Handle reader, Format format, Collection<ExportFlag> flags) {
        return Buffers.text((buffer, capacity, needed) ->
                Raw.sudokit_reader_export(reader.id, format.getValue(), Units.fromSet(flags), buffer, capacity, needed));
    }

    static long createFromReader(Handle reader, Options options) {
        return Buffers.oneLong(game ->
                Raw.sudokit_create_from_reader(reader.id, options.toPointer(), game));
    }

    static long statisticsCreate() {
        return Buffers.oneLong(statistics ->
                Raw.sudokit_statistics_create(statistics));
    }

    static boolean statisticsRecord(Handle statistics, Handle game) {
        return Buffers.oneInt(newBest ->
                Raw.sudokit_statistics_record(statistics.id, game.id, newBest)) != 0;
    }

    static boolean statisticsRecordAt(Handle statistics, Handle game, Duration unixMilliseconds) {
        return Buffers.oneInt(newBest ->
                Raw.sudokit_statistics_record_at(statistics.id, game.id, Units.fromTime(unixMilliseconds), newBest)) != 0;
    }

    static void statisticsMerge(Handle into, Handle from) {
        SudokitException.check(Raw.sudokit_statistics_merge(into.id, from.id));
    }

    static Results statisticsResults(Handle statistics, int size, Collection<Variant> variants, Level level) {
        return Buffers.struct(Results.SIZE, Results::new, results ->
                Raw.sudokit_statistics_results(statistics.id, Units.fromCount(size, "size"), Units.fromSet(variants), level.getValue(), results));
    }

    static Results statisticsGradeResults(Handle statistics, int size, Collection<Variant> variants, int grade) {
        return Buffers.struct(Results.SIZE, Results::new, results ->
                Raw.sudokit_statistics_grade_results(statistics.id, Units.fromCount(size, "size"), Units.fromSet(variants), Units.fromCount(grade, "grade"), results));
    }

    static List<PuzzleKind> statisticsKinds(Handle statistics) {
        return Buffers.structs(PuzzleKind.SIZE, PuzzleKind::new, (buffer, capacity, needed) ->
                Raw.sudokit_statistics_kinds(statistics.id, new Size(PuzzleKind.SIZE), buffer, capacity, needed));
    }

    static Daily statisticsDaily(Handle statistics, LocalDate day) {
        return Buffers.struct(Daily.SIZE, Daily::new, daily ->
                Raw.sudokit_statistics_daily(statistics.id, Units.fromDay(day), daily));
    }

    static List<DailyResult> statisticsCalendar(Handle statistics, LocalDate firstDay, LocalDate lastDay) {
        return Buffers.structs(DailyResult.SIZE, DailyResult::new, (buffer, capacity, needed) ->
                Raw.sudokit_statistics_calendar(statistics.id, Units.fromDay(firstDay), Units.fromDay(lastDay), new Size(DailyResult.SIZE), buffer, capacity, needed));
    }

    static List<Skill> statisticsSkills(Handle statistics) {
        return Buffers.structs(Skill.SIZE, Skill::new, (buffer, capacity, needed) ->
                Raw.sudokit_statistics_skills(statistics.id, new Size(Skill.SIZE), buffer, capacity, needed));
    }

    static byte[] statisticsSave(Handle statistics) {
        return Buffers.bytes((buffer, capacity, needed) ->
                Raw.sudokit_statistics_save(statistics.id, buffer, capacity, needed));
    }

    static long statisticsLoad(byte[] bytes) {
        return Buffers.oneLong(statistics ->
                Raw.sudokit_statistics_load(bytes, new Size(bytes.length), statistics));
    }

    static long listCreate() {
        return Buffers.oneLong(list ->
                Raw.sudokit_list_create(list));
    }

    static void listAdd(Handle list, Level level, byte[] text, Options options) {
        SudokitException.check(Raw.sudokit_list_add(list.id, level.getValue(), text, new Size(text.length), options.toPointer()));
    }

    static long createFromList(Handle list, Options options) {
        return Buffers.oneLong(game ->
                Raw.sudokit_create_from_list(list.id, options.toPointer(), game));
    }

    static byte[] generate(Options options, int count) {
        return Buffers.bytes((buffer, capacity, needed) ->
                Raw.sudokit_generate(options.toPointer(), new Size(Units.fromCount(count, "count")), buffer, capacity, needed));
    }

    static long readerGenerate(Options options, int count) {
        return Buffers.oneLong(reader ->
                Raw.sudokit_reader_generate(options.toPointer(), new Size(Units.fromCount(count, "count")), reader));
    }

    static long dailySeed(LocalDate day, byte[] salt) {
        return Buffers.oneLong(seed ->
                Raw.sudokit_daily_seed(Units.fromDay(day), salt, new Size(salt.length), seed));
    }
}
