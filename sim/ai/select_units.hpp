// A pass over every unit, shared among threads.
#pragma once

#include "sim/core/executor.hpp"
#include "sim/core/pool.hpp"
#include "sim/world/unit.hpp"

namespace gabion::ai {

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
