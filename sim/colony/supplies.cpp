#include "sim/colony/supplies.hpp"

#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::colony {
namespace {

/// What the others have left of it.
std::int32_t unclaimed(const Game& game, const Pile& pile, const Unit& worker) {
    std::int32_t left = pile.goods.count;
    for (const Id<Unit> id : pile.claims) {
        const Unit* rival = game.world.units.find(id);
        if (rival != nullptr && rival != &worker && rival->job.pile == pile.id)
            left = std::max(0, left - rival->job.count);
    }
    return left;
}

}  // namespace

GoodsFinder::GoodsFinder(const Game& game, const Unit& worker) : game_(game), worker_(worker) {
    // The drafted, the starving and those under orders take their chance.
    if (worker.drafted || worker.job.forced || worker.needs.hunger == kOne) return;
    if (const Unit* contact = sight::nearest_contact(game, worker.side, worker.place(), kAnywhere))
        enemy_ = sight::known_place(game, worker.side, *contact);
}

bool GoodsFinder::is_safe(Place place) const { return !enemy_ || !within(place, *enemy_, game_.tuning().danger); }

std::int32_t GoodsFinder::free_in(const Pile& pile) const {
    const bool open =
        game_.routes(worker_).connects(worker_.place(), pile.place) && is_safe(pile.place) &&
        game_.world.land.fire[pile.place] == 0 &&
        (worker_.drafted || worker_.job.forced || is_within_bounds(game_.world, worker_.side, pile.place));
    return open ? unclaimed(game_, pile, worker_) : 0;
}

const Pile* GoodsFinder::nearest(Ref<ItemDef> kind, std::int32_t radius) const {
    const auto& piles = game_.world.piles.slots;
    const auto entry = game_.caches.stock[kind.value].nearest(
        worker_.place(), radius, [&](const ChunkIndex::Entry& each) { return free_in(piles[each.slot]) > 0; });
    return entry ? &piles[entry->slot] : nullptr;
}

bool GoodsFinder::can_get(Goods goods) const {
    std::int32_t wanted = goods.count - (worker_.carrying.kind == goods.kind ? worker_.carrying.count : 0);
    // The search is asked about every pile until it is given a yes.
    return wanted <= 0 ||
           game_.caches.stock[goods.kind.value].nearest(worker_.place(), kAnywhere, [&](const ChunkIndex::Entry& each) {
               if (wanted > 0) wanted -= free_in(game_.world.piles.slots[each.slot]);
               return wanted <= 0;
           });
}

void fetch(Game& game, Unit& worker, const Pile& pile, std::int32_t count) {
    worker.job.pile = pile.id;
    worker.job.count = std::min({count, unclaimed(game, pile, worker), game.rules[pile.goods.kind].load});
    std::vector<Id<Unit>>& claims = game.world.piles[pile.id].claims;
    std::erase_if(claims, [&](Id<Unit> id) {
        return id == worker.id || !game.world.units.holds(id) || game.world.units[id].job.pile != pile.id;
    });
    claims.push_back(worker.id);
    worker.head_for(pile.place);
}

Goods collect(Game& game, Unit& worker, std::int32_t most) {
    const Pile* pile = game.world.piles.find(std::exchange(worker.job.pile, {}));
    if (pile == nullptr || pile->place != worker.place()) return {};
    return take_goods(game, pile->id,
                      std::min({most, unclaimed(game, *pile, worker), game.rules[pile->goods.kind].load}));
}

void pick_up(Game& game, Unit& worker, std::int32_t most) {
    const Goods taken = collect(game, worker, most);
    put_down(game, worker);
    worker.carrying = taken;
}

void put_down(Game& game, Unit& worker) { drop_goods(game, worker.place(), std::exchange(worker.carrying, {})); }

std::vector<std::int64_t> count_stock(const Game& game, Side side) {
    std::vector<std::int64_t> counts(game.rules.items.rows.size());
    for (const Pile& pile : game.world.piles)
        counts[pile.goods.kind.value] += is_within_bounds(game.world, side, pile.place) ? pile.goods.count : 0;
    for (const Unit& unit : game.world.units) {
        if (unit.side == side && unit.carrying.kind) counts[unit.carrying.kind.value] += unit.carrying.count;
    }
    return counts;
}

}  // namespace gabion::colony
