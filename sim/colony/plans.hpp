// Making, finding and removing plans of any kind.
#pragma once

#include "sim/colony/work_type.hpp"

namespace gabion::colony {

/// A plan that is not yet in the world. It bears the seat whose command is being applied, if any.
[[nodiscard]] Plan new_plan(const Game& game, Side side, WorkKind work, Place place);
/// Adds the plan, under the category that does it.
void post_plan(Game& game, Plan plan);
/// Removes a plan, leaving on the ground what had been brought to it.
void abandon_plan(Game& game, Id<Plan> id);
/// Digging, filling and roads undo one another, so a new order for one abandons the rest.
void abandon_earthwork(Game& game, Side side, Place place);

[[nodiscard]] const Plan* find_plan(const Game& game, Side side, WorkKind work, Place place);
/// `already_planned` if the side has such a plan there.
[[nodiscard]] std::optional<TileRefusal> check_unplanned(const Game& game, Side side, WorkKind work, Place place);

[[nodiscard]] inline bool is_finished(const Game& game, const Plan& plan) {
    return work_type(plan.work).is_finished(game, plan);
}
/// What still has to be brought to the plan.
[[nodiscard]] std::vector<Goods> missing_goods(const Game& game, const Plan& plan);
/// Takes what was brought to the plan out of the world.
void use_up_makings(Game& game, Plan& plan);

}  // namespace gabion::colony
