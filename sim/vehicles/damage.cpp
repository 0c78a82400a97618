#include "sim/vehicles/damage.hpp"

#include "sim/space/edit.hpp"
#include "sim/space/goods.hpp"
#include "sim/space/hulls.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::vehicles {
namespace {

void spill(Context& game, const Vehicle& vehicle, Part& part) {
    for (const Goods& goods : std::exchange(part.cargo, {})) space::drop_goods(game, vehicle.tile(), goods);
}

/// The wreck lies along its keel, wherever nobody is and nothing stands.
void leave_wreck(Context& game, const Vehicle& vehicle) {
    const VehicleDef& def = game.rules[vehicle.kind];
    if (!def.wreck) return;
    const std::int32_t half = (def.length / kTileSide - 1) / 2;
    for (std::int32_t along = -half; along <= half; ++along) {
        const Position point =
            centre_of(vehicle.tile(), {}) +
            Position{kTileSide * along * cos(vehicle.heading), kTileSide * along * sin(vehicle.heading), {}};
        const TilePos tile = game.world.bounds().clamp(point.tile());
        const Structure* floor = game.piece(tile, Slot::floor);
        if (game.piece(tile, game.rules[def.wreck].slot) != nullptr || game.caches.bodies[tile] > 0 ||
            game.caches.hulls[tile] > 0)
            continue;
        const Millimetres base = floor != nullptr ? game.top_of(*floor) : game.top(tile);
        if (base <= kHighestBase)
            space::place_structure(game, def.wreck, kRaiders, tile, base, facing_of(vehicle.heading));
    }
}

void destroy(Context& game, Vehicle& vehicle) {
    const VehicleDef& def = game.rules[vehicle.kind];
    vehicle.speed = {};
    for (const Id<Unit> id : std::vector(vehicle.crew)) {
        if (Unit* rider = game.world.units.find(id); rider != nullptr && rider->vehicle == vehicle.id)
            throw_off(game, *rider, game.tuning().crash_damage);
    }
    const Vehicle lost = vehicle;
    space::remove_vehicle(game, vehicle.id);
    leave_wreck(game, lost);
    for (Part part : lost.parts) spill(game, lost, part);
    // As a shell with its fuse lit, so that a chain runs on over the next ticks.
    if (def.explodes_as)
        game.world.projectiles.add({{},
                                    def.explodes_as,
                                    {lost.at.x, lost.at.y, game.surface(lost.tile()) + def.height + kTileSide / 2},
                                    {},
                                    game.world.tick});
    game.events.push_back({.kind = Event::Kind::collapse, .at = lost.at, .side = lost.side, .material = def.material});
    game.announce(lost.side, lost.tile(),
                  cat(lost.side == kRaiders ? "Their " : "Our ", lowered(def.name), " is destroyed."));
}

}  // namespace

void settle_damage(Context& game) {
    if (is_due(game.world.tick, game.tuning().fire_period)) {
        for (const Vehicle& vehicle : game.world.vehicles) {
            if (game.world.land.fire[vehicle.tile()] > 0)
                game.agenda.dents.push_back({vehicle.id, Mount::hull, game.tuning().fire_damage});
        }
    }
    for (const Dent& dent : std::exchange(game.agenda.dents, {})) {
        Vehicle* vehicle = game.world.vehicles.find(dent.vehicle);
        if (vehicle == nullptr) continue;
        Health& health = dent.mount == Mount::hull ? vehicle->health : (*vehicle)[dent.mount].health;
        health = std::max(Health{}, health - dent.damage);
        if (health > Health{}) continue;
        if (dent.mount == Mount::hull)
            destroy(game, *vehicle);
        else
            spill(game, *vehicle, (*vehicle)[dent.mount]);
    }
}

}  // namespace gabion::vehicles
