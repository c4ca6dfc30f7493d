// Generated from sudokit.h by `make csharp-abi`. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Sudokit
{
    internal static unsafe class Native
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
        internal static extern IntPtr sudokit_version();

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern IntPtr sudokit_kernel();

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_layout_create(int size, int box_height, out ulong layout);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_layout_add(ulong layout, GroupKind kind, int sum, int* cells, nuint count);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_layout_destroy(ulong layout);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_options_init(ref NativeOptions options, nuint struct_size);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_cancel_create(out ulong cancel);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_cancel_request(ulong cancel);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_cancel_destroy(ulong cancel);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_create(in NativeOptions options, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_create_from_text(byte* text, nuint length, in NativeOptions options, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_save(ulong game, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_load(byte* bytes, nuint length, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_destroy(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_settings_init(ref Settings settings, nuint struct_size);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_get_settings(ulong game, ref Settings settings);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_set_settings(ulong game, in Settings settings);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_set_cell(ulong game, int row, int column, int digit);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_clear_cell(ulong game, int row, int column);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_type_cell(ulong game, int row, int column, byte* text, nuint length);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_edit(ulong game, Tool tool, int value, int* cells, nuint count);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_fill_notes(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_undo(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_redo(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_checkpoint(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_rewind(ulong game, RewindTarget target);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_validate(ulong game, out Verdict verdict);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_solve(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_give_up(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_restart(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_solvability(ulong game, in NativeLimits limits, out Solvability solvability);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_lock_givens(ulong game, in NativeLimits limits);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_get_cell(ulong game, int row, int column, out int digit);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_candidates(ulong game, int row, int column, out DigitSet digits);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_cell_state(ulong game, int row, int column, out CellState state);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_conflicts(ulong game, int row, int column, nuint conflict_size, Conflict* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_wrong_entries(ulong game, int* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_peers(ulong game, int row, int column, GroupKind kind, int* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_groups(ulong game, GroupKind kind, nuint group_size, Group* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_group_cells(ulong game, GroupKind kind, int number, int* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_view(ulong game, nuint cell_size, Cell* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_info(ulong game, ref Info info);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_progress(ulong game, ref Progress progress);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_poll_event(ulong game, ref GameEvent @event);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_select(ulong game, int row, int column);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_move_cursor(ulong game, Direction direction, CursorFlags flags);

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
        internal static extern Status sudokit_describe(ulong game, Topic topic, TextForm form, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_describe_cell(ulong game, int row, int column, TextForm form, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_kind_name(int size, Variants variants, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_export(ulong game, Format format, ExportFlags flags, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_create(byte* text, nuint length, out ulong reader);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_next(ulong reader, ref Found found);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_text(ulong reader, ReaderText what, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_export(ulong reader, Format format, ExportFlags flags, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_create_from_reader(ulong reader, in NativeOptions options, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_reader_destroy(ulong reader);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_hint(ulong game, HintStage stage, in NativeLimits limits);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_hint_text(ulong game, int page, TextForm what, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_hint_highlights(ulong game, int page, nuint mark_size, Mark* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_apply_hint(ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_rate(ulong game, in NativeLimits limits, ref Difficulty difficulty, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_level_name(Level level, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_generate(in NativeOptions options, nuint count, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_daily_seed(int year, int month, int day, byte* salt, nuint length, out ulong seed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_list_create(out ulong list);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_list_add(ulong list, Level level, byte* text, nuint length, in NativeOptions options);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_create_from_list(ulong list, in NativeOptions options, out ulong game);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_list_destroy(ulong list);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_create(out ulong statistics);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_record(ulong statistics, ulong game, out int new_best);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_results(ulong statistics, int size, Variants variants, Level level, ref GameRecord record);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_kinds(ulong statistics, PuzzleKind* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_daily(ulong statistics, int day, ref Daily daily);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_save(ulong statistics, byte* buffer, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_load(byte* bytes, nuint length, out ulong statistics);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_statistics_destroy(ulong statistics);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_classic_solve(byte* givens, ulong limit, byte* solution, out ulong count);

        [DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern Status sudokit_classic_solve_batch(byte* givens, nuint puzzles, ulong limit, int threads, byte* solutions, ulong* counts);
    }
}
