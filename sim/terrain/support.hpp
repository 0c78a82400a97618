// What holds things up, and what happens when it no longer does.
//
// Most things stand on the ground or on a floor. A floor or roof that spans is borne by a bank, wall or pillar on or
// beside its tile, or is joined to such a piece through no more than its span.
#pragma once

#include <optional>

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// The height at which it would be built here, or nothing if it would not stand.
[[nodiscard]] std::optional<Millimetres> base_for(const Game& game, const StructureDef& def, Place place);

/// Takes a structure away cleanly, leaving all of its salvage.
void dismantle(Game& game, Id<Structure> id);
/// Applies the tick's harm to structures, then brings down whatever is broken or has lost its support.
void settle_structures(Game& game);

}  // namespace gabion::terrain
