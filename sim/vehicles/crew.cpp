#include "sim/vehicles/crew.hpp"

#include "sim/colony/jobs.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/spawn.hpp"

namespace gabion::vehicles {
namespace {

constexpr std::int32_t kFarthestExit = 6;

bool can_pass(const Game& game, const Unit& unit, Place from, Place to) {
    const Structure* piece = game.piece(to, Slot::structure);
    return game.standable(to) && game.routes(unit).can_step(from, to) &&
           (piece == nullptr || !game.rules[piece->kind].door);
}

/// The tiles under the hull and those one step off it, nearest to its middle first.
std::vector<Place> ways_off(const Game& game, const Unit& unit, const Vehicle& vehicle) {
    const auto hull = hull_tiles(game.world, game.rules, vehicle);
    return flood(game, vehicle.place(), kFarthestExit, SIZE_MAX, [&](Place from, Place to) {
        return std::find(hull.begin(), hull.end(), from) != hull.end() && can_pass(game, unit, from, to);
    });
}

void set_down(Game& game, Unit& rider, Place place) {
    Vehicle& vehicle = game.world.vehicles[rider.vehicle];
    if (is_driver(vehicle, rider)) vehicle.walk = {};
    std::erase(vehicle.crew, rider.id);
    rider.vehicle = {};
    rider.aim = {};
    move_unit(game, rider, game.on_surface(place));
}

void lay_gun(Game& game, Vehicle& vehicle) {
    Unit& gunner = game.world.units[vehicle.crew.back()];
    const Angle wanted = gunner.aim ? gunner.facing : vehicle.heading;
    vehicle.turret = turned_toward(vehicle.turret, wanted, game.rules[vehicle.kind].traverse_a_second / kSecond.value);
    // Aiming starts from where the gunner faced before, so the first tick of it never counts as on target.
    if (gunner.aim && (vehicle.turret != wanted || gunner.aim.since == game.world.tick))
        gunner.ready_at = std::max(gunner.ready_at, game.world.tick + 1_ticks);
}

}  // namespace

bool is_beside(const Game& game, const Unit& unit, const Vehicle& vehicle) {
    if (steps_between(unit.place(), vehicle.place()) > kFarthestExit) return false;
    const std::vector<Place> ways = ways_off(game, unit, vehicle);
    return std::find(ways.begin(), ways.end(), unit.place()) != ways.end();
}

bool get_on(Game& game, Unit& unit, Vehicle& vehicle) {
    if (std::ssize(vehicle.crew) >= game.rules[vehicle.kind].seats) return false;
    colony::stop_work(game, unit);
    vehicle.crew.push_back(unit.id);
    vehicle.side = unit.side;
    unit.vehicle = vehicle.id;
    unit.walk = {};
    unit.aim = {};
    unit.stance = Stance::standing;
    move_unit(game, unit, vehicle.at);
    return true;
}

std::optional<Place> exit_for(const Game& game, const Unit& rider) {
    std::optional<Place> crowded;
    for (const Place tile : ways_off(game, rider, game.world.vehicles[rider.vehicle])) {
        if (game.caches.hulls[tile] > 0) continue;
        if (game.caches.bodies[tile] == 0 && game.world.land.fire[tile] == 0) return tile;
        crowded = crowded.value_or(tile);
    }
    return crowded;
}

bool get_off(Game& game, Unit& rider) {
    const auto exit = exit_for(game, rider);
    if (exit) set_down(game, rider, *exit);
    return exit.has_value();
}

void throw_off(Game& game, Unit& rider, Health damage) {
    const Vehicle& vehicle = game.world.vehicles[rider.vehicle];
    const Place start = vehicle.speed > kCrawl ? vehicle.place() : exit_for(game, rider).value_or(vehicle.place());
    std::vector<Place> tumble{start};
    // The rider goes as far as the vehicle would have in half a second.
    for (Millimetres far = 400_mm; far <= Millimetres{vehicle.speed.value / 2}; far += 400_mm) {
        const Position point =
            centre_of(start, {}) + Position{far * cos(vehicle.heading), far * sin(vehicle.heading), {}};
        const Place next = on_top(game.world.bounds().clamp(point.tile()));
        if (next == tumble.back()) continue;
        if (!can_pass(game, rider, tumble.back(), next) ||
            game.surface(next) - game.surface(tumble.back()) > kVoxelHeight)
            break;
        tumble.push_back(next);
    }
    std::reverse(tumble.begin(), tumble.end());
    set_down(game, rider, start);
    rider.walk = {Pace::walking, tumble.front(), tumble};
    rider.spill = Spill::tumbling;
    rider.stance = Stance::prone;
    rider.orders.clear();
    game.pending.hits.push_back({rider.id, damage, {Harm::crash}});
}

std::int32_t crew_size(const VehicleDef& def) {
    std::int32_t crew = 0;
    for (const Amount<UnitDef>& riders : def.crew) crew = std::min(def.seats, crew + riders.count);
    return crew;
}

Vehicle& spawn_crewed_vehicle(Game& game, Ref<VehicleDef> kind, Side side, Place place, Angle heading) {
    Vehicle& vehicle = spawn_vehicle(game, kind, side, place, heading);
    for (const auto& [rider, count] : game.rules[kind].crew) {
        for (std::int32_t i = 0;
             i < count && std::ssize(vehicle.crew) < game.rules[kind].seats && game.world.units.size() < kMostUnits;
             ++i) {
            Unit& unit = people::spawn_unit(game, rider, side, place);
            unit.drafted = side != kRaiders;
            get_on(game, unit, vehicle);
        }
    }
    return vehicle;
}

void update_crew(Game& game, Vehicle& vehicle) {
    std::erase_if(vehicle.crew, [&](Id<Unit> id) {
        return !game.world.units.holds(id) || game.world.units[id].vehicle != vehicle.id;
    });
    for (std::size_t seat = vehicle.crew.size(); seat-- > 0;) {
        if (Unit& rider = game.world.units[vehicle.crew[seat]]; rider.downed) get_off(game, rider);
    }
    if (vehicle.crew.empty() || game.world.units[vehicle.crew.front()].downed) vehicle.walk = {};
    if (!vehicle.crew.empty() && !vehicle.arms.empty()) lay_gun(game, vehicle);
}

}  // namespace gabion::vehicles
