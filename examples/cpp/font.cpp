#include "font.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>

namespace {

// A capital runs from 0 down to 10, and a small letter from 3. Each step goes to a point: m with
// the pen lifted, l in a line, and h and v in a quarter ellipse that sets out horizontally or
// vertically.
constexpr struct {
    std::string_view character;
    const char *path;
} paths[] = {
    {" ", "m2.4 0"},
    {"0", "m3 0 h6 4 l6 6 v3 10 h0 6 l0 4 v3 0"},
    {"1", "m.4 2 l3.2 0 l3.2 10 m.4 10 l6 10"},
    {"2", "m0 2.7 v3 0 h6 2.7 l5.8 3.7 l5.2 4.7 l0 10 l6 10"},
    {"3", "m.2 2.3 v3 0 h5.7 2.3 v2.8 4.7 h6 7.3 v3 10 h0 7.5"},
    {"4", "m4.8 10 l4.8 0 l0 7.2 l6.2 7.2"},
    {"5", "m5.6 0 l.9 0 l.4 4.6 l1.6 4 l3 3.8 h6 6.9 v3 10 h0 7.7"},
    {"6", "m4.8 0 h0 6.8 v3 10 h6 6.9 v3 3.9 h0 6.8"},
    {"7", "m0 0 l6 0 l1.8 10"},
    {"8", "m3 4.6 h.3 2.3 v3 0 h5.7 2.3 v3 4.6 h0 7.3 v3 10 h6 7.3 v3 4.6"},
    {"9", "m1.2 10 h6 3.2 v3 0 h0 3.1 v3 6.1 h6 3.2"},
    {"A", "m0 10 l3.7 0 l7.4 10 m1.2 7 l6.2 7"},
    {"B", "m0 4.7 l3.2 4.7 h5.6 2.3 v3.2 0 l0 0 l0 10 l3.4 10 h6 7.3 v3.2 4.7"},
    {"C", "m7.4 2.4 v4 0 h0 5 v4 10 h7.4 7.6"},
    {"D", "m0 0 l2.5 0 h7 5 v2.5 10 l0 10 l0 0"},
    {"E", "m5.6 0 l0 0 l0 10 l5.6 10 m0 4.8 l5 4.8"},
    {"F", "m5.6 0 l0 0 l0 10 m0 4.8 l5 4.8"},
    {"G", "m7.4 2.4 v4 0 h0 5 v4 10 h7.6 6.5 l7.6 5.4 l4.4 5.4"},
    {"H", "m0 0 l0 10 m6.6 0 l6.6 10 m0 4.8 l6.6 4.8"},
    {"I", "m0 0 l3 0 m1.5 0 l1.5 10 m0 10 l3 10"},
    {"J", "m5 0 l5 7.3 v2.5 10 h0 7.5"},
    {"K", "m0 0 l0 10 m6 0 l0 6 m2 4.2 l6.3 10"},
    {"L", "m0 0 l0 10 l5.4 10"},
    {"M", "m0 10 l0 0 l4.2 8 l8.4 0 l8.4 10"},
    {"N", "m0 10 l0 0 l6.6 10 l6.6 0"},
    {"O", "m4 0 h8 5 v4 10 h0 5 v4 0"},
    {"P", "m0 10 l0 0 l3.2 0 h6 2.8 v3.2 5.6 l0 5.6"},
    {"Q", "m4 0 h8 5 v4 10 h0 5 v4 0 m5 7.4 l8 10.6"},
    {"R", "m0 10 l0 0 l3.2 0 h6 2.8 v3.2 5.6 l0 5.6 m3.2 5.6 l6 10"},
    {"S", "m5.8 2.2 v3 0 h.2 2.4 v3 4.9 h6 7.5 v3 10 h0 7.7"},
    {"T", "m0 0 l7 0 m3.5 0 l3.5 10"},
    {"U", "m0 0 l0 6.6 v3.3 10 h6.6 6.6 l6.6 0"},
    {"V", "m0 0 l3.6 10 l7.2 0"},
    {"W", "m0 0 l2.5 10 l5.2 1 l7.9 10 l10.4 0"},
    {"X", "m0 0 l6.6 10 m6.6 0 l0 10"},
    {"Y", "m0 0 l3.4 5.6 l6.8 0 m3.4 5.6 l3.4 10"},
    {"Z", "m0 0 l6.4 0 l0 10 l6.4 10"},
    {"a", "m5.6 3 l5.6 10 m5.6 6.5 v2.8 3 h0 6.5 v2.8 10 h5.6 6.5"},
    {"b", "m0 0 l0 10 m0 6.5 v2.8 3 h5.6 6.5 v2.8 10 h0 6.5"},
    {"c", "m5.2 4.6 v2.9 3 h0 6.5 v2.9 10 h5.2 8.4"},
    {"d", "m5.6 0 l5.6 10 m5.6 6.5 v2.8 3 h0 6.5 v2.8 10 h5.6 6.5"},
    {"e", "m0 6.4 l5.6 6.4 v2.8 3 h0 6.5 v3 10 l4.2 9.8 l5.1 9.2"},
    {"f", "m3.6 0 h1.2 2.2 l1.2 10 m0 3.2 l3.4 3.2"},
    {"g", "m5.6 3 l5.6 10.3 v2.8 13 l.8 12.5 m5.6 6.4 v2.8 3 h0 6.4 v2.8 9.8 h5.6 6.4"},
    {"h", "m0 0 l0 10 m0 6 v2.7 3 h5.2 5.6 l5.2 10"},
    {"i", "m0 3.2 l0 10 m0 0 l0 .3"},
    {"j", "m1.6 3.2 l1.6 11.4 v0 13 m1.6 0 l1.6 .3"},
    {"k", "m0 0 l0 10 m4.6 3 l0 7.4 m1.7 5.9 l4.9 10"},
    {"l", "m0 0 l0 8.6 v1.2 10"},
    {"m", "m0 3 l0 10 m0 5.6 v2.3 3 h4.4 5.4 l4.4 10 m4.4 5.6 v6.7 3 h8.8 5.4 l8.8 10"},
    {"n", "m0 3 l0 10 m0 6 v2.7 3 h5.2 5.6 l5.2 10"},
    {"o", "m2.9 3 h5.8 6.5 v2.9 10 h0 6.5 v2.9 3"},
    {"p", "m0 3 l0 13 m0 6.5 v2.8 3 h5.6 6.5 v2.8 10 h0 6.5"},
    {"q", "m5.6 3 l5.6 13 m5.6 6.5 v2.8 3 h0 6.5 v2.8 10 h5.6 6.5"},
    {"r", "m0 3 l0 10 m0 6.2 v3.2 3"},
    {"s", "m4.6 4.4 v2.4 3 h.2 4.7 v2.4 6.4 h4.8 8.2 v2.4 10 h0 8.5"},
    {"t", "m1.2 .8 l1.2 8.2 v3.5 10 m0 3.2 l3.4 3.2"},
    {"u", "m5.2 3 l5.2 10 m5.2 7 v2.5 10 h0 7.4 l0 3"},
    {"v", "m0 3 l2.7 10 l5.4 3"},
    {"w", "m0 3 l2 10 l4.2 3.4 l6.4 10 l8.4 3"},
    {"x", "m0 3 l5 10 m5 3 l0 10"},
    {"y", "m0 3 l2.8 10 m5.4 3 l1.9 12.5 l.7 13"},
    {"z", "m0 3 l5 3 l0 10 l5 10"},
    {".", "m0 9.7 l0 10"},
    {",", "m.6 9.6 l0 11.6"},
    {":", "m0 3.7 l0 4 m0 9 l0 9.3"},
    {";", "m.6 3.7 l.6 4 m.6 9.6 l0 11.6"},
    {"!", "m0 0 l0 6.6 m0 9.7 l0 10"},
    {"?", "m0 2.2 v2.5 0 h5 2.3 v2.5 5 l2.5 6.6 m2.5 9.7 l2.5 10"},
    {"'", "m0 0 l0 2.6"},
    {"\"", "m0 0 l0 2.6 m2.2 0 l2.2 2.6"},
    {"(", "m2.2 0 h0 6 v2.2 12"},
    {")", "m0 0 h2.2 6 v0 12"},
    {"/", "m4 0 l0 11"},
    {"-", "m0 6.2 l3.4 6.2"},
    {"+", "m0 6 l6 6 m3 3 l3 9"},
    {"=", "m0 4.4 l6 4.4 m0 7.6 l6 7.6"},
    {"≠", "m0 4.4 l6 4.4 m0 7.6 l6 7.6 m4.6 2 l1.4 10"},
    {"→", "m0 6 l9 6 m6 3 l9 6 l6 9"},
    {"⇒", "m0 4.6 l7.4 4.6 m0 7.4 l7.4 7.4 m5.4 2.4 l9 6 l5.4 9.6"},
};

Glyph parse(const char *path) {
    constexpr int arc_segments = 8;
    constexpr float quarter_turn = 1.5707963f;
    Glyph glyph;
    SDL_FPoint pen{};
    while (*path) {
        char step = *path, *end;
        SDL_FPoint from = pen;
        SDL_FPoint to{std::strtof(path + 1, &end) / 10, std::strtof(end, &end) / 10};
        path = *end ? end + 1 : end;
        if (step == 'l')
            glyph.segments.push_back({from, to});
        for (int i = 1; (step == 'h' || step == 'v') && i <= arc_segments; i++) {
            float angle = quarter_turn * i / arc_segments;
            float early = std::sin(angle), late = 1 - std::cos(angle);
            SDL_FPoint next{from.x + (to.x - from.x) * (step == 'h' ? early : late),
                            from.y + (to.y - from.y) * (step == 'h' ? late : early)};
            glyph.segments.push_back({pen, next});
            pen = next;
        }
        pen = to;
        glyph.width = std::max(glyph.width, to.x);
    }
    return glyph;
}

} // namespace

const Glyph &take_glyph(std::string_view &text) {
    static const auto glyphs = [] {
        std::map<std::string_view, Glyph> parsed;
        for (auto [character, path] : paths)
            parsed[character] = parse(path);
        return parsed;
    }();
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xc0) == 0x80)
        length++;
    auto found = glyphs.find(text.substr(0, length));
    text.remove_prefix(length);
    return found == glyphs.end() ? glyphs.at("?") : found->second;
}

float text_width(std::string_view text) {
    float width = -letter_spacing;
    while (!text.empty())
        width += take_glyph(text).width + letter_spacing;
    return width;
}

float distance(const Glyph &glyph, SDL_FPoint point) {
    float least = HUGE_VALF;
    for (auto [from, to] : glyph.segments) {
        float dx = to.x - from.x, dy = to.y - from.y, x = point.x - from.x, y = point.y - from.y;
        float along = std::clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0.f, 1.f);
        least = std::min(least, std::hypot(x - along * dx, y - along * dy));
    }
    return least;
}
