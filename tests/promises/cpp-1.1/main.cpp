// Makes the calls that sudokit.hpp gained in 1.1. Never change this file once that is released.

#include "names.hpp"

#include <cstdio>

using namespace sudokit;
using namespace std::chrono_literals;
using Numbers = std::vector<std::uint32_t>;

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define FAILS(code, ...) CHECK((__VA_ARGS__).status() == StatusCode::code)

static int failures = 0;

static void check(bool holds, const char *claim, int line) {
    if (!holds) {
        std::fprintf(stderr, "%s:%d: %s\n", __FILE__, line, claim);
        failures++;
    }
}

// r1c4 is 9, and could be 2 by the rules. r1c5 can only be 2, r1c6 is 6, and r2c2 can only be 9.
constexpr std::string_view puzzle =
    "184....532.3..7.86675...294.28..49.1.36.8...24.9.6.3.88573.1...9..6.2.35362.98..7";

static Game start(std::uint32_t daily = 0) {
    Options options;
    options.host_clock = true;
    options.daily = daily;
    return *Game::from_text(puzzle, options);
}

static Cell cell_at(const Game &game, std::size_t number) {
    return (*game.view())[number];
}

static void checks_cost_the_time() {
    Game game = start();
    CHECK(game.describe(Topic::timing)->empty());
    CHECK(game.set_cell(0, 3, 2) && *game.check_entry(0, 3) == EntryCheck::wrong);
    CHECK(cell_at(game, 3).flags.has(CellFlag::checked_wrong));
    CHECK(*game.check_entries() == Numbers{3} && game.info()->checks_used == 1);
    CHECK(*game.describe(Topic::timing, Text::message) == "untimed-checked");
    CHECK(game.solve(Limits()) && game.info()->phase == Phase::revealed);
}

static void help_fills_the_board() {
    Game game = start();
    FAILS(given, game.reveal_cell(0, 0));
    CHECK(game.reveal_cell(0, 5) && *game.get_cell(0, 5) == 6);
    Event event = game.poll_events()->front();
    CHECK(event.move_kind == MoveKind::made && event.source == MoveSource::reveal);
    CHECK(game.edit(Tool::center, 2, {4}) && game.fill_lone_marks() && *game.get_cell(0, 4) == 2);
    CHECK(game.hint_for_cell(0, 3) && game.apply_hint() && *game.get_cell(0, 3) == 9);
    CHECK(game.only_singles_left()->is_so && game.fill_singles());
    Info info = *game.info();
    CHECK(info.phase == Phase::won && info.reveals_used == 1 && info.fills_used == 2);
    CHECK(!game.only_singles_left()->is_so);
}

static void marks_follow_the_board() {
    Game game = start();
    CHECK(game.edit(Tool::center, 1, {3}) && cell_at(game, 3).impossible_marks.has(1));
    CHECK(game.update_notes() && !cell_at(game, 3).center_marks.has(1));

    Settings settings;
    settings.auto_candidates = true;
    CHECK(game.set_settings(settings) && game.get_settings()->auto_candidates);
    CHECK(game.edit(Tool::center, 2, {3}) && game.set_cell(0, 3, 9) && game.clear_cell(0, 3));
    CHECK(cell_at(game, 3).center_marks.size() == 1 && cell_at(game, 3).candidates.size() == 2);
    CHECK(game.select_digit(9) && game.info()->selected_digit == 9);
    CHECK(cell_at(game, 3).flags.has(CellFlag::same_mark));
}

static void a_lost_game_gets_a_second_chance() {
    Game game = start();
    Settings settings;
    settings.mistake_limit = 1;
    FAILS(wrong_phase, game.second_chance());
    CHECK(game.set_settings(settings) && game.set_cell(0, 3, 1) && game.second_chance());
    CHECK(game.info()->second_chances == 1 && game.info()->phase == Phase::playing);
}

static void the_coach_lists_steps() {
    Technique first = techniques()->front();
    CHECK(first.order == 0 && *lesson(first.id, Text::message) == "lesson-" + first.id);
    FAILS(bad_argument, lesson("no-such-wing"));

    Game game = start();
    Steps steps = *game.available_steps("naked-single");
    Step step = steps.list()->back();
    auto last = static_cast<std::uint32_t>(steps.list()->size() - 1);
    CHECK(step.technique == "naked-single" && cell_at(game, step.cell).forced_digit == step.digit);
    CHECK(*steps.hint_technique(last, Text::message) == step.technique);
    CHECK(game.apply_step(steps, last) && cell_at(game, step.cell).digit == step.digit);
    FAILS(no_hint, game.apply_step(steps, 0));
    FAILS(bad_handle, game.apply_step(Steps(), 0));

    Steps whole = *start().walkthrough();
    std::vector<Cell> cells;
    CHECK(whole.view(static_cast<std::uint32_t>(whole.list()->size()), cells));
    CHECK((*whole.view(0))[3].digit == 0 && cells[3].digit == 9);
}

static void practice_knows_its_move() {
    CHECK(start().practice()->technique.empty());
    Options options;
    options.technique = "naked-single";
    Game game = *Game::create(options);
    std::uint32_t at = 0;
    while (cell_at(game, at).state != State::single_value)
        at++;
    CHECK(game.set_cell(at / 9, at % 9, cell_at(game, at).forced_digit));
    Practice practice = *game.practice();
    CHECK(practice.technique == options.technique && practice.attempt == Attempt::found);
}

static void a_finished_game_is_reviewed() {
    Game game = start();
    CHECK(game.advance_clock(2s) && game.set_cell(1, 1, 9));
    CHECK(game.advance_clock(30s) && game.set_cell(0, 3, 2));
    Move move = game.history()->back();
    CHECK(move.time == 32s && move.cell == 3 && move.digit_after == 2);
    std::vector<Cell> cells;
    CHECK(game.view_at(1, cells) && cells[10].digit == 9 && cells[3].digit == 0);
    CHECK((*game.view_at(0))[10].digit == 0);
    FAILS(wrong_phase, game.review());

    CHECK(game.give_up());
    Review review = *game.review();
    std::vector<ReviewEntry> entries = *review.entries();
    CHECK(entries.size() == 2 && entries[0].judgement == Judgement::deduced);
    CHECK(entries[1].judgement == Judgement::mistake && entries[1].time == 30s);
    CHECK(review.hint_text(1)->find("r1c4") != std::string::npos);
    CHECK(review.stalls()->front().time == 30s && review.stalls()->front().from_move == 1);
    CHECK(review.steps(ReviewQuestion::reason, 0)->list()->back().cell == 10);
}

static void devices_merge_their_statistics() {
    Game won = start(20270214), lost = start();
    CHECK(won.set_cell(1, 1, 9) && won.fill_singles() && lost.give_up());
    Statistics phone = *Statistics::create(), laptop = *Statistics::create();
    std::chrono::system_clock::time_point epoch;
    CHECK(phone.record(won, epoch + 48h) && laptop.record(lost, epoch + 24h));
    FAILS(bad_argument, phone.record(won, epoch - 1h));
    CHECK(laptop.merge(phone) && laptop.merge(phone));
    CHECK(laptop.results()->played == 2 && laptop.results()->streak == 1);
    std::vector<DailyResult> days = *laptop.calendar(20270201, 20270228);
    CHECK(days.size() == 1 && days[0].day == 20270214 && days[0].state == DailyState::won);
    CHECK(phone.skills()->size() == 1 && phone.skills()->front().found == 1);
}

static void games_and_statistics_know_the_grade() {
    Options options;
    options.grade = 6;
    options.daily = 20270214;
    Game game = *Game::create(options);
    CHECK(game.info()->grade == 6 && game.rate()->grade == 6);
    Statistics statistics = *Statistics::create();
    CHECK(statistics.record(game) && statistics.grade_results(9, {}, 6)->played == 1);
    CHECK(statistics.grade_results(9, {}, 5)->played == 0);
    CHECK(statistics.calendar(20270214, 20270214)->front().grade == 6);
    options.grade = 11;
    FAILS(bad_argument, Game::create(options));
}

static void a_link_holds_the_position() {
    Game game = start();
    CHECK(game.set_cell(0, 3, 9));
    std::string link = *game.export_link("https://example.com/", Export::entries);
    CHECK(link.find("https://example.com/#") == 0 && *Game::from_text(link)->get_cell(0, 3) == 9);
}

static void a_setter_edits_the_rules() {
    Options options;
    options.manual_input = true;
    Game game = *Game::from_text(".2.4.4.221434321", options);
    CHECK(*game.examine(Examination::ambiguous_cells) == Numbers{0, 2, 4, 6});
    Constraint cage;
    cage.kind = GroupKind::cage;
    cage.value = 3;
    CHECK(game.add_constraint(cage, {0, 1}));
    CHECK(game.examine(Examination::ambiguous_cells)->empty());
    FAILS(bad_layout, game.add_constraint(cage, {1, 2}));
    CHECK(game.select(3, 1) && game.add_constraint(cage) && game.remove_constraint(cage, {1}));
    CHECK(*game.group_cells(GroupKind::cage, 0) == Numbers{13});
    CHECK(game.remove_constraint(cage) && game.groups(GroupKind::cage)->empty());
}

static void the_solver_takes_limits() {
    Limits little;
    little.budget = 100;
    const std::vector<std::uint8_t> empty(classic::cell_count);
    CHECK(classic::solve(empty, 2, Limits())->count == 2);
    FAILS(out_of_budget, classic::solve(empty, UINT64_MAX, little));
    FAILS(out_of_budget, classic::solve_batch(empty, UINT64_MAX, 1, little));
}

static void a_clue_is_built_read_back_and_drawn() {
    Constraint circle;
    circle.clue_kind = "quadruple";
    Layout layout = *Layout::create(9);
    CHECK(layout.add_constraint(circle, {0, 1, 9, 10}, {2, 7}));
    FAILS(bad_layout, layout.add_constraint(circle, {0, 1, 2, 3}, {2, 7}));
    Options options;
    options.layout = &layout;
    options.manual_input = true;
    FAILS(unsupported, Game::create(options));
    options.draws_clues = true;
    const Game game = *Game::load(*Game::create(options)->save(), options);
    CHECK((*game.clues())[0].clue_kind == "quadruple");
    CHECK(*game.clue_cells(0) == Numbers{0, 1, 9, 10} && *game.clue_digits(0) == Numbers{2, 7});
    CHECK(game.describe_clue(0)->find("r2c2") != std::string::npos);
    const Figure first = (*game.figures())[0];
    CHECK(first.kind == FigureKind::circle && first.x1 == 1 && first.y1 == 1);
    CHECK(game.margins()->top == 0);
    CHECK((*clue_kinds())[0].id == "thermometer" && (*named_variants())[0].id == "diagonal");
}

static void a_bank_keeps_its_clues() {
    Options options;
    options.size = 6;
    options.seed = 1;
    options.named_variants = "arrow";
    Reader bank = *Reader::generate(options, 1);
    CHECK(bank.next()->kind == FoundKind::puzzle);
    CHECK(bank.export_as(Format::json)->find("arrow") != std::string::npos);
    CHECK(bank.next()->kind == FoundKind::end);
}

static void a_catalogue_sets_the_language() {
    CHECK(set_language("language-code = es\nlesson-x-wing = Alas."));
    CHECK(*lesson("x-wing") == "Alas." && *lesson("x-wing", Text::english) != "Alas.");
    FAILS(bad_text, set_language("lesson-x-wing = Ailes."));
    CHECK(set_language("") && *lesson("x-wing") != "Alas.");
}

int main() {
    a_catalogue_sets_the_language();
    a_clue_is_built_read_back_and_drawn();
    a_bank_keeps_its_clues();
    checks_cost_the_time();
    help_fills_the_board();
    marks_follow_the_board();
    a_lost_game_gets_a_second_chance();
    the_coach_lists_steps();
    practice_knows_its_move();
    a_finished_game_is_reviewed();
    devices_merge_their_statistics();
    games_and_statistics_know_the_grade();
    a_link_holds_the_position();
    a_setter_edits_the_rules();
    the_solver_takes_limits();
    return failures != 0;
}
