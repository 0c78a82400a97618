// Mending a vehicle, changing its panels, and bringing ammunition for its gun.
#include "sim/colony/plans.hpp"
#include "sim/game/goods.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {

namespace {

/// What one step does: fits `part` there or takes the panel off, or else mends what is there.
struct Service {
    Mount mount = Mount::hull;
    bool refits = false;
    Ref<PartDef> part{};
    /// If set, the step does neither, and loads this gun with a packet.
    Ref<WeaponDef> rearms{};
};

/// Repairs come first, so that a panel that cannot be paid for holds none up.
std::optional<Service> next_service(const Rules& rules, const Vehicle& vehicle) {
    for (std::size_t mount = vehicle.parts.size(); mount-- > 0;) {
        const Part& part = vehicle.parts[mount];
        // A panel that has been shot away has to be made again.
        if (part.kind && part.health < rules[part.kind].health && (part.works() || mount >= kFlankCount))
            return Service{static_cast<Mount>(mount)};
    }
    if (vehicle.health < rules[vehicle.kind].health) return Service{};
    for (std::size_t flank = 0; flank < kFlankCount; ++flank) {
        const Mount mount = panel_on(static_cast<Flank>(flank));
        const Part& panel = vehicle[mount];
        if ((panel.works() ? panel.kind : Ref<PartDef>{}) != vehicle.wanted[flank])
            return Service{mount, true, vehicle.wanted[flank]};
    }
    for (const Arm& arm : vehicle.arms) {
        const WeaponDef& gun = rules[arm.weapon];
        if (gun.ammo && arm.loaded + arm.spare + gun.rounds_each <= gun.rounds) return Service{.rearms = arm.weapon};
    }
    return std::nullopt;
}

/// Nothing once the plan's vehicle has gone, or moved, or needs no more.
std::optional<Service> service_for(const Game& game, const Plan& plan) {
    const Vehicle* vehicle = game.world.vehicles.find(plan.vehicle);
    return vehicle != nullptr && vehicle->place() == plan.place ? next_service(game.rules, *vehicle) : std::nullopt;
}

void carry_out_service(Game& game, const Plan& plan) {
    const auto service = service_for(game, plan);
    if (!service) return;
    Vehicle& vehicle = game.world.vehicles[plan.vehicle];
    if (service->rearms) {
        Arm& gun = vehicle.arms.front();
        const std::int32_t rounds = gun.loaded + gun.spare + game.rules[gun.weapon].rounds_each;
        gun.loaded = std::min(rounds, game.rules[gun.weapon].magazine);
        gun.spare = rounds - gun.loaded;
        return;
    }
    const auto mend = [&](Health& health, Health whole) {
        health = std::min(whole, health + std::max(Health{1}, whole * game.tuning().repair_step));
    };
    if (service->mount == Mount::hull) return mend(vehicle.health, game.rules[vehicle.kind].health);
    Part& part = vehicle[service->mount];
    if (!service->refits) return mend(part.health, game.rules[part.kind].health);
    for (const Goods& goods : part.cargo) drop_goods(game, vehicle.place(), goods);
    if (part.works()) {
        for (const Goods& goods : game.rules[part.kind].cost) make_goods(game, vehicle.place(), goods);
    }
    part = {service->part, service->part ? game.rules[service->part].health : Health{}};
}

class ServiceWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::repair;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return !service_for(game, plan);
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& /*plan*/) const override {
        return game.tuning().service_time;
    }

    void finish_step(Game& game, const Unit& /*worker*/, Plan& plan) const override {
        carry_out_service(game, plan);
        use_up_makings(game, plan);
    }

    [[nodiscard]] std::span<const Goods> makings(const Game& game, const Plan& plan) const override {
        const auto service = service_for(game, plan);
        if (service && service->rearms) return {&game.rules[service->rearms].packet, 1};
        if (!service || !service->part) return {};
        return game.rules[service->part].cost;
    }
};

}  // namespace

const WorkType& service_work() {
    static const ServiceWork kType;
    return kType;
}

}  // namespace gabion::colony
