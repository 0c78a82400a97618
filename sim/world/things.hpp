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

struct Unit;

struct Structure {
    Id<Structure> id;
    Ref<StructureDef> kind;
    Side side;
    TilePos tile;
    Millimetres base;
    /// The way its face looks, in eighths of a turn clockwise from east.
    std::uint8_t facing = 0;
    Health health;
    GABION_FIELDS(id, kind, side, tile, base, facing, health);
};

constexpr std::int32_t kLargestPile = 1'000'000;

/// Goods on the surface of a tile, at whatever height that is.
struct Pile {
    Id<Pile> id;
    TilePos tile;
    Goods goods;
    GABION_FIELDS(id, tile, goods);
};

enum class Work : std::uint8_t { dig, fill, build, cut, take_down };
GABION_NAMES(Work, "dig", "fill", "build", "cut", "take_down");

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
    /// For building.
    Ref<StructureDef> structure;
    std::uint8_t facing = 0;
    std::vector<Goods> delivered;
    Tick progress;
    Id<Unit> worker;
    Stall stall = Stall::none;
    Tick retry_at;
    GABION_FIELDS(id, side, work, tile, level, keep_spoil, structure, facing, delivered, progress, worker, stall,
                  retry_at);
};

/// A grenade or a shell.
struct Projectile {
    Id<Projectile> id;
    Ref<WeaponDef> weapon;
    Side side;
    Position at;
    /// The distance that it covers in a second.
    Position velocity;
    Tick launched;
    GABION_FIELDS(id, weapon, side, at, velocity, launched);
};

/// Something that keeps the fog around it topped up.
struct SmokeSource {
    TilePos tile;
    Ref<WeaponDef> weapon;
    Tick until;
    GABION_FIELDS(tile, weapon, until);
};

}  // namespace gabion
