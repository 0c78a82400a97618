// Where one gait, or one kind of vehicle, can go.
//
// Each chunk is divided into regions, which are linked across chunk borders and labelled by what they connect to.
// So "is there a way" is a comparison, and a changed tile redoes only its own chunk and its neighbours' links.
#pragma once

#include "sim/map/tiles.hpp"

namespace gabion {

class RouteMap {
public:
    /// A chunk's index times 256, plus the region's number within it.
    using RegionId = std::uint32_t;
    /// Equal for tiles that connect; 0 for a blocked tile.
    using Label = std::uint32_t;

    /// A stretch of a chunk's border that leads into another region.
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
        std::int32_t drag = kPlainDrag;
        bool has_road = false;
        Label label = 0;
        /// Its place among all regions, and its first gate's among all gates, for a search to keep notes by.
        std::uint32_t serial = 0;
        std::uint32_t first_gate = 0;
        bool operator==(const Region&) const = default;
    };

    /// With a `keyholder`, every door that is not that side's or an ally's is a wall.
    RouteMap(const World& world, const Rules& rules, const Tiles& tiles, Ref<GaitDef> gait,
             std::optional<Side> keyholder = {});
    RouteMap(const World& world, const Rules& rules, const Tiles& tiles, Ref<VehicleDef> vehicle);
    bool operator==(const RouteMap&) const = default;

    void mark_stale(TilePos tile);
    void refresh(const World& world, const Rules& rules, const Tiles& tiles);

    /// Bit `i` is set if the step `kAround[i]` can be taken.
    [[nodiscard]] std::uint8_t exits(TilePos tile) const { return exits_[tile]; }
    [[nodiscard]] bool can_step(Place from, Place to) const {
        constexpr std::array<std::uint8_t, 9> kBits{64, 8, 128, 4, 0, 1, 32, 2, 16};
        return steps_between(from, to) == 1 && (exits_[from] & kBits[(to.y - from.y + 1) * 3 + to.x - from.x + 1]) != 0;
    }
    [[nodiscard]] Label label(Place tile) const { return exits_open(tile) ? region(region_at(tile)).label : 0; }
    [[nodiscard]] bool connects(Place a, Place b) const { return label(a) != 0 && label(a) == label(b); }

    [[nodiscard]] RegionId region_at(TilePos tile) const {
        return static_cast<RegionId>(regions_.index(chunk_of(tile))) << 8U | numbers_[tile];
    }
    [[nodiscard]] const Region& region(RegionId id) const { return regions_.cells[id >> 8U][id & 255U]; }
    [[nodiscard]] std::uint32_t region_count() const { return region_count_; }
    [[nodiscard]] std::uint32_t gate_count() const { return gate_count_; }

private:
    [[nodiscard]] bool exits_open(TilePos tile) const { return open_[tile] != 0; }
    void survey(const World& world, const Rules& rules, const Tiles& tiles);
    void find_exits(const World& world, const Rules& rules, const Tiles& tiles, TileRect area);
    void find_regions(const Tiles& tiles, TilePos chunk);
    void find_links(TilePos chunk);
    void relabel();

    [[nodiscard]] GridMm footing_at(const World& world, const Rules& rules, const Tiles& tiles, TilePos tile) const;

    Ref<GaitDef> gait_;
    std::optional<Side> keyholder_;
    Ref<VehicleDef> vehicle_;
    /// How many tiles away a change can alter a tile's exits.
    std::int32_t reach_ = 1;
    Grid<std::uint8_t> open_;
    Grid<std::uint8_t> exits_;
    Grid<std::uint8_t> numbers_;
    Grid<std::vector<Region>> regions_;
    std::uint32_t region_count_ = 0;
    std::uint32_t gate_count_ = 0;
    std::vector<TilePos> stale_;
};

/// The tallest rise that can be climbed to or from a tile, and the time that each metre of it takes.
struct Climb {
    Millimetres most;
    Tick per_metre;
};
[[nodiscard]] Climb climb_between(const World& world, const Rules& rules, const Tiles& tiles, const GaitDef& gait,
                                  TilePos a, TilePos b);

}  // namespace gabion
