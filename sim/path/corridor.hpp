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

/// A few percent of a long way is worth a closer search.
inline bool is_long_way(TilePos from, TilePos to) {
    constexpr std::int32_t kLongestShortWay = 100;
    return steps_between(from, to) > kLongestShortWay;
}

/// Scratch space. It holds nothing that changes an answer.
class Corridor {
public:
    /// One region of the way.
    struct Stage {
        RegionId region = 0;
        /// The next corner of a string pulled tight through the gates, and the least cost from there to the end.
        TilePos corner;
        std::int32_t rest = 0;
    };
    static constexpr std::int32_t kOutside = -1;

    /// The two tiles must connect. Returns how many gates it looked through.
    std::int32_t lay(const RouteMap& map, Place from, Place to);

    [[nodiscard]] const Stage& operator[](std::int32_t stage) const { return stages_[stage]; }
    /// A region beside the way counts as the stage that it opens from.
    [[nodiscard]] std::int32_t stage_of(RegionId id) const {
        const Notes& notes = notes_[chunk_index_of(id)];
        return notes.search == search_ ? marks_[notes.first_mark + number_of(id)] : kOutside;
    }
    [[nodiscard]] bool has_road() const { return has_road_; }

private:
    struct Passage {
        std::int32_t cost = 0;
        const Gate* gate = nullptr;
        /// Where the way is reckoned to go through it.
        TilePos point;
        std::uint32_t came_from = 0;
        bool closed = false;
    };

    /// Where a search keeps its notes on one chunk's gates and regions.
    struct Notes {
        std::uint32_t search = 0;
        std::uint32_t first_passage = 0;
        std::uint32_t first_mark = 0;
    };

    /// Makes room for them when the search first comes to the chunk.
    const Notes& notes_on(const RouteMap& map, std::uint32_t chunk);
    std::int32_t find_gates(const RouteMap& map, Place from, Place to);
    void pull_tight(TilePos from, TilePos to);
    void mark(const RouteMap& map);

    std::vector<Notes> notes_;
    /// The start comes first.
    std::vector<Passage> passages_;
    /// An estimate in the high half, and in the low a chunk and one of its gates, so that the order is total.
    std::vector<std::uint64_t> open_;
    std::vector<const Gate*> gates_;
    std::vector<Stage> stages_;
    /// Each region's stage.
    std::vector<std::int32_t> marks_;
    std::uint32_t search_ = 0;
    bool has_road_ = false;
};

}  // namespace gabion::path
