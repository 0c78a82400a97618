// Getting out of water that is too deep to walk in. No route map goes there, so the way is found by the ground alone.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::ai {

[[nodiscard]] inline bool is_out_of_depth(const Game& game, const Unit& unit) {
    return game.wading(unit.place()) == Wading::deep && !game.swims(unit.kind);
}
/// Whether a unit that is out of its depth could make that side step.
[[nodiscard]] bool can_flounder(const Game& game, const Unit& unit, Place from, Place to);
/// For such a unit, every place from the nearest shallows back to its own. Nothing if there are none near.
[[nodiscard]] std::optional<std::vector<Place>> flounder_route(const Game& game, const Unit& unit);

}  // namespace gabion::ai
