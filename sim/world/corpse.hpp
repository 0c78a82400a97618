// A dead unit, with the kit that has not yet been taken from it.
#pragma once

#include "sim/core/place.hpp"
#include "sim/core/pool.hpp"
#include "sim/rules/defs.hpp"
#include "sim/world/side.hpp"

namespace gabion {

struct Corpse {
    Id<Corpse> id;
    Ref<UnitDef> kind;
    Side side;
    Place place;
    Angle facing;
    std::vector<Goods> kit;
    Tick fell{};
    Ref<FactionDef> faction{};
    GABION_FIELDS(id, kind, side, place, facing, kit, fell, faction);
};

}  // namespace gabion
