// The one door for changes to tiles and to where things are. It keeps the caches true.
#pragma once

#include "sim/space/context.hpp"
#include "sim/space/goods.hpp"

namespace gabion::space {

/// Takes off the top voxel and returns it. The bottom one stays, as does what bears a vital structure, and then this
/// returns air.
Voxel remove_voxel(Context& game, TilePos tile, std::uint8_t mark);
/// False if the column is full.
bool add_voxel(Context& game, TilePos tile, Voxel material);
/// Adds or removes debris as far as there is room or debris, and returns the change.
Millimetres shift_debris(Context& game, TilePos tile, Millimetres change);
/// For the debris sweep, which keeps `ground` true by itself.
void debris_band_changed(Context& game, TilePos tile);
void set_vines(Context& game, TilePos tile, std::int32_t growth);

const Structure& place_structure(Context& game, Ref<StructureDef> kind, Side side, TilePos tile, Millimetres base,
                                 std::uint8_t facing = 0);
void remove_structure(Context& game, Id<Structure> id);

/// Adds a unit of that kind, with its arms and ammunition.
Unit& spawn_unit(Context& game, Ref<UnitDef> kind, Side side, TilePos tile);
void move_unit(Context& game, Unit& unit, Position to);
/// What he has on him goes with him.
void remove_unit(Context& game, Id<Unit> id);

void add_plan(Context& game, const Plan& plan);
void remove_plan(Context& game, Id<Plan> id);
void set_trade(Context& game, Plan& plan, Trade trade);

}  // namespace gabion::space
