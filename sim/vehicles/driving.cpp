#include "sim/vehicles/driving.hpp"

#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/map/line.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/vehicles/crew.hpp"
#include "sim/vehicles/motion.hpp"

namespace gabion::vehicles {
namespace {

/// How far from its mark a vehicle may stop and count as there.
constexpr std::int32_t kNearEnough = 3;

/// Its own tile, or if the ground has changed under it, the nearest good one that it can struggle to.
std::optional<Place> firm_start(const Game& game, const Vehicle& vehicle) {
    const RouteMap& map = game.drives(vehicle);
    if (map.label(vehicle.place()) != 0) return vehicle.place();
    const auto passable = [&](Place from, Place to) { return can_struggle(game, vehicle, from, to); };
    for (const Place place : flood(game, vehicle.place(), kNearEnough, SIZE_MAX, passable)) {
        if (map.label(place) != 0 && is_straight(vehicle.place(), place, passable)) return place;
    }
    return std::nullopt;
}

/// Where there is no way round a parked vehicle, the route ends short of it. One that it starts beside does not count.
void follow_route(const Game& game, Vehicle& vehicle, std::vector<Place> route) {
    const auto is_barred = [&](Place place) { return is_fouled(game, vehicle, place); };
    const auto clear = std::find_if_not(route.rbegin(), route.rend(), is_barred);
    if (const auto barred = std::find_if(clear, route.rend(), is_barred); barred != route.rend()) {
        const std::ptrdiff_t nose = game.rules[vehicle.kind].length / kTileSide / 2 - berth_of(game, vehicle);
        const std::ptrdiff_t kept = barred - route.rbegin() - std::max<std::ptrdiff_t>(0, nose);
        if (kept <= kNearEnough) {
            vehicle.barred_until = game.world.tick + game.tuning().think_period * 4;
            return;
        }
        route.erase(route.begin(), route.end() - kept);
    }
    const Place goal = route.front();
    vehicle.walk = {Pace::walking, goal, std::move(route)};
}

}  // namespace

Place nearest_drivable(const Game& game, const Vehicle& vehicle, Place goal) {
    const auto start = firm_start(game, vehicle);
    if (!start) return vehicle.place();
    return nearest_connected(game, game.drives(vehicle), *start, goal).value_or(vehicle.place());
}

Verdict check_can_reach(const Game& game, const Vehicle& vehicle, Place goal) {
    const VehicleDef& def = game.rules[vehicle.kind];
    if (!vehicle.can_roll())
        return refuse({.cause = RefusalCause::gear_broken, .subject = vehicle.kind, .object = def.gear});
    if (goal.is_under()) return refuse(RefusalCause::no_way);
    if (!firm_start(game, vehicle))
        return refuse(game.mire(vehicle.place()) == Mire::bog ? RefusalCause::bogged : RefusalCause::stuck,
                      vehicle.kind);
    const Place nearest = nearest_drivable(game, vehicle, goal);
    const VehicleTerrain ground = vehicle_terrain(game, def);
    if (nearest == goal || (game.drives(vehicle).label(goal) == 0 && steps_between(nearest, goal) <= ground.reach()))
        return {};
    for (const TilePos tile : tiles_along(nearest, goal)) {
        const auto blocked = [&](RefusalCause cause) {
            return refuse({.cause = cause, .subject = vehicle.kind, .tile = tile});
        };
        switch (ground.obstacle(tile)) {
            case Obstacle::none: break;
            case Obstacle::structure: return blocked(RefusalCause::no_room_to_pass);
            case Obstacle::step:
                return blocked(def.tracked ? RefusalCause::step_in_the_way : RefusalCause::step_stops_wheels);
            case Obstacle::slope: return blocked(RefusalCause::slope_too_steep);
            case Obstacle::water: return blocked(RefusalCause::water_too_deep);
            case Obstacle::mire: return blocked(RefusalCause::ground_too_soft);
        }
    }
    return refuse(RefusalCause::cut_off, vehicle.kind);
}

std::optional<std::vector<Place>> route_to(const Game& game, path::RouteFinder& finder, const Vehicle& vehicle,
                                           Place goal) {
    const auto start = firm_start(game, vehicle);
    const path::Wariness wary{.side = vehicle.side, .vehicle = vehicle.id, .berth = berth_of(game, vehicle) + 1};
    return start ? finder.find(game, {game.drives(vehicle)}, *start, goal, wary) : std::nullopt;
}

std::optional<Place> course_toward(const Game& game, const Vehicle& vehicle, Place goal) {
    if (game.world.tick < vehicle.barred_until) return std::nullopt;
    const bool under_way = vehicle.walk.pace != Pace::halted;
    if (under_way && steps_between(vehicle.walk.goal, goal) * 4 <= steps_between(vehicle.place(), goal))
        return vehicle.walk.goal;
    const Place place = nearest_drivable(game, vehicle, goal);
    if (under_way && place == vehicle.walk.goal) return place;
    const bool there =
        steps_between(place, vehicle.place()) <= 1 ||
        (steps_between(place, vehicle.place()) <= kNearEnough && vehicle_at(game, place, vehicle.id) != nullptr);
    return there || !vehicle.can_roll() ? std::nullopt : std::optional(place);
}

void set_course(Vehicle& vehicle, std::optional<Place> goal) {
    if (!goal)
        vehicle.walk = {};
    else if (vehicle.walk.pace == Pace::halted || vehicle.walk.goal != *goal)
        vehicle.walk = {Pace::awaiting_route, *goal, {}};
}

void drive_vehicles(Game& game, path::RouteFinder& finder) {
    for (Vehicle& vehicle : game.world.vehicles) {
        update_crew(game, vehicle);
        if (!vehicle.can_roll()) vehicle.walk = {};
        if (vehicle.walk.pace == Pace::awaiting_route) {
            auto route = route_to(game, finder, vehicle, vehicle.walk.goal);
            vehicle.walk = {};
            if (route) follow_route(game, vehicle, std::move(*route));
        }
        move_one_tick(game, vehicle);
    }
}

}  // namespace gabion::vehicles
