// The work that a colony sees for itself: repairs, fields, workshops, fires, the beacon and the dead.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::colony {

/// Once a second, posts a plan for each chore that wants doing, and clears away those that no longer do.
void post_chores(Context& game);

/// Adds the plan under the trade that does it.
void post_plan(Context& game, Plan plan);
[[nodiscard]] Trade trade_for(const Context& game, const Plan& plan);

[[nodiscard]] std::int32_t kept_of(const Context& game, Side side, Ref<RecipeDef> recipe);
/// Why the side is making none of it though it has too few; empty otherwise.
[[nodiscard]] std::string explain_bill(const Context& game, Side side, const RecipeDef& recipe,
                                       std::span<const std::int64_t> stock);

}  // namespace gabion::colony
