// Clues, such as thermometers and dots: their kinds, and the figures that draw them.

#ifndef SUDOKIT_CLUES_HPP
#define SUDOKIT_CLUES_HPP

#include "detail/call.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace sudokit {

// Options::named_variants takes its id.
struct NamedVariant {
    detail::ByName by_name_{};
    std::string id{};
    std::string name{};
    Flags<Variant> variants{};
};

struct ClueKind {
    detail::ByName by_name_{};
    std::string id{};
    std::string name{};
    std::string sentence{};
    ClueForm form{};
    bool takes_value = false;
    std::uint32_t usual_value = 0;
    bool takes_digits = false;
};

struct Clue {
    detail::ByName by_name_{};
    std::string clue_kind{};
    bool has_value = false;
    std::uint32_t value = 0;
    std::uint32_t cell_count = 0;
    std::uint32_t digit_count = 0;
    Verdict verdict{};
};

// Lengths are in cells, from the board's top left corner.
struct Figure {
    detail::ByName by_name_{};
    FigureKind kind{};
    Layer layer{};
    Paint paint{};
    std::uint32_t color = 0;
    std::uint32_t clue = 0;
    float x1 = 0;
    float y1 = 0;
    float x2 = 0;
    float y2 = 0;
    float x3 = 0;
    float y3 = 0;
    float size = 0;
    float stroke = 0;
    std::string text{};
};

struct Margins {
    detail::ByName by_name_{};
    float top = 0;
    float right = 0;
    float bottom = 0;
    float left = 0;
};

namespace detail {

template <> inline NamedVariant from_c(const SudokitNamedVariant &c) {
    NamedVariant named_variant;
    named_variant.id = c.id;
    named_variant.name = c.name;
    named_variant.variants = Flags<Variant>::from_bits(c.variants);
    return named_variant;
}

template <> inline ClueKind from_c(const SudokitClueKind &c) {
    ClueKind clue_kind;
    clue_kind.id = c.id;
    clue_kind.name = c.name;
    clue_kind.sentence = c.sentence;
    clue_kind.form = ClueForm{c.form};
    clue_kind.takes_value = c.takes_value != 0;
    clue_kind.usual_value = c.usual_value;
    clue_kind.takes_digits = c.takes_digits != 0;
    return clue_kind;
}

template <> inline Clue from_c(const SudokitClue &c) {
    Clue clue;
    clue.clue_kind = c.clue_kind;
    clue.has_value = c.has_value != 0;
    clue.value = c.value;
    clue.cell_count = c.cell_count;
    clue.digit_count = c.digit_count;
    clue.verdict = Verdict{c.verdict};
    return clue;
}

template <> inline Figure from_c(const SudokitFigure &c) {
    Figure figure;
    figure.kind = FigureKind{c.kind};
    figure.layer = Layer{c.layer};
    figure.paint = Paint{c.paint};
    figure.color = c.color;
    figure.clue = c.clue;
    figure.x1 = c.x1;
    figure.y1 = c.y1;
    figure.x2 = c.x2;
    figure.y2 = c.y2;
    figure.x3 = c.x3;
    figure.y3 = c.y3;
    figure.size = c.size;
    figure.stroke = c.stroke;
    figure.text = c.text;
    return figure;
}

template <> inline Margins from_c(const SudokitMargins &c) {
    Margins margins;
    margins.top = c.top;
    margins.right = c.right;
    margins.bottom = c.bottom;
    margins.left = c.left;
    return margins;
}

} // namespace detail

inline Result<std::vector<NamedVariant>> named_variants() {
    return detail::records<NamedVariant, SudokitNamedVariant>(sudokit_named_variants);
}

inline Result<std::vector<ClueKind>> clue_kinds(std::uint32_t size = 9) {
    return detail::records<ClueKind, SudokitClueKind>(sudokit_clue_kinds, size);
}

} // namespace sudokit

#endif
