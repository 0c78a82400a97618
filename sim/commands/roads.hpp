// The command that lays a road.
#pragma once

#include "sim/game/game.hpp"
#include "sim/terrain/roads.hpp"

namespace gabion::commands {

Verdict check_kind(const Game& game, Side side, const order::Road& road);
void apply_kind(Game& game, Side side, const order::Road& road);

/// The tiles that the road still needs work on, or why it cannot be laid.
[[nodiscard]] OrRefusal<std::vector<terrain::RoadTile>> road_work(const Game& game, const order::Road& road);

}  // namespace gabion::commands
