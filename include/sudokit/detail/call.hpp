// Calls a function of sudokit.h in each of the manners that it has, and makes a Result.

#ifndef SUDOKIT_DETAIL_CALL_HPP
#define SUDOKIT_DETAIL_CALL_HPP

#include "../result.hpp"
#include "../sets.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

namespace sudokit::detail {

// ==== Going in ===================================================================================

// Passes for a pointer to a C struct that lasts for the call.
template <class C> struct In {
    C value;

    operator const C *() const {
        return &value;
    }
};

template <class T> constexpr auto raw(const T &argument) {
    if constexpr (std::is_enum_v<T>)
        return static_cast<std::uint32_t>(argument);
    else
        return argument;
}

template <class Flag> constexpr std::uint32_t raw(const Flags<Flag> &flags) {
    return flags.bits();
}

constexpr std::uint32_t flag_if(bool is_set, std::uint32_t flag) {
    return is_set ? flag : 0;
}

// Not null even if there are no items, since C gives null a meaning of its own.
template <class Items> auto start(const Items &items) {
    static constexpr std::decay_t<decltype(*items.data())> nothing{};
    return items.size() == 0 ? &nothing : items.data();
}

// ==== Coming out =================================================================================

// Each struct specialises this.
template <class T, class C> T from_c(const C &c) {
    return static_cast<T>(c);
}

template <> inline DigitSet from_c(const std::uint32_t &c) {
    return DigitSet::from_bits(c);
}

template <> inline std::chrono::milliseconds from_c(const std::uint64_t &c) {
    return std::chrono::milliseconds(c < INT64_MAX ? static_cast<std::int64_t>(c) : INT64_MAX);
}

template <class T, class C>
void all_from_c(const C *first, std::size_t count, std::vector<T> &items) {
    items.resize(count);
    for (std::size_t i = 0; i < count; i++)
        items[i] = from_c<T>(first[i]);
}

// Ready for the library to fill.
template <class C> C blank() {
    C c{};
    if constexpr (std::is_class_v<C>)
        c.struct_size = sizeof c;
    return c;
}

inline Result<> outcome(SudokitStatus status) {
    if (status == SUDOKIT_OK)
        return {};
    return Error{{}, StatusCode{status}, sudokit_last_error(), sudokit_last_message()};
}

inline Error bad_argument(const char *message) {
    return {{}, StatusCode::bad_argument, message};
}

// ==== Calls ======================================================================================

template <class Function, class... Arguments>
Result<> call(Function function, const Arguments &...arguments) {
    return outcome(function(raw(arguments)...));
}

// For a function whose last parameter is its output. That is a C, from which T is made.
template <class T, class C = std::uint32_t, class Function, class... Arguments>
Result<T> get(Function function, const Arguments &...arguments) {
    C output = blank<C>();
    if (Result<> result = call(function, arguments..., &output); !result)
        return result.error();
    return from_c<T>(output);
}

// For a function that ends with `buffer, capacity, needed`. It loops, since another thread may
// change what is needed.
template <class Items, class Function, class... Arguments>
Result<Items> buffered(Function function, const Arguments &...arguments) {
    for (Items items;;) {
        std::size_t capacity = items.size(), needed = 0;
        SudokitStatus status =
            function(raw(arguments)..., capacity == 0 ? nullptr : items.data(), capacity, &needed);
        if (status != SUDOKIT_OK && status != SUDOKIT_ERROR_BUFFER_TOO_SMALL)
            return outcome(status).error();
        items.resize(needed);
        if (needed <= capacity)
            return items;
    }
}

// The same with an `item_size` before them, for a list of C structs.
template <class T, class C, class Function, class... Arguments>
Result<std::vector<T>> records(Function function, const Arguments &...arguments) {
    Result<std::vector<C>> listed = buffered<std::vector<C>>(function, arguments..., sizeof(C));
    if (!listed)
        return listed.error();
    std::vector<T> items;
    all_from_c(listed->data(), listed->size(), items);
    return items;
}

template <class Function, class... Arguments>
Result<std::string> text(Function function, const Arguments &...arguments) {
    Result<std::string> characters = buffered<std::string>(function, arguments...);
    if (characters)
        characters->pop_back(); // The NUL.
    return characters;
}

} // namespace sudokit::detail

#endif
