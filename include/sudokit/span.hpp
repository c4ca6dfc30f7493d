// A stand-in for std::span, which C++17 lacks.

#ifndef SUDOKIT_SPAN_HPP
#define SUDOKIT_SPAN_HPP

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <utility>

namespace sudokit {

// An argument that borrows items: a vector, an array, a std::span, {1, 2, 3} or {pointer, count}.
template <class T> class Span {
  public:
    constexpr Span(const T *items, std::size_t count) : data_(items), size_(count) {
    }
    constexpr Span(std::initializer_list<T> items) : Span(items.begin(), items.size()) {
    }
    template <class Items, class = std::enable_if_t<std::is_convertible_v<
                               decltype(std::data(std::declval<const Items &>())), const T *>>>
    constexpr Span(const Items &items) : Span(std::data(items), std::size(items)) {
    }

    constexpr const T *data() const {
        return data_;
    }
    constexpr std::size_t size() const {
        return size_;
    }

  private:
    const T *data_;
    std::size_t size_;
};

} // namespace sudokit

#endif
