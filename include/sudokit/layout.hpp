// Rules of your own making. The usual sizes and variants need none.

#ifndef SUDOKIT_LAYOUT_HPP
#define SUDOKIT_LAYOUT_HPP

#include "detail/call.hpp"
#include "detail/handle.hpp"
#include "span.hpp"

#include <cstdint>

namespace sudokit {

class Layout : public detail::base::Handle<sudokit_layout_destroy> {
  public:
    using Handle::Handle;

    static Result<Layout> create(std::uint32_t size, std::uint32_t box_height = 0) {
        return detail::get<Layout, SudokitLayout>(sudokit_layout_create, size, box_height);
    }
    // `value` is a cage's sum, and 0 for a house.
    Result<> add(GroupKind kind, std::uint32_t value, Span<std::uint32_t> cells) {
        return detail::call(sudokit_layout_add, handle(), kind, value, detail::start(cells),
                            cells.size());
    }
};

} // namespace sudokit

#endif
