// The game, and the little that the engine does not keep for it: the tool, and what is animated.

#pragma once

#include <sudokit.hpp>

#include <cstdint>
#include <string>
#include <vector>

constexpr float celebration_seconds = 4;

class App {
  public:
    App(sudokit::Game first, sudokit::Options for_the_next);

    // Once a frame: reads the board, and plays the events.
    void update(float seconds);
    bool is_animating() const;

    // Shows why a call was refused, until the next one.
    void report(const sudokit::Result<> &result);

    // Commands
    void write(std::uint32_t digit);
    void erase();
    void toggle_notes();
    void undo();
    void redo();
    void fill_notes();
    void hint();
    void toggle_pause();
    void new_game();

    sudokit::Game game;
    sudokit::Info info;
    std::vector<sudokit::Cell> cells;

    sudokit::Tool tool = sudokit::Tool::digit;
    std::uint32_t hint_page = 0;
    std::string refusal;
    // For each cell. It fades as this falls from 1 to 0, and waits its turn while it is above 1.
    std::vector<float> glow;
    // Seconds of confetti left.
    float celebration = 0;

  private:
    void play(const sudokit::Event &event);

    sudokit::Options options_;
};
