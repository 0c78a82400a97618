// How things will stand with a soldier when an order's turn comes.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::commands {

constexpr std::size_t kLongestQueue = 32;

/// What the unit will be riding in, if anything. An order that is not queued has its turn at once.
[[nodiscard]] const Vehicle* ride_by_then(const Game& game, const Unit& unit, bool queue);
/// How many of a thrown weapon the unit will have left.
[[nodiscard]] std::int32_t throws_by_then(const Game& game, const Unit& unit, Ref<WeaponDef> weapon, bool queue);
/// Whether an earlier order may knock something down, so that a way that is shut now could be open by then.
[[nodiscard]] bool may_open_a_way(const Unit& unit, bool queue);

}  // namespace gabion::commands
