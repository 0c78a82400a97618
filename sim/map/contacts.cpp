#include "sim/map/contacts.hpp"

#include <ranges>

#include <boost/container/static_vector.hpp>

#include "sim/rules/rules.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion {
namespace {

using Headcount = std::array<std::int32_t, kSideCount>;

struct Watcher {
    Side side;
    bool is_hostile = false;
};
/// For each side, those that have somebody on the map and are not its friends.
using Watchers = std::array<boost::container::static_vector<Watcher, kSideCount>, kSideCount>;

Watchers list_watchers(const World& world, const Headcount& headcount) {
    Watchers watchers;
    for (Side watched; watched <= kLastSide; ++watched.value) {
        for (Side side; side <= kLastSide && headcount[watched.value] > 0; ++side.value) {
            if (headcount[side.value] > 0 && !world.friendly(side, watched))
                watchers[watched.value].push_back({side, world.relation(side, watched) == Relation::hostile});
        }
    }
    return watchers;
}

/// Returns how many of each side in the range are not down.
Headcount enter_units(Contacts& contacts, const World& world, const Tuning& tuning, const Watchers& watchers,
                      WorkRange range) {
    const Tick fresh = world.tick + tuning.think_period * 2;
    const Tick forgotten = std::max(0_ticks, world.tick - tuning.memory);
    Headcount standing{};
    for (const Unit& unit : std::span(world.units.slots).subspan(range.first, range.end - range.first)) {
        const Unit& later = world.units.ahead_of(unit, Pool<Unit>::kAhead * 2);
        __builtin_prefetch(&later);
        __builtin_prefetch(&later.sightings);
        if (!unit.id) continue;
        standing[unit.side.value] += unit.downed ? 0 : 1;
        const SpatialGrid::Entry entry{unit.id.index, static_cast<std::int16_t>(unit.tile().x),
                                       static_cast<std::int16_t>(unit.tile().y)};
        for (const auto [side, is_hostile] : watchers[unit.side.value]) {
            const Tick until = unit.sightings[side.value].until;
            if (until <= fresh) contacts.sought[side.value].add(range.number, entry);
            if (unit.downed || until <= forgotten || !is_hostile) continue;
            if (until > world.tick) contacts.seen[side.value].add(range.number, entry);
            if (!unit.routed) contacts.known[side.value].add(range.number, entry);
        }
    }
    return standing;
}

std::vector<LitGrenade> list_grenades(const World& world, const Rules& rules) {
    std::vector<LitGrenade> grenades;
    for (const Projectile& flying : world.projectiles) {
        const WeaponDef& weapon = rules[flying.weapon];
        if (!flying.author || weapon.fuse == 0_ticks || weapon.damage == Health{}) continue;
        const Tick left = flying.launched + weapon.fuse - world.tick;
        grenades.push_back(
            {flying.lands, weapon.blast_radius + kTileSide, flying.author.side, left <= rules.tuning->grenade_warning});
    }
    return grenades;
}

}  // namespace

void SpatialGrid::clear(std::size_t parts) {
    unsorted_.resize(parts);
    for (Part& part : unsorted_) part.entries.clear();
}

void SpatialGrid::sort(TileRect map) {
    std::size_t count = 0;
    for (const Part& part : unsorted_) count += part.entries.size();
    entries_.resize(count);
    columns_ = (map.width() + kSquare - 1) / kSquare;
    const auto rows = static_cast<std::size_t>((map.height() + kSquare - 1) / kSquare);
    starts_.assign(count == 0 ? 0 : rows * static_cast<std::size_t>(columns_) + 1, 0);
    const auto square = [columns = columns_](const Entry& entry) {
        return static_cast<std::uint16_t>(entry.y) / kSquare * columns + static_cast<std::uint16_t>(entry.x) / kSquare;
    };
    for (const Part& part : unsorted_) {
        for (const Entry& entry : part.entries) ++starts_[square(entry)];
    }
    for (std::uint32_t total = 0; std::uint32_t& start : starts_) start = total += start;
    for (const Part& part : std::views::reverse(unsorted_)) {
        for (const Entry& entry : std::views::reverse(part.entries)) entries_[--starts_[square(entry)]] = entry;
    }
}

void Contacts::gather(const World& world, const Rules& rules, const Headcount& headcount, Executor& executor) {
    const std::size_t ranges = count_ranges(world.units.slots.size(), kSlotsToARange);
    boost::container::static_vector<SpatialGrid*, 3 * kSideCount> grids;
    for (auto* lists : {&known, &sought, &seen}) {
        for (SpatialGrid& grid : *lists) grids.emplace_back(&grid)->clear(ranges);
    }
    const Watchers watchers = list_watchers(world, headcount);
    std::vector<Headcount> standing(ranges);
    for_each_range(executor, world.units.slots.size(), kSlotsToARange, [&](WorkRange range) {
        standing[range.number] = enter_units(*this, world, *rules.tuning, watchers, range);
    });
    strength = {};
    for (const Headcount& part : standing) std::ranges::transform(strength, part, strength.begin(), std::plus());
    Executor& sorter = ranges > 1 ? executor : Executor::serial();
    sorter.run(grids.size(), [&](std::size_t grid, std::size_t /*worker*/) { grids[grid]->sort(world.bounds()); });
    grenades = list_grenades(world, rules);
}

}  // namespace gabion
