// Checked definitions, and references between them.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/fields.hpp"

namespace gabion {

/// A row of the table of `Def`, or none.
template <class Def>
struct Ref {
    using Stored = std::uint16_t;
    static constexpr Stored kNone = 0xffff;
    Stored value = kNone;

    static constexpr Ref at(std::size_t row) { return {static_cast<Stored>(row)}; }
    constexpr auto operator<=>(const Ref&) const = default;
    constexpr explicit operator bool() const { return value != kNone; }
};

template <class Def>
struct Amount {
    // Pass one by reference. Passed in a register from a loop, clang 19 can add junk from the padding to the count.
    Ref<Def> kind;
    std::int32_t count = 0;
    GABION_FIELDS(kind, count);
    bool operator==(const Amount&) const = default;
};

template <class Def>
struct Table {
    std::vector<Def> rows;

    const Def& operator[](Ref<Def> ref) const { return rows[ref.value]; }
    [[nodiscard]] bool holds(Ref<Def> ref) const { return ref.value < rows.size(); }
    [[nodiscard]] Ref<Def> ref(const Def& row) const {
        return Ref<Def>::at(static_cast<std::size_t>(&row - rows.data()));
    }
    [[nodiscard]] Ref<Def> find(std::string_view id) const {
        for (const Def& row : rows) {
            if (row.id == id) return ref(row);
        }
        return {};
    }
    [[nodiscard]] std::vector<std::string_view> ids() const {
        std::vector<std::string_view> all;
        all.reserve(rows.size());
        for (const Def& row : rows) all.push_back(row.id);
        return all;
    }
};

/// Red, green and blue, a byte each. Only the window reads it.
struct Colour {
    std::uint32_t rgb = 0;
};

}  // namespace gabion
