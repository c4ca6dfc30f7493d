// One game, from its first move to its last.

#ifndef SUDOKIT_GAME_HPP
#define SUDOKIT_GAME_HPP

#include "clues.hpp"
#include "coach.hpp"
#include "detail/call.hpp"
#include "detail/pages.hpp"
#include "layout.hpp"
#include "options.hpp"
#include "outputs.hpp"
#include "puzzles.hpp"
#include "review.hpp"
#include "settings.hpp"
#include "span.hpp"

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sudokit {

namespace detail {

inline std::vector<std::string> words(std::string_view text) {
    std::vector<std::string> found;
    while (!text.empty()) {
        std::size_t end = text.find(' ');
        found.emplace_back(text.substr(0, end));
        text.remove_prefix(end == text.npos ? text.size() : end + 1);
    }
    return found;
}

} // namespace detail

// hint_text, hint_technique and hint_highlights read the pages of the hint that is shown.
class Game : public detail::base::Pages<sudokit_destroy> {
  public:
    using Pages::Pages;

    // Starting, saving and loading

    static Result<Game> create(const Options &options = {}) {
        return detail::get<Game, SudokitGame>(sudokit_create, detail::to_c(options));
    }
    static Result<Game> from_text(std::string_view text, const Options &options = {}) {
        return detail::get<Game, SudokitGame>(sudokit_create_from_text, detail::start(text),
                                              text.size(), detail::to_c(options));
    }
    static Result<Game> from_reader(const Reader &reader, const Options &options = {}) {
        return detail::get<Game, SudokitGame>(sudokit_create_from_reader, reader.handle(),
                                              detail::to_c(options));
    }
    static Result<Game> from_list(PuzzleList &list, const Options &options = {}) {
        return detail::get<Game, SudokitGame>(sudokit_create_from_list, list.handle(),
                                              detail::to_c(options));
    }
    static Result<Game> load(Span<std::uint8_t> bytes) {
        return detail::get<Game, SudokitGame>(sudokit_load, detail::start(bytes), bytes.size());
    }
    // For a program that sets `draws_clues`.
    static Result<Game> load(Span<std::uint8_t> bytes, const Options &options) {
        return detail::get<Game, SudokitGame>(sudokit_load_with, detail::start(bytes), bytes.size(),
                                              detail::to_c(options));
    }
    Result<std::vector<std::uint8_t>> save() const {
        return detail::buffered<std::vector<std::uint8_t>>(sudokit_save, handle());
    }
    Result<std::string> export_as(Format format, Flags<Export> flags = {}) const {
        return detail::text(sudokit_export, handle(), format, flags);
    }
    Result<std::string> export_link(std::string_view address, Flags<Export> flags = {}) const {
        return detail::text(sudokit_export_link, handle(), detail::start(address), address.size(),
                            flags);
    }

    // Drawing a frame

    Result<std::vector<Cell>> view() const {
        return detail::records<Cell, SudokitCell>(sudokit_view, handle());
    }
    // Resizes `cells` to the board. Keep the vector, and later frames allocate nothing.
    Result<> view(std::vector<Cell> &cells) const {
        return detail::view_into(cells, sudokit_view, handle());
    }
    Result<Info> info() const {
        return detail::get<Info, SudokitInfo>(sudokit_info, handle());
    }
    Result<Progress> progress() const {
        return detail::get<Progress, SudokitProgress>(sudokit_progress, handle());
    }
    // Takes every event that is waiting, oldest first. It allocates only if there are any.
    Result<std::vector<Event>> poll_events() {
        std::vector<Event> events;
        for (;;) {
            Result<Event> event = detail::get<Event, SudokitEvent>(sudokit_poll_event, handle());
            if (!event)
                return event.error();
            if (event->kind == EventKind::none)
                return events;
            events.push_back(*event);
        }
    }

    // Moves

    Result<> set_cell(std::uint32_t row, std::uint32_t column, std::uint32_t digit) {
        return detail::call(sudokit_set_cell, handle(), row, column, digit);
    }
    Result<> clear_cell(std::uint32_t row, std::uint32_t column) {
        return detail::call(sudokit_clear_cell, handle(), row, column);
    }
    Result<> type_cell(std::uint32_t row, std::uint32_t column, std::string_view text) {
        return detail::call(sudokit_type_cell, handle(), row, column, detail::start(text),
                            text.size());
    }
    // On the cursor's cell.
    Result<> edit(Tool tool, std::uint32_t value) {
        return detail::call(sudokit_edit, handle(), tool, value, nullptr, std::size_t{0});
    }
    Result<> edit(Tool tool, std::uint32_t value, Span<std::uint32_t> cells) {
        return detail::call(sudokit_edit, handle(), tool, value, detail::start(cells),
                            cells.size());
    }
    Result<> fill_notes() {
        return detail::call(sudokit_fill_notes, handle());
    }
    Result<> update_notes() {
        return detail::call(sudokit_update_notes, handle());
    }
    Result<> undo() {
        return detail::call(sudokit_undo, handle());
    }
    Result<> redo() {
        return detail::call(sudokit_redo, handle());
    }
    Result<> checkpoint() {
        return detail::call(sudokit_checkpoint, handle());
    }
    Result<> rewind(Rewind target) {
        return detail::call(sudokit_rewind, handle(), target);
    }

    // Looking back

    Result<std::vector<Move>> history() const {
        return detail::records<Move, SudokitMove>(sudokit_history, handle());
    }
    Result<std::vector<Cell>> view_at(std::uint32_t moves) const {
        return detail::records<Cell, SudokitCell>(sudokit_view_at, handle(), moves);
    }
    Result<> view_at(std::uint32_t moves, std::vector<Cell> &cells) const {
        return detail::view_into(cells, sudokit_view_at, handle(), moves);
    }
    Result<Review> review(const Limits &limits = {}) const {
        return detail::get<Review, SudokitReview>(sudokit_review, handle(), detail::to_c(limits));
    }

    // Ending and restarting

    Result<Verdict> validate() {
        return detail::get<Verdict>(sudokit_validate, handle());
    }
    Result<> solve() {
        return detail::call(sudokit_solve, handle());
    }
    // For a puzzle that takes a longer search.
    Result<> solve(const Limits &limits) {
        return detail::call(sudokit_solve_within, handle(), detail::to_c(limits));
    }
    Result<> give_up() {
        return detail::call(sudokit_give_up, handle());
    }
    Result<> restart() {
        return detail::call(sudokit_restart, handle());
    }
    Result<> second_chance() {
        return detail::call(sudokit_second_chance, handle());
    }

    // Manual input

    Result<> add_constraint(const Constraint &constraint, Span<std::uint32_t> cells,
                            Span<std::uint32_t> digits = {}) {
        return detail::call(sudokit_add_constraint, handle(), detail::to_c(constraint),
                            detail::start(cells), cells.size(), detail::start(digits),
                            digits.size());
    }
    // On the cursor's cell, or for a rule of the whole board on none.
    Result<> add_constraint(const Constraint &constraint) {
        return detail::call(sudokit_add_constraint, handle(), detail::to_c(constraint), nullptr,
                            std::size_t{0}, nullptr, std::size_t{0});
    }
    Result<> remove_constraint(const Constraint &constraint, Span<std::uint32_t> cells) {
        return detail::call(sudokit_remove_constraint, handle(), detail::to_c(constraint),
                            detail::start(cells), cells.size());
    }
    // On the cursor's cell.
    Result<> remove_constraint(const Constraint &constraint) {
        return detail::call(sudokit_remove_constraint, handle(), detail::to_c(constraint), nullptr,
                            std::size_t{0});
    }
    Result<std::vector<std::uint32_t>> examine(Examination examination,
                                               const Limits &limits = {}) const {
        // Always enough, so that it searches only once.
        std::vector<std::uint32_t> cells(detail::most_cells);
        std::size_t count = 0;
        if (Result<> result =
                detail::call(sudokit_examine, handle(), examination, detail::to_c(limits),
                             cells.data(), cells.size(), &count);
            !result)
            return result.error();
        cells.resize(count);
        return cells;
    }
    Result<Solvability> solvability(const Limits &limits = {}) const {
        return detail::get<Solvability>(sudokit_solvability, handle(), detail::to_c(limits));
    }
    Result<> lock_givens(const Limits &limits = {}) {
        return detail::call(sudokit_lock_givens, handle(), detail::to_c(limits));
    }

    // Asking about cells and groups

    Result<std::uint32_t> get_cell(std::uint32_t row, std::uint32_t column) const {
        return detail::get<std::uint32_t>(sudokit_get_cell, handle(), row, column);
    }
    Result<DigitSet> candidates(std::uint32_t row, std::uint32_t column) const {
        return detail::get<DigitSet>(sudokit_candidates, handle(), row, column);
    }
    Result<State> cell_state(std::uint32_t row, std::uint32_t column) const {
        return detail::get<State>(sudokit_cell_state, handle(), row, column);
    }
    Result<std::vector<Conflict>> conflicts(std::uint32_t row, std::uint32_t column) const {
        return detail::records<Conflict, SudokitConflict>(sudokit_conflicts, handle(), row, column);
    }
    Result<std::vector<std::uint32_t>> wrong_entries() const {
        return detail::buffered<std::vector<std::uint32_t>>(sudokit_wrong_entries, handle());
    }
    Result<std::vector<std::uint32_t>> peers(std::uint32_t row, std::uint32_t column,
                                             GroupKind kind = GroupKind::any) const {
        return detail::buffered<std::vector<std::uint32_t>>(sudokit_peers, handle(), row, column,
                                                            kind);
    }
    Result<std::vector<Group>> groups(GroupKind kind = GroupKind::any) const {
        return detail::records<Group, SudokitGroup>(sudokit_groups, handle(), kind);
    }
    Result<std::vector<std::uint32_t>> group_cells(GroupKind kind, std::uint32_t number) const {
        return detail::buffered<std::vector<std::uint32_t>>(sudokit_group_cells, handle(), kind,
                                                            number);
    }

    // Clues

    Result<std::vector<Clue>> clues() const {
        return detail::records<Clue, SudokitClue>(sudokit_clues, handle());
    }
    Result<std::vector<std::uint32_t>> clue_cells(std::uint32_t clue) const {
        return detail::buffered<std::vector<std::uint32_t>>(sudokit_clue_cells, handle(), clue);
    }
    Result<std::vector<std::uint32_t>> clue_digits(std::uint32_t clue) const {
        return detail::buffered<std::vector<std::uint32_t>>(sudokit_clue_digits, handle(), clue);
    }
    Result<std::string> describe_clue(std::uint32_t clue, Text form = Text::translated) const {
        return detail::text(sudokit_describe_clue, handle(), clue, form);
    }
    Result<std::vector<Figure>> figures() const {
        return detail::records<Figure, SudokitFigure>(sudokit_figures, handle());
    }
    Result<Margins> margins() const {
        return detail::get<Margins, SudokitMargins>(sudokit_margins, handle());
    }

    // The cursor and the clock

    Result<> select(std::uint32_t row, std::uint32_t column) {
        return detail::call(sudokit_select, handle(), row, column);
    }
    Result<> select_digit(std::uint32_t digit) {
        return detail::call(sudokit_select_digit, handle(), digit);
    }
    Result<> move_cursor(Direction direction, Flags<CursorFlag> flags = {}) {
        return detail::call(sudokit_move_cursor, handle(), direction, flags);
    }
    Result<std::chrono::milliseconds> elapsed() const {
        return detail::get<std::chrono::milliseconds, std::uint64_t>(sudokit_elapsed, handle());
    }
    Result<> pause(Pause reason = Pause::player) {
        return detail::call(sudokit_pause, handle(), reason);
    }
    Result<> resume(Pause reason = Pause::player) {
        return detail::call(sudokit_resume, handle(), reason);
    }
    Result<> advance_clock(std::chrono::milliseconds time) {
        if (time.count() < 0)
            return detail::bad_argument("the time is negative");
        return detail::call(sudokit_advance_clock, handle(),
                            static_cast<std::uint64_t>(time.count()));
    }

    // Settings

    Result<Settings> get_settings() const {
        return detail::get<Settings, SudokitSettings>(sudokit_get_settings, handle());
    }
    Result<> set_settings(const Settings &settings) {
        return detail::call(sudokit_set_settings, handle(), detail::to_c(settings));
    }

    // Text and speech

    Result<std::string> describe(Topic topic, Text form = Text::translated) const {
        return detail::text(sudokit_describe, handle(), topic, form);
    }
    Result<std::string> describe_cell(std::uint32_t row, std::uint32_t column,
                                      Text form = Text::translated) const {
        return detail::text(sudokit_describe_cell, handle(), row, column, form);
    }

    // Hints and difficulty

    Result<> hint(HintStage stage = HintStage::next, const Limits &limits = {}) {
        return detail::call(sudokit_hint, handle(), stage, detail::to_c(limits));
    }
    Result<> hint_for_cell(std::uint32_t row, std::uint32_t column,
                           HintStage stage = HintStage::next, const Limits &limits = {}) {
        return detail::call(sudokit_hint_for_cell, handle(), row, column, stage,
                            detail::to_c(limits));
    }
    Result<> apply_hint() {
        return detail::call(sudokit_apply_hint, handle());
    }
    Result<Difficulty> rate(const Limits &limits = {}) const {
        auto c = detail::blank<SudokitDifficulty>();
        // Always enough, so that the puzzle is rated only once.
        std::array<char, 1024> ids{};
        if (Result<> result = detail::call(sudokit_rate, handle(), detail::to_c(limits), &c,
                                           ids.data(), ids.size(), nullptr);
            !result)
            return result.error();
        auto difficulty = detail::from_c<Difficulty>(c);
        difficulty.techniques = detail::words(ids.data());
        return difficulty;
    }

    // Other help

    Result<EntryCheck> check_entry(std::uint32_t row, std::uint32_t column) {
        return detail::get<EntryCheck>(sudokit_check_entry, handle(), row, column);
    }
    Result<std::vector<std::uint32_t>> check_entries() {
        return detail::buffered<std::vector<std::uint32_t>>(sudokit_check_entries, handle());
    }
    Result<> reveal_cell(std::uint32_t row, std::uint32_t column) {
        return detail::call(sudokit_reveal_cell, handle(), row, column);
    }
    Result<> fill_singles() {
        return detail::call(sudokit_fill_singles, handle());
    }
    Result<> fill_lone_marks() {
        return detail::call(sudokit_fill_lone_marks, handle());
    }
    Result<OnlySinglesLeft> only_singles_left() const {
        return detail::get<OnlySinglesLeft>(sudokit_only_singles_left, handle());
    }

    // The coach

    // By default, of every technique.
    Result<Steps> available_steps(std::string_view technique = {}, const Limits &limits = {}) {
        return detail::get<Steps, SudokitSteps>(sudokit_available_steps, handle(),
                                                detail::start(technique), technique.size(),
                                                detail::to_c(limits));
    }
    Result<> apply_step(const Steps &steps, std::uint32_t step) {
        return detail::call(sudokit_apply_step, handle(), steps.handle(), step);
    }
    Result<Steps> walkthrough(const Limits &limits = {}) {
        return detail::get<Steps, SudokitSteps>(sudokit_walkthrough, handle(),
                                                detail::to_c(limits));
    }
    Result<Practice> practice(const Limits &limits = {}) const {
        return detail::get<Practice, SudokitPractice>(sudokit_practice, handle(),
                                                      detail::to_c(limits));
    }
};

} // namespace sudokit

#endif
