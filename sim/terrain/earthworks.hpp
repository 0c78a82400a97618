// Moving earth by hand. What is dug out goes into a parapet, is spread as debris or becomes goods: none is lost.
#pragma once

#include <map>

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// The time that the next spadeful from this tile takes. Debris comes out first, then a voxel at a time.
[[nodiscard]] Tick spadeful_time(const Game& game, TilePos tile);
/// Digs it. Goods that it yields are left at `bank`; loose ground yields any only if `keep_spoil`.
void dig_spadeful(Game& game, TilePos tile, TilePos bank, Side digger, bool keep_spoil);

/// How high each bank would stand if those tiles were dug to those levels, a layer at a time, and the spoil heaped.
[[nodiscard]] std::map<TilePos, Millimetres> forecast_parapet(const Game& game, const std::map<TilePos, Level>& cuts);

/// Pulls a spadeful off the higher of two neighbours onto the lower. False if there is none that can be moved.
bool level_spadeful(Game& game, TilePos a, TilePos b);

/// Whether there is a voxel's worth of parapet or debris near enough to shovel into the tile.
[[nodiscard]] bool has_spoil_near(const Game& game, TilePos tile);
/// Takes that much away, for filling in.
void gather_spoil(Game& game, TilePos tile);

}  // namespace gabion::terrain
