// A font of pen strokes, so that the game needs no font file and no library but SDL.

#pragma once

#include <SDL.h>
#include <string_view>
#include <vector>

// Its measures are in heights of a capital, from the top left of one.
struct Glyph {
    struct Segment {
        SDL_FPoint from, to;
    };
    std::vector<Segment> segments;
    float width = 0;
};

constexpr float letter_spacing = 0.27f;
constexpr float descender_bottom = 1.3f;

// Takes the first character off some UTF-8 text. One that the font lacks is a question mark.
const Glyph &take_glyph(std::string_view &text);

float text_width(std::string_view text);

// How far a point is from the path of the pen.
float distance(const Glyph &glyph, SDL_FPoint point);
