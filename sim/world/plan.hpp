// Work that a colony wants done. Any of its people may take it up.
#pragma once

#include "sim/world/corpse.hpp"
#include "sim/world/seat.hpp"
#include "sim/world/structure.hpp"
#include "sim/world/voxels.hpp"
#include "sim/world/work.hpp"

namespace gabion {

struct Vehicle;

/// Why a plan was last put off.
enum class Stall : std::uint8_t {
    none,
    unreachable,
    lacks_goods,
    unsupported,
    awaits_digging,
    occupied,
    would_trap,
    no_progress,
    would_flood,
    awaits_props
};
GABION_NAMES(Stall, "none", "unreachable", "lacks_goods", "unsupported", "awaits_digging", "occupied", "would_trap",
             "no_progress", "would_flood", "awaits_props");

/// No order may take a game past this many.
constexpr std::size_t kMostPlans = 100'000;

/// Work wanted on one tile.
struct Plan {
    Id<Plan> id;
    Side side;
    WorkKind work = WorkKind::dig;
    Place place;
    /// For digging and tunnelling: the level of the floor, and whether to keep the spoil as goods.
    Level level = 0;
    bool keep_spoil = false;
    /// For a road, which also has a level: whether this is its surface, and not its verge.
    bool paves = false;
    /// For building.
    Ref<StructureDef> structure;
    std::uint8_t facing = 0;
    std::vector<Goods> delivered;
    Tick progress;
    Id<Unit> worker;
    Stall stall = Stall::none;
    Tick retry_at;
    WorkCategory category = WorkCategory::dig;
    /// What a chore is done to, and for crafting what is made.
    Id<Structure> piece;
    Id<Corpse> corpse;
    Id<Vehicle> vehicle;
    Ref<RecipeDef> recipe;
    /// Who ordered it, so that it is drawn in that player's colour.
    Seat author;
    /// Nobody in the colony could do it as things stand, so no worker looks at it until that changes.
    bool parked = false;
    /// For a tunnel: where it strikes ore, the gallery goes on after the vein.
    bool follows_ore = false;
    GABION_FIELDS(id, side, work, place, level, keep_spoil, paves, structure, facing, delivered, progress, worker,
                  stall, retry_at, category, piece, corpse, vehicle, recipe, author, parked, follows_ore);
};

}  // namespace gabion
