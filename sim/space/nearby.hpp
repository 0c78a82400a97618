// Small searches around a tile.
#pragma once

#include <optional>

#include "sim/space/context.hpp"

namespace gabion::space {

/// The tile that `accept` takes with the fewest steps from the centre, and of those the nearest.
template <class Accept>
std::optional<TilePos> nearest_tile(const Context& game, TilePos centre, std::int32_t radius, Accept&& accept) {
    std::optional<TilePos> best;
    for (std::int32_t ring = 0; ring <= radius && !best; ++ring) {
        for_each_on_ring(centre, ring, [&](TilePos tile) {
            const bool nearer = !best || tiles_squared(tile, centre) < tiles_squared(*best, centre);
            if (nearer && game.on_map(tile) && accept(tile)) best = tile;
        });
    }
    return best;
}

/// The first plan on the tile that `accept` takes.
template <class Accept>
const Plan* plan_at(const Context& game, TilePos tile, Accept&& accept) {
    const Plan* found = nullptr;
    game.caches.plans.for_each_in({tile, tile}, [&](const Index::Entry& entry) {
        const Plan& plan = game.world.plans.slots[entry.slot];
        if (found == nullptr && accept(plan)) found = &plan;
    });
    return found;
}

/// The first unit on the tile that `accept` takes.
template <class Accept>
const Unit* unit_at(const Context& game, TilePos tile, Accept&& accept) {
    if (game.caches.bodies[tile] == 0) return nullptr;
    if (game.caches.bodies[tile] == 1) {
        const Unit& alone = game.world.units.slots[game.caches.occupants[tile]];
        return accept(alone) ? &alone : nullptr;
    }
    for (const Index::Entry& entry : game.caches.units.near(tile)) {
        if (entry.tile == tile && accept(game.world.units.slots[entry.slot]))
            return &game.world.units.slots[entry.slot];
    }
    return nullptr;
}

/// The tiles within `radius` that can be reached from the centre by side steps that `can_pass(from, to)`, nearest
/// first. Before spreading from each it asks `is_enough(tile, how many are reached)`.
template <class CanPass, class IsEnough>
std::vector<TilePos> flood_until(const Context& game, TilePos centre, std::int32_t radius, CanPass&& can_pass,
                                 IsEnough&& is_enough) {
    const TileRect area = game.near(centre, radius);
    auto seen = Grid<std::uint8_t>::filled(area.width(), area.height());
    seen[centre - area.low] = 1;
    std::vector<TilePos> reached{centre};
    for (std::size_t i = 0; i < reached.size() && !is_enough(reached[i], reached.size()); ++i) {
        for (const TilePos side : kSides) {
            const TilePos next = reached[i] + side;
            if (!area.contains(next) || seen[next - area.low] != 0 || !can_pass(reached[i], next)) continue;
            seen[next - area.low] = 1;
            reached.push_back(next);
        }
    }
    return reached;
}

template <class CanPass>
std::vector<TilePos> flood(const Context& game, TilePos centre, std::int32_t radius, std::size_t most,
                           CanPass&& can_pass) {
    return flood_until(game, centre, radius, can_pass,
                       [&](TilePos /*tile*/, std::size_t count) { return count >= most; });
}

/// The first of `walkable_near` that `accept` takes.
template <class Accept>
std::optional<TilePos> nearest_walkable(const Context& game, const Unit& unit, std::int32_t radius, Accept&& accept) {
    std::optional<TilePos> found;
    flood_until(
        game, unit.tile(), radius, [&](TilePos from, TilePos to) { return game.routes(unit).can_step(from, to); },
        [&](TilePos tile, std::size_t /*count*/) {
            if (accept(tile)) found = tile;
            return found.has_value();
        });
    return found;
}

/// The tiles that he can walk to without leaving that radius, nearest first.
inline std::vector<TilePos> walkable_near(const Context& game, const Unit& unit, std::int32_t radius) {
    return flood(game, unit.tile(), radius, SIZE_MAX,
                 [&](TilePos from, TilePos to) { return game.routes(unit).can_step(from, to); });
}

}  // namespace gabion::space
