// Whether and from where a plan can be worked.
#pragma once

#include <optional>

#include "sim/colony/plans.hpp"

namespace gabion::colony {

/// The structure that a plan to cut or take down would remove next, from the top down.
[[nodiscard]] const Structure* removable(const Game& game, const Plan& plan);
/// How far above or below his feet a miner begins the floor of a gallery.
constexpr Millimetres kTunnelReach = 750_mm;

/// The places beside a plan from which it could be worked, by whoever can get there.
[[nodiscard]] boost::container::static_vector<Place, 8> stands_beside(const Game& game, const Plan& plan);

struct Site {
    Stall stall = Stall::none;
    /// Where the worker should stand; or, for those in the way, where they would be clear.
    Place stand{};
    /// Those whom the work would drop or shut in.
    std::vector<Id<Unit>> in_the_way{};
};

/// Checks all but the goods. Work never drops or shuts in one of the worker's side, or another of its plans.
[[nodiscard]] Site survey(const Game& game, const Plan& plan, const Unit& worker);

}  // namespace gabion::colony
