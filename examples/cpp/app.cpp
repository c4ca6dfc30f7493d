#include "app.hpp"

#include <algorithm>
#include <utility>

using namespace sudokit;

constexpr float glow_seconds = 0.7f;

App::App(Game first, Options for_the_next)
    : game(std::move(first)), options_(std::move(for_the_next)) {
    Settings settings;
    settings.clean_notes = true;
    game.set_settings(settings).value();
    options_.seed.reset();
    update(0);
}

void App::update(float seconds) {
    info = *game.info();
    game.view(cells).value();
    if (hint_page >= info.hint_pages)
        hint_page = 0;

    glow.resize(cells.size());
    for (float &left : glow)
        left = std::max(left - seconds / glow_seconds, 0.f);
    celebration = std::max(celebration - seconds, 0.f);
    for (const Event &event : *game.poll_events())
        play(event);
}

void App::play(const Event &event) {
    if (event.kind == EventKind::group_completed) {
        std::vector<std::uint32_t> group = *game.group_cells(event.group_kind, event.group_number);
        for (std::size_t i = 0; i < group.size(); i++)
            glow[group[i]] = 1 + 0.5f * i / group.size();
    } else if (event.kind == EventKind::won) {
        for (std::size_t cell = 0; cell < glow.size(); cell++)
            glow[cell] = 1 + static_cast<float>(cell / info.size + cell % info.size) / info.size;
        celebration = celebration_seconds;
    }
}

bool App::is_animating() const {
    return celebration > 0 || *std::max_element(glow.begin(), glow.end()) > 0;
}

void App::report(const Result<> &result) {
    refusal = result.message();
}

void App::write(std::uint32_t digit) {
    report(game.edit(tool, digit));
}

void App::erase() {
    report(game.edit(Tool::erase, 0));
}

void App::toggle_notes() {
    tool = tool == Tool::digit ? Tool::center : Tool::digit;
}

void App::undo() {
    report(game.undo());
}

void App::redo() {
    report(game.redo());
}

void App::fill_notes() {
    report(game.fill_notes());
}

// Where to look, which technique, each page of the explanation, and then the move itself.
void App::hint() {
    Limits about_two_seconds;
    about_two_seconds.budget = 2'000'000;
    if (info.hint_stage != HintStage::explanation)
        report(game.hint(HintStage::next, about_two_seconds));
    else if (++hint_page == info.hint_pages)
        report(game.apply_hint());
}

void App::toggle_pause() {
    report(info.paused_by_player ? game.resume() : game.pause());
}

void App::new_game() {
    Result<Game> next = Game::create(options_);
    report(next);
    if (next)
        *this = App(std::move(*next), options_);
}
