// The base of every object, which owns a handle.

#ifndef SUDOKIT_DETAIL_HANDLE_HPP
#define SUDOKIT_DETAIL_HANDLE_HPP

#include <cstdint>
#include <utility>

// Not `detail` itself, or argument-dependent lookup would offer our helpers to the host's calls.
namespace sudokit::detail::base {

template <auto destroy> class Handle {
  public:
    Handle() = default;
    // Takes over a handle from C.
    explicit Handle(std::uint64_t owned) noexcept : handle_(owned) {
    }
    Handle(Handle &&other) noexcept : handle_(other.release()) {
    }
    Handle &operator=(Handle &&other) noexcept {
        Handle previous(std::exchange(handle_, other.release()));
        return *this;
    }
    ~Handle() {
        if (handle_ != 0)
            destroy(handle_);
    }

    // Lends the handle to C. It is 0 if the object is empty.
    std::uint64_t handle() const noexcept {
        return handle_;
    }
    // Hands it over, and leaves the object empty.
    [[nodiscard]] std::uint64_t release() noexcept {
        return std::exchange(handle_, 0);
    }

  private:
    std::uint64_t handle_ = 0;
};

} // namespace sudokit::detail::base

#endif
