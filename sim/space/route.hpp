// Finds routes: first a corridor of regions, then a way through its tiles that is within a few percent of the quickest.
#pragma once

#include <optional>

#include "sim/space/context.hpp"
#include "sim/space/corridor.hpp"

namespace gabion::space {

/// The share of his speed that a walker keeps on the tile.
[[nodiscard]] Fixed going(const Context& game, TilePos tile);
/// The extra time that the rise or drop between two neighbours takes.
[[nodiscard]] Tick climbing_time(const Context& game, const GaitDef& gait, TilePos from, TilePos to);

/// What a walker goes out of his way to avoid, besides fire.
struct Wariness {
    /// He keeps off this side's spikes and wire, and a raider off ground that has cost them.
    Side side = kFirstSide;
    /// Near this he keeps to trenches and cover.
    std::optional<TilePos> enemy{};
};

/// Whom a route is for. A vehicle has no gait.
struct Traveller {
    const RouteMap& map;
    const GaitDef* gait = nullptr;
    Speed speed{};
};

inline Traveller on_foot(const Context& game, const UnitDef& walker) {
    return {game.caches.routes[walker.gait.value], &game.rules[walker.gait], walker.speed};
}

/// Scratch space for searches. It holds nothing that changes an answer, and a preview uses one of its own.
class RouteFinder {
public:
    /// Every tile from `to` back to `from`, or nothing if there is no way.
    [[nodiscard]] std::optional<std::vector<TilePos>> find(const Context& game, const Traveller& walker, TilePos from,
                                                           TilePos to, const Wariness& wary = {});
    /// How many tiles and regions the searches since the last call went through.
    std::int32_t take_effort() {
        return static_cast<std::int32_t>(std::min<std::int64_t>(std::exchange(effort_, 0), INT32_MAX));
    }

private:
    struct Note {
        std::int32_t cost = 0;
        std::uint32_t search : 28 = 0;
        std::uint32_t closed : 1 = 0;
        /// Of `kAround`: the step that led here.
        std::uint32_t way : 3 = 0;
    };
    struct Lead {
        TilePos tile;
        std::int32_t stage = 0;
        /// The one under it in its bucket.
        std::int32_t under = 0;
    };

    void add_lead(Lead lead, std::int32_t estimate);
    Lead next_lead();
    void search_tiles(const Context& game, const Traveller& walker, TilePos from, TilePos to, const Wariness& wary);

    Corridor corridor_;
    std::vector<Note> tiles_;
    /// Leads are stacked in buckets by their estimate, which is several times quicker than a heap. Lead 0 is none.
    std::vector<Lead> leads_;
    std::vector<std::int32_t> buckets_;
    std::size_t lowest_ = 0;
    std::uint32_t search_ = 0;
    std::int64_t effort_ = 0;
};

}  // namespace gabion::space
