// Something built or growing, in one slot of one place.
#pragma once

#include "sim/core/place.hpp"
#include "sim/core/pool.hpp"
#include "sim/rules/defs.hpp"
#include "sim/world/side.hpp"

namespace gabion {

struct Unit;

struct Structure {
    Id<Structure> id;
    Ref<StructureDef> kind;
    Owner owner;
    Place place;
    Millimetres base;
    /// The way its face looks, in eighths of a turn clockwise from east.
    std::uint8_t facing = 0;
    Health health;
    /// Read and set through the accessors below, since its meaning depends on the kind of structure.
    Tick due{};
    /// The unit that last made for this bed. The claim holds while that unit's job names the bed.
    Id<Unit> user{};
    /// For a sluice.
    bool is_open = false;
    GABION_FIELDS(id, kind, owner, place, base, facing, health, due, user, is_open);

    // For a field.
    [[nodiscard]] bool is_sown() const { return due > 0_ticks; }
    [[nodiscard]] Tick ripe_at() const { return due; }
    void sow(Tick ripe) { due = ripe; }
    void clear_crop() { due = {}; }
    // For a beacon, or anything else that burns fuel.
    [[nodiscard]] Tick fuelled_until() const { return due; }
    void fuel_until(Tick until) { due = until; }
};

}  // namespace gabion
