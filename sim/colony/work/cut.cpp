// Felling trees and clearing vines.
#include "sim/colony/plans.hpp"
#include "sim/colony/sites.hpp"
#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::colony {

namespace {

class CutWork final : public WorkType, public AreaOrder<order::Cut> {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::fell;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return game.world.land.vines[plan.place] == 0 && removable(game, plan) == nullptr;
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& plan) const override {
        const Structure* piece = removable(game, plan);
        return piece != nullptr ? game.rules[piece->kind].work : game.tuning().cut_time;
    }

    void finish_step(Game& game, const Unit& /*worker*/, Plan& plan) const override {
        if (const Structure* piece = removable(game, plan))
            terrain::dismantle(game, piece->id);
        else
            set_vines(game, plan.place, 0);
    }

    [[nodiscard]] std::optional<TileRefusal> check_tile(const Game& game, Side side, const order::Cut& /*command*/,
                                                        Place place) const override {
        if (is_finished(game, new_plan(game, side, WorkKind::cut, place))) return TileRefusal::nothing_to_cut;
        return check_unplanned(game, side, WorkKind::cut, place);
    }

    void apply_to_tile(Game& game, Side side, const order::Cut& /*command*/, Place place) const override {
        post_plan(game, new_plan(game, side, WorkKind::cut, place));
    }
};

}  // namespace

const WorkType& cut_work() {
    static const CutWork kType;
    return kType;
}

}  // namespace gabion::colony
