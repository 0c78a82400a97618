#include "sim/commands/formation.hpp"

#include <set>

#include "sim/ai/places.hpp"
#include "sim/core/lists.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/line.hpp"
#include "sim/space/nearby.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::commands {
namespace {

/// Men and places are paired off in the same order along the line of the places, so that routes do not cross.
Places pair_off(const Context& game, Squad squad, std::vector<TilePos> places) {
    TileRect spread{places.front(), places.front()};
    for (const TilePos place : places) spread = spread.including(place);
    const auto along = [&](TilePos tile) { return spread.width() >= spread.height() ? tile : TilePos{tile.y, tile.x}; };
    std::sort(places.begin(), places.end(), [&](TilePos a, TilePos b) { return along(a) < along(b); });
    std::stable_sort(squad.begin(), squad.end(), [&](Id<Unit> a, Id<Unit> b) {
        return along(game.world.units[a].tile()) < along(game.world.units[b].tile());
    });
    Places pairs;
    for (std::size_t i = 0; i < squad.size(); ++i) pairs.emplace_back(squad[i], places[i]);
    return pairs;
}

/// Takes the riders out of the squad, and parks their vehicles around the goal with room between.
Places park(const Context& game, Squad& squad, TilePos goal) {
    constexpr std::int32_t kFarthestBerth = 24;
    std::vector<std::pair<const Vehicle*, TilePos>> berths;
    Places places;
    for (const Id<Unit> id : squad) {
        const Vehicle* vehicle = space::ride_of(game, game.world.units[id]);
        if (vehicle == nullptr) continue;
        auto berth =
            std::find_if(berths.begin(), berths.end(), [&](const auto& each) { return each.first == vehicle; });
        if (berth == berths.end()) {
            const TilePos nearest = vehicles::nearest_drivable(game, *vehicle, goal);
            const auto is_free = [&](TilePos tile) {
                return game.drives(*vehicle).connects(nearest, tile) &&
                       std::none_of(berths.begin(), berths.end(), [&](const auto& each) {
                           return within(tile, each.second,
                                         (game.rules[vehicle->kind].length + game.rules[each.first->kind].length) / 2);
                       });
            };
            berth = berths.insert(
                berths.end(), {vehicle, space::nearest_tile(game, nearest, kFarthestBerth, is_free).value_or(nearest)});
        }
        places.emplace_back(id, berth->second);
    }
    std::erase_if(squad, [&](Id<Unit> id) { return space::ride_of(game, game.world.units[id]) != nullptr; });
    return places;
}

}  // namespace

Squad living(const Context& game, Squad squad) {
    std::erase_if(squad, [&](Id<Unit> id) { return !game.world.units.holds(id) || !game.world.units[id].able(); });
    sort_unique(squad);
    return squad;
}

Places places_for(const Context& game, const order::Move& move) {
    Squad squad = living(game, move.units);
    Places all = park(game, squad, move.to);
    if (squad.empty()) return all;
    const auto far = [&](Id<Unit> id, TilePos place) { return tiles_squared(game.world.units[id].tile(), place); };
    const Unit& leader = game.world.units[*std::min_element(squad.begin(), squad.end(), [&](Id<Unit> a, Id<Unit> b) {
        const auto cut_off = [&](Id<Unit> id) {
            return !game.routes(game.world.units[id]).connects(game.world.units[id].tile(), move.to);
        };
        return std::pair(cut_off(a), far(a, move.to)) < std::pair(cut_off(b), far(b, move.to));
    })];
    std::vector<TilePos> places =
        ai::places_near(game, leader, ai::nearest_reachable(game, leader, move.to), squad.size(), squad);

    for (const auto& place : pair_off(game, std::move(squad), std::move(places))) all.push_back(place);
    return all;
}

Places places_for(const Context& game, const order::FormLine& line) {
    constexpr std::int32_t kFarthestAside = 8;
    const Squad squad = living(game, line.units);
    const std::vector<TilePos> tiles = space::tiles_along(line.first, line.last);
    std::vector<TilePos> places;
    std::set<TilePos> taken;
    for (std::size_t i = 0; i < squad.size(); ++i) {
        const Unit& unit = game.world.units[squad[i]];
        const std::size_t gaps = squad.size() - 1;
        const TilePos wanted = tiles[gaps == 0 ? tiles.size() / 2 : (i * (tiles.size() - 1) + gaps / 2) / gaps];
        const auto is_free = [&](TilePos tile) {
            return game.routes(unit).connects(unit.tile(), tile) && !taken.contains(tile);
        };
        places.push_back(space::nearest_tile(game, wanted, kFarthestAside, is_free).value_or(wanted));
        taken.insert(places.back());
    }
    return pair_off(game, squad, std::move(places));
}

}  // namespace gabion::commands
