// One round of musketry drill.
#include "sim/colony/work_type.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

class DrillWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::drill;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return !game.world.structures.holds(plan.piece);
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& /*plan*/) const override {
        return game.tuning().study_time;
    }

    void finish_step(Game& game, const Unit& worker, Plan& plan) const override {
        people::practise(game.world.units[worker.id], Skill::shooting, game.tuning().drill_practice);
        plan.piece = {};
    }
};

}  // namespace

const WorkType& drill_work() {
    static const DrillWork kType;
    return kType;
}

}  // namespace gabion::colony
