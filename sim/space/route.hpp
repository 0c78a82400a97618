// Finds routes: first a corridor of regions, then the quickest way through its tiles.
#pragma once

#include <optional>

#include "sim/space/context.hpp"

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
    /// How many tiles and regions the last search went through.
    [[nodiscard]] std::int32_t effort() const { return effort_; }

private:
    struct Note {
        std::uint32_t search = 0;
        std::int32_t cost = 0;
        std::uint32_t came_from = 0;
    };
    struct Lead {
        std::int32_t estimate = 0;
        std::int32_t cost = 0;
        std::uint32_t place = 0;
        /// Total, so that every standard library's heap gives the same order.
        bool operator<(const Lead& other) const {
            return std::tie(other.estimate, cost, other.place) < std::tie(estimate, other.cost, place);
        }
    };

    void follow(Note& note, Lead lead, std::uint32_t came_from);
    Lead next_lead();
    void mark_corridor(const RouteMap& map, TilePos from, TilePos to);
    void search_tiles(const Context& game, const Traveller& walker, TilePos from, TilePos to, const Wariness& wary);

    std::vector<Note> regions_;
    std::vector<Note> tiles_;
    /// For each region, the last search whose corridor held it.
    std::vector<std::uint32_t> corridor_;
    std::vector<Lead> leads_;
    std::uint32_t search_ = 0;
    std::int32_t effort_ = 0;
};

}  // namespace gabion::space
