// What changes when there are thousands of units.
//
// Most of a crowd stands behind somebody else, and would look for a target twice a second in vain. So from
// `crowd_size` units on, what costs much and seldom succeeds is tried at fewer thoughts, and routes are found a leg at a
// time. Every shot, wound and step still follows the same rules.
#pragma once

#include "sim/game/game.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::ai {

[[nodiscard]] inline bool is_crowded(const Game& game) {
    return std::cmp_greater_equal(game.world.units.size(), game.tuning().crowd_size);
}

/// The slots of the units that `keep` takes, in order. Ranges of them are asked about side by side, so `keep` may change
/// only the unit that it is given, and then may read no other.
template <class Keep>
std::vector<std::uint32_t> select_units(Pool<Unit>& units, Executor& executor, Keep&& keep) {
    std::vector<std::uint32_t> slots(units.slots.size());
    std::vector<std::size_t> ends(count_ranges(slots.size(), kSlotsToARange));
    for_each_range(executor, slots.size(), kSlotsToARange, [&](WorkRange range) {
        std::size_t end = range.first;
        for (Unit& unit : std::span(units.slots).subspan(range.first, range.end - range.first)) {
            Pool<Unit>::prefetch(&units.ahead_of(unit, Pool<Unit>::kAhead), Pool<Unit>::kHotBytes);
            slots[end] = unit.id.index;
            end += unit.id && keep(unit) ? 1 : 0;
        }
        ends[range.number] = end;
    });
    std::size_t count = 0;
    for (std::size_t range = 0; range < ends.size(); ++range) {
        for (std::size_t at = range * kSlotsToARange; at < ends[range]; ++at) slots[count++] = slots[at];
    }
    slots.resize(count);
    return slots;
}

}  // namespace gabion::ai
