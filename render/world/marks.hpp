// What the player is told on the ground about the colony: its stores and plans, and who is selected.
#pragma once

#include "render/input/controls.hpp"
#include "render/world/people.hpp"

namespace gabion::render {

void mark_tile(const Stage& stage, TilePos tile, Tint tint);
/// A structure that is not built yet.
void add_ghost(const Stage& stage, Ref<StructureDef> kind, Place place, std::uint8_t facing, Tint tint);

void add_stores(const Stage& stage);
void add_plans(const Stage& stage);
void add_selection(const Stage& stage, const Controls& controls, const People& people);

}  // namespace gabion::render
