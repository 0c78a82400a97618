#include "sim/map/contacts.hpp"

#include <ranges>

#include <boost/container/static_vector.hpp>

#include "sim/rules/rules.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion {

void SpatialGrid::sort(TileRect map) {
    entries_.resize(unsorted_.size());
    columns_ = (map.width() + kSquare - 1) / kSquare;
    starts_.assign(
        unsorted_.empty() ? 0 : static_cast<std::size_t>(columns_) * ((map.height() + kSquare - 1) / kSquare) + 1, 0);
    const auto square = [&](const Entry& entry) { return entry.y / kSquare * columns_ + entry.x / kSquare; };
    for (const Entry& entry : unsorted_) ++starts_[square(entry)];
    for (std::uint32_t total = 0; std::uint32_t& start : starts_) start = total += start;
    for (const Entry& entry : std::views::reverse(unsorted_)) entries_[--starts_[square(entry)]] = entry;
}

void Contacts::gather(const World& world, const Rules& rules, const std::array<std::int32_t, kSideCount>& headcount) {
    boost::container::static_vector<Side, kSideCount> watchers;
    for (Side side; side <= kLastSide; ++side.value) {
        for (auto* lists : {&seen, &known, &sought}) (*lists)[side.value].clear();
        if (headcount[side.value] > 0) watchers.push_back(side);
    }
    strength = {};
    const Tick fresh = world.tick + rules.tuning->think_period * 2;
    const Tick forgotten = std::max(0_ticks, world.tick - rules.tuning->memory);

    for (const Unit& unit : world.units.slots) {
        const Unit& later = world.units.ahead_of(unit, Pool<Unit>::kAhead * 2);
        __builtin_prefetch(&later);
        __builtin_prefetch(&later.sightings);
        if (!unit.id) continue;
        strength[unit.side.value] += unit.downed ? 0 : 1;
        const SpatialGrid::Entry entry{unit.id.index, static_cast<std::int16_t>(unit.tile().x),
                                       static_cast<std::int16_t>(unit.tile().y)};
        for (const Side side : watchers) {
            if (world.friendly(side, unit.side)) continue;
            const Tick until = unit.sightings[side.value].until;
            if (until <= fresh) sought[side.value].add(entry);
            if (unit.downed || until <= forgotten || world.relation(side, unit.side) != Relation::hostile) continue;
            if (until > world.tick) seen[side.value].add(entry);
            if (!unit.routed) known[side.value].add(entry);
        }
    }
    for (auto* lists : {&seen, &known, &sought}) {
        for (SpatialGrid& list : *lists) list.sort(world.bounds());
    }
    grenades.clear();
    for (const Projectile& flying : world.projectiles) {
        const WeaponDef& weapon = rules[flying.weapon];
        if (!flying.author || weapon.fuse == 0_ticks || weapon.damage == Health{}) continue;
        const Tick left = flying.launched + weapon.fuse - world.tick;
        grenades.push_back(
            {flying.lands, weapon.blast_radius + kTileSide, flying.author.side, left <= rules.tuning->grenade_warning});
    }
}

}  // namespace gabion
