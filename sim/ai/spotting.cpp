#include "sim/ai/spotting.hpp"

#include "sim/space/knowledge.hpp"
#include "sim/space/line_of_fire.hpp"

namespace gabion::ai {

void spot(Context& game, const Unit& watcher) {
    constexpr std::size_t kMostLooks = 8;
    if (!game.has_others(watcher.side)) return;
    const Tick period = game.tuning().think_period;
    const Tick lasts_until = game.world.tick + period * 3;
    const Millimetres by_day = space::sight_range(game, watcher, true);
    const Millimetres unlit = space::sight_range(game, watcher, false);
    boost::container::small_vector<Unit*, 64> unseen;
    game.caches.units.for_each_in(
        TileRect::around(watcher.tile(), by_day / kTileSide), [&](const space::Index::Entry& entry) {
            if (entry.side == watcher.side) return;
            Unit& other = game.world.units.slots[entry.slot];
            const bool just_seen = other.sightings[watcher.side.value].until + period > lasts_until;
            if (!just_seen && within(watcher.tile(), entry.tile, space::is_lit(game, other) ? by_day : unlit))
                unseen.push_back(&other);
        });
    if (unseen.empty()) return;
    const space::Figure eye = space::figure_of(game, watcher);
    const auto first =
        static_cast<std::size_t>(game.roll(watcher.id.index, Purpose::target, 1).below(std::ssize(unseen)));
    for (std::size_t look = 0; look < std::min(kMostLooks, unseen.size()); ++look) {
        Unit& other = *unseen[(first + look) % unseen.size()];
        // Somebody within arm's reach is noticed, however thick the smoke.
        const Millimetres range = steps_between(eye.tile, other.tile()) <= 1
                                      ? kKickRange
                                      : space::sight_range(game, watcher, space::is_lit(game, other));
        if (space::look(game, eye, space::figure_of(game, other)).within(range)) {
            other.sightings[watcher.side.value] = {lasts_until, other.tile()};
            game.world.colony(watcher.side).contact_until = lasts_until;
        }
    }
}

}  // namespace gabion::ai
