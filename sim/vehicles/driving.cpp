#include "sim/vehicles/driving.hpp"

#include "sim/space/hulls.hpp"
#include "sim/space/line.hpp"
#include "sim/space/nearby.hpp"
#include "sim/vehicles/crew.hpp"
#include "sim/vehicles/motion.hpp"

namespace gabion::vehicles {
namespace {

/// How far from its mark a vehicle may stop and count as there.
constexpr std::int32_t kNearEnough = 3;

/// Its own tile, or if the ground has changed under it, the nearest good one that it can struggle to.
std::optional<TilePos> firm_start(const Context& game, const Vehicle& vehicle) {
    const space::RouteMap& map = game.drives(vehicle);
    if (map.label(vehicle.tile()) != 0) return vehicle.tile();
    const auto passable = [&](TilePos from, TilePos to) { return can_struggle(game, vehicle, from, to); };
    for (const TilePos tile : space::flood(game, vehicle.tile(), kNearEnough, SIZE_MAX, passable)) {
        if (map.label(tile) != 0 && is_straight(vehicle.tile(), tile, passable)) return tile;
    }
    return std::nullopt;
}

}  // namespace

TilePos nearest_drivable(const Context& game, const Vehicle& vehicle, TilePos goal) {
    constexpr std::int32_t kFarthestLook = 32;
    const auto start = firm_start(game, vehicle);
    const auto reachable = [&](TilePos tile) { return game.drives(vehicle).connects(*start, tile); };
    return start ? space::nearest_tile(game, goal, kFarthestLook, reachable).value_or(vehicle.tile()) : vehicle.tile();
}

std::string why_not_there(const Context& game, const Vehicle& vehicle, TilePos goal) {
    constexpr std::array kCauses{"there is no way through", "there is no room to pass",
                                 "a ditch or a bank is in the way", "the slope is too steep", "the ground is too soft"};
    const VehicleDef& def = game.rules[vehicle.kind];
    const std::string name = "The " + lowered(def.name);
    if (!vehicle.can_roll())
        return cat(name, " cannot move until its ", lowered(game.rules[def.gear].name), " is mended.");
    if (!firm_start(game, vehicle)) return name + " is stuck fast.";
    const TilePos nearest = nearest_drivable(game, vehicle, goal);
    const space::Treading ground = space::treading(game, def);
    if (nearest == goal || (game.drives(vehicle).label(goal) == 0 && steps_between(nearest, goal) <= ground.reach()))
        return {};
    for (const TilePos tile : space::tiles_along(nearest, goal)) {
        if (const space::Obstacle obstacle = ground.obstacle(tile); obstacle != space::Obstacle::none)
            return cat(name, " cannot get there: ", kCauses[static_cast<std::size_t>(obstacle)], " at ", tile.x, ", ",
                       tile.y,
                       obstacle == space::Obstacle::step && !def.tracked ? ". Wheels need a bridge or a road." : ".");
    }
    return cat(name, " cannot get there: ", kCauses[static_cast<std::size_t>(space::Obstacle::step)], '.');
}

std::optional<std::vector<TilePos>> route_to(const Context& game, space::RouteFinder& finder, const Vehicle& vehicle,
                                             TilePos goal) {
    const auto start = firm_start(game, vehicle);
    return start ? finder.find(game, {game.drives(vehicle)}, *start, goal, {vehicle.side}) : std::nullopt;
}

bool drive_toward(const Context& game, Vehicle& vehicle, TilePos goal) {
    const bool under_way = vehicle.walk.pace != Pace::halted;
    if (under_way && steps_between(vehicle.walk.goal, goal) * 4 <= steps_between(vehicle.tile(), goal)) return true;
    const TilePos place = nearest_drivable(game, vehicle, goal);
    if (under_way && place == vehicle.walk.goal) return true;
    const bool there =
        steps_between(place, vehicle.tile()) <= 1 ||
        (steps_between(place, vehicle.tile()) <= kNearEnough && space::vehicle_at(game, place, vehicle.id) != nullptr);
    vehicle.walk = there || !vehicle.can_roll() ? Walk{} : Walk{Pace::awaiting_route, place, {}};
    return vehicle.moving();
}

void drive_vehicles(Context& game, space::RouteFinder& finder) {
    for (Vehicle& vehicle : game.world.vehicles) {
        tend_crew(game, vehicle);
        if (!vehicle.can_roll()) vehicle.walk = {};
        if (vehicle.walk.pace == Pace::awaiting_route) {
            auto route = route_to(game, finder, vehicle, vehicle.walk.goal);
            vehicle.walk = route ? Walk{Pace::walking, vehicle.walk.goal, std::move(*route)} : Walk{};
        }
        roll_on(game, vehicle);
    }
}

}  // namespace gabion::vehicles
