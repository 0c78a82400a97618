#include "sim/commands/formation.hpp"

#include <set>

#include "sim/ai/places.hpp"
#include "sim/commands/forecast.hpp"
#include "sim/core/lists.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/map/line.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::commands {
namespace {

/// Men and places are paired off in the same order along the line of the places, so that routes do not cross.
Destinations pair_off(const Game& game, Squad squad, std::vector<Place> places) {
    TileRect spread{places.front(), places.front()};
    for (const Place place : places) spread = spread.including(place);
    const auto along = [&](TilePos tile) { return spread.width() >= spread.height() ? tile : TilePos{tile.y, tile.x}; };
    std::sort(places.begin(), places.end(), [&](Place a, Place b) { return along(a) < along(b); });
    std::stable_sort(squad.begin(), squad.end(), [&](Id<Unit> a, Id<Unit> b) {
        return along(game.world.units[a].place()) < along(game.world.units[b].place());
    });
    Destinations pairs;
    for (std::size_t i = 0; i < squad.size(); ++i) pairs.emplace_back(squad[i], places[i]);
    return pairs;
}

/// Takes the riders out of the squad, and parks their vehicles around the goal with room between.
Destinations park(const Game& game, Squad& squad, Place goal, bool queue) {
    constexpr std::int32_t kFarthestBerth = 24;
    std::vector<std::pair<const Vehicle*, Place>> berths;
    Destinations places;
    for (const Id<Unit> id : squad) {
        const Vehicle* vehicle = ride_by_then(game, game.world.units[id], queue);
        if (vehicle == nullptr) continue;
        auto berth =
            std::find_if(berths.begin(), berths.end(), [&](const auto& each) { return each.first == vehicle; });
        if (berth == berths.end()) {
            const Place nearest = vehicles::nearest_drivable(game, *vehicle, goal);
            const auto is_free = [&](Place place) {
                return game.drives(*vehicle).connects(nearest, place) &&
                       std::none_of(berths.begin(), berths.end(), [&](const auto& each) {
                           return within(place, each.second,
                                         (game.rules[vehicle->kind].length + game.rules[each.first->kind].length) / 2);
                       });
            };
            berth = berths.insert(berths.end(),
                                  {vehicle, nearest_place(game, nearest, kFarthestBerth, is_free).value_or(nearest)});
        }
        places.emplace_back(id, berth->second);
    }
    std::erase_if(squad, [&](Id<Unit> id) { return ride_by_then(game, game.world.units[id], queue) != nullptr; });
    return places;
}

}  // namespace

Squad able_units(const Game& game, Squad squad) {
    std::erase_if(squad, [&](Id<Unit> id) { return !game.world.units.holds(id) || !game.world.units[id].able(); });
    sort_unique(squad);
    return squad;
}

Destinations destinations_for(const Game& game, const order::Move& move) {
    Squad squad = able_units(game, move.units);
    Destinations all = park(game, squad, move.to, move.queue);
    if (squad.empty()) return all;
    const auto far = [&](Id<Unit> id, Place place) { return tiles_squared(game.world.units[id].place(), place); };
    const Unit& leader = game.world.units[*std::min_element(squad.begin(), squad.end(), [&](Id<Unit> a, Id<Unit> b) {
        const auto cut_off = [&](Id<Unit> id) {
            return !game.routes(game.world.units[id]).connects(game.world.units[id].place(), move.to);
        };
        return std::pair(cut_off(a), far(a, move.to)) < std::pair(cut_off(b), far(b, move.to));
    })];
    const bool may_get_there = may_open_a_way(leader, move.queue) && game.standable(move.to);
    const Place goal = may_get_there ? move.to : ai::nearest_reachable(game, leader, move.to);
    std::vector<Place> places = ai::places_near(game, leader, goal, squad.size(), squad);

    for (const auto& place : pair_off(game, std::move(squad), std::move(places))) all.push_back(place);
    return all;
}

Destinations destinations_for(const Game& game, const order::FormLine& line) {
    constexpr std::int32_t kFarthestAside = 8;
    const Squad squad = able_units(game, line.units);
    const std::vector<TilePos> tiles = tiles_along(line.first, line.last);
    std::vector<Place> places;
    std::set<Place> taken;
    for (std::size_t i = 0; i < squad.size(); ++i) {
        const Unit& unit = game.world.units[squad[i]];
        const std::size_t gaps = squad.size() - 1;
        const Place wanted = on_storey(tiles[gaps == 0 ? tiles.size() / 2 : (i * (tiles.size() - 1) + gaps / 2) / gaps],
                                       line.first.storey);
        const auto is_free = [&](Place place) {
            return game.routes(unit).connects(unit.place(), place) && !taken.contains(place);
        };
        places.push_back(nearest_place(game, wanted, kFarthestAside, is_free).value_or(wanted));
        taken.insert(places.back());
    }
    return pair_off(game, squad, std::move(places));
}

}  // namespace gabion::commands
