// A typed position in a list.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace gabion {

/// A position in a list that never changes its order, or none.
template <class Entry>
struct Index {
    using Stored = std::uint16_t;
    static constexpr Stored kNone = 0xffff;
    Stored value = kNone;

    static constexpr Index at(std::size_t position) { return {static_cast<Stored>(position)}; }
    constexpr auto operator<=>(const Index&) const = default;
    constexpr explicit operator bool() const { return value != kNone; }
};

}  // namespace gabion
