// Generated from sudokit.h by `make abi`. Do not edit.

package sudokit;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import sudokit.CTypes.Id;
import sudokit.CTypes.Size;

/** The functions of the header. */
final class Raw {
    static {
        Native.register(Raw.class, "sudokit");
    }

    private Raw() {}

    static native Pointer sudokit_last_error();

    static native Pointer sudokit_last_message();

    static native int sudokit_options_init(Pointer options, Size structSize);

    static native int sudokit_create(Pointer options, long[] game);

    static native int sudokit_create_from_text(byte[] text, Size length, Pointer options, long[] game);

    static native int sudokit_save(Id game, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_load(byte[] bytes, Size length, long[] game);

    static native int sudokit_load_with(byte[] bytes, Size length, Pointer options, long[] game);

    static native int sudokit_destroy(Id game);

    static native int sudokit_view(Id game, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_info(Id game, Pointer info);

    static native int sudokit_progress(Id game, Pointer progress);

    static native int sudokit_set_cell(Id game, int row, int column, int digit);

    static native int sudokit_clear_cell(Id game, int row, int column);

    static native int sudokit_type_cell(Id game, int row, int column, byte[] text, Size length);

    static native int sudokit_edit(Id game, int tool, int value, int[] cells, Size count);

    static native int sudokit_fill_notes(Id game);

    static native int sudokit_update_notes(Id game);

    static native int sudokit_undo(Id game);

    static native int sudokit_redo(Id game);

    static native int sudokit_checkpoint(Id game);

    static native int sudokit_rewind(Id game, int target);

    static native int sudokit_select(Id game, int row, int column);

    static native int sudokit_select_digit(Id game, int digit);

    static native int sudokit_move_cursor(Id game, int direction, int flags);

    static native int sudokit_poll_event(Id game, Pointer event);

    static native int sudokit_elapsed(Id game, long[] milliseconds);

    static native int sudokit_pause(Id game, int reason);

    static native int sudokit_resume(Id game, int reason);

    static native int sudokit_advance_clock(Id game, long milliseconds);

    static native int sudokit_format_time(long milliseconds, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_limits_init(Pointer limits, Size structSize);

    static native int sudokit_cancel_create(long[] cancel);

    static native int sudokit_cancel_request(Id cancel);

    static native int sudokit_cancel_destroy(Id cancel);

    static native int sudokit_validate(Id game, int[] verdict);

    static native int sudokit_solve(Id game);

    static native int sudokit_solve_within(Id game, Pointer limits);

    static native int sudokit_give_up(Id game);

    static native int sudokit_restart(Id game);

    static native int sudokit_solvability(Id game, Pointer limits, int[] solvability);

    static native int sudokit_lock_givens(Id game, Pointer limits);

    static native int sudokit_hint(Id game, int stage, Pointer limits);

    static native int sudokit_hint_for_cell(Id game, int row, int column, int stage, Pointer limits);

    static native int sudokit_hint_text(Id game, int page, int form, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_hint_technique(Id game, int page, int form, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_hint_highlights(Id game, int page, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_apply_hint(Id game);

    static native int sudokit_reveal_cell(Id game, int row, int column);

    static native int sudokit_check_entry(Id game, int row, int column, int[] result);

    static native int sudokit_fill_singles(Id game);

    static native int sudokit_fill_lone_marks(Id game);

    static native int sudokit_only_singles_left(Id game, int[] isSo);

    static native int sudokit_second_chance(Id game);

    static native int sudokit_history(Id game, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_view_at(Id game, int moves, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_settings_init(Pointer settings, Size structSize);

    static native int sudokit_get_settings(Id game, Pointer settings);

    static native int sudokit_set_settings(Id game, Pointer settings);

    static native int sudokit_set_language(byte[] bytes, Size length);

    static native int sudokit_describe(Id game, int topic, int form, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_describe_cell(Id game, int row, int column, int form, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_kind_name(int size, int variants, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_layout_create(int size, int boxHeight, long[] layout);

    static native int sudokit_layout_add(Id layout, int kind, int value, int[] cells, Size count);

    static native int sudokit_constraint_init(Pointer constraint, Size structSize);

    static native int sudokit_layout_add_constraint(Id layout, Pointer constraint, int[] cells, Size count, int[] digits, Size digitCount);

    static native int sudokit_layout_destroy(Id layout);

    static native int sudokit_named_variants(Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_clue_kinds(int size, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_clues(Id game, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_clue_cells(Id game, int clue, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_clue_digits(Id game, int clue, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_describe_clue(Id game, int clue, int form, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_figures(Id game, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_margins(Id game, Pointer margins);

    static native int sudokit_add_constraint(Id game, Pointer constraint, int[] cells, Size count, int[] digits, Size digitCount);

    static native int sudokit_remove_constraint(Id game, Pointer constraint, int[] cells, Size count);

    static native int sudokit_examine(Id game, int examination, Pointer limits, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_get_cell(Id game, int row, int column, int[] digit);

    static native int sudokit_candidates(Id game, int row, int column, int[] digits);

    static native int sudokit_cell_state(Id game, int row, int column, int[] state);

    static native int sudokit_conflicts(Id game, int row, int column, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_wrong_entries(Id game, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_check_entries(Id game, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_peers(Id game, int row, int column, int kind, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_groups(Id game, int kind, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_group_cells(Id game, int kind, int number, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_techniques(Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_lesson(byte[] technique, Size length, int form, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_available_steps(Id game, byte[] technique, Size length, Pointer limits, long[] steps);

    static native int sudokit_walkthrough(Id game, Pointer limits, long[] steps);

    static native int sudokit_steps_list(Id steps, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_steps_view(Id steps, int step, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_apply_step(Id game, Id steps, int step);

    static native int sudokit_steps_destroy(Id steps);

    static native int sudokit_practice(Id game, Pointer limits, Pointer practice);

    static native int sudokit_review(Id game, Pointer limits, long[] review);

    static native int sudokit_review_entries(Id review, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_review_stalls(Id review, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_review_steps(Id review, int question, int number, Pointer limits, long[] steps);

    static native int sudokit_review_destroy(Id review);

    static native int sudokit_rate(Id game, Pointer limits, Pointer difficulty, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_level_name(int level, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_export(Id game, int format, int flags, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_export_link(Id game, byte[] address, Size length, int flags, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_reader_create(byte[] text, Size length, long[] reader);

    static native int sudokit_reader_next(Id reader, Pointer found);

    static native int sudokit_reader_describe(Id reader, int topic, int form, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_reader_export(Id reader, int format, int flags, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_create_from_reader(Id reader, Pointer options, long[] game);

    static native int sudokit_reader_destroy(Id reader);

    static native int sudokit_statistics_create(long[] statistics);

    static native int sudokit_statistics_record(Id statistics, Id game, int[] newBest);

    static native int sudokit_statistics_record_at(Id statistics, Id game, long unixMilliseconds, int[] newBest);

    static native int sudokit_statistics_merge(Id into, Id from);

    static native int sudokit_statistics_results(Id statistics, int size, int variants, int level, Pointer results);

    static native int sudokit_statistics_grade_results(Id statistics, int size, int variants, int grade, Pointer results);

    static native int sudokit_statistics_kinds(Id statistics, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_statistics_daily(Id statistics, int day, Pointer daily);

    static native int sudokit_statistics_calendar(Id statistics, int firstDay, int lastDay, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_statistics_skills(Id statistics, Size itemSize, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_statistics_save(Id statistics, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_statistics_load(byte[] bytes, Size length, long[] statistics);

    static native int sudokit_statistics_destroy(Id statistics);

    static native int sudokit_list_create(long[] list);

    static native int sudokit_list_add(Id list, int level, byte[] text, Size length, Pointer options);

    static native int sudokit_create_from_list(Id list, Pointer options, long[] game);

    static native int sudokit_list_destroy(Id list);

    static native int sudokit_generate(Pointer options, Size count, Pointer buffer, Size capacity, Pointer needed);

    static native int sudokit_reader_generate(Pointer options, Size count, long[] reader);

    static native int sudokit_daily_seed(int day, byte[] salt, Size length, long[] seed);

    static native int sudokit_classic_solve(byte[] givens, long limit, byte[] solution, long[] count);

    static native int sudokit_classic_solve_batch(byte[] givens, Size puzzles, long limit, int threads, byte[] solutions, long[] counts);

    static native int sudokit_classic_solve_within(byte[] givens, Size puzzles, long limit, int threads, Pointer limits, byte[] solutions, long[] counts);

    static native Pointer sudokit_version();

    static native Pointer sudokit_kernel();
}
