// Sowing a field, or reaping it.
#include "sim/colony/plans.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/research.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {

namespace {

class FarmWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::farm;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        const Structure* piece = game.world.structures.find(plan.piece);
        return piece == nullptr || piece->ripe_at() > game.world.tick;
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& /*plan*/) const override {
        return game.tuning().tend_time;
    }

    void finish_step(Game& game, const Unit& worker, Plan& plan) const override {
        Structure& piece = game.world.structures[plan.piece];
        const StructureDef& def = game.rules[piece.kind];
        if (!piece.is_sown()) {
            piece.sow(game.world.tick + def.cycle);
            return;
        }
        const Fixed yield = by_research(game, plan.side, Boon::harvest);
        for (const Goods& goods : def.crop)
            make_goods(game, worker.place(), {goods.kind, (yield * goods.count + kOne / 2).of(1)});
        piece.clear_crop();
        plan.piece = {};
    }
};

}  // namespace

const WorkType& farm_work() {
    static const FarmWork kType;
    return kType;
}

}  // namespace gabion::colony
