// The first half of finding a route: which regions it goes through, and what to steer for in each.
#pragma once

#include "sim/map/route_map.hpp"

namespace gabion::path {

// What a step costs on firm, clear ground.
constexpr std::int32_t kStraight = 70;
constexpr std::int32_t kDiagonal = 99;

inline std::int32_t least_cost(TilePos a, TilePos b) {
    const std::int32_t across = std::abs(a.x - b.x);
    const std::int32_t down = std::abs(a.y - b.y);
    return kStraight * std::max(across, down) + (kDiagonal - kStraight) * std::min(across, down);
}

/// Scratch space. It holds nothing that changes an answer.
class Corridor {
public:
    /// One region of the way.
    struct Stage {
        RouteMap::RegionId region = 0;
        /// The next corner of a string pulled tight through the gates, and the least cost from there to the end.
        TilePos corner;
        std::int32_t rest = 0;
    };
    static constexpr std::int32_t kOutside = -1;

    /// The two tiles must connect. Returns how many gates it looked through.
    std::int32_t lay(const RouteMap& map, TilePos from, TilePos to);

    [[nodiscard]] const Stage& operator[](std::int32_t stage) const { return stages_[stage]; }
    /// A region beside the way counts as the stage that it opens from.
    [[nodiscard]] std::int32_t stage_of(const RouteMap::Region& region) const {
        return marks_[region.serial].first == search_ ? marks_[region.serial].second : kOutside;
    }
    [[nodiscard]] bool has_road() const { return has_road_; }

private:
    struct Passage {
        std::uint32_t search = 0;
        std::int32_t cost = 0;
        const RouteMap::Gate* gate = nullptr;
        /// Where the way is reckoned to go through it.
        TilePos point;
        std::uint32_t came_from = 0;
        bool closed = false;
    };

    std::int32_t find_gates(const RouteMap& map, TilePos from, TilePos to);
    void pull_tight(TilePos from, TilePos to);
    void mark(const RouteMap& map);

    /// By the gates' serials, with the start after them.
    std::vector<Passage> passages_;
    /// An estimate in the high half and a passage in the low, so that the order is total.
    std::vector<std::uint64_t> open_;
    std::vector<const RouteMap::Gate*> gates_;
    std::vector<Stage> stages_;
    std::vector<std::pair<std::uint32_t, std::int32_t>> marks_;
    std::uint32_t search_ = 0;
    bool has_road_ = false;
};

}  // namespace gabion::path
