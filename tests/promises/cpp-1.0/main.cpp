// Makes every call of sudokit.hpp 1.0, and shows that arguments, outputs and ownership cross it
// intact. Never change this file: it must pass with every later header and library. It is built as
// C++17 with no exceptions or RTTI, and as C++20 with both.

#include "names.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <new>

using namespace sudokit;
using namespace std::chrono_literals;
using Numbers = std::vector<std::uint32_t>;

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define FAILS(code, ...) CHECK((__VA_ARGS__).status() == StatusCode::code)

static int failures = 0;
static int allocations = 0;

void *operator new(std::size_t size) {
    allocations++;
    return std::malloc(size);
}
void operator delete(void *memory) noexcept {
    std::free(memory);
}
void operator delete(void *memory, std::size_t) noexcept {
    std::free(memory);
}

static void check(bool holds, const char *text, int line) {
    if (!holds) {
        std::fprintf(stderr, "%s:%d: %s\n", __FILE__, line, text);
        failures++;
    }
}

// r1c4 to r1c7 are empty, and r1c1 is a given 1.
constexpr std::string_view puzzle =
    "184....532.3..7.86675...294.28..49.1.36.8...24.9.6.3.88573.1...9..6.2.35362.98..7";
constexpr std::string_view solution =
    "184926753293457186675813294528734961736189542419265378857341629941672835362598417";

static std::vector<std::uint8_t> grid(std::string_view line) {
    std::vector<std::uint8_t> digits;
    for (char symbol : line)
        digits.push_back(static_cast<std::uint8_t>(symbol == '.' ? 0 : symbol - '0'));
    return digits;
}

static bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != text.npos;
}

static Options on_host_clock() {
    Options options;
    options.host_clock = true;
    return options;
}

static void results_hold_the_error(Game game) {
    Result<> refused = game.set_cell(0, 0, 5);
    FAILS(bad_row, game.get_cell(9, 0));
    CHECK(!refused && refused.status() == StatusCode::given);
    CHECK(contains(refused.message(), "r1c1") && contains(refused.error().translatable, "="));
    FAILS(given, Result<Game>(refused.error()));

    Result<> accepted = game.set_cell(0, 3, 9);
    CHECK(accepted && accepted.status() == StatusCode::ok && accepted.message().empty());

    struct NeedsAnArgument {
        explicit NeedsAnArgument(int) {
        }
    };
    FAILS(given, Result<NeedsAnArgument>(refused.error()));
    CHECK(Result<NeedsAnArgument>(NeedsAnArgument(1)) && !Result<int>(Error{}));
#ifdef __cpp_exceptions
    Error thrown;
    try {
        game.get_cell(9, 0).value();
    } catch (const Exception &exception) {
        thrown = exception.error();
        CHECK(thrown.message == exception.what());
    }
    CHECK(thrown.status == StatusCode::bad_row && !thrown.message.empty());
#endif
}

static void objects_own_their_handles(Game game) {
    auto is_open = [](SudokitGame handle) { return sudokit_select(handle, 0, 0) == SUDOKIT_OK; };
    SudokitGame first = game.handle();

    Game moved = std::move(game);
    FAILS(bad_handle, game.info());
    FAILS(bad_handle, game.save());
    FAILS(bad_handle, game.poll_events());
    Game &itself = moved;
    moved = std::move(itself);
    CHECK(moved.handle() == first && is_open(first));

    moved = *Game::create();
    CHECK(!is_open(first));
    SudokitGame second = moved.release();
    CHECK(moved.handle() == 0 && is_open(second));
    CHECK(Game(second).info());
    CHECK(!is_open(second));
}

static void flags_and_sets_combine() {
    constexpr Flags<Variant> both = Variant::jigsaw | Variant::killer;
    static_assert(both.has(Variant::killer) && !both.has(Variant::killer | Variant::diagonal));
    static_assert((Variant::diagonal | both).bits() == 13);
    static_assert(both.without(Variant::killer) == Variant::jigsaw && both != Variant::jigsaw);
    constexpr DigitSet ends = DigitSet::from_bits(0x80000001);
    static_assert(ends.has(1) && ends.has(32) && !ends.has(0) && !ends.has(2) && !ends.has(33));
    static_assert(ends.size() == 2 && !ends.empty() && DigitSet{}.empty());
    static_assert(ends == DigitSet::from_bits(ends.bits()) && ends != DigitSet{});
    CHECK(Numbers(ends.begin(), ends.end()) == Numbers{1, 32});
    DigitSet::iterator digit = ends.begin();
    CHECK(*digit++ == 1 && *digit == 32 && ++digit == ends.end());
    Flags<Variant> variants;
    CHECK((variants |= both) == Flags<Variant>::from_bits(12));
}

static void a_frame_allocates_nothing(Game game) {
    std::vector<Cell> cells(625);
    CHECK(game.view(cells) && cells.size() == 81);
    int before = allocations;
    CHECK(game.view(cells) && game.info() && game.elapsed() && game.poll_events()->empty());
    CHECK(allocations == before);
    CHECK(game.view() && allocations > before);

    cells.resize(16);
    CHECK(game.view(cells) && cells.size() == 81 && cells[80].digit == 7);
    CHECK(cells[0].flags.has(CellFlag::given));
    CHECK(cells[0].outline.has(Outline::box_top | Outline::box_left));
    CHECK(!Game().view(cells) && cells.size() == 81);
    Info info = *game.info();
    CHECK(info.has_host_clock && !info.is_hidden && !info.hint_stage && info.remaining[0] == 6);
    CHECK(std::string_view(info.symbols.data()) == "123456789");
}

static void moves_reach_their_cells(Game game) {
    CHECK(game.candidates(0, 6)->bits() == 1 << 6 && *game.cell_state(0, 6) == State::single_value);
    CHECK(game.checkpoint() && game.set_cell(0, 3, 8) && *game.get_cell(0, 3) == 8);
    CHECK(game.conflicts(0, 3)->at(0).cell == 1 && *game.wrong_entries() == Numbers{3});
    CHECK(*game.validate() == Verdict::breaks_rule);
    std::vector<Event> events = *game.poll_events();
    auto is_the_mistake = [](Event event) {
        return event.kind == EventKind::mistake && event.cell == 3;
    };
    CHECK(events.at(0).kind == EventKind::cell_changed && game.poll_events()->empty());
    CHECK(std::count_if(events.begin(), events.end(), is_the_mistake) == 1);
    CHECK(game.clear_cell(0, 3) && game.undo() && game.redo() && *game.get_cell(0, 3) == 0);
    CHECK(game.type_cell(0, 3, puzzle.substr(2, 1)) && *game.get_cell(0, 3) == 4);
    CHECK(game.type_cell(0, 3, {}) && *game.get_cell(0, 3) == 0);
    CHECK(game.rewind(Rewind::checkpoint) && game.info()->undo_steps == 0);

    CHECK(game.select(0, 3) && game.move_cursor(Direction::left, CursorFlag::stop_at_givens));
    CHECK(game.info()->cursor_column == 2 && game.move_cursor(Direction::right));
    CHECK(game.edit(Tool::center, 2) && game.edit(Tool::corner, 5, {4, 5}));
    // No cells is not the same as the cursor's cell.
    CHECK(game.edit(Tool::center, 2, Numbers{}));
    CHECK(game.view()->at(3).center_marks.has(2) && game.view()->at(5).corner_marks.has(5));
    CHECK(game.fill_notes() && game.view()->at(6).center_marks.has(7));

    CHECK(game.peers(0, 1)->size() == 20 && game.peers(0, 1, GroupKind::column)->at(0) == 10);
    CHECK(game.groups()->size() == 27 && game.group_cells(GroupKind::row, 2)->at(0) == 18);
    CHECK(game.give_up() && game.restart() && game.solve() && game.progress()->filled_share == 1);
    CHECK(game.progress()->cells_by_state[static_cast<std::size_t>(State::valid)] == 81);
}

static void settings_and_time_survive_a_save(Game game) {
    CHECK(game.get_settings()->mistake_mode == Settings{}.mistake_mode);
    CHECK(game.advance_clock(2s) && game.pause() && game.advance_clock(1h) && game.resume());
    FAILS(bad_argument, game.advance_clock(-1ms));
    FAILS(bad_argument, format_time(-1ms));
    for (int on = 0; on < 3; on++) {
        Settings chosen;
        chosen.mistake_mode = MistakeMode::solution;
        chosen.mistake_limit = 3;
        chosen.clean_notes = on == 0;
        chosen.win_on_validate = on == 1;
        chosen.show_when_paused = on == 2;
        CHECK(game.set_settings(chosen));
        Game loaded = *Game::load(*game.save());
        Settings settings = *loaded.get_settings();
        CHECK(settings.mistake_mode == MistakeMode::solution && settings.mistake_limit == 3);
        CHECK(settings.clean_notes == (on == 0) && settings.win_on_validate == (on == 1));
        CHECK(settings.show_when_paused == (on == 2));
        CHECK(*format_time(*loaded.elapsed()) == "0:00:02");
    }
    CHECK(game.advance_clock(std::chrono::milliseconds::max()) && *game.elapsed() > 1h);
    FAILS(bad_data, Game::load(std::vector<std::uint8_t>{}));
}

static void hints_win_a_game(Game game) {
    CHECK(game.hint() && game.info()->hint_stage == HintStage::location);
    CHECK(game.hint(HintStage::explanation) &&
          *game.hint_text(0) != *game.hint_text(0, Text::message));
    CHECK(*game.hint_technique(0) != *game.hint_technique(0, Text::message) &&
          contains(*game.hint_technique(0, Text::message), "-"));
    std::vector<Highlight> highlights = *game.hint_highlights(0);
    auto places = [](Highlight highlight) { return highlight.role == Role::placement; };
    CHECK(std::any_of(highlights.begin(), highlights.end(), places));
    CHECK(!game.describe(Topic::rules)->empty() && game.describe(Topic::title)->empty());
    CHECK(contains(*game.describe_cell(0, 1, Text::message), "=8"));
    while (game.info()->can.has(Can::hint))
        CHECK(game.hint() && game.apply_hint());
    CHECK(contains(*game.export_as(Format::line, Export::entries), solution));
}

static void statistics_record_a_win(Game game) {
    CHECK(game.advance_clock(90s));
    for (std::uint32_t cell = 0; cell < 81; cell++)
        if (puzzle[cell] == '.')
            CHECK(game.type_cell(cell / 9, cell % 9, solution.substr(cell, 1)));

    Statistics statistics = *Statistics::create();
    CHECK(statistics.record(game)->is_new_best && !statistics.record(game)->is_new_best);
    statistics = *Statistics::load(*statistics.save());
    Kind kind = statistics.kinds()->at(0);
    Results results = *statistics.results(kind.size, kind.variants, game.info()->level);
    CHECK(results.won == 1 && results.best_time == 90s && results.average_time == 90s);
    CHECK(*kind_name(kind.size) == "9x9" && statistics.results(9, Variant::killer)->played == 0);
    CHECK(statistics.results()->played == 1 && !statistics.daily(20270131)->is_won);
}

static void options_shape_the_puzzle() {
    Options options;
    options.seed = 0;
    std::vector<std::uint8_t> bank = *generate(options, 2);
    options.index = 1;
    CHECK(std::equal(bank.begin() + 81, bank.end(), generate(options, 1)->begin()));
    CHECK(generate({}, 0)->empty() && *level_name(Level::expert) == "expert");

    // The defaults are the engine's own.
    CHECK(Game::create(options)->info()->level == Level::medium);
    options.size = 4;
    CHECK(Game::create(options)->info()->level == Level::easy);

    options.size = 0;
    options.technique = "x-wing";
    Difficulty difficulty = *Game::create(options)->rate();
    CHECK(difficulty.rating_tenths == 32 && difficulty.techniques.back() == "x-wing");
    CHECK(difficulty.techniques.size() > 1 && difficulty.typical_time > 0s);
    options.technique.assign(40, 'x');
    FAILS(bad_argument, Game::create(options));

    options = {};
    options.daily = 20270131;
    CHECK(Game::create(options)->info()->seed == *daily_seed(20270131));
    CHECK(*daily_seed(20270131, "salt") != *daily_seed(20270131));
}

static void fields_are_named_in_place() {
#if __cpp_designated_initializers
    // Every field, since they must be named in order.
    Options options{.level = Level::easy,
                    .size = 6,
                    .variants = {},
                    .manual_input = false,
                    .shuffle = false,
                    .host_clock = true,
                    .minimal = false,
                    .daily = 0,
                    .seed = 7,
                    .index = 0,
                    .layout = nullptr,
                    .lowest_rating_tenths = 0,
                    .highest_rating_tenths = 0,
                    .fewest_givens = 0,
                    .most_givens = 0,
                    .symmetry = Symmetry::none,
                    .generator_version = 1,
                    .technique = "",
                    .budget = 0,
                    .cancel = nullptr};
    Game game = *Game::create(options);
    CHECK(game.set_settings({.mistake_mode = MistakeMode::never,
                             .mistake_limit = 0,
                             .clean_notes = true,
                             .win_on_validate = false,
                             .show_when_paused = false}));
    CHECK(game.info()->seed == 7 && game.rate({.budget = 0, .cancel = nullptr}));
    CHECK(Game::create({.size = 4})->info()->size == 4);
    FAILS(bad_text,
          Result<>(Error{.status = StatusCode::bad_text, .message = "", .translatable = ""}));
#endif
}

static void layouts_and_limits_are_borrowed() {
    Layout layout = *Layout::create(6, 3);
    CHECK(layout.add(GroupKind::cage, 3, {0, 1}));
    Options options;
    options.layout = &layout;
    options.variants = Variant::diagonal;
    options.manual_input = true;
    Game game = *Game::create(options);
    CHECK(game.info()->variants == (Variant::killer | Variant::diagonal));
    CHECK(game.groups(GroupKind::cage)->at(0).sum == 3 && game.view()->at(2).box_number == 1);

    Cancel cancel = *Cancel::create();
    CHECK(cancel.request());
    Limits limits;
    limits.cancel = &cancel;
    FAILS(cancelled, game.solvability(limits));
    Cancel moved = std::move(cancel);
    FAILS(bad_handle, game.solvability(limits));
    limits = {};
    limits.budget = 1;
    FAILS(out_of_budget, game.solvability(limits));
    CHECK(*game.solvability() == Solvability::multiple && game.lock_givens());
    layout = {};
    FAILS(bad_handle, Game::create(options));
}

static void collections_give_games() {
    Reader reader = *Reader::create(std::string(puzzle) + "\n" + std::string(puzzle.substr(1)));
    CHECK(reader.next()->kind == FoundKind::puzzle && Game::from_reader(reader));
    CHECK(contains(*reader.export_as(Format::line), puzzle));
    CHECK(reader.next()->line == 2 && !reader.describe(Topic::status)->empty());
    FAILS(bad_text, Game::from_text({}));

    PuzzleList list = *PuzzleList::create();
    FAILS(empty_list, Game::from_list(list));
    CHECK(list.add(Level::medium, puzzle) && *Game::from_list(list)->get_cell(0, 1) == 8);
}

static void the_solver_takes_whole_grids() {
    classic::Solved solved = *classic::solve(grid(puzzle));
    CHECK(solved.count == 1 &&
          std::equal(solved.solution.begin(), solved.solution.end(), grid(solution).begin()));
    std::vector<std::uint8_t> grids = grid(puzzle);
    grids.resize(2 * 81);
    classic::Batch batch = *classic::solve_batch(grids, 5);
    CHECK(batch.counts == std::vector<std::uint64_t>{1, 5} && batch.solutions[3] == 9);
    CHECK(classic::solve_batch({})->counts.empty());
    FAILS(bad_argument, classic::solve(grids));
    FAILS(bad_argument, classic::solve_batch({grids.data(), 80}));
    CHECK(version() == SUDOKIT_VERSION && !kernel().empty());
}

// The header has a helper of this name, which must not take the call.
static int text(const Result<Game> &) {
    return 1;
}

int main(int argc, char **) {
    // With an argument, it takes a value that is not there. That must abort.
    if (argc > 1)
        Game::create()->get_cell(9, 0).value();

    for (auto test : {results_hold_the_error, objects_own_their_handles, a_frame_allocates_nothing,
                      moves_reach_their_cells, settings_and_time_survive_a_save, hints_win_a_game,
                      statistics_record_a_win})
        test(*Game::from_text(puzzle, on_host_clock()));
    flags_and_sets_combine();
    options_shape_the_puzzle();
    fields_are_named_in_place();
    layouts_and_limits_are_borrowed();
    collections_give_games();
    the_solver_takes_whole_grids();
    CHECK(text(Game()) == 1);
    return failures != 0;
}
