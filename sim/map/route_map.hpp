// Where one gait, or one kind of vehicle, can go.
//
// Each chunk is divided into regions, which are linked across chunk borders and labelled by what they connect to.
// So "is there a way" is a comparison, and a changed tile redoes only its own chunk and its neighbours' links.
//
// A region is all on top or all under. Places under are few, and are entered and left by side steps only.
#pragma once

#include "sim/map/regions.hpp"
#include "sim/map/tiles.hpp"

namespace gabion {

class RouteMap {
public:
    /// Equal for places that connect; 0 for a blocked one.
    using Label = RegionLabels::Label;

    /// With a `keyholder`, every door that is not that side's or an ally's is a wall.
    RouteMap(const World& world, const Rules& rules, const Tiles& tiles, Ref<GaitDef> gait,
             std::optional<Side> keyholder = {});
    RouteMap(const World& world, const Rules& rules, const Tiles& tiles, Ref<VehicleDef> vehicle);
    bool operator==(const RouteMap&) const = default;

    void mark_stale(TilePos tile);
    void refresh(const World& world, const Rules& rules, const Tiles& tiles);

    /// Bit `i` is set if the step `kAround[i]` can be taken on the place's own storey.
    [[nodiscard]] std::uint8_t exits(Place place) const { return exits_[place]; }
    [[nodiscard]] bool has_under() const { return !open_.under.empty(); }
    /// Bit `i` is set if the step `kSides[i]` can be taken to the other storey.
    [[nodiscard]] std::uint8_t crossings(Place place) const { return has_under() ? open_[place] >> kCrossingShift : 0; }
    [[nodiscard, gnu::always_inline]] bool can_step(Place from, Place to) const {
        constexpr std::array<std::uint8_t, 9> kBits{64, 8, 128, 4, 0, 1, 32, 2, 16};
        if (steps_between(from, to) != 1) return false;
        const std::uint8_t ways = from.storey == to.storey ? exits(from) : crossings(from);
        return (ways & kBits[(to.y - from.y + 1) * 3 + to.x - from.x + 1]) != 0;
    }
    [[nodiscard]] Label label(Place place) const {
        return open_[place] != 0 ? labels_.label(region(region_at(place))) : 0;
    }
    [[nodiscard]] bool connects(Place a, Place b) const { return label(a) != 0 && label(a) == label(b); }

    [[nodiscard]] RegionId region_at(Place place) const {
        const RegionId chunk = static_cast<RegionId>(regions_.index(chunk_of(place))) << kRegionBits;
        return chunk | (place.is_under() ? *under_numbers_.find(place) : numbers_[place]);
    }
    [[nodiscard]] const Region& region(RegionId id) const { return regions_.cells[chunk_index_of(id)][number_of(id)]; }
    [[nodiscard]] const RegionGraph& graph() const { return regions_; }

private:
    /// `open_` is 1 for a place that can be stood on, with its `crossings` above that.
    static constexpr std::uint32_t kCrossingShift = 4;

    void survey(const World& world, const Rules& rules, const Tiles& tiles);
    void find_exits(const World& world, const Rules& rules, const Tiles& tiles, TileRect area);
    void find_regions(const Tiles& tiles, TilePos chunk);
    void find_links(TilePos chunk);
    // The same three for the places under, after those on top. They are in route_map_under.cpp.
    void find_exits_under(const World& world, const Rules& rules, const Tiles& tiles, TileRect area);
    void find_regions_under(const Tiles& tiles, TilePos chunk);
    void find_links_under(TilePos chunk);
    [[nodiscard]] GridMm footing_at(const World& world, const Rules& rules, const Tiles& tiles, Place place) const;
    /// For two places side by side, of which one at least is under.
    [[nodiscard]] bool can_pass_under(const World& world, const Rules& rules, const Tiles& tiles, Place from,
                                      Place to) const;

    Ref<GaitDef> gait_;
    std::optional<Side> keyholder_;
    Ref<VehicleDef> vehicle_;
    /// How many tiles away a change can alter a tile's exits.
    std::int32_t reach_ = 1;
    PlaceGrid<std::uint8_t> open_;
    PlaceGrid<std::uint8_t> exits_;
    Grid<std::uint8_t> numbers_;
    SparseGrid<std::uint16_t> under_numbers_;
    RegionGraph regions_;
    RegionLabels labels_;
    std::vector<TilePos> stale_;
};

/// The tallest rise that can be climbed to or from a tile, and the time that each metre of it takes.
struct Climb {
    Millimetres most;
    Tick per_metre;
};
[[nodiscard]] Climb climb_between(const World& world, const Rules& rules, const Tiles& tiles, const GaitDef& gait,
                                  Place a, Place b);

}  // namespace gabion
