#include "sim/colony/servicing.hpp"

#include "sim/space/goods.hpp"

namespace gabion::colony {

std::optional<Service> next_service(const Rules& rules, const Vehicle& vehicle) {
    for (std::size_t mount = vehicle.parts.size(); mount-- > 0;) {
        const Part& part = vehicle.parts[mount];
        // A panel that has been shot away has to be made again.
        if (part.kind && part.health < rules[part.kind].health && (part.works() || mount >= kFlankCount))
            return Service{static_cast<Mount>(mount)};
    }
    if (vehicle.health < rules[vehicle.kind].health) return Service{};
    for (std::size_t flank = 0; flank < kFlankCount; ++flank) {
        const Part& panel = vehicle.parts[flank];
        if ((panel.works() ? panel.kind : Ref<PartDef>{}) != vehicle.wanted[flank])
            return Service{static_cast<Mount>(flank), true, vehicle.wanted[flank]};
    }
    return std::nullopt;
}

std::optional<Service> service_for(const Context& game, const Plan& plan) {
    const Vehicle* vehicle = game.world.vehicles.find(plan.vehicle);
    return vehicle != nullptr && vehicle->tile() == plan.tile ? next_service(game.rules, *vehicle) : std::nullopt;
}

void carry_out_service(Context& game, const Plan& plan) {
    const auto service = service_for(game, plan);
    if (!service) return;
    Vehicle& vehicle = game.world.vehicles[plan.vehicle];
    const auto mend = [&](Health& health, Health whole) {
        health = std::min(whole, health + std::max(Health{1}, whole * game.tuning().repair_step));
    };
    if (service->mount == Mount::hull) return mend(vehicle.health, game.rules[vehicle.kind].health);
    Part& part = vehicle[service->mount];
    if (!service->refits) return mend(part.health, game.rules[part.kind].health);
    for (const Goods& goods : part.cargo) space::drop_goods(game, vehicle.tile(), goods);
    if (part.works()) {
        for (const Goods& goods : game.rules[part.kind].cost) space::make_goods(game, vehicle.tile(), goods);
    }
    part = {service->part, service->part ? game.rules[service->part].health : Health{}};
}

}  // namespace gabion::colony
