#include "sim/ai/spotting.hpp"

#include <boost/container/small_vector.hpp>

#include "sim/ai/crowd.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/line_of_fire.hpp"

namespace gabion::ai {

void spot(const Game& game, const Unit& watcher, Intent& intent) {
    using Entry = SpatialGrid::Entry;
    // In close ranks the looking is shared, and each man does less of it.
    constexpr std::size_t kManyInView = 64;
    constexpr std::size_t kMostLooks = 8;
    constexpr std::size_t kLooksInRanks = 2;
    if (skips_looking(game, watcher) || (watcher.downed && is_crowded(game))) return;
    const Place here = watcher.place();
    const Millimetres by_day = game.rules[watcher.kind].sight;
    boost::container::small_vector<std::span<const Entry>, 16> runs;
    std::size_t count = 0;
    game.caches.contacts.sought[watcher.side.value].for_each_run(here, by_day / kTileSide,
                                                                 [&](std::span<const Entry> run) {
                                                                     runs.push_back(run);
                                                                     count += run.size();
                                                                 });
    if (count == 0) return;
    // A sentry, who has nothing to do but watch, makes out more in the dark than he could aim at.
    const bool is_sentry =
        watcher.drafted && watcher.motive == Motive::watching && !watcher.moving() && watcher.suppression == Fixed{};
    const Millimetres unlit = std::min(
        by_day, sight::sight_range(game, watcher, here, false) * (is_sentry ? game.tuning().sentry_sight : kOne));
    const sight::TraceEnd eye = sight::trace_end_of(game, watcher);
    const bool is_in_ranks = count > kManyInView && game.caches.units.near(here).size() > kManyInView / 4;
    std::size_t looks = is_in_ranks ? kLooksInRanks : kMostLooks;
    auto place = static_cast<std::size_t>(
        game.roll(watcher.id.index, Purpose::target, 1).below(static_cast<std::int64_t>(count)));
    for (std::size_t left = is_in_ranks ? kManyInView / 4 : count, run = 0; left > 0 && looks > 0;
         --left, place += is_in_ranks ? 1 + count / 7 : 1) {
        for (; place >= runs[run].size(); run = run + 1 == runs.size() ? 0 : run + 1) place -= runs[run].size();
        const Entry& entry = runs[run][place];
        if (!within(here, entry.tile(), by_day)) continue;
        const Unit& other = game.world.units.slots[entry.slot];
        if (!other.id || other.side == watcher.side) continue;
        const Millimetres dim =
            game.is_underground(other.place()) ? sight::sight_range(game, watcher, other.place(), false) : unlit;
        const Millimetres range = dim < by_day && sight::is_lit(game, other) ? by_day : dim;
        if (!within(here, other.place(), range)) continue;
        --looks;
        constexpr Millimetres kThroughAnySmoke = 100'000_mm;
        // Somebody within arm's reach is noticed, however thick the smoke.
        if (sight::look_within(game, eye, sight::trace_end_of(game, other),
                               steps_between(here, other.place()) <= 1 ? kThroughAnySmoke : range))
            intent.spotted.push_back(entry.slot);
    }
}

}  // namespace gabion::ai
