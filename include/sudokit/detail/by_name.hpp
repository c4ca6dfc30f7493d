// The first member of every struct, which leaves each of them free to gain fields.

#ifndef SUDOKIT_DETAIL_BY_NAME_HPP
#define SUDOKIT_DETAIL_BY_NAME_HPP

namespace sudokit::detail {

// It stops `Limits{1000}` and `auto [size, variants] = kind` from compiling. A base class would
// too, but GCC would then warn of `Limits{.budget = 1000}`.
struct ByName {};

} // namespace sudokit::detail

#endif
