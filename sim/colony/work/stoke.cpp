// Bringing fuel to a beacon.
#include "sim/colony/plans.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {

namespace {

class StokeWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::fires;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        const Structure* piece = game.world.structures.find(plan.piece);
        // Stoked this far ahead, it lasts out a night in which nobody can see to it.
        return piece == nullptr || piece->fuelled_until() - game.world.tick > game.rules[piece->kind].cycle * 3 / 2;
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& /*plan*/) const override {
        return game.tuning().tend_time;
    }

    void finish_step(Game& game, const Unit& /*worker*/, Plan& plan) const override {
        Structure& piece = game.world.structures[plan.piece];
        use_up_makings(game, plan);
        piece.fuel_until(std::max(piece.fuelled_until(), game.world.tick) + game.rules[piece.kind].cycle);
    }

    [[nodiscard]] std::span<const Goods> makings(const Game& game, const Plan& plan) const override {
        const Structure* piece = game.world.structures.find(plan.piece);
        if (piece == nullptr) return {};
        return game.rules[piece->kind].fuel;
    }
};

}  // namespace

const WorkType& stoke_work() {
    static const StokeWork kType;
    return kType;
}

}  // namespace gabion::colony
