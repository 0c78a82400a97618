// Whatever stands, lies or grows on the tiles.
#pragma once

#include "render/frame.hpp"
#include "render/paint/batch.hpp"
#include "render/world/air.hpp"

namespace gabion::render {

/// One structure, joined to its neighbours and turned to suit the ground. Plans and ghosts use it too.
void draw_structure(Batch& batch, const Game& game, const StructureDef& def, TilePos tile, std::uint8_t facing,
                    Tint tint, Point offset = {});

/// All that people stand over: floors, fittings, structures, vines and goods.
void draw_scenery(Batch& batch, const Game& game, TileRect area);
/// Roofs thin out over whoever is under them, and near the cursor.
void draw_roofs(Batch& batch, const Game& game, TileRect area, Point cursor);
void draw_fires(Batch& batch, const Frame& frame, TileRect area, std::vector<Light>& lights);

}  // namespace gabion::render
