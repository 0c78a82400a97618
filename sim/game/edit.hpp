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
/// Takes a voxel out from under the surface, and returns it. It must have one above it and one below. The gallery
/// that it opens or enlarges is then known to the digger's side.
Voxel hollow_out(Game& game, TilePos tile, Level level, Side digger);
/// Takes away all that lies over the tile's gallery, and returns how thick it was. What was in the gallery is left on
/// top.
Millimetres remove_roof(Game& game, TilePos tile);
/// For an editor, which rewrites the ground outright. The ledger is not kept.
void replace_column(Game& game, TilePos tile, const VoxelColumn& column);
/// Makes the tile's gallery known to the side and its allies. False if there is none, or they knew of it.
bool reveal_gallery(Game& game, TilePos tile, Side side);
/// Enters earth in the ledger as brought onto the map, or if it is negative as taken off it.
inline void account_earth(Game& game, Millimetres depth) { game.caches.earth += depth.value; }

/// Adds or removes debris as far as there is room or debris, and returns the change.
Millimetres shift_debris(Game& game, TilePos tile, Millimetres change);
/// For the debris sweep, which keeps `ground` true by itself.
void debris_band_changed(Game& game, TilePos tile);
void set_vines(Game& game, TilePos tile, std::int32_t growth);

const Structure& place_structure(Game& game, Ref<StructureDef> kind, Owner owner, Place place, Millimetres base,
                                 std::uint8_t facing = 0);
void remove_structure(Game& game, Id<Structure> id);
/// Leaves the weapon lying there, to go off when its fuse has burnt.
inline void light_fuse(Game& game, Ref<WeaponDef> weapon, Position at) {
    game.world.projectiles.add({.id = {}, .weapon = weapon, .at = at, .velocity = {}, .launched = game.world.tick});
}
void set_sluice(Game& game, Id<Structure> id, bool open);

/// Adds water that was not on the map, or takes some off it, as far as there is room or water. Returns the change.
Millimetres shift_water(Game& game, Place place, Millimetres change);
/// For water that is moving from place to place. `basin` is one that `Game::basin` gives.
void move_water(Game& game, Place basin, Millimetres change);
void set_gas(Game& game, Place basin, Millimetres depth);
void set_wading(Game& game, Place place, Wading band);
void set_mire(Game& game, TilePos tile, Mire band);
void set_fire(Game& game, TilePos tile, std::int32_t rounds);

void move_unit(Game& game, Unit& unit, Position to, Storey storey = Storey::top);
/// It forgets whatever it was doing, and leaves its weapons and armour on the ground.
void disarm_into(Game& game, Unit& unit, Side side);
/// The unit's belongings go with it.
void remove_unit(Game& game, Id<Unit> id);

void add_plan(Game& game, const Plan& plan);
void remove_plan(Game& game, Id<Plan> id);
void set_parked(Game& game, Plan& plan, bool parked);
void set_category(Game& game, Plan& plan, WorkCategory category);

}  // namespace gabion
