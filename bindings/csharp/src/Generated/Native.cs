// Generated from sudokit.h by `make abi`. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Sudokit
{
    internal static unsafe partial class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Name = "__Internal";
#else
        private const string Name = "sudokit";
#endif

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern IntPtr sudokit_last_error();

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern IntPtr sudokit_last_message();

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_options_init(ref NativeOptions options, nuint structSize);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_create(in NativeOptions options, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_create_from_text(byte* text, nuint length, in NativeOptions options, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_save(ulong game, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_load(byte* bytes, nuint length, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_load_with(byte* bytes, nuint length, in NativeOptions options, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_destroy(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_view(ulong game, nuint itemSize, Cell* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_info(ulong game, ref Info info);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_progress(ulong game, ref Progress progress);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_set_cell(ulong game, uint row, uint column, uint digit);
        internal static Status sudokit_set_cell(ulong game, int row, int column, int digit) =>
            sudokit_set_cell(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), Units.FromCount(digit, nameof(digit)));

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_clear_cell(ulong game, uint row, uint column);
        internal static Status sudokit_clear_cell(ulong game, int row, int column) =>
            sudokit_clear_cell(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)));

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_type_cell(ulong game, uint row, uint column, byte* text, nuint length);
        internal static Status sudokit_type_cell(ulong game, int row, int column, byte* text, nuint length) =>
            sudokit_type_cell(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), text, length);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_edit(ulong game, Tool tool, uint value, int* cells, nuint count);
        internal static Status sudokit_edit(ulong game, Tool tool, int value, int* cells, nuint count) =>
            sudokit_edit(game, tool, Units.FromCount(value, nameof(value)), cells, count);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_fill_notes(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_update_notes(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_undo(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_redo(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_checkpoint(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_rewind(ulong game, RewindTarget target);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_select(ulong game, uint row, uint column);
        internal static Status sudokit_select(ulong game, int row, int column) =>
            sudokit_select(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)));

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_select_digit(ulong game, uint digit);
        internal static Status sudokit_select_digit(ulong game, int digit) =>
            sudokit_select_digit(game, Units.FromCount(digit, nameof(digit)));

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_move_cursor(ulong game, Direction direction, CursorFlags flags);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_poll_event(ulong game, ref GameEvent @event);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_elapsed(ulong game, out ulong milliseconds);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_pause(ulong game, PauseReason reason);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_resume(ulong game, PauseReason reason);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_advance_clock(ulong game, ulong milliseconds);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_format_time(ulong milliseconds, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_limits_init(ref NativeLimits limits, nuint structSize);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_cancel_create(out ulong cancel);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_cancel_request(ulong cancel);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_cancel_destroy(ulong cancel);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_validate(ulong game, out Verdict verdict);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_solve(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_solve_within(ulong game, in NativeLimits limits);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_give_up(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_restart(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_solvability(ulong game, in NativeLimits limits, out Solvability solvability);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_lock_givens(ulong game, in NativeLimits limits);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_hint(ulong game, HintStage stage, in NativeLimits limits);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_hint_for_cell(ulong game, uint row, uint column, HintStage stage, in NativeLimits limits);
        internal static Status sudokit_hint_for_cell(ulong game, int row, int column, HintStage stage, in NativeLimits limits) =>
            sudokit_hint_for_cell(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), stage, in limits);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_hint_text(ulong game, uint page, TextForm form, byte* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_hint_text(ulong game, int page, TextForm form, byte* buffer, nuint capacity, nuint* needed) =>
            sudokit_hint_text(game, Units.FromCount(page, nameof(page)), form, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_hint_technique(ulong game, uint page, TextForm form, byte* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_hint_technique(ulong game, int page, TextForm form, byte* buffer, nuint capacity, nuint* needed) =>
            sudokit_hint_technique(game, Units.FromCount(page, nameof(page)), form, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_hint_highlights(ulong game, uint page, nuint itemSize, Highlight* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_hint_highlights(ulong game, int page, nuint itemSize, Highlight* buffer, nuint capacity, nuint* needed) =>
            sudokit_hint_highlights(game, Units.FromCount(page, nameof(page)), itemSize, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_apply_hint(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_reveal_cell(ulong game, uint row, uint column);
        internal static Status sudokit_reveal_cell(ulong game, int row, int column) =>
            sudokit_reveal_cell(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)));

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_check_entry(ulong game, uint row, uint column, out EntryCheck result);
        internal static Status sudokit_check_entry(ulong game, int row, int column, out EntryCheck result) =>
            sudokit_check_entry(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), out result);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_fill_singles(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_fill_lone_marks(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_only_singles_left(ulong game, out int isSo);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_second_chance(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_history(ulong game, nuint itemSize, Move* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_view_at(ulong game, uint moves, nuint itemSize, Cell* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_view_at(ulong game, int moves, nuint itemSize, Cell* buffer, nuint capacity, nuint* needed) =>
            sudokit_view_at(game, Units.FromCount(moves, nameof(moves)), itemSize, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_settings_init(ref NativeSettings settings, nuint structSize);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_get_settings(ulong game, ref NativeSettings settings);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_set_settings(ulong game, in NativeSettings settings);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_set_language(byte* bytes, nuint length);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_describe(ulong game, Topic topic, TextForm form, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_describe_cell(ulong game, uint row, uint column, TextForm form, byte* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_describe_cell(ulong game, int row, int column, TextForm form, byte* buffer, nuint capacity, nuint* needed) =>
            sudokit_describe_cell(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), form, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_kind_name(uint size, Variants variants, byte* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_kind_name(int size, Variants variants, byte* buffer, nuint capacity, nuint* needed) =>
            sudokit_kind_name(Units.FromCount(size, nameof(size)), variants, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_layout_create(uint size, uint boxHeight, out ulong layout);
        internal static Status sudokit_layout_create(int size, int boxHeight, out ulong layout) =>
            sudokit_layout_create(Units.FromCount(size, nameof(size)), Units.FromCount(boxHeight, nameof(boxHeight)), out layout);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_layout_add(ulong layout, GroupKind kind, uint value, int* cells, nuint count);
        internal static Status sudokit_layout_add(ulong layout, GroupKind kind, int value, int* cells, nuint count) =>
            sudokit_layout_add(layout, kind, Units.FromCount(value, nameof(value)), cells, count);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_constraint_init(ref NativeConstraint constraint, nuint structSize);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_layout_add_constraint(ulong layout, in NativeConstraint constraint, int* cells, nuint count, int* digits, nuint digitCount);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_layout_destroy(ulong layout);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_named_variants(nuint itemSize, NamedVariant* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_clue_kinds(uint size, nuint itemSize, ClueKind* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_clue_kinds(int size, nuint itemSize, ClueKind* buffer, nuint capacity, nuint* needed) =>
            sudokit_clue_kinds(Units.FromCount(size, nameof(size)), itemSize, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_clues(ulong game, nuint itemSize, Clue* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_clue_cells(ulong game, uint clue, int* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_clue_cells(ulong game, int clue, int* buffer, nuint capacity, nuint* needed) =>
            sudokit_clue_cells(game, Units.FromCount(clue, nameof(clue)), buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_clue_digits(ulong game, uint clue, int* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_clue_digits(ulong game, int clue, int* buffer, nuint capacity, nuint* needed) =>
            sudokit_clue_digits(game, Units.FromCount(clue, nameof(clue)), buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_describe_clue(ulong game, uint clue, TextForm form, byte* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_describe_clue(ulong game, int clue, TextForm form, byte* buffer, nuint capacity, nuint* needed) =>
            sudokit_describe_clue(game, Units.FromCount(clue, nameof(clue)), form, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_figures(ulong game, nuint itemSize, Figure* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_margins(ulong game, ref Margins margins);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_add_constraint(ulong game, in NativeConstraint constraint, int* cells, nuint count, int* digits, nuint digitCount);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_remove_constraint(ulong game, in NativeConstraint constraint, int* cells, nuint count);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_examine(ulong game, Examination examination, in NativeLimits limits, int* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_get_cell(ulong game, uint row, uint column, out int digit);
        internal static Status sudokit_get_cell(ulong game, int row, int column, out int digit) =>
            sudokit_get_cell(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), out digit);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_candidates(ulong game, uint row, uint column, out DigitSet digits);
        internal static Status sudokit_candidates(ulong game, int row, int column, out DigitSet digits) =>
            sudokit_candidates(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), out digits);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_cell_state(ulong game, uint row, uint column, out CellState state);
        internal static Status sudokit_cell_state(ulong game, int row, int column, out CellState state) =>
            sudokit_cell_state(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), out state);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_conflicts(ulong game, uint row, uint column, nuint itemSize, Conflict* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_conflicts(ulong game, int row, int column, nuint itemSize, Conflict* buffer, nuint capacity, nuint* needed) =>
            sudokit_conflicts(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), itemSize, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_wrong_entries(ulong game, int* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_check_entries(ulong game, int* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_peers(ulong game, uint row, uint column, GroupKind kind, int* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_peers(ulong game, int row, int column, GroupKind kind, int* buffer, nuint capacity, nuint* needed) =>
            sudokit_peers(game, Units.FromCount(row, nameof(row)), Units.FromCount(column, nameof(column)), kind, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_groups(ulong game, GroupKind kind, nuint itemSize, Group* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_group_cells(ulong game, GroupKind kind, uint number, int* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_group_cells(ulong game, GroupKind kind, int number, int* buffer, nuint capacity, nuint* needed) =>
            sudokit_group_cells(game, kind, Units.FromCount(number, nameof(number)), buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_techniques(nuint itemSize, Technique* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_lesson(byte* technique, nuint length, TextForm form, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_available_steps(ulong game, byte* technique, nuint length, in NativeLimits limits, out ulong steps);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_walkthrough(ulong game, in NativeLimits limits, out ulong steps);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_steps_list(ulong steps, nuint itemSize, Step* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_steps_view(ulong steps, uint step, nuint itemSize, Cell* buffer, nuint capacity, nuint* needed);
        internal static Status sudokit_steps_view(ulong steps, int step, nuint itemSize, Cell* buffer, nuint capacity, nuint* needed) =>
            sudokit_steps_view(steps, Units.FromCount(step, nameof(step)), itemSize, buffer, capacity, needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_apply_step(ulong game, ulong steps, uint step);
        internal static Status sudokit_apply_step(ulong game, ulong steps, int step) =>
            sudokit_apply_step(game, steps, Units.FromCount(step, nameof(step)));

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_steps_destroy(ulong steps);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_practice(ulong game, in NativeLimits limits, ref Practice practice);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_review(ulong game, in NativeLimits limits, out ulong review);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_review_entries(ulong review, nuint itemSize, ReviewEntry* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_review_stalls(ulong review, nuint itemSize, Stall* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_review_steps(ulong review, ReviewQuestion question, uint number, in NativeLimits limits, out ulong steps);
        internal static Status sudokit_review_steps(ulong review, ReviewQuestion question, int number, in NativeLimits limits, out ulong steps) =>
            sudokit_review_steps(review, question, Units.FromCount(number, nameof(number)), in limits, out steps);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_review_destroy(ulong review);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_rate(ulong game, in NativeLimits limits, ref NativeDifficulty difficulty, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_level_name(Level level, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_export(ulong game, Format format, ExportFlags flags, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_export_link(ulong game, byte* address, nuint length, ExportFlags flags, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_create(byte* text, nuint length, out ulong reader);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_next(ulong reader, ref Found found);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_describe(ulong reader, Topic topic, TextForm form, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_export(ulong reader, Format format, ExportFlags flags, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_create_from_reader(ulong reader, in NativeOptions options, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_destroy(ulong reader);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_create(out ulong statistics);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_record(ulong statistics, ulong game, out int newBest);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_record_at(ulong statistics, ulong game, ulong unixMilliseconds, out int newBest);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_merge(ulong into, ulong from);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_statistics_results(ulong statistics, uint size, Variants variants, Level level, ref Results results);
        internal static Status sudokit_statistics_results(ulong statistics, int size, Variants variants, Level level, ref Results results) =>
            sudokit_statistics_results(statistics, Units.FromCount(size, nameof(size)), variants, level, ref results);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_statistics_grade_results(ulong statistics, uint size, Variants variants, uint grade, ref Results results);
        internal static Status sudokit_statistics_grade_results(ulong statistics, int size, Variants variants, int grade, ref Results results) =>
            sudokit_statistics_grade_results(statistics, Units.FromCount(size, nameof(size)), variants, Units.FromCount(grade, nameof(grade)), ref results);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_kinds(ulong statistics, nuint itemSize, PuzzleKind* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_daily(ulong statistics, uint day, ref Daily daily);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_calendar(ulong statistics, uint firstDay, uint lastDay, nuint itemSize, DailyResult* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_skills(ulong statistics, nuint itemSize, Skill* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_save(ulong statistics, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_load(byte* bytes, nuint length, out ulong statistics);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_destroy(ulong statistics);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_list_create(out ulong list);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_list_add(ulong list, Level level, byte* text, nuint length, in NativeOptions options);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_create_from_list(ulong list, in NativeOptions options, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_list_destroy(ulong list);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_generate(in NativeOptions options, nuint count, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_generate(in NativeOptions options, nuint count, out ulong reader);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_daily_seed(uint day, byte* salt, nuint length, out ulong seed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_classic_solve(byte* givens, ulong limit, byte* solution, out ulong count);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_classic_solve_batch(byte* givens, nuint puzzles, ulong limit, uint threads, byte* solutions, ulong* counts);
        internal static Status sudokit_classic_solve_batch(byte* givens, nuint puzzles, ulong limit, int threads, byte* solutions, ulong* counts) =>
            sudokit_classic_solve_batch(givens, puzzles, limit, Units.FromCount(threads, nameof(threads)), solutions, counts);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern Status sudokit_classic_solve_within(byte* givens, nuint puzzles, ulong limit, uint threads, in NativeLimits limits, byte* solutions, ulong* counts);
        internal static Status sudokit_classic_solve_within(byte* givens, nuint puzzles, ulong limit, int threads, in NativeLimits limits, byte* solutions, ulong* counts) =>
            sudokit_classic_solve_within(givens, puzzles, limit, Units.FromCount(threads, nameof(threads)), in limits, solutions, counts);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern IntPtr sudokit_version();

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern IntPtr sudokit_kernel();
    }
}
