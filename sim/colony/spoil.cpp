#include "sim/colony/spoil.hpp"

#include "sim/colony/hauling.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/work/dig.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/terrain/earthworks.hpp"

namespace gabion::colony {
namespace {

/// What one voxel of spoil is bagged as, if anything.
Goods bag_of(const Game& game) {
    const std::vector<Goods>& yield = game.rules[game.tuning().spoil].yield;
    return yield.empty() ? Goods{} : yield.front();
}

/// The nearest place in the open that is no more than a trench's depth down.
std::optional<Place> find_tip(const Game& game, const Unit& worker) {
    constexpr std::int32_t kFarthestTip = 128;
    return nearest_walkable(game, worker, kFarthestTip, [&](Place place) {
        return !place.is_under() && game.depth_below_grade(place) <= game.tuning().trench_depth &&
               !sight::is_hazardous(game, worker.side, place);
    });
}

}  // namespace

std::optional<JobChoice> choose_spoil(const Game& game, const Unit& worker, bool only_full_loads) {
    const Goods bag = bag_of(game);
    if (game.world.land.galleries.empty() || !bag.kind) return std::nullopt;
    const GoodsFinder finder(game, worker);
    const std::int32_t least = only_full_loads ? game.rules[bag.kind].load : 1;
    const auto entry =
        game.caches.stock[bag.kind.value].nearest(worker.place(), kAnywhere, [&](const ChunkIndex::Entry& each) {
            const Pile& pile = game.world.piles.slots[each.slot];
            return game.is_underground(pile.place) && sight::is_known(game, worker.side, pile.place) &&
                   store_at(game, worker.side, pile.place) == nullptr && finder.free_in(pile) >= least;
        });
    if (!entry || !find_tip(game, worker)) return std::nullopt;
    return fetching(game, worker, {.personal = PersonalJob::tip}, game.world.piles.slots[entry->slot], kLargestPile);
}

bool keep_tipping(Game& game, Unit& worker) {
    if (worker.job.pile) pick_up(game, worker, worker.job.count);
    const Goods bag = bag_of(game);
    const std::optional<Place> tip = worker.carrying.kind ? find_tip(game, worker) : std::nullopt;
    if (!tip) return false;
    worker.head_for(*tip);
    if (worker.moving()) return true;
    // What the builders are short of, or will not lie anywhere near, is left in its bags.
    const bool is_wanted =
        worker.carrying.kind != bag.kind || yields_wanted_goods(game, worker.side, game.rules[game.tuning().spoil]);
    while (!is_wanted && worker.carrying.count >= bag.count &&
           terrain::spread_spoil(game, worker.tile(), kVoxelHeight)) {
        account_earth(game, kVoxelHeight);
        add_to_ledger(game, bag, -1);
        worker.carrying.count -= bag.count;
    }
    if (worker.carrying.count == 0) worker.carrying = {};
    return false;
}

}  // namespace gabion::colony
