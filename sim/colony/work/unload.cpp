// Emptying a vehicle that was left with its load aboard.
#include "sim/colony/plans.hpp"
#include "sim/game/goods.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

class UnloadWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::haul;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        const Vehicle* vehicle = game.world.vehicles.find(plan.vehicle);
        if (vehicle == nullptr || vehicle->place() != plan.place) return true;
        const auto is_carting = [&](Id<Unit> id) {
            const Unit* unit = game.world.units.find(id);
            const auto carts = [](const UnitOrder& order) { return order.kind == UnitOrderKind::cart; };
            return unit != nullptr && std::any_of(unit->orders.begin(), unit->orders.end(), carts);
        };
        return is_carting(vehicle->carter) || std::any_of(vehicle->crew.begin(), vehicle->crew.end(), is_carting) ||
               std::all_of(vehicle->parts.begin(), vehicle->parts.end(),
                           [](const Part& part) { return part.cargo.empty(); });
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& /*plan*/) const override {
        return game.tuning().tend_time;
    }

    void finish_step(Game& game, const Unit& worker, Plan& plan) const override {
        for (Part& part : game.world.vehicles[plan.vehicle].parts) {
            for (const Goods& goods : std::exchange(part.cargo, {})) drop_goods(game, worker.place(), goods);
        }
    }
};

}  // namespace

const WorkType& unload_work() {
    static const UnloadWork kType;
    return kType;
}

}  // namespace gabion::colony
