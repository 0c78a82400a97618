// Mending a damaged structure.
#include "sim/colony/plans.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {

namespace {

class RepairWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::repair;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        const Structure* piece = game.world.structures.find(plan.piece);
        return piece == nullptr || piece->health >= game.rules[piece->kind].health;
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& plan) const override {
        const Structure* piece = game.world.structures.find(plan.piece);
        return piece != nullptr ? game.rules[piece->kind].work : game.tuning().cut_time;
    }

    void finish_step(Game& game, const Unit& /*worker*/, Plan& plan) const override {
        Structure& piece = game.world.structures[plan.piece];
        const Health whole = game.rules[piece.kind].health;
        piece.health = std::min(whole, piece.health + std::max(Health{1}, whole * game.tuning().repair_step));
    }
};

}  // namespace

const WorkType& repair_work() {
    static const RepairWork kType;
    return kType;
}

}  // namespace gabion::colony
