// What changes when there are thousands of units.
//
// In a crowd many eyes see the same things, and one target is much like the next. So from `crowd_size` units on, each
// looks about at fewer of its thoughts, and an advance finds its way a leg at a time. Units think as often as ever, and
// every shot, wound and step follows the same rules.
#pragma once

#include "sim/ai/intent.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::ai {

[[nodiscard]] inline bool is_crowded(const Game& game) {
    return std::cmp_greater_equal(game.world.units.size(), game.tuning().crowd_size);
}

/// How many times less often a soldier in a crowd looks for a better target, or a casualty for help.
[[nodiscard]] inline std::uint32_t review_slowing(const Game& game) { return is_crowded(game) ? 4 : 1; }
/// Whether this is a thought at which a unit in a crowd does not look about: every other one.
[[nodiscard]] inline bool skips_looking(const Game& game, const Unit& unit) {
    return is_crowded(game) && !is_nth_thought(game, unit, 2);
}

/// The slots of the units that `keep` takes, in order. Ranges of them are asked about side by side, so `keep` may
/// change only the unit that it is given, and then may read no other.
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
