// The sides of a game, and who owns what.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "sim/core/fields.hpp"

namespace gabion {

/// A colony, or the raiders.
struct Side {
    using Stored = std::uint8_t;
    Stored value = 0;
    constexpr auto operator<=>(const Side&) const = default;
};
constexpr Side kRaiders{0};
constexpr Side kFirstSide{1};
constexpr Side kLastSide{4};
constexpr std::size_t kSideCount = kLastSide.value + 1;

/// The colony that owns a structure or holds a salvage point, or nobody.
struct Owner {
    using Stored = Side::Stored;
    Stored value = 0;
    constexpr bool operator==(const Owner&) const = default;

    /// Raiders own nothing: what they are given is nobody's.
    static constexpr Owner of(Side side) { return {side.value}; }
    [[nodiscard]] constexpr std::optional<Side> colony() const {
        return value != 0 ? std::optional(Side{value}) : std::nullopt;
    }
    /// The side that treats the thing as its own. Raiders make free with whatever is nobody's.
    [[nodiscard]] constexpr Side user() const { return Side{value}; }
};
constexpr Owner kNobody{};

/// How one side stands to another. `World::relation` decides.
enum class Relation : std::uint8_t { own, allied, neutral, hostile };
GABION_NAMES(Relation, "own", "allied", "neutral", "hostile");

/// Sides of one team are allied. These two stand for none: a side that fights everybody, and one that fights nobody.
constexpr std::uint8_t kNoTeam = 0;
constexpr std::uint8_t kNeutralTeam = 0xff;

}  // namespace gabion
