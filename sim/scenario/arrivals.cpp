#include "sim/scenario/arrivals.hpp"

#include "sim/ai/places.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/spawn.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/tags.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::scenario {
namespace {

/// Buys one at a time of whichever kind is furthest below its share, and takes what they cost from `points`.
template <class Def>
std::vector<Amount<Def>> buy(const Rules& rules, const std::vector<Amount<Def>>& shares, std::int32_t& points) {
    std::vector<Amount<Def>> bought = shares;
    for (Amount<Def>& each : bought) each.count = 0;
    const auto is_further_behind = [&](std::size_t a, std::size_t b) {
        return std::int64_t{2 * bought[a].count + 1} * shares[b].count <
               std::int64_t{2 * bought[b].count + 1} * shares[a].count;
    };
    for (std::int32_t total = 0; total < kLargestSpawn; ++total) {
        std::optional<std::size_t> next;
        for (std::size_t each = 0; each < shares.size(); ++each) {
            if (rules[shares[each].kind].cost <= points && (!next || is_further_behind(each, *next))) next = each;
        }
        if (!next) break;
        ++bought[*next].count;
        points -= rules[shares[*next].kind].cost;
    }
    std::erase_if(bought, [](const Amount<Def>& each) { return each.count == 0; });
    return bought;
}

/// The edge is entered abreast of the colony, so that a wave comes from the side that it is said to.
TilePos entry_of(const Game& game, const Wave& wave) {
    const Place entry = game.world.scenario.entries[static_cast<std::size_t>(wave.from)];
    const Place home = game.world.colony(kFirstSide).home;
    const bool is_alone = !game.world.colony(Side{2}).present && game.world.scenario.source.terrain;
    const bool runs_across = wave.from == Edge::east || wave.from == Edge::west;
    const Place abreast = runs_across ? Place{entry.x, home.y} : Place{home.x, entry.y};
    return is_alone && game.caches.routes.front().connects(abreast, entry) ? abreast : entry;
}

/// The deep water nearest to the entry that is not on the colony's doorstep.
std::optional<Place> water_near(const Game& game, TilePos entry) {
    if (!game.world.land.wading.is_used()) return std::nullopt;
    const Place home = game.world.colony(kFirstSide).home;
    return nearest_place(game, on_top(entry), kLargestMap, [&](Place place) {
        return game.wading(place) == Wading::deep && !within(place, home, game.tuning().danger);
    });
}

/// Returns their crews.
Squad park_vehicles(Game& game, std::span<const Amount<VehicleDef>> vehicles, Side side, TilePos near, Angle heading,
                    Index<Tag> tag) {
    Squad crews;
    for (const auto& [kind, count] : vehicles) {
        const VehicleTerrain ground = vehicle_terrain(game, game.rules[kind]);
        const auto has_room = [&](TilePos tile) {
            const TileRect around = game.near(tile, ground.reach());
            return ground.obstacle(tile) == Obstacle::none &&
                   std::none_of(kAround.begin(), kAround.end(),
                                [&](TilePos way) { return game.caches.hulls[around.clamp(tile + way + way)] > 0; });
        };
        for (std::int32_t i = 0; i < count; ++i) {
            const auto tile = nearest_place(game, on_top(near), 2 * kChunkSide, has_room);
            if (!tile || game.world.vehicles.size() >= kMostVehicles) {
                game.tell_everybody(on_top(near), notice::SpawningCapped{});
                break;
            }
            const Vehicle& vehicle = vehicles::spawn_crewed_vehicle(game, kind, side, *tile, heading);
            crews.insert(crews.end(), vehicle.crew.begin(), vehicle.crew.end());
            give_tag(game.world, tag, vehicle.id);
        }
    }
    return crews;
}

void enrol(Game& game, const Squad& squad, Ref<FactionDef> faction, bool is_raiding) {
    for (const Id<Unit> id : squad) {
        people::join_faction(game, game.world.units[id], faction);
        game.world.units[id].raiding = is_raiding;
    }
}

/// Cuts the list down to those for whom a script has room, counting the waves that are still to come.
void keep_to_cap(Game& game, std::vector<Amount<UnitDef>>& units, Side side) {
    auto room = static_cast<std::int64_t>(kMostUnitsSpawned) - static_cast<std::int64_t>(game.world.units.size());
    for (const Wave& wave : game.world.scenario.waves) {
        for (const Amount<UnitDef>& raiders : wave.raiders) room -= raiders.count;
    }
    bool is_cut = false;
    for (Amount<UnitDef>& each : units) {
        const Ref<DifficultyDef> difficulty = game.world.scenario.source.difficulty;
        const std::int32_t wanted = side == kRaiders ? raiders_at(game.rules, difficulty, each.count) : each.count;
        each.count = static_cast<std::int32_t>(std::clamp<std::int64_t>(room, 0, wanted));
        room -= each.count;
        is_cut = is_cut || each.count < wanted;
    }
    std::erase_if(units, [](const Amount<UnitDef>& each) { return each.count == 0; });
    if (is_cut) game.tell_everybody(game.world.colony(kFirstSide).home, notice::SpawningCapped{});
}

/// Up to `most` of them. The emptiest come first, then those on every other tile, then those nearest to the middle.
std::vector<Place> places_to_spawn_at(const Game& game, const Area& area, const GaitDef& gait, std::size_t most) {
    constexpr std::int32_t kFarthest = 48;
    const TilePos middle = area.middle();
    const auto can_stand = [&](Place place) {
        return game.standable(place) && (gait.swims || game.wading(place) != Wading::deep);
    };
    std::vector<Place> places;
    for (const Place place : PlacesIn(area.tiles().clipped(game.near(middle, kFarthest)), area.storey)) {
        if (can_stand(place)) places.push_back(place);
    }
    if (places.empty()) return {nearest_place(game, on_top(middle), kLargestMap, can_stand).value_or(on_top(middle))};
    const auto rank = [&](Place place) {
        const bool is_between = (place.x - middle.x) % 2 != 0 || (place.y - middle.y) % 2 != 0;
        return std::tuple(game.caches.bodies[place], is_between, tiles_squared(place, middle), place);
    };
    const auto kept = places.begin() + static_cast<std::ptrdiff_t>(std::min(most, places.size()));
    std::partial_sort(places.begin(), kept, places.end(), [&](Place a, Place b) { return rank(a) < rank(b); });
    places.erase(kept, places.end());
    return places;
}

}  // namespace

Force raise_force(const Rules& rules, Ref<FactionDef> faction, std::int32_t points) {
    const FactionDef& def = rules[faction];
    std::int32_t for_machines = def.machine_share.of(points);
    points -= for_machines;
    Force force{{}, buy(rules, def.machines, for_machines)};
    points += for_machines;
    force.units = buy(rules, def.roster, points);
    if (force.units.empty() && !def.roster.empty()) force.units.push_back({def.roster.front().kind, 1});
    return force;
}

std::int32_t raiders_at(const Rules& rules, Ref<DifficultyDef> difficulty, std::int32_t written) {
    return difficulty ? std::max(1, (rules[difficulty].raiders * written + kOne / 2).of(1)) : written;
}

Squad spawn_raiders(Game& game, std::span<const Amount<UnitDef>> raiders, TilePos tile) {
    if (!raiders.empty()) game.world.colony(kRaiders).morale = kOne;
    Squad squad = ai::spawn_group(game, raiders, kRaiders, on_top(tile));
    for (const Id<Unit> id : squad) game.world.units[id].raiding = true;
    return squad;
}

TilePos bring_on(Game& game, const Wave& wave) {
    const TilePos entry = entry_of(game, wave);
    const bool may_swim = wave.faction && game.rules[wave.faction].comes_from_water;
    const Place water = may_swim ? water_near(game, entry).value_or(on_top(entry)) : on_top(entry);
    const bool has_water = water != on_top(entry);
    std::vector<Amount<UnitDef>> walkers;
    std::vector<Amount<UnitDef>> swimmers;
    for (const Amount<UnitDef>& some : wave.raiders)
        (has_water && game.swims(some.kind) ? swimmers : walkers).push_back(some);
    Squad squad = spawn_raiders(game, walkers, entry);
    if (has_water) std::ranges::copy(spawn_raiders(game, swimmers, water), std::back_inserter(squad));
    for (const Id<Unit> id : squad) give_tag(game.world, wave.tag, id);
    const TilePos inward = TilePos{} - kSides[static_cast<std::size_t>(wave.from)];
    const Squad crews = park_vehicles(game, wave.vehicles, kRaiders, entry, bearing(inward.x, inward.y), wave.tag);
    enrol(game, squad, wave.faction, true);
    enrol(game, crews, wave.faction, true);
    return has_water && walkers.empty() ? water.tile() : entry;
}

void schedule_wave(Game& game, Wave wave) {
    std::vector<Wave>& waves = game.world.scenario.waves;
    keep_to_cap(game, wave.raiders, kRaiders);
    if (waves.size() >= kMostWavesKept || (wave.raiders.empty() && wave.vehicles.empty())) return;
    wave.at += game.world.clock();
    const auto later = std::find_if(waves.begin(), waves.end(), [&](const Wave& each) { return each.at <= wave.at; });
    waves.insert(later, std::move(wave));
}

void spawn_in_area(Game& game, const action::Spawn& spawn) {
    const Area& area = game.world.script[spawn.area];
    std::vector<Amount<UnitDef>> units = spawn.units;
    keep_to_cap(game, units, spawn.side);
    if (spawn.side == kRaiders) game.world.colony(kRaiders).morale = kOne;
    Squad squad;
    for (const Amount<UnitDef>& some : units) {
        const auto count = static_cast<std::size_t>(some.count);
        const std::vector<Place> places = places_to_spawn_at(game, area, game.rules[game.rules[some.kind].gait], count);
        for (std::size_t each = 0; each < count; ++each) {
            squad.push_back(people::spawn_unit(game, some.kind, spawn.side, places[each % places.size()]).id);
            give_tag(game.world, spawn.tag, squad.back());
        }
    }
    const bool is_raiding = spawn.side == kRaiders && spawn.is_raiding;
    enrol(game, squad, spawn.faction, is_raiding);
    if (!spawn.vehicles.empty() && game.world.units.size() >= kMostUnitsSpawned)
        return game.tell_everybody(on_top(area.middle()), notice::SpawningCapped{});
    const Angle heading = bearing(area.middle(), game.world.colony(kFirstSide).home);
    enrol(game, park_vehicles(game, spawn.vehicles, spawn.side, area.middle(), heading, spawn.tag), spawn.faction,
          is_raiding);
}

}  // namespace gabion::scenario
