#include "sim/vehicles/damage.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::vehicles {
namespace {

void spill(Game& game, const Vehicle& vehicle, Part& part) {
    for (const Goods& goods : std::exchange(part.cargo, {})) drop_goods(game, vehicle.place(), goods);
}

/// The wreck lies along its keel, wherever nobody is and nothing stands.
void leave_wreck(Game& game, const Vehicle& vehicle) {
    const VehicleDef& def = game.rules[vehicle.kind];
    if (!def.wreck) return;
    const std::int32_t half = (def.length / kTileSide - 1) / 2;
    for (std::int32_t along = -half; along <= half; ++along) {
        const Position point =
            centre_of(vehicle.tile(), {}) +
            Position{kTileSide * along * cos(vehicle.heading), kTileSide * along * sin(vehicle.heading), {}};
        const TilePos tile = game.world.bounds().clamp(point.tile());
        const Structure* floor = game.piece(on_top(tile), Slot::floor);
        if (game.piece(on_top(tile), game.rules[def.wreck].slot) != nullptr || game.caches.bodies[tile] > 0 ||
            game.caches.hulls[tile] > 0)
            continue;
        const Millimetres base = floor != nullptr ? game.top_of(*floor) : game.top(tile);
        if (base <= kHighestBase)
            place_structure(game, def.wreck, kNobody, on_top(tile), base, facing_of(vehicle.heading));
    }
}

void destroy(Game& game, Vehicle& vehicle) {
    const VehicleDef& def = game.rules[vehicle.kind];
    vehicle.speed = {};
    for (const Id<Unit> id : std::vector(vehicle.crew)) {
        if (Unit* rider = game.world.units.find(id); rider != nullptr && rider->vehicle == vehicle.id)
            throw_off(game, *rider, game.tuning().crash_damage);
    }
    const Vehicle lost = vehicle;
    remove_vehicle(game, vehicle.id);
    leave_wreck(game, lost);
    for (Part part : lost.parts) spill(game, lost, part);
    // As a shell with its fuse lit, so that a chain runs on over the next ticks.
    if (def.explodes_as)
        game.world.projectiles.add({{},
                                    def.explodes_as,
                                    {lost.at.x, lost.at.y, game.surface(lost.place()) + def.height + kTileSide / 2},
                                    {},
                                    game.world.tick});
    game.events.emplace_back(event::Collapse{Owner::of(lost.side), def.material, lost.at});
    game.tell(lost.side, lost.place(), notice::VehicleDestroyed{lost.kind, lost.side});
}

}  // namespace

void apply_damage(Game& game) {
    if (is_due(game.world.tick, game.tuning().fire_period)) {
        for (const Vehicle& vehicle : game.world.vehicles) {
            if (game.world.land.fire[vehicle.tile()] > 0)
                game.pending.vehicle_damage.push_back({vehicle.id, Mount::hull, game.tuning().fire_damage});
        }
    }
    for (const VehicleDamage& harm : std::exchange(game.pending.vehicle_damage, {})) {
        Vehicle* vehicle = game.world.vehicles.find(harm.vehicle);
        if (vehicle == nullptr) continue;
        Health& health = harm.mount == Mount::hull ? vehicle->health : (*vehicle)[harm.mount].health;
        health = std::max(Health{}, health - harm.damage);
        if (health > Health{}) continue;
        if (harm.mount == Mount::hull)
            destroy(game, *vehicle);
        else
            spill(game, *vehicle, (*vehicle)[harm.mount]);
    }
}

}  // namespace gabion::vehicles
