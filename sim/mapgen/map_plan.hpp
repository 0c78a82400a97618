// Where a map's colonies begin, where its raiders come in, and which of its tiles are alike.
#pragma once

#include <array>
#include <vector>

#include "sim/core/grid.hpp"

namespace gabion::mapgen {

/// In tiles.
constexpr std::int32_t kClearingRadius = 11;

enum class Symmetry : std::uint8_t { none, quarters, thirds };

struct MapPlan {
    static constexpr std::uint8_t kClearing = 1;
    static constexpr std::uint8_t kLane = 2;

    Symmetry symmetry = Symmetry::none;
    std::vector<TilePos> homes{};
    std::array<TilePos, 4> entries{};
    /// The salvage points, the middle one first.
    std::vector<TilePos> points{};
    /// The tiles kept open and walkable: a clearing at each home, and lanes that join homes, points and entries.
    Grid<std::uint8_t> kept_open{};

    /// A lone colony's home is `offset` from the middle.
    [[nodiscard]] static MapPlan plain(std::int32_t size, std::int32_t colonies, TilePos offset = {});
    /// It is the same from each home: in thirds for three colonies, and otherwise in quarters.
    [[nodiscard]] static MapPlan mirrored(std::int32_t size, std::int32_t colonies);

    /// The tile that this one is made like.
    [[nodiscard]] TilePos source_of(TilePos tile) const;
};

}  // namespace gabion::mapgen
