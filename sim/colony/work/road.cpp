#include "sim/colony/work/road.hpp"

#include "sim/colony/plans.hpp"
#include "sim/game/nearby.hpp"

namespace gabion::colony {

namespace {

terrain::RoadTile road_tile_of(const Plan& plan) { return {plan.place, plan.level, plan.paves}; }

class RoadWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::dig;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return terrain::is_graded(game, road_tile_of(plan));
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& plan) const override {
        return terrain::grading_step_time(game, road_tile_of(plan));
    }

    void finish_step(Game& game, const Unit& /*worker*/, Plan& plan) const override {
        terrain::grade_step(game, road_tile_of(plan));
    }

    [[nodiscard]] StepOutlook outlook(const Game& game, const Plan& plan, const Unit& /*worker*/) const override {
        return earthwork_outlook(game, plan.place, std::clamp(plan.level - game.level(plan.place), -1, 1));
    }
};

}  // namespace

const WorkType& road_work() {
    static const RoadWork kType;
    return kType;
}

void plan_road(Game& game, Side side, const terrain::RoadTile& wanted) {
    const auto is_replaced = [&](const Plan& plan) {
        const bool moves_earth = plan.work == WorkKind::dig || plan.work == WorkKind::fill;
        return plan.side == side && (plan.work == WorkKind::road || (wanted.paved && moves_earth));
    };
    while (const Plan* earlier = plan_at(game, on_top(wanted.tile), is_replaced)) abandon_plan(game, earlier->id);
    if (terrain::is_graded(game, wanted)) return;
    Plan plan = new_plan(game, side, WorkKind::road, on_top(wanted.tile));
    plan.level = wanted.level;
    plan.paves = wanted.paved;
    post_plan(game, plan);
}

}  // namespace gabion::colony
