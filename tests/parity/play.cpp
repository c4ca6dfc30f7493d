// The game of play.c, through sudokit.hpp.

#include <cstdio>
#include <sudokit.hpp>

using namespace sudokit;
using namespace std::chrono_literals;

constexpr std::uint32_t day = 20270214;

static void print_digits(const std::vector<Cell> &view) {
    for (const Cell &cell : view)
        std::printf("%u", cell.digit);
    std::printf("\n");
}

static void print_saved(const std::vector<std::uint8_t> &saved) {
    for (std::uint8_t byte : saved)
        std::printf("%02x", byte);
    std::printf("\n");
}

static std::vector<std::uint32_t> empty_cells(const Game &game) {
    std::vector<Cell> view = *game.view();
    std::vector<std::uint32_t> empty;
    for (std::uint32_t cell = 0; cell < view.size(); cell++)
        if (view[cell].digit == 0)
            empty.push_back(cell);
    return empty;
}

static void show(const char *label, const Game &game) {
    std::printf("%s: ", label);
    print_digits(*game.view());
    Info info = *game.info();
    std::printf("undo %u, redo %u, mistakes %u, %u ms\n", info.undo_steps, info.redo_steps,
                info.mistakes, static_cast<unsigned>(game.elapsed()->count()));
    print_saved(*game.save());
}

static void take_help(Game &game) {
    std::vector<std::uint32_t> empty = empty_cells(game);
    std::uint32_t row = empty[0] / 9, column = empty[0] % 9;
    Settings settings;
    settings.mistake_mode = MistakeMode::solution;
    settings.mistake_limit = 1;
    settings.auto_candidates = true;
    game.update_notes().value();
    game.set_settings(settings).value();
    game.reveal_cell(row, column).value();
    game.set_cell(row, column, *game.get_cell(row, column) % 9 + 1).value();
    game.second_chance().value();
    std::puts(*game.check_entry(row, column) == EntryCheck::wrong ? "wrong" : "not wrong");
    game.undo().value();

    game.advance_clock(9s).value();
    Steps steps = *game.available_steps();
    std::puts(steps.hint_text(static_cast<std::uint32_t>(steps.list()->size() - 1))->c_str());
    game.apply_step(steps, 0).value();
    game.hint_for_cell(empty.back() / 9, empty.back() % 9, HintStage::explanation).value();
    std::puts(game.hint_text(0)->c_str());

    game.edit(Tool::center, 5, empty).value();
    game.select_digit(5).value();
    std::puts(game.export_link("https://example.com/", Export::entries | Export::notes)->c_str());
    game.fill_lone_marks().value();
    show("helped", game);
}

static void finish(Game &game) {
    game.fill_notes().value();
    bool only_singles = game.only_singles_left()->is_so;
    game.fill_singles().value();
    if (!only_singles)
        game.give_up().value();
    show("finished", game);
}

static void look_back(Game &game) {
    Review review = *game.review();
    for (std::uint32_t entry = 0; entry < review.entries()->size(); entry++)
        std::puts(review.hint_text(entry)->c_str());

    Stall stall = review.stalls()->front();
    std::printf("stuck for %u ms at move %u of %zu: ", static_cast<unsigned>(stall.time.count()),
                stall.from_move, game.history()->size());
    print_digits(*game.view_at(stall.from_move));
    std::puts(review.steps(ReviewQuestion::way_on, stall.from_move)->hint_text(0)->c_str());
    print_digits(*game.walkthrough()->view(10));
}

static void record(const Game &game) {
    Statistics phone = *Statistics::create(), laptop = *Statistics::create();
    phone.record(game, std::chrono::system_clock::time_point(1802563200123ms)).value();
    laptop.merge(phone).value();
    std::printf("%zu days, %zu skills: ", laptop.calendar(day, day)->size(),
                laptop.skills()->size());
    print_saved(*laptop.save());
}

static void play(std::uint64_t seed, Flags<Variant> variants) {
    Options options;
    options.level = Level::easy;
    options.host_clock = true;
    options.seed = seed;
    options.daily = day;
    options.variants = variants;
    Game game = *Game::create(options);
    Settings settings;
    settings.mistake_mode = MistakeMode::solution;
    settings.mistake_limit = 5;
    settings.clean_notes = true;
    game.set_settings(settings).value();
    show("new", game);

    std::vector<std::uint32_t> empty = empty_cells(game);
    game.advance_clock(1500ms).value();
    game.edit(Tool::center, 3, {empty.data(), 2}).value();
    game.edit(Tool::corner, 9, {empty.data(), 3}).value();
    game.edit(Tool::color, 32, {empty.data(), 4}).value();
    game.checkpoint().value();
    game.set_cell(empty[4] / 9, empty[4] % 9, 1).value();
    game.set_cell(empty[4] / 9, empty[4] % 9, 2).value();
    game.undo().value();
    game.pause().value();
    game.advance_clock(1min).value();
    game.resume().value();
    show("saved", game);

    game = *Game::load(*game.save());
    game.redo().value();
    show("loaded", game);

    game.rewind(Rewind::checkpoint).value();
    game.fill_notes().value();
    for (int hint = 0; hint < 3; hint++) {
        game.advance_clock(250ms).value();
        game.hint(HintStage::explanation).value();
        std::puts(game.hint_text(0)->c_str());
        game.apply_hint().value();
    }
    show("hinted", game);

    take_help(game);
    finish(game);
    look_back(game);
    record(game);
}

static void learn() {
    Options options;
    options.technique = "x-wing";
    options.seed = 0;
    options.host_clock = true;
    Game game = *Game::create(options);
    std::puts(lesson(game.practice()->technique)->c_str());
    show("practice", game);
}

static void edit() {
    Options options;
    options.variants = Variant::killer;
    options.seed = 0;
    options.host_clock = options.manual_input = true;
    Game game = *Game::create(options);
    Constraint cage;
    cage.kind = GroupKind::cage;
    cage.value = 3;
    game.add_constraint(cage, {0, 1}).value();
    game.set_cell(0, 0, 1).value();
    std::printf("%zu cells are open\n", game.examine(Examination::ambiguous_cells)->size());
    game.remove_constraint(cage, {0}).value();
    show("edited", game);
}

int main() {
    play(7, {});
    play(0xfedcba9876543211, Variant::jigsaw | Variant::killer);
    learn();
    edit();
}
