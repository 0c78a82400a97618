// Commands for scripts and the sandbox, which need nobody to carry them out.
#pragma once

#include "sim/game/game.hpp"
#include "sim/world/refusal.hpp"

namespace gabion::commands {

Verdict check_kind(const Game& game, Side side, const order::Bombard& bombard);
Verdict check_kind(const Game& game, Side side, const order::Ignite& ignite);

void apply_kind(Game& game, Side side, const order::Bombard& bombard);
void apply_kind(Game& game, Side side, const order::Ignite& ignite);

Verdict check_kind(const Game& game, Side side, const order::PlaceUnit& place);
Verdict check_kind(const Game& game, Side side, const order::PlaceVehicle& place);
Verdict check_kind(const Game& game, Side side, const order::PlaceItem& place);
Verdict check_kind(const Game& game, Side side, const order::PlaceStructure& place);
Verdict check_kind(const Game& game, Side side, const order::PlaceFog& place);
Verdict check_kind(const Game& game, Side side, const order::PlaceWater& place);
void apply_kind(Game& game, Side side, const order::PlaceWater& place);
void apply_kind(Game& game, Side side, const order::PlaceUnit& place);
void apply_kind(Game& game, Side side, const order::PlaceVehicle& place);
void apply_kind(Game& game, Side side, const order::PlaceItem& place);
void apply_kind(Game& game, Side side, const order::PlaceStructure& place);
void apply_kind(Game& game, Side side, const order::PlaceFog& place);

}  // namespace gabion::commands
