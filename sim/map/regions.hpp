// The regions that a route map divides each chunk into, and which of them connect.
//
// Labels are found in two stages, so that a change costs the same on a map of any size. Within each block of 8×8
// chunks, the regions that connect form a component. Components are then joined across the seams between blocks. A
// change redoes its own block, and the joining, which on the largest map is a few hundred pairs.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "sim/core/grid.hpp"

namespace gabion {

/// A chunk's index, above the region's number within it.
using RegionId = std::uint32_t;
constexpr std::uint32_t kRegionBits = 9;
constexpr std::uint32_t chunk_index_of(RegionId id) { return id >> kRegionBits; }
constexpr std::uint32_t number_of(RegionId id) { return id & ((1U << kRegionBits) - 1); }

/// A way into another region: a stretch of a chunk's border, or a step to the other storey.
struct Gate {
    RegionId to = 0;
    /// The tiles at its two ends, on the far side.
    TilePos low;
    TilePos high;
    /// Of `kSides`.
    std::uint32_t side = 0;

    bool operator==(const Gate&) const = default;
};

struct Region {
    std::vector<Gate> gates;
    /// The mean of its tiles'.
    std::int32_t drag = 0;
    bool has_road = false;
    /// Its block's index, above its component's number within the block.
    std::uint32_t component = 0;
    /// Its first gate's position among all those of its chunk.
    std::uint32_t first_gate = 0;

    bool operator==(const Region&) const = default;
};

/// Each chunk's regions.
using RegionGraph = Grid<std::vector<Region>>;

class RegionLabels {
public:
    /// Equal for regions that connect, and never 0.
    using Label = std::uint32_t;

    bool operator==(const RegionLabels&) const = default;

    /// After the regions of those chunks have been made afresh, and their neighbours' gates with them.
    void update(RegionGraph& graph, std::span<const TilePos> chunks);
    [[nodiscard]] Label label(const Region& region) const {
        return blocks_.cells[region.component >> kComponentBits].roots[region.component & kComponentMask] + 1;
    }

private:
    static constexpr std::uint32_t kComponentBits = 16;
    static constexpr std::uint32_t kComponentMask = (1U << kComponentBits) - 1;

    struct Block {
        /// For each of its components, the least that it connects with.
        std::vector<std::uint32_t> roots;
        /// The pairs of components that meet across its east and south sides.
        std::vector<std::pair<std::uint32_t, std::uint32_t>> seams;

        bool operator==(const Block&) const = default;
    };

    std::uint32_t& root_of(std::uint32_t component) {
        return blocks_.cells[component >> kComponentBits].roots[component & kComponentMask];
    }
    std::uint32_t find_root(std::uint32_t component);
    void find_components(RegionGraph& graph, TilePos block);
    void find_seams(const RegionGraph& graph, TilePos block);
    void join_seams();

    Grid<Block> blocks_;
};

}  // namespace gabion
