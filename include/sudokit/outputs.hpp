// What a game tells of itself. The fields are those of sudokit.h.

#ifndef SUDOKIT_OUTPUTS_HPP
#define SUDOKIT_OUTPUTS_HPP

#include "detail/call.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sudokit {

struct Cell {
    detail::ByName by_name_{};
    std::uint32_t digit = 0;
    State state{};
    DigitSet candidates{};
    std::uint32_t forced_digit = 0;
    Flags<CellFlag> flags{};
    DigitSet center_marks{};
    DigitSet corner_marks{};
    DigitSet colors{};
    Flags<Outline> outline{};
    std::uint32_t cage_sum = 0;
    std::uint32_t box_number = 0;
    std::uint32_t cage_number = 0;
    DigitSet impossible_marks{};
};

struct Info {
    detail::ByName by_name_{};
    std::uint32_t size = 0;
    Flags<Variant> variants{};
    Level level{};
    std::uint64_t seed = 0;
    std::uint64_t revision = 0;
    std::uint32_t daily = 0;
    Phase phase{};
    Flags<Can> can{};
    std::uint32_t cursor_row = 0;
    std::uint32_t cursor_column = 0;
    std::uint32_t undo_steps = 0;
    std::uint32_t redo_steps = 0;
    std::uint32_t checkpoints = 0;
    std::uint32_t mistakes = 0;
    std::uint32_t mistakes_left = 0;
    bool paused_by_player = false;
    bool paused_in_background = false;
    bool clock_is_running = false;
    bool has_host_clock = false;
    bool is_hidden = false;
    bool is_timed = false;
    // None while no hint is shown.
    std::optional<HintStage> hint_stage{};
    std::uint32_t hint_pages = 0;
    bool hint_needs_candidates = false;
    std::uint32_t hints_used = 0;
    std::uint32_t hints_explained = 0;
    std::uint32_t hints_applied = 0;
    // Both are indexed by digit - 1. The symbols end with a NUL.
    std::array<std::uint32_t, 25> remaining{};
    std::array<char, 28> symbols{};
    std::uint32_t selected_digit = 0;
    std::uint32_t highlighted_digit = 0;
    std::uint32_t checks_used = 0;
    std::uint32_t reveals_used = 0;
    std::uint32_t fills_used = 0;
    std::uint32_t second_chances = 0;
    std::uint32_t grade = 0;
};

struct Progress {
    detail::ByName by_name_{};
    // Indexed by the number of a State.
    std::array<std::uint32_t, 7> cells_by_state{};
    std::uint32_t complete_rows = 0;
    std::uint32_t complete_columns = 0;
    std::uint32_t complete_boxes = 0;
    float filled_share = 0;
};

struct Event {
    detail::ByName by_name_{};
    EventKind kind{};
    std::uint32_t cell = 0;
    std::uint32_t digit = 0;
    GroupKind group_kind{};
    std::uint32_t group_number = 0;
    MoveKind move_kind{};
    MoveSource source{};
    std::uint32_t clue = 0;
};

struct Highlight {
    detail::ByName by_name_{};
    Shape shape{};
    Role role{};
    GroupKind group_kind{};
    std::uint32_t group_number = 0;
    std::uint32_t cell = 0;
    std::uint32_t digit = 0;
    std::uint32_t to_cell = 0;
    std::uint32_t to_digit = 0;
    std::uint32_t clue = 0;
};

struct Conflict {
    detail::ByName by_name_{};
    Rule rule{};
    GroupKind group_kind{};
    std::uint32_t group_number = 0;
    std::uint32_t cell = 0;
    std::uint32_t clue = 0;
};

struct Group {
    detail::ByName by_name_{};
    GroupKind kind{};
    std::uint32_t number = 0;
    std::uint32_t cell_count = 0;
    std::uint32_t sum = 0;
    Verdict verdict{};
};

struct Difficulty {
    detail::ByName by_name_{};
    std::uint32_t rating_tenths = 0;
    Level level{};
    std::chrono::seconds typical_time{};
    // Their ids, simplest first.
    std::vector<std::string> techniques{};
    std::uint32_t grade = 0;
};

// Not a bare bool, which would be mistaken for the success of its Result.
struct OnlySinglesLeft {
    detail::ByName by_name_{};
    bool is_so = false;
};

namespace detail {

template <> inline Cell from_c(const SudokitCell &c) {
    Cell cell;
    cell.digit = c.digit;
    cell.state = State{c.state};
    cell.candidates = DigitSet::from_bits(c.candidates);
    cell.forced_digit = c.forced_digit;
    cell.flags = Flags<CellFlag>::from_bits(c.flags);
    cell.center_marks = DigitSet::from_bits(c.center_marks);
    cell.corner_marks = DigitSet::from_bits(c.corner_marks);
    cell.colors = DigitSet::from_bits(c.colors);
    cell.outline = Flags<Outline>::from_bits(c.outline);
    cell.cage_sum = c.cage_sum;
    cell.box_number = c.box_number;
    cell.cage_number = c.cage_number;
    cell.impossible_marks = DigitSet::from_bits(c.impossible_marks);
    return cell;
}

template <> inline Info from_c(const SudokitInfo &c) {
    Info info;
    info.size = c.size;
    info.variants = Flags<Variant>::from_bits(c.variants);
    info.level = Level{c.level};
    info.seed = c.seed;
    info.revision = c.revision;
    info.daily = c.daily;
    info.phase = Phase{c.phase};
    info.can = Flags<Can>::from_bits(c.can);
    info.cursor_row = c.cursor_row;
    info.cursor_column = c.cursor_column;
    info.undo_steps = c.undo_steps;
    info.redo_steps = c.redo_steps;
    info.checkpoints = c.checkpoints;
    info.mistakes = c.mistakes;
    info.mistakes_left = c.mistakes_left;
    info.paused_by_player = c.paused_by_player != 0;
    info.paused_in_background = c.paused_in_background != 0;
    info.clock_is_running = c.clock_is_running != 0;
    info.has_host_clock = c.has_host_clock != 0;
    info.is_hidden = c.is_hidden != 0;
    info.is_timed = c.is_timed != 0;
    if (c.hint_stage != 0)
        info.hint_stage = HintStage{c.hint_stage};
    info.hint_pages = c.hint_pages;
    info.hint_needs_candidates = c.hint_needs_candidates != 0;
    info.hints_used = c.hints_used;
    info.hints_explained = c.hints_explained;
    info.hints_applied = c.hints_applied;
    std::copy_n(c.remaining, info.remaining.size(), info.remaining.begin());
    std::copy_n(c.symbols, info.symbols.size(), info.symbols.begin());
    info.selected_digit = c.selected_digit;
    info.highlighted_digit = c.highlighted_digit;
    info.checks_used = c.checks_used;
    info.reveals_used = c.reveals_used;
    info.fills_used = c.fills_used;
    info.second_chances = c.second_chances;
    info.grade = c.grade;
    return info;
}

template <> inline Progress from_c(const SudokitProgress &c) {
    Progress progress;
    std::copy_n(c.cells_by_state, progress.cells_by_state.size(), progress.cells_by_state.begin());
    progress.complete_rows = c.complete_rows;
    progress.complete_columns = c.complete_columns;
    progress.complete_boxes = c.complete_boxes;
    progress.filled_share = c.filled_share;
    return progress;
}

template <> inline Event from_c(const SudokitEvent &c) {
    Event event;
    event.kind = EventKind{c.kind};
    event.cell = c.cell;
    event.digit = c.digit;
    event.group_kind = GroupKind{c.group_kind};
    event.group_number = c.group_number;
    event.move_kind = MoveKind{c.move_kind};
    event.source = MoveSource{c.source};
    event.clue = c.clue;
    return event;
}

template <> inline Highlight from_c(const SudokitHighlight &c) {
    Highlight highlight;
    highlight.shape = Shape{c.shape};
    highlight.role = Role{c.role};
    highlight.group_kind = GroupKind{c.group_kind};
    highlight.group_number = c.group_number;
    highlight.cell = c.cell;
    highlight.digit = c.digit;
    highlight.to_cell = c.to_cell;
    highlight.to_digit = c.to_digit;
    highlight.clue = c.clue;
    return highlight;
}

template <> inline Conflict from_c(const SudokitConflict &c) {
    Conflict conflict;
    conflict.rule = Rule{c.rule};
    conflict.group_kind = GroupKind{c.group_kind};
    conflict.group_number = c.group_number;
    conflict.cell = c.cell;
    conflict.clue = c.clue;
    return conflict;
}

template <> inline Group from_c(const SudokitGroup &c) {
    Group group;
    group.kind = GroupKind{c.kind};
    group.number = c.number;
    group.cell_count = c.cell_count;
    group.sum = c.sum;
    group.verdict = Verdict{c.verdict};
    return group;
}

template <> inline Difficulty from_c(const SudokitDifficulty &c) {
    Difficulty difficulty;
    difficulty.rating_tenths = c.rating_tenths;
    difficulty.level = Level{c.level};
    difficulty.typical_time = std::chrono::seconds(c.seconds);
    difficulty.grade = c.grade;
    return difficulty;
}

template <> inline OnlySinglesLeft from_c(const std::uint32_t &c) {
    return {{}, c != 0};
}

} // namespace detail

} // namespace sudokit

#endif
