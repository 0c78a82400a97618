// Every change to a tile or to where things are is made here, so that the caches stay true.
#pragma once

#include "sim/game/game.hpp"
#include "sim/game/goods.hpp"

namespace gabion {

/// Takes off the top voxel and returns it. The bottom one stays, as does what bears a vital structure, and then this
/// returns air.
Voxel remove_voxel(Game& game, TilePos tile, std::uint8_t mark);
/// False if the column is full.
bool add_voxel(Game& game, TilePos tile, Voxel material);
/// Adds or removes debris as far as there is room or debris, and returns the change.
Millimetres shift_debris(Game& game, TilePos tile, Millimetres change);
/// For the debris sweep, which keeps `ground` true by itself.
void debris_band_changed(Game& game, TilePos tile);
void set_vines(Game& game, TilePos tile, std::int32_t growth);

const Structure& place_structure(Game& game, Ref<StructureDef> kind, Owner owner, Place place, Millimetres base,
                                 std::uint8_t facing = 0);
void remove_structure(Game& game, Id<Structure> id);

void move_unit(Game& game, Unit& unit, Position to);
/// The unit's belongings go with it.
void remove_unit(Game& game, Id<Unit> id);

void add_plan(Game& game, const Plan& plan);
void remove_plan(Game& game, Id<Plan> id);
void set_parked(Game& game, Plan& plan, bool parked);
void set_category(Game& game, Plan& plan, WorkCategory category);

}  // namespace gabion
