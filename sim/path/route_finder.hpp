// Routes, found in three stages so that the cost follows a route's length and not the map's area.
//
// 1. Is there a way at all? The `RouteMap` divides each chunk into regions and labels those that connect, so this takes
//    one comparison. No search ever fails, and failing searches are what make a plain A* slow.
// 2. Which way, roughly? The `Corridor` is an A* over the gates between regions. A string pulled tight through those
//    gates gives each region a corner to make for, and the cost from there to the goal.
// 3. Which tiles? `RouteFinder` is an A* over only the corridor's tiles, steered by those corners. Here alone do grass,
//    debris, climbs, fire, wire and the enemy's view count. It lets go of whatever lies two regions behind.
//
// The estimate is a little above the true cost, so a route may be a few percent longer than the best. Effort is counted
// in nodes and never in time, so every machine finds the same routes in the same tick.
#pragma once

#include <map>
#include <optional>

#include "sim/game/game.hpp"
#include "sim/path/corridor.hpp"

namespace gabion::path {

/// The share of its speed that a walker keeps at that place.
[[nodiscard]] Fixed speed_factor(const Game& game, Place place);
/// The share of that which water and mud leave to one gait.
[[nodiscard]] Fixed wet_speed(const Game& game, const GaitDef& gait, Place place);
/// The extra time that the rise or drop between two neighbours takes.
[[nodiscard]] Tick climbing_time(const Game& game, const GaitDef& gait, Place from, Place to);

/// What a walker goes out of its way to avoid, besides fire.
struct Wariness {
    /// A walker keeps off this side's spikes and wire, and a raider off ground where raiders fell.
    Side side = kFirstSide;
    /// Near this enemy, a walker keeps to trenches and cover.
    std::optional<Place> enemy{};
    /// With a fire close by, a walker also keeps off whatever is about to catch.
    bool is_near_fire = false;
    /// A driver's own vehicle, and how many tiles it keeps from others that are parked.
    Id<Vehicle> vehicle{};
    std::int32_t berth = 0;
};

/// Whom a route is for. A vehicle has no gait.
struct Traveller {
    const RouteMap& map;
    const GaitDef* gait = nullptr;
    Speed speed{};
};

inline Traveller on_foot(const Game& game, const UnitDef& walker) {
    return {game.caches.routes[walker.gait.value], &game.rules[walker.gait], walker.speed};
}

inline Traveller on_foot(const Game& game, const Unit& walker) {
    const UnitDef& def = game.rules[walker.kind];
    return {game.routes(walker), &game.rules[def.gait], def.speed};
}

/// A leg ends in the next region of the way, some steps on.
enum class Extent : std::uint8_t { whole, leg };

/// Scratch space for searches. It holds nothing that changes an answer, and a preview uses one of its own.
class alignas(kCacheLine) RouteFinder {
public:
    /// Every tile from `to`, or from the end of the leg, back to `from`, or nothing if there is no way.
    [[nodiscard]] std::optional<std::vector<Place>> find(const Game& game, const Traveller& walker, Place from,
                                                         Place to, const Wariness& wary = {},
                                                         Extent extent = Extent::whole);
    /// How many tiles and regions the searches since the last call went through.
    std::int32_t take_effort() {
        return static_cast<std::int32_t>(std::min<std::int64_t>(std::exchange(effort_, 0), INT32_MAX));
    }

private:
    struct Node {
        std::int32_t cost = 0;
        /// The search that last reached it.
        std::uint16_t search = 0;
        /// The bit of the step that led here: one of `kAround`, or 8 more if it came from the other storey.
        std::uint8_t way = 0;
        bool is_closed = false;
    };
    struct OpenEntry {
        std::int16_t x = 0;
        std::int16_t y = 0;
        Storey storey = Storey::top;
        std::int32_t stage = 0;
        /// The one under it in its bucket.
        std::int32_t under = 0;
    };

    void push_open(Place place, std::int32_t stage, std::int32_t estimate);
    const OpenEntry& pop_open();
    Node& node_at(Place place) { return place.is_under() ? under_[place] : tiles_[place]; }
    /// Returns where the route ends.
    template <bool HasUnder>
    Place search_tiles(const Game& game, const Traveller& walker, Place from, Place to, const Wariness& wary,
                       Extent extent);

    Corridor corridor_;
    Grid<Node> tiles_;
    std::map<TilePos, Node> under_;
    /// The open list, stacked in buckets by estimate, which is several times quicker than a heap. Entry 0 is none.
    std::vector<OpenEntry> open_;
    std::vector<std::int32_t> buckets_;
    std::size_t lowest_ = 0;
    std::size_t open_count_ = 0;
    std::uint16_t search_ = 0;
    std::int64_t effort_ = 0;
};

}  // namespace gabion::path
