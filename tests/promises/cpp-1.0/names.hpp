// Every public name of sudokit.hpp 1.0, with its number or its type. Never change this file: what
// stops it compiling stops someone's game compiling too.

#pragma once

#include <sudokit.hpp>

#include <array>
#include <chrono>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace names {

using namespace sudokit;
using std::string;
using std::uint32_t;
using std::uint64_t;
using std::vector;
using std::chrono::milliseconds;
using Bytes = vector<std::uint8_t>;

// ==== Constants ==================================================================================

template <class Enum> constexpr bool count_from_0(std::initializer_list<Enum> members) {
    uint32_t expected = 0;
    for (Enum member : members)
        if (static_cast<uint32_t>(member) != expected++)
            return false;
    return true;
}

template <class Flag> constexpr bool double_from_1(std::initializer_list<Flag> members) {
    int shift = 0;
    for (Flag member : members)
        if ((member | member).bits() != 1u << shift++)
            return false;
    return true;
}

static_assert(count_from_0({StatusCode::ok,
                            StatusCode::null_pointer,
                            StatusCode::bad_handle,
                            StatusCode::bad_row,
                            StatusCode::bad_column,
                            StatusCode::bad_digit,
                            StatusCode::bad_argument,
                            StatusCode::buffer_too_small,
                            StatusCode::given,
                            StatusCode::bad_text,
                            StatusCode::clash,
                            StatusCode::no_solution,
                            StatusCode::multiple_solutions,
                            StatusCode::invalid_input,
                            StatusCode::wrong_phase,
                            StatusCode::paused,
                            StatusCode::end_of_history,
                            StatusCode::empty_list,
                            StatusCode::bad_data,
                            StatusCode::newer_data,
                            StatusCode::too_many_handles,
                            StatusCode::internal,
                            StatusCode::out_of_budget,
                            StatusCode::cancelled,
                            StatusCode::no_hint,
                            StatusCode::impossible,
                            StatusCode::bad_layout,
                            StatusCode::unsupported}));
static_assert(count_from_0({Level::none, Level::easy, Level::medium, Level::hard, Level::expert,
                            Level::extreme}));
static_assert(double_from_1({Variant::diagonal, Variant::windoku, Variant::jigsaw, Variant::killer,
                             Variant::extra_houses}));
static_assert(count_from_0({Symmetry::none, Symmetry::half_turn, Symmetry::quarter_turn,
                            Symmetry::mirror, Symmetry::diagonal}));
static_assert(double_from_1({CellFlag::given, CellFlag::revealed, CellFlag::selected,
                             CellFlag::peer, CellFlag::same_digit, CellFlag::breaks_rule,
                             CellFlag::wrong}));
static_assert(double_from_1({Outline::box_top, Outline::box_right, Outline::box_bottom,
                             Outline::box_left, Outline::cage_top, Outline::cage_right,
                             Outline::cage_bottom, Outline::cage_left, Outline::cage_top_left,
                             Outline::cage_top_right, Outline::cage_bottom_right,
                             Outline::cage_bottom_left, Outline::falling_diagonal,
                             Outline::rising_diagonal, Outline::shaded, Outline::caged}));
static_assert(count_from_0({Phase::playing, Phase::won, Phase::revealed, Phase::editing,
                            Phase::previewing, Phase::lost}));
static_assert(double_from_1({Can::enter_digits, Can::take_notes, Can::undo, Can::redo,
                             Can::checkpoint, Can::rewind_to_checkpoint, Can::rewind_to_mistake,
                             Can::hint, Can::validate, Can::restart, Can::solve, Can::give_up,
                             Can::lock_givens}));
static_assert(count_from_0({Tool::digit, Tool::center, Tool::corner, Tool::color, Tool::erase}));
static_assert(count_from_0({Rewind::checkpoint, Rewind::mistake}));
static_assert(count_from_0({Direction::up, Direction::down, Direction::left, Direction::right}));
static_assert(double_from_1({CursorFlag::stop_at_givens, CursorFlag::wrap}));
static_assert(count_from_0({EventKind::none, EventKind::overflow, EventKind::cell_changed,
                            EventKind::group_completed, EventKind::digit_completed,
                            EventKind::mistake, EventKind::won, EventKind::lost}));
static_assert(count_from_0({Pause::player, Pause::background}));
static_assert(count_from_0({Verdict::incomplete, Verdict::breaks_rule, Verdict::solved}));
static_assert(count_from_0({Solvability::none, Solvability::unique, Solvability::multiple,
                            Solvability::clash}));
static_assert(count_from_0({HintStage::next, HintStage::location, HintStage::technique,
                            HintStage::explanation}));
static_assert(count_from_0({Shape::group, Shape::cell, Shape::candidate, Shape::strong_link,
                            Shape::weak_link}));
static_assert(count_from_0({Role::base, Role::cover, Role::extra, Role::on, Role::off,
                            Role::elimination, Role::placement, Role::mistake}));
static_assert(count_from_0({MistakeMode::rules, MistakeMode::solution, MistakeMode::never}));
static_assert(count_from_0({Text::english, Text::message}));
static_assert(count_from_0({Topic::rules, Topic::status, Topic::title, Topic::source}));
static_assert(count_from_0({GroupKind::any, GroupKind::row, GroupKind::column, GroupKind::box,
                            GroupKind::diagonal, GroupKind::window, GroupKind::extra_house,
                            GroupKind::cage}));
static_assert(count_from_0({State::empty, State::valid, State::invalid_input, State::collision,
                            State::no_candidates, State::single_value, State::unique_value}));
static_assert(count_from_0({Rule::no_repeat, Rule::sum}));
static_assert(count_from_0({Format::grid, Format::line, Format::bordered, Format::pencilmarks,
                            Format::json, Format::csv, Format::sdk, Format::opensudoku,
                            Format::hodoku, Format::svg}));
static_assert(double_from_1({Export::entries, Export::notes, Export::hint}));
static_assert(count_from_0({FoundKind::end, FoundKind::puzzle, FoundKind::unreadable}));

// ==== Structs ====================================================================================

#define FIELD(field, ...) static_assert(std::is_same_v<decltype(field), __VA_ARGS__>)

FIELD(Error::status, StatusCode);
FIELD(Error::message, string);
FIELD(Error::translatable, string);

FIELD(Limits::budget, uint64_t);
FIELD(Limits::cancel, const Cancel *);

FIELD(Options::level, Level);
FIELD(Options::size, uint32_t);
FIELD(Options::variants, Flags<Variant>);
FIELD(Options::manual_input, bool);
FIELD(Options::shuffle, bool);
FIELD(Options::host_clock, bool);
FIELD(Options::minimal, bool);
FIELD(Options::daily, uint32_t);
FIELD(Options::seed, std::optional<uint64_t>);
FIELD(Options::index, uint64_t);
FIELD(Options::layout, const Layout *);
FIELD(Options::lowest_rating_tenths, uint32_t);
FIELD(Options::highest_rating_tenths, uint32_t);
FIELD(Options::fewest_givens, uint32_t);
FIELD(Options::most_givens, uint32_t);
FIELD(Options::symmetry, Symmetry);
FIELD(Options::generator_version, uint32_t);
FIELD(Options::technique, string);
FIELD(Options::budget, uint64_t);
FIELD(Options::cancel, const Cancel *);

FIELD(Settings::mistake_mode, MistakeMode);
FIELD(Settings::mistake_limit, uint32_t);
FIELD(Settings::clean_notes, bool);
FIELD(Settings::win_on_validate, bool);
FIELD(Settings::show_when_paused, bool);

FIELD(Cell::digit, uint32_t);
FIELD(Cell::state, State);
FIELD(Cell::candidates, DigitSet);
FIELD(Cell::forced_digit, uint32_t);
FIELD(Cell::flags, Flags<CellFlag>);
FIELD(Cell::center_marks, DigitSet);
FIELD(Cell::corner_marks, DigitSet);
FIELD(Cell::colors, DigitSet);
FIELD(Cell::outline, Flags<Outline>);
FIELD(Cell::cage_sum, uint32_t);
FIELD(Cell::box_number, uint32_t);
FIELD(Cell::cage_number, uint32_t);

FIELD(Info::size, uint32_t);
FIELD(Info::variants, Flags<Variant>);
FIELD(Info::level, Level);
FIELD(Info::seed, uint64_t);
FIELD(Info::revision, uint64_t);
FIELD(Info::daily, uint32_t);
FIELD(Info::phase, Phase);
FIELD(Info::can, Flags<Can>);
FIELD(Info::cursor_row, uint32_t);
FIELD(Info::cursor_column, uint32_t);
FIELD(Info::undo_steps, uint32_t);
FIELD(Info::redo_steps, uint32_t);
FIELD(Info::checkpoints, uint32_t);
FIELD(Info::mistakes, uint32_t);
FIELD(Info::mistakes_left, uint32_t);
FIELD(Info::paused_by_player, bool);
FIELD(Info::paused_in_background, bool);
FIELD(Info::clock_is_running, bool);
FIELD(Info::has_host_clock, bool);
FIELD(Info::is_hidden, bool);
FIELD(Info::is_timed, bool);
FIELD(Info::hint_stage, std::optional<HintStage>);
FIELD(Info::hint_pages, uint32_t);
FIELD(Info::hint_needs_candidates, bool);
FIELD(Info::hints_used, uint32_t);
FIELD(Info::hints_explained, uint32_t);
FIELD(Info::hints_applied, uint32_t);
FIELD(Info::remaining, std::array<uint32_t, 25>);
FIELD(Info::symbols, std::array<char, 28>);

FIELD(Progress::cells_by_state, std::array<uint32_t, 7>);
FIELD(Progress::complete_rows, uint32_t);
FIELD(Progress::complete_columns, uint32_t);
FIELD(Progress::complete_boxes, uint32_t);
FIELD(Progress::filled_share, float);

FIELD(Event::kind, EventKind);
FIELD(Event::cell, uint32_t);
FIELD(Event::digit, uint32_t);
FIELD(Event::group_kind, GroupKind);
FIELD(Event::group_number, uint32_t);

FIELD(Highlight::shape, Shape);
FIELD(Highlight::role, Role);
FIELD(Highlight::group_kind, GroupKind);
FIELD(Highlight::group_number, uint32_t);
FIELD(Highlight::cell, uint32_t);
FIELD(Highlight::digit, uint32_t);
FIELD(Highlight::to_cell, uint32_t);
FIELD(Highlight::to_digit, uint32_t);

FIELD(Conflict::rule, Rule);
FIELD(Conflict::group_kind, GroupKind);
FIELD(Conflict::group_number, uint32_t);
FIELD(Conflict::cell, uint32_t);

FIELD(Group::kind, GroupKind);
FIELD(Group::number, uint32_t);
FIELD(Group::cell_count, uint32_t);
FIELD(Group::sum, uint32_t);
FIELD(Group::verdict, Verdict);

FIELD(Difficulty::rating_tenths, uint32_t);
FIELD(Difficulty::level, Level);
FIELD(Difficulty::typical_time, std::chrono::seconds);
FIELD(Difficulty::techniques, vector<string>);

FIELD(Found::kind, FoundKind);
FIELD(Found::line, uint32_t);
FIELD(Found::size, uint32_t);
FIELD(Found::givens, uint32_t);

FIELD(Results::played, uint64_t);
FIELD(Results::won, uint64_t);
FIELD(Results::lost, uint64_t);
FIELD(Results::revealed, uint64_t);
FIELD(Results::streak, uint64_t);
FIELD(Results::best_streak, uint64_t);
FIELD(Results::timed, uint64_t);
FIELD(Results::best_time, milliseconds);
FIELD(Results::average_time, milliseconds);

FIELD(Kind::size, uint32_t);
FIELD(Kind::variants, Flags<Variant>);

FIELD(Daily::is_won, bool);
FIELD(Daily::streak, uint32_t);
FIELD(Daily::best_streak, uint32_t);
FIELD(Daily::days_won, uint32_t);

FIELD(Recorded::is_new_best, bool);

FIELD(classic::Solved::count, uint64_t);
FIELD(classic::Solved::solution, std::array<std::uint8_t, 81>);

FIELD(classic::Batch::counts, vector<uint64_t>);
FIELD(classic::Batch::solutions, Bytes);

// ==== Functions ==================================================================================

#define GIVES(call, ...) static_assert(std::is_same_v<decltype(call), __VA_ARGS__>)

// Any value of a type, for calls that are never made. A const one shows that the call changes
// nothing.
template <class T> T &a();
template <class T> const T &a_const();

template <class... Objects>
constexpr bool own_handles = ((std::is_nothrow_default_constructible_v<Objects> &&
                               std::is_nothrow_move_constructible_v<Objects> &&
                               std::is_nothrow_move_assignable_v<Objects> &&
                               !std::is_copy_constructible_v<Objects> &&
                               std::is_constructible_v<Objects, uint64_t> &&
                               !std::is_convertible_v<uint64_t, Objects> &&
                               std::is_same_v<decltype(a_const<Objects>().handle()), uint64_t> &&
                               std::is_same_v<decltype(a<Objects>().release()), uint64_t>)&&...);
static_assert(own_handles<Game, Statistics, Reader, PuzzleList, Layout, Cancel>);
static_assert(std::is_base_of_v<std::runtime_error, Exception>);
static_assert(std::is_convertible_v<Result<Game>, Result<>> &&
              !std::is_convertible_v<Result<>, bool>);
static_assert(std::is_same_v<std::iterator_traits<DigitSet::iterator>::value_type, uint32_t>);
static_assert(classic::cell_count == 81);

GIVES(a_const<Exception>().error(), const Error &);
GIVES(a_const<Result<>>().status(), StatusCode);
GIVES(a_const<Result<>>().message(), const string &);
GIVES(a_const<Result<>>().error(), const Error &);
GIVES(a_const<Result<>>().value(), void);
GIVES(a_const<Result<Info>>().value(), const Info &);
GIVES(a<Result<Info>>().value(), Info &);
GIVES(*Game::create(), Game);

GIVES(Flags<Can>::from_bits(0), Flags<Can>);
GIVES(a_const<Flags<Can>>().has(Can::undo), bool);
GIVES(a_const<Flags<Can>>().without(Can::undo), Flags<Can>);
GIVES(a_const<Flags<Can>>().bits(), uint32_t);
GIVES(DigitSet::from_bits(0), DigitSet);
GIVES(a_const<DigitSet>().has(1), bool);
GIVES(a_const<DigitSet>().empty(), bool);
GIVES(a_const<DigitSet>().size(), std::size_t);
GIVES(a_const<DigitSet>().begin(), DigitSet::iterator);
GIVES(a_const<DigitSet>().end(), DigitSet::iterator);
GIVES(a_const<DigitSet>().bits(), uint32_t);
GIVES(a_const<Span<uint32_t>>().data(), const uint32_t *);
GIVES(a_const<Span<uint32_t>>().size(), std::size_t);

GIVES(Game::create(a_const<Options>()), Result<Game>);
GIVES(Game::from_text("", a_const<Options>()), Result<Game>);
GIVES(Game::from_reader(a_const<Reader>(), a_const<Options>()), Result<Game>);
GIVES(Game::from_list(a<PuzzleList>(), a_const<Options>()), Result<Game>);
GIVES(Game::load(Bytes()), Result<Game>);
GIVES(a_const<Game>().save(), Result<Bytes>);
GIVES(a_const<Game>().export_as(Format::json, Export::notes), Result<string>);
GIVES(a_const<Game>().view(), Result<vector<Cell>>);
GIVES(a_const<Game>().view(a<vector<Cell>>()), Result<>);
GIVES(a_const<Game>().info(), Result<Info>);
GIVES(a_const<Game>().progress(), Result<Progress>);
GIVES(a<Game>().poll_events(), Result<vector<Event>>);
GIVES(a<Game>().set_cell(0, 0, 1), Result<>);
GIVES(a<Game>().clear_cell(0, 0), Result<>);
GIVES(a<Game>().type_cell(0, 0, ""), Result<>);
GIVES(a<Game>().edit(Tool::digit, 1, vector<uint32_t>()), Result<>);
GIVES(a<Game>().fill_notes(), Result<>);
GIVES(a<Game>().undo(), Result<>);
GIVES(a<Game>().redo(), Result<>);
GIVES(a<Game>().checkpoint(), Result<>);
GIVES(a<Game>().rewind(Rewind::mistake), Result<>);
GIVES(a<Game>().validate(), Result<Verdict>);
GIVES(a<Game>().solve(), Result<>);
GIVES(a<Game>().give_up(), Result<>);
GIVES(a<Game>().restart(), Result<>);
GIVES(a_const<Game>().solvability(a_const<Limits>()), Result<Solvability>);
GIVES(a<Game>().lock_givens(a_const<Limits>()), Result<>);
GIVES(a_const<Game>().get_cell(0, 0), Result<uint32_t>);
GIVES(a_const<Game>().candidates(0, 0), Result<DigitSet>);
GIVES(a_const<Game>().cell_state(0, 0), Result<State>);
GIVES(a_const<Game>().conflicts(0, 0), Result<vector<Conflict>>);
GIVES(a_const<Game>().wrong_entries(), Result<vector<uint32_t>>);
GIVES(a_const<Game>().peers(0, 0, GroupKind::row), Result<vector<uint32_t>>);
GIVES(a_const<Game>().groups(GroupKind::row), Result<vector<Group>>);
GIVES(a_const<Game>().group_cells(GroupKind::row, 0), Result<vector<uint32_t>>);
GIVES(a<Game>().select(0, 0), Result<>);
GIVES(a<Game>().move_cursor(Direction::up, CursorFlag::wrap), Result<>);
GIVES(a_const<Game>().elapsed(), Result<milliseconds>);
GIVES(a<Game>().pause(Pause::background), Result<>);
GIVES(a<Game>().resume(Pause::background), Result<>);
GIVES(a<Game>().advance_clock(milliseconds()), Result<>);
GIVES(a_const<Game>().get_settings(), Result<Settings>);
GIVES(a<Game>().set_settings(a_const<Settings>()), Result<>);
GIVES(a_const<Game>().describe(Topic::rules, Text::message), Result<string>);
GIVES(a_const<Game>().describe_cell(0, 0, Text::message), Result<string>);
GIVES(a<Game>().hint(HintStage::next, a_const<Limits>()), Result<>);
GIVES(a_const<Game>().hint_text(0, Text::message), Result<string>);
GIVES(a_const<Game>().hint_technique(0, Text::message), Result<string>);
GIVES(a_const<Game>().hint_highlights(0), Result<vector<Highlight>>);
GIVES(a<Game>().apply_hint(), Result<>);
GIVES(a_const<Game>().rate(a_const<Limits>()), Result<Difficulty>);

GIVES(Statistics::create(), Result<Statistics>);
GIVES(Statistics::load(Bytes()), Result<Statistics>);
GIVES(a_const<Statistics>().save(), Result<Bytes>);
GIVES(a<Statistics>().record(a_const<Game>()), Result<Recorded>);
GIVES(a_const<Statistics>().results(9, Variant::killer, Level::easy), Result<Results>);
GIVES(a_const<Statistics>().kinds(), Result<vector<Kind>>);
GIVES(a_const<Statistics>().daily(20270131), Result<Daily>);

GIVES(Reader::create(""), Result<Reader>);
GIVES(a<Reader>().next(), Result<Found>);
GIVES(a_const<Reader>().describe(Topic::title, Text::message), Result<string>);
GIVES(a_const<Reader>().export_as(Format::json, Export::notes), Result<string>);
GIVES(PuzzleList::create(), Result<PuzzleList>);
GIVES(a<PuzzleList>().add(Level::easy, "", a_const<Options>()), Result<>);
GIVES(Layout::create(6, 3), Result<Layout>);
GIVES(a<Layout>().add(GroupKind::cage, 3, vector<uint32_t>()), Result<>);
GIVES(Cancel::create(), Result<Cancel>);
GIVES(a<Cancel>().request(), Result<>);

GIVES(generate(a_const<Options>(), 1), Result<Bytes>);
GIVES(daily_seed(20270131, ""), Result<uint64_t>);
GIVES(format_time(milliseconds()), Result<string>);
GIVES(kind_name(9, Variant::killer), Result<string>);
GIVES(level_name(Level::easy), Result<string>);
GIVES(version(), std::string_view);
GIVES(kernel(), std::string_view);
GIVES(classic::solve(Bytes(), 2), Result<classic::Solved>);
GIVES(classic::solve_batch(Bytes(), 2, 1), Result<classic::Batch>);

} // namespace names
