// Beating out the fire on a tile.
#include "sim/colony/plans.hpp"
#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {

namespace {

class DouseWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::fires;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return game.world.land.fire[plan.place] == 0;
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& /*plan*/) const override {
        return game.tuning().douse_time;
    }

    [[nodiscard]] bool is_worked_from_inside(const Game& /*game*/, const Plan& /*plan*/,
                                             const GaitDef& /*gait*/) const override {
        return false;
    }

    void finish_step(Game& game, const Unit& /*worker*/, Plan& plan) const override {
        set_fire(game, plan.place, 0);
        game.world.land.grass[plan.place] = 0;
    }
};

}  // namespace

const WorkType& douse_work() {
    static const DouseWork kType;
    return kType;
}

}  // namespace gabion::colony
