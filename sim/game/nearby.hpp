// Small searches around a tile.
#pragma once

#include <optional>

#include "sim/game/game.hpp"

namespace gabion {

/// The place that `accept` takes with the fewest steps from the centre, and of those the nearest. From the top it looks
/// only on top. From under it looks at both places of a tile, the one under first.
template <class Accept>
std::optional<Place> nearest_place(const Game& game, Place centre, std::int32_t radius, Accept&& accept) {
    std::optional<Place> best;
    for (std::int32_t ring = 0; ring <= radius && !best; ++ring) {
        for_each_on_ring(centre, ring, [&](TilePos around) {
            if (!game.on_map(around) || (best && tiles_squared(around, centre) >= tiles_squared(*best, centre))) return;
            if (centre.is_under() && game.caches.tiles.has(beneath(around)) && accept(beneath(around)))
                best = beneath(around);
            else if (accept(on_top(around)))
                best = on_top(around);
        });
    }
    return best;
}

/// The first of the pool's members at the place that `accept` takes.
template <class Member, class Accept>
const Member* member_at(const Pool<Member>& pool, const PlaceIndex& index, Place place, Accept&& accept) {
    for (std::uint32_t slot = index.first(place); slot != PlaceIndex::kEnd; slot = index.next(slot)) {
        if (accept(pool.slots[slot])) return &pool.slots[slot];
    }
    return nullptr;
}

template <class Accept>
const Plan* plan_at(const Game& game, Place place, Accept&& accept) {
    return member_at(game.world.plans, game.caches.plans_at, place, accept);
}

template <class Accept>
const Unit* unit_at(const Game& game, Place place, Accept&& accept) {
    return game.caches.bodies[place] == 0 ? nullptr : member_at(game.world.units, game.caches.units_at, place, accept);
}

/// On either storey. It looks at each tile, so it is for a small area.
template <class Visit>
void for_each_unit_in(const Game& game, TileRect area, Visit&& visit) {
    const auto pass_over = [&](const Unit& unit) {
        visit(unit);
        return false;
    };
    for (const TilePos tile : area) {
        unit_at(game, on_top(tile), pass_over);
        unit_at(game, beneath(tile), pass_over);
    }
}

/// The places within `radius` that can be reached from the centre by side steps that `can_pass(from, to)`, nearest
/// first. Before spreading from each it asks `is_enough(tile, how many are reached)`.
template <class CanPass, class IsEnough>
std::vector<Place> flood_until(const Game& game, Place centre, std::int32_t radius, CanPass&& can_pass,
                               IsEnough&& is_enough) {
    const TileRect area = game.near(centre, radius);
    auto seen = Grid<std::uint8_t>::filled(area.width(), area.height());
    const auto bit = [](Place place) { return static_cast<std::uint8_t>(place.is_under() ? 2 : 1); };
    seen[centre.tile() - area.low] = bit(centre);
    std::vector<Place> reached{centre};
    for (std::size_t i = 0; i < reached.size() && !is_enough(reached[i], reached.size()); ++i) {
        const Place from = reached[i];
        game.caches.tiles.for_each_beside(from, [&](Place next) {
            if (!area.contains(next) || (seen[next.tile() - area.low] & bit(next)) != 0 || !can_pass(from, next))
                return;
            seen[next.tile() - area.low] |= bit(next);
            reached.push_back(next);
        });
    }
    return reached;
}

template <class CanPass>
std::vector<Place> flood(const Game& game, Place centre, std::int32_t radius, std::size_t most, CanPass&& can_pass) {
    return flood_until(game, centre, radius, can_pass,
                       [&](Place /*tile*/, std::size_t count) { return count >= most; });
}

/// The places within `radius` that the unit can walk to without leaving it, nearest first, until `is_last` takes one.
template <class IsLast>
std::vector<Place> walkable_near(const Game& game, const Unit& unit, std::int32_t radius, IsLast&& is_last) {
    const auto can_pass = [&](Place from, Place to) { return game.routes(unit).can_step(from, to); };
    return flood_until(game, unit.place(), radius, can_pass,
                       [&](Place place, std::size_t /*count*/) { return is_last(place); });
}

inline std::vector<Place> walkable_near(const Game& game, const Unit& unit, std::int32_t radius) {
    return walkable_near(game, unit, radius, [](Place /*tile*/) { return false; });
}

/// The first of `walkable_near` that `accept` takes.
template <class Accept>
std::optional<Place> nearest_walkable(const Game& game, const Unit& unit, std::int32_t radius, Accept&& accept) {
    std::optional<Place> found;
    walkable_near(game, unit, radius, [&](Place place) {
        if (accept(place)) found = place;
        return found.has_value();
    });
    return found;
}

/// The nearest place clear of any hull from which the unit could get at the vehicle.
inline std::optional<Place> place_beside(const Game& game, const Unit& unit, const Vehicle& vehicle) {
    constexpr std::int32_t kWidestReach = 4;
    const RouteMap& map = game.routes(unit);
    if (!map.connects(unit.place(), vehicle.place())) return std::nullopt;
    const auto can_pass = [&](Place from, Place to) { return game.caches.hulls[from] > 0 && map.can_step(from, to); };
    std::optional<Place> best;
    for (const Place place : flood(game, vehicle.place(), kWidestReach, SIZE_MAX, can_pass)) {
        const bool is_nearer = !best || tiles_squared(place, unit.place()) < tiles_squared(*best, unit.place());
        if (game.caches.hulls[place] == 0 && is_nearer) best = place;
    }
    return best.value_or(vehicle.place());
}

/// The place nearest to `goal` that a route map connects with `start`, if there is one close by.
inline std::optional<Place> nearest_connected(const Game& game, const RouteMap& map, Place start, Place goal) {
    constexpr std::int32_t kFarthestLook = 32;
    return nearest_place(game, goal, kFarthestLook, [&](Place place) { return map.connects(start, place); });
}

}  // namespace gabion
