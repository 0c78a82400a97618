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

/// A change that work is about to make at one place.
struct Undermining {
    Place place;
    /// The top voxel goes.
    bool lowers_ground = false;
    Id<Structure> removes{};
};

/// Every structure that would be gone afterwards, the one removed included.
[[nodiscard]] std::vector<Id<Structure>> would_fall(const Game& game, const Undermining& change);

/// Takes a structure away cleanly, leaving all of its salvage.
void dismantle(Game& game, Id<Structure> id);
/// Brings it down, leaving rubble and some of its salvage.
void collapse(Game& game, Id<Structure> id);

/// Applies the tick's harm to structures, then brings down whatever is broken or has lost its support.
void settle_structures(Game& game);

}  // namespace gabion::terrain
