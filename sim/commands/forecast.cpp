#include "sim/commands/forecast.hpp"

#include "sim/combat/firing.hpp"

namespace gabion::commands {
namespace {

std::span<const UnitOrder> orders_before(const Unit& unit, bool queue) {
    return queue ? std::span(unit.orders) : std::span<const UnitOrder>();
}

}  // namespace

const Vehicle* ride_by_then(const Game& game, const Unit& unit, bool queue) {
    Id<Vehicle> ride = unit.vehicle;
    for (const UnitOrder& order : orders_before(unit, queue)) {
        if (order.kind == UnitOrderKind::board || order.kind == UnitOrderKind::alight) ride = order.vehicle;
    }
    return game.world.vehicles.find(ride);
}

std::int32_t throws_by_then(const Game& game, const Unit& unit, Ref<WeaponDef> weapon, bool queue) {
    const Arm* arm = combat::usable_arm(game, unit, weapon);
    if (arm == nullptr) return 0;
    if (game.rules[weapon].rounds == 0) return 1;
    std::int32_t left = arm->loaded + arm->spare;
    for (const UnitOrder& order : orders_before(unit, queue)) left -= order.weapon == weapon ? 1 : 0;
    return left;
}

bool may_open_a_way(const Unit& unit, bool queue) {
    const std::span<const UnitOrder> orders = orders_before(unit, queue);
    return std::any_of(orders.begin(), orders.end(),
                       [](const UnitOrder& order) { return order.kind == UnitOrderKind::fire_at; });
}

}  // namespace gabion::commands
