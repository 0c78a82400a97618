// Taking down structures, the highest first.
#include "sim/colony/plans.hpp"
#include "sim/colony/sites.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::colony {

namespace {

class TakeDownWork final : public WorkType, public AreaOrder<order::TakeDown> {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::build;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return removable(game, plan) == nullptr;
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& plan) const override {
        const Structure* piece = removable(game, plan);
        return piece != nullptr ? game.rules[piece->kind].work : game.tuning().cut_time;
    }

    void finish_step(Game& game, const Unit& /*worker*/, Plan& plan) const override {
        if (const Structure* piece = removable(game, plan)) terrain::dismantle(game, piece->id);
    }

    [[nodiscard]] StepOutlook outlook(const Game& game, const Plan& plan, const Unit& /*worker*/) const override {
        const Structure* piece = removable(game, plan);
        return {.footing = game.caches.tiles.footing[plan.place],
                .removes = piece != nullptr ? piece->id : Id<Structure>{}};
    }

    [[nodiscard]] bool is_worked_from_inside(const Game& /*game*/, const Plan& /*plan*/,
                                             const GaitDef& /*gait*/) const override {
        return false;
    }

    [[nodiscard]] std::optional<TileRefusal> check_tile(const Game& game, Side side, const order::TakeDown& /*command*/,
                                                        Place place) const override {
        if (is_finished(game, new_plan(game, side, WorkKind::take_down, place)))
            return TileRefusal::nothing_to_take_down;
        return check_unplanned(game, side, WorkKind::take_down, place);
    }

    void apply_to_tile(Game& game, Side side, const order::TakeDown& /*command*/, Place place) const override {
        post_plan(game, new_plan(game, side, WorkKind::take_down, place));
    }
};

}  // namespace

const WorkType& take_down_work() {
    static const TakeDownWork kType;
    return kType;
}

}  // namespace gabion::colony
