// Filling a hole up to the natural level. Ordered on a road, it mends the road.
#include "sim/colony/plans.hpp"
#include "sim/colony/work/road.hpp"
#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/earthworks.hpp"

namespace gabion::colony {

namespace {

class FillWork final : public WorkType, public AreaOrder<order::Fill> {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::dig;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return !game.sunken(plan.place);
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& /*plan*/) const override {
        return game.tuning().shovel_time;
    }

    void finish_step(Game& game, const Unit& /*worker*/, Plan& plan) const override {
        if (!terrain::has_spoil_near(game, plan.place)) use_up_makings(game, plan);
        terrain::fill_spadeful(game, plan.place);
    }

    [[nodiscard]] std::span<const Goods> makings(const Game& game, const Plan& plan) const override {
        if (terrain::has_spoil_near(game, plan.place)) return {};
        return game.rules[game.tuning().spoil].yield;
    }

    [[nodiscard]] StepOutlook outlook(const Game& game, const Plan& plan, const Unit& /*worker*/) const override {
        return earthwork_outlook(game, plan.place, 1);
    }

    [[nodiscard]] std::optional<TileRefusal> check_tile(const Game& game, Side side, const order::Fill& /*command*/,
                                                        Place place) const override {
        if (const auto road = terrain::paving_at(game, place)) {
            if (terrain::is_graded(game, *road)) return TileRefusal::road_is_sound;
            return check_unplanned(game, side, WorkKind::road, place);
        }
        if (!game.sunken(place)) return TileRefusal::no_hole;
        return check_unplanned(game, side, WorkKind::fill, place);
    }

    void apply_to_tile(Game& game, Side side, const order::Fill& /*command*/, Place place) const override {
        if (const auto road = terrain::paving_at(game, place)) {
            plan_road(game, side, *road);
            return;
        }
        abandon_earthwork(game, side, place);
        post_plan(game, new_plan(game, side, WorkKind::fill, place));
    }
};

}  // namespace

const WorkType& fill_work() {
    static const FillWork kType;
    return kType;
}

}  // namespace gabion::colony
