// Whether the ceiling of a gallery stands, and what happens when it does not.
//
// A ceiling reaches so many tiles from a wall or a prop, by its material, and fewer if it is thin. One that is beyond
// that creaks for a while, in which it can still be propped, and then falls. All that lay over it becomes debris.
#pragma once

#include <map>

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// Galleries that are yet to be dug, each with the level of its floor.
using Excavation = std::map<TilePos, Level>;

/// The thickness of the earth over the tile's gallery.
[[nodiscard]] inline Millimetres cover_of(const Game& game, TilePos tile) {
    return game.top(tile) - game.ceiling(beneath(tile));
}
[[nodiscard]] bool is_shellproof(const Game& game, Place place);

/// Whether the ceiling of the tile's gallery would stand once `more` is dug. The tile may be one of those.
[[nodiscard]] bool ceiling_stands(const Game& game, TilePos tile, const Excavation& more = {});
/// The tiles of gallery, dug or to be dug, whose ceilings `more` would leave unsupported.
[[nodiscard]] std::vector<TilePos> unsupported_by(const Game& game, const Excavation& more);

/// Once a second: sets creaking the ceilings that do not stand, and brings down those whose time is up.
void strain_ceilings(Game& game);
/// Brings the ceiling down now, and buries whoever is under it.
void fall_in(Game& game, TilePos tile);

}  // namespace gabion::terrain
