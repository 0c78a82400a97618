// Whether and from where a plan can be worked.
#pragma once

#include <optional>

#include "sim/colony/plans.hpp"

namespace gabion::colony {

/// The structure that a plan to cut or take down would remove next, from the top down.
[[nodiscard]] const Structure* removable(const Game& game, const Plan& plan);
struct Site {
    Stall stall = Stall::none;
    /// Where the worker should stand, if there is no stall.
    Place stand;
    /// Whether the work would shut in the worker too. `stand` is then the way out.
    bool inside = false;
};

/// Checks all but the goods. Work never shuts in one of the worker's side, or another of its plans.
[[nodiscard]] Site survey(const Game& game, const Plan& plan, const Unit& worker);

}  // namespace gabion::colony
