// Moving earth by hand. What is dug out goes into a parapet, is spread as debris or becomes goods: none is lost.
#pragma once

#include <map>

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// The time that the next spadeful from this tile takes. Debris comes out first, then a voxel at a time.
[[nodiscard]] Tick spadeful_time(const Game& game, TilePos tile);
/// Digs it. Goods that it yields are left at `bank`; loose ground yields any only if `keep_spoil`.
void dig_spadeful(Game& game, TilePos tile, Place bank, Side digger, bool keep_spoil);

/// How high each bank would stand if those tiles were dug to those levels, a layer at a time, and the spoil heaped.
[[nodiscard]] std::map<TilePos, Millimetres> forecast_parapet(const Game& game, const std::map<TilePos, Level>& cuts);

/// Pulls a spadeful off the higher of two neighbours onto the lower. False if there is none that can be moved.
bool level_spadeful(Game& game, TilePos a, TilePos b);

/// Whether there is a voxel's worth of parapet or debris near enough to shovel into the tile.
[[nodiscard]] bool has_spoil_near(const Game& game, TilePos tile);
/// Adds a voxel to the tile, from that if there is any. Otherwise its earth comes from off the map, as goods do.
void fill_spadeful(Game& game, TilePos tile);

/// Scatters earth that is in hand, thinly and away from any cut. False, and nothing is done, if there is nowhere near.
bool spread_spoil(Game& game, TilePos tile, Millimetres depth);
/// Turns a voxel that has been dug out into goods, at that place.
void bag_voxel(Game& game, Place place, const MaterialDef& material);
/// Notes what the diggers will have to say of the material, or to fight.
void note_find(Game& game, Voxel material, TilePos tile, Side digger);

}  // namespace gabion::terrain
