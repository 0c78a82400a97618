// Water: a depth at each place, in whole millimetres, of which none is ever lost on the way.
//
// Three things move it. Each tick some crosses every edge that has a fall, as fog does. That alone would leave a slope
// too gentle to round up to a millimetre, and could not push water up the far side of a flooded gallery. So once a
// second each pool is also levelled as a whole (pools.hpp). And every few seconds it rains, soaks and dries
// (seepage.hpp). All three visit only the chunks in which something has changed.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// One tick of all of it. It costs nothing on a dry map.
void advance_water(Game& game);
/// One sweep of the flows across edges.
void flow_water(Game& game);
/// Puts each place of the area in the band that its depth now calls for.
void update_wading(Game& game, TileRect area);

/// What water lies on: the ground, or the top of a dam.
[[nodiscard]] inline Millimetres bed_of(const Game& game, Place basin) {
    const Tiles& tiles = game.caches.tiles;
    const Hollow* gallery = tiles.gallery(basin);
    return {gallery != nullptr ? std::max(gallery->floor, gallery->weir)
                               : std::max(tiles.ground[basin], tiles.weir[basin])};
}

/// How deep the water beside the tile would stand in it, if it were open from `floor` up to `ceiling`.
[[nodiscard]] Millimetres flood_depth(const Game& game, TilePos tile, Millimetres floor,
                                      Millimetres ceiling = kOpenSky);

}  // namespace gabion::terrain
