// What stands, lies or flies on the map, apart from people.
#pragma once

#include "sim/core/pool.hpp"
#include "sim/world/voxels.hpp"

namespace gabion {

/// A colony. Side 0 is the raiders, and owns whatever nobody else does.
struct Side {
    using Stored = std::uint8_t;
    Stored value = 0;
    constexpr auto operator<=>(const Side&) const = default;
};
constexpr Side kRaiders{0};
constexpr Side kFirstSide{1};
constexpr Side kLastSide{4};
constexpr std::size_t kSideCount = kLastSide.value + 1;

/// A place at the match, which a person or a bot holds.
struct Seat {
    using Stored = std::uint8_t;
    Stored value = 0;
    constexpr auto operator<=>(const Seat&) const = default;
};

struct Unit;
struct Vehicle;

struct Structure {
    Id<Structure> id;
    Ref<StructureDef> kind;
    Side side;
    TilePos tile;
    Millimetres base;
    /// The way its face looks, in eighths of a turn clockwise from east.
    std::uint8_t facing = 0;
    Health health;
    /// When a field's crop is ripe, or 0 if it is unsown; when a beacon's fuel runs out.
    Tick due{};
    /// Who last made for this bed. It is his for as long as his own job says so.
    Id<Unit> user{};
    GABION_FIELDS(id, kind, side, tile, base, facing, health, due, user);
};

constexpr std::int32_t kLargestPile = 1'000'000;

/// Goods on the surface of a tile, at whatever height that is.
struct Pile {
    Id<Pile> id;
    TilePos tile;
    Goods goods;
    /// Who has reserved some of it. A claim lapses as soon as its owner's job no longer names the pile.
    std::vector<Id<Unit>> claims{};
    GABION_FIELDS(id, tile, goods, claims);
};

/// Priorities of stockpiles run from 1, the lowest, to this.
constexpr std::uint8_t kTopStore = 4;

/// A stockpile. Goods are only ever hauled to a higher priority, so hauling comes to rest.
struct Store {
    Id<Store> id;
    Side side;
    TilePos low;
    TilePos high;
    std::uint8_t priority = 2;
    /// The goods that it does not take.
    std::vector<Ref<ItemDef>> refuses{};
    /// The crate that it is, if it is one.
    Id<Structure> crate{};
    GABION_FIELDS(id, side, low, high, priority, refuses, crate);

    [[nodiscard]] TileRect area() const { return {low, high}; }
    [[nodiscard]] bool takes(Ref<ItemDef> kind) const {
        return std::find(refuses.begin(), refuses.end(), kind) == refuses.end();
    }
};

struct Corpse {
    Id<Corpse> id;
    Ref<UnitDef> kind;
    Side side;
    TilePos tile;
    Angle facing;
    std::vector<Goods> kit;
    GABION_FIELDS(id, kind, side, tile, facing, kit);
};

/// Players order the first six. The rest are chores, which a colony sees for itself.
enum class Work : std::uint8_t {
    dig,
    fill,
    build,
    cut,
    take_down,
    road,
    repair,
    farm,
    craft,
    douse,
    stoke,
    bury,
    service
};
GABION_NAMES(Work, "dig", "fill", "build", "cut", "take_down", "road", "repair", "farm", "craft", "douse", "stoke",
             "bury", "service");
constexpr bool is_chore(Work work) { return work >= Work::repair; }

/// Why a plan was last put off.
enum class Stall : std::uint8_t { none, unreachable, lacks_goods, unsupported, awaits_digging, occupied, would_trap };
GABION_NAMES(Stall, "none", "unreachable", "lacks_goods", "unsupported", "awaits_digging", "occupied", "would_trap");

/// Work wanted on one tile.
struct Plan {
    Id<Plan> id;
    Side side;
    Work work = Work::dig;
    TilePos tile;
    /// For digging: the level to reach, and whether to keep the spoil as goods.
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
    Trade trade = Trade::dig;
    /// What a chore is done to, and for crafting what is made.
    Id<Structure> piece;
    Id<Corpse> corpse;
    Id<Vehicle> vehicle;
    Ref<RecipeDef> recipe;
    /// Who ordered it, so that it is drawn in his colour.
    Seat author;
    GABION_FIELDS(id, side, work, tile, level, keep_spoil, paves, structure, facing, delivered, progress, worker, stall,
                  retry_at, trade, piece, corpse, vehicle, recipe, author);
};

/// A grenade or a shell.
struct Projectile {
    Id<Projectile> id;
    Ref<WeaponDef> weapon;
    Position at;
    /// The distance that it covers in a second.
    Position velocity;
    Tick launched;
    GABION_FIELDS(id, weapon, at, velocity, launched);
};

/// Something that keeps the fog around it topped up.
struct SmokeSource {
    TilePos tile;
    Ref<WeaponDef> weapon;
    Tick until;
    GABION_FIELDS(tile, weapon, until);
};

}  // namespace gabion
