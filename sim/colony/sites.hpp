// Whether and from where a plan can be worked.
#pragma once

#include <optional>

#include "sim/space/context.hpp"

namespace gabion::colony {

/// Whether what the plan asks for is already so, or can no longer be.
[[nodiscard]] bool is_finished(const Context& game, const Plan& plan);
/// The structure that a plan to cut or take down would remove next, from the top down.
[[nodiscard]] const Structure* removable(const Context& game, TilePos tile, Work work, Side side);
/// What still has to be brought to the plan.
[[nodiscard]] std::vector<Goods> missing_goods(const Context& game, const Plan& plan);

struct Site {
    Stall stall = Stall::none;
    /// Where the worker should stand, if there is no stall.
    TilePos stand;
    /// Whether he is one of those whom it would shut in. `stand` is then his way out.
    bool inside = false;
};

/// Checks all but the goods. Work never shuts in one of the worker's side, or another of its plans.
[[nodiscard]] Site survey(const Context& game, const Plan& plan, const Unit& worker);

/// Why the plan waits, in words; empty if it does not.
[[nodiscard]] std::string explain_stall(const Context& game, const Plan& plan);

}  // namespace gabion::colony
