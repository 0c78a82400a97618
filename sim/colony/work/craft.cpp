// Making one batch of a recipe at its station.
#include "sim/colony/bills.hpp"
#include "sim/colony/plans.hpp"
#include "sim/game/goods.hpp"

namespace gabion::colony {

namespace {

class CraftWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& game, const Plan& plan) const override {
        return game.rules[plan.recipe].category;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return !game.world.structures.holds(plan.piece);
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& plan) const override {
        return game.rules[plan.recipe].work;
    }

    void finish_step(Game& game, const Unit& worker, Plan& plan) const override {
        use_up_makings(game, plan);
        make_goods(game, worker.place(), game.rules[plan.recipe].output);
        plan.piece = {};
        if (bill_for(game, plan.side, plan.recipe).make == 0) return;
        std::int32_t& left = edit_bill(game, plan.side, plan.recipe).make;
        left = std::max(0, left - game.rules[plan.recipe].output.count);
    }

    [[nodiscard]] std::span<const Goods> makings(const Game& game, const Plan& plan) const override {
        return game.rules[plan.recipe].inputs;
    }
};

}  // namespace

const WorkType& craft_work() {
    static const CraftWork kType;
    return kType;
}

}  // namespace gabion::colony
