#include "sim/ai/places.hpp"

#include "sim/space/edit.hpp"
#include "sim/space/nearby.hpp"

namespace gabion::ai {

TilePos nearest_reachable(const Context& game, const Unit& unit, TilePos goal) {
    constexpr std::int32_t kFarthestLook = 32;
    const auto reachable = [&](TilePos tile) { return game.routes(unit).connects(unit.tile(), tile); };
    return space::nearest_tile(game, goal, kFarthestLook, reachable).value_or(unit.tile());
}

std::vector<TilePos> places_near(const Context& game, const Unit& leader, TilePos goal, std::size_t count,
                                 std::span<const Id<Unit>> group) {
    const space::RouteMap& map = game.routes(leader);
    const auto is_free = [&](TilePos tile) {
        const auto stays = [&](const Unit& other) {
            return other.side == leader.side && other.drafted && !other.downed && !other.moving() &&
                   !std::binary_search(group.begin(), group.end(), other.id);
        };
        return game.world.land.fire[tile] == 0 && space::unit_at(game, tile, stays) == nullptr;
    };
    std::vector<TilePos> places;
    std::vector<TilePos> in_trench;
    const auto take_from = [&](std::vector<TilePos> tiles) {
        std::stable_sort(tiles.begin(), tiles.end(),
                         [&](TilePos a, TilePos b) { return tiles_squared(a, goal) < tiles_squared(b, goal); });
        for (const TilePos tile : tiles) {
            if (places.size() < count && is_free(tile) && !std::binary_search(in_trench.begin(), in_trench.end(), tile))
                places.push_back(tile);
        }
    };
    const std::size_t most = 4 * count + 64;
    const std::int32_t radius = std::min(static_cast<std::int32_t>(count) + 8, 100);
    const auto passable = [&](TilePos from, TilePos to) { return map.can_step(from, to); };
    if (game.sunken(goal)) {
        take_from(space::flood(game, goal, radius, most,
                               [&](TilePos from, TilePos to) { return passable(from, to) && game.sunken(to); }));
        in_trench = places;
        std::sort(in_trench.begin(), in_trench.end());
    }
    if (places.size() < count) take_from(space::flood(game, goal, radius, most, passable));
    places.resize(count, goal);
    return places;
}

Squad muster(Context& game, std::span<const Amount<UnitDef>> units, Side side, TilePos place) {
    Squad squad;
    const TilePos centre = space::nearest_tile(game, place, kChunkSide, [&](TilePos tile) {
                               return game.standable(tile);
                           }).value_or(place);
    for (const auto& [kind, count] : units) {
        const space::RouteMap& map = game.caches.routes[game.rules[kind].gait.value];
        // Every other tile, so that they do not arrive in a heap.
        const auto is_free = [&](TilePos tile) {
            return (tile.x - centre.x) % 2 == 0 && (tile.y - centre.y) % 2 == 0 && game.caches.bodies[tile] == 0 &&
                   map.connects(centre, tile);
        };
        for (std::int32_t i = 0; i < count && game.world.units.size() < kMostUnits; ++i) {
            squad.push_back(
                space::spawn_unit(game, kind, side,
                                  space::nearest_tile(game, centre, 3 * kChunkSide, is_free).value_or(centre))
                    .id);
        }
    }
    return squad;
}

}  // namespace gabion::ai
