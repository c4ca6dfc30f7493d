// The game of play.c, through sudokit.hpp.

#include <cstdio>
#include <sudokit.hpp>

using namespace sudokit;
using namespace std::chrono_literals;

static void show(const char *label, const Game &game) {
    std::printf("%s: ", label);
    for (const Cell &cell : *game.view())
        std::printf("%u", cell.digit);
    Info info = *game.info();
    std::printf("\nundo %u, redo %u, mistakes %u, %u ms\n", info.undo_steps, info.redo_steps,
                info.mistakes, static_cast<unsigned>(game.elapsed()->count()));
    for (std::uint8_t byte : *game.save())
        std::printf("%02x", byte);
    std::printf("\n");
}

static void play(std::uint64_t seed, Flags<Variant> variants) {
    Options options;
    options.level = Level::easy;
    options.host_clock = true;
    options.seed = seed;
    options.variants = variants;
    Game game = *Game::create(options);
    Settings settings;
    settings.mistake_mode = MistakeMode::solution;
    settings.mistake_limit = 5;
    settings.clean_notes = true;
    game.set_settings(settings).value();
    show("new", game);

    std::vector<Cell> view = *game.view();
    std::vector<std::uint32_t> empty;
    for (std::uint32_t cell = 0; cell < view.size(); cell++)
        if (view[cell].digit == 0)
            empty.push_back(cell);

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
}

int main() {
    play(7, {});
    play(0xfedcba9876543211, Variant::jigsaw | Variant::killer);
}
