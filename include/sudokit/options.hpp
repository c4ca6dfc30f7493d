// How a game starts, and what a long call may do. Their pointers are borrowed for the call alone.

#ifndef SUDOKIT_OPTIONS_HPP
#define SUDOKIT_OPTIONS_HPP

#include "detail/call.hpp"
#include "detail/handle.hpp"
#include "layout.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace sudokit {

class Cancel : public detail::base::Handle<sudokit_cancel_destroy> {
  public:
    using Handle::Handle;

    static Result<Cancel> create() {
        return detail::get<Cancel, SudokitCancel>(sudokit_cancel_create);
    }
    Result<> request() {
        return detail::call(sudokit_cancel_request, handle());
    }
};

struct Limits {
    detail::ByName by_name_{};
    // In units of roughly a microsecond: 0 for about a minute's work, or UINT64_MAX for no limit.
    std::uint64_t budget = 0;
    const Cancel *cancel = nullptr;
};

// The fields are in the order of sudokit.h, with its flags spelt out.
struct Options {
    detail::ByName by_name_{};
    // With none, the engine chooses.
    Level level = Level::none;
    std::uint32_t size = 0;
    Flags<Variant> variants{};
    bool manual_input = false;
    bool shuffle = false;
    bool host_clock = false;
    bool minimal = false;
    std::uint32_t daily = 0;
    // With none, it is the day's or a fresh one.
    std::optional<std::uint64_t> seed{};
    std::uint64_t index = 0;
    const Layout *layout = nullptr;
    std::uint32_t lowest_rating_tenths = 0;
    std::uint32_t highest_rating_tenths = 0;
    std::uint32_t fewest_givens = 0;
    std::uint32_t most_givens = 0;
    Symmetry symmetry = Symmetry::none;
    std::uint32_t generator_version = 0;
    std::string technique{};
    std::uint64_t budget = 0;
    const Cancel *cancel = nullptr;
    // From 1 to 10, or 0 for any.
    std::uint32_t grade = 0;
    // Ids from named_variants(), with commas between.
    std::string named_variants{};
    bool draws_clues = false;
};

namespace detail {

// To C, 0 means none. An empty object must fail instead, so it gets a handle that is never issued.
template <class Object> std::uint64_t optional_handle(const Object *object) {
    if (!object)
        return 0;
    return object->handle() != 0 ? object->handle() : UINT64_MAX;
}

inline In<SudokitLimits> to_c(const Limits &limits) {
    SudokitLimits c{};
    sudokit_limits_init(&c, sizeof c);
    c.budget = limits.budget;
    c.cancel = optional_handle(limits.cancel);
    return {c};
}

inline In<SudokitOptions> to_c(const Options &options) {
    SudokitOptions c{};
    sudokit_options_init(&c, sizeof c);
    c.level = raw(options.level);
    c.size = options.size;
    c.variants = raw(options.variants);
    c.flags = flag_if(options.seed.has_value(), SUDOKIT_OPTION_SEEDED) |
              flag_if(options.manual_input, SUDOKIT_OPTION_MANUAL_INPUT) |
              flag_if(options.shuffle, SUDOKIT_OPTION_SHUFFLE) |
              flag_if(options.host_clock, SUDOKIT_OPTION_HOST_CLOCK) |
              flag_if(options.minimal, SUDOKIT_OPTION_MINIMAL) |
              flag_if(options.draws_clues, SUDOKIT_OPTION_DRAWS_CLUES);
    c.daily = options.daily;
    c.seed = options.seed.value_or(0);
    c.index = options.index;
    c.layout = optional_handle(options.layout);
    c.lowest_rating_tenths = options.lowest_rating_tenths;
    c.highest_rating_tenths = options.highest_rating_tenths;
    c.fewest_givens = options.fewest_givens;
    c.most_givens = options.most_givens;
    c.symmetry = raw(options.symmetry);
    c.generator_version = options.generator_version;
    // One that is too long leaves no NUL, and is refused.
    options.technique.copy(c.technique, sizeof c.technique);
    c.budget = options.budget;
    c.cancel = optional_handle(options.cancel);
    c.grade = options.grade;
    options.named_variants.copy(c.named_variants, sizeof c.named_variants);
    return {c};
}

} // namespace detail

} // namespace sudokit

#endif
