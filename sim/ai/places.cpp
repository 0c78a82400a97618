#include "sim/ai/places.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/spawn.hpp"

namespace gabion::ai {

Place nearest_reachable(const Game& game, const Unit& unit, Place goal) {
    return nearest_connected(game, game.routes(unit), unit.place(), goal).value_or(unit.place());
}

bool approach(const Game& game, const Unit& unit, Place place, Intent& intent) {
    intent.aim = {};
    const bool is_on_course =
        unit.moving() && steps_between(unit.walk.goal, place) * 4 < steps_between(unit.place(), place);
    return is_on_course || intent.go_to(unit, nearest_reachable(game, unit, place));
}

std::vector<Place> places_near(const Game& game, const Unit& leader, Place goal, std::size_t count,
                               std::span<const Id<Unit>> group) {
    const RouteMap& map = game.routes(leader);
    const auto is_free = [&](Place tile) {
        const auto stays = [&](const Unit& other) {
            return other.side == leader.side && other.drafted && !other.downed && !other.moving() &&
                   !std::binary_search(group.begin(), group.end(), other.id);
        };
        return !game.is_burning(tile) && (tile.is_under() || parked_near(game, tile, 0) == nullptr) &&
               unit_at(game, tile, stays) == nullptr;
    };
    std::vector<Place> places;
    std::vector<Place> in_trench;
    const auto take_from = [&](std::vector<Place> tiles) {
        std::stable_sort(tiles.begin(), tiles.end(),
                         [&](Place a, Place b) { return tiles_squared(a, goal) < tiles_squared(b, goal); });
        for (const Place tile : tiles) {
            if (places.size() < count && is_free(tile) && !std::binary_search(in_trench.begin(), in_trench.end(), tile))
                places.push_back(tile);
        }
    };
    const std::size_t most = 4 * count + 64;
    const std::int32_t radius = std::min(static_cast<std::int32_t>(count) + 8, 100);
    // Nobody who is sent to the top ends up under it.
    const auto passable = [&](Place from, Place to) {
        return map.can_step(from, to) && (goal.is_under() || !to.is_under());
    };
    if (game.sunken(goal) || goal.is_under()) {
        take_from(flood(game, goal, radius, most, [&](Place from, Place to) {
            return passable(from, to) && (goal.is_under() ? to.is_under() : game.sunken(to));
        }));
        in_trench = places;
        std::sort(in_trench.begin(), in_trench.end());
    }
    if (places.size() < count) take_from(flood(game, goal, radius, most, passable));
    places.resize(count, goal);
    return places;
}

Squad spawn_group(Game& game, std::span<const Amount<UnitDef>> units, Side side, Place place) {
    Squad squad;
    const Place centre =
        nearest_place(game, place, kChunkSide, [&](Place tile) { return game.standable(tile); }).value_or(place);
    for (const auto& [kind, count] : units) {
        const RouteMap& map = game.caches.routes[game.rules[kind].gait.value];
        // Every other tile, so that they do not arrive in a heap.
        const auto is_free = [&](Place tile) {
            return (tile.x - centre.x) % 2 == 0 && (tile.y - centre.y) % 2 == 0 && game.caches.bodies[tile] == 0 &&
                   map.connects(centre, tile);
        };
        const auto wanted = std::min<std::size_t>(count, kMostUnits - std::min(kMostUnits, game.world.units.size()));
        std::vector<Place> places;
        for (std::int32_t ring = 0; ring <= kLargestMap && places.size() < wanted; ring += 2) {
            const auto inner = std::ssize(places);
            for_each_on_ring(centre, ring, [&](TilePos tile) {
                if (game.on_map(tile) && is_free(on_top(tile))) places.push_back(on_top(tile));
            });
            std::stable_sort(places.begin() + inner, places.end(),
                             [&](Place a, Place b) { return tiles_squared(a, centre) < tiles_squared(b, centre); });
        }
        places.resize(wanted, centre);
        for (const Place each : places) squad.push_back(people::spawn_unit(game, kind, side, each).id);
    }
    return squad;
}

}  // namespace gabion::ai
