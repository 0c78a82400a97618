// What a settler has besides a body: a past, memories, friends and habits. It is kept apart from `Unit`, so that a
// battle pays nothing for it.
#pragma once

#include "sim/core/geometry.hpp"
#include "sim/core/pool.hpp"
#include "sim/rules/frontier_defs.hpp"

namespace gabion {

struct Unit;

struct Memory {
    Ref<MemoryDef> kind;
    Tick until;
    /// Whom it is of, if anybody.
    Ref<NameDef> about;
    GABION_FIELDS(kind, until, about);
};

constexpr std::int32_t kHighestRegard = 100;
constexpr std::size_t kMostBonds = 6;
constexpr std::size_t kMostMemories = 16;

/// What one settler thinks of another, to either side of 0.
struct Bond {
    Id<Unit> other;
    std::int32_t regard = 0;
    GABION_FIELDS(other, regard);
};

/// What an hour of the day is set aside for.
enum class Routine : std::uint8_t { anything, work, leisure, sleep };
GABION_NAMES(Routine, "anything", "work", "leisure", "sleep");
constexpr std::size_t kHoursInDay = 24;

struct Deeds {
    std::int32_t kills = 0;
    std::int32_t wounds_dressed = 0;
    std::int32_t attacks_survived = 0;
    std::array<Tick, kWorkCategoryCount> worked{};
    GABION_FIELDS(kills, wounds_dressed, attacks_survived, worked);
};

struct Life {
    Id<Unit> unit;
    Ref<PastDef> past;
    Tick arrived;
    std::vector<Memory> memories;
    std::vector<Bond> bonds;
    // Each of these runs from 0 to 1.
    Fixed chill;
    Fixed boredom;
    Fixed strain;
    /// A breakdown lasts until then.
    Tick broken_until;
    std::array<Routine, kHoursInDay> schedule{};
    /// The corners of the area that he keeps to, if he has one.
    bool is_confined = false;
    TilePos low;
    TilePos high;
    Deeds deeds;
    GABION_FIELDS(unit, past, arrived, memories, bonds, chill, boredom, strain, broken_until, schedule, is_confined,
                  low, high, deeds);

    [[nodiscard]] bool allows(TilePos tile) const { return !is_confined || TileRect{low, high}.contains(tile); }
};

}  // namespace gabion
