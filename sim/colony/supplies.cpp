#include "sim/colony/supplies.hpp"

#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::colony {

std::int32_t unclaimed(const Game& game, const Pile& pile, const Unit& worker) {
    std::int32_t left = pile.goods.count;
    for (const Id<Unit> id : pile.claims) {
        const Unit* rival = game.world.units.find(id);
        if (rival != nullptr && rival != &worker && rival->job.pile == pile.id)
            left = std::max(0, left - rival->job.count);
    }
    return left;
}

GoodsFinder::GoodsFinder(const Game& game, const Unit& worker) : game_(game), worker_(worker) {
    // Raiders, the drafted, the starving and those under orders take their chance.
    is_wary_ = !worker.drafted && !worker.job.forced && worker.needs.hunger < kOne && worker.side != kRaiders;
    const Life* life = game.world.settlement.life_of(worker.id);
    // Somebody who is frozen through takes any risk, as the starving do.
    is_wary_ = is_wary_ && (life == nullptr || life->chill < kOne);
    if (!is_wary_) return;
    if (life != nullptr && life->is_confined) confined_ = life;
    if (const Unit* contact = sight::nearest_contact(game, worker.side, worker.place(), kAnywhere))
        enemy_ = sight::known_place(game, worker.side, *contact);
}

bool GoodsFinder::is_safe(Place place) const {
    if (confined_ != nullptr && !confined_->allows(place)) return false;
    const Millimetres danger = game_.tuning().danger;
    for (const Outpost& outpost : game_.world.scenario.outposts) {
        if (is_wary_ && outpost.has_come && within(place, outpost.site, danger)) return false;
    }
    return !enemy_ || !within(place, *enemy_, danger);
}

std::int32_t GoodsFinder::free_in(const Pile& pile) const {
    const bool open =
        game_.routes(worker_).connects(worker_.place(), pile.place) && is_safe(pile.place) &&
        !sight::is_hazardous(game_, worker_.side, pile.place) &&
        (worker_.drafted || worker_.job.forced || is_within_bounds(game_.world, worker_.side, pile.place));
    return open ? unclaimed(game_, pile, worker_) : 0;
}

const Pile* GoodsFinder::nearest(Ref<ItemDef> kind, std::int32_t radius) const {
    const auto& piles = game_.world.piles.slots;
    const auto entry = game_.caches.stock[kind.value].nearest(
        worker_.place(), radius, [&](const ChunkIndex::Entry& each) { return free_in(piles[each.slot]) > 0; });
    return entry ? &piles[entry->slot] : nullptr;
}

bool GoodsFinder::can_get(const Goods& goods) const {
    std::int32_t wanted = goods.count - (worker_.carrying.kind == goods.kind ? worker_.carrying.count : 0);
    // The search is asked about every pile until it is given a yes.
    return wanted <= 0 ||
           game_.caches.stock[goods.kind.value].nearest(worker_.place(), kAnywhere, [&](const ChunkIndex::Entry& each) {
               if (wanted > 0) wanted -= free_in(game_.world.piles.slots[each.slot]);
               return wanted <= 0;
           });
}

JobChoice fetching(const Game& game, const Unit& worker, Job job, const Pile& pile, std::int32_t count) {
    job.pile = pile.id;
    job.count = std::min({count, unclaimed(game, pile, worker), game.rules[pile.goods.kind].load});
    return {job, pile.place};
}

void claim_pile(Game& game, const Unit& worker) {
    Pile& pile = game.world.piles[worker.job.pile];
    std::erase_if(pile.claims, [&](Id<Unit> id) {
        return id == worker.id || !game.world.units.holds(id) || game.world.units[id].job.pile != pile.id;
    });
    pile.claims.push_back(worker.id);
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

ColonyReach::ColonyReach(const Game& game, Side side) {
    if (game.world.piles.size() + game.world.plans.size() + game.world.vehicles.size() == 0) return;
    for (const Unit& unit : game.world.units) {
        if (unit.side != side || !game.rules[unit.kind].works) continue;
        const RouteMap& map = game.routes(unit);
        const std::pair region(&map, map.label(unit.place()));
        if (region.second != 0 && std::find(regions_.begin(), regions_.end(), region) == regions_.end())
            regions_.push_back(region);
    }
}

bool ColonyReach::includes(Place place) const {
    return std::any_of(regions_.begin(), regions_.end(),
                       [&](const auto& region) { return region.first->label(place) == region.second; });
}

namespace {

std::vector<Id<Pile>> piles_to_hand(const Game& game, Side side, Ref<ItemDef> item) {
    const ColonyReach reach(game, side);
    std::vector<Id<Pile>> piles;
    for (const Pile& pile : game.world.piles) {
        if (pile.goods.kind == item && !pile.is_salvage && is_within_bounds(game.world, side, pile.place) &&
            reach.includes(pile.place))
            piles.push_back(pile.id);
    }
    return piles;
}

}  // namespace

std::int64_t count_to_hand(const Game& game, Side side, Ref<ItemDef> item) {
    std::int64_t held = 0;
    for (const Id<Pile> id : piles_to_hand(game, side, item)) held += game.world.piles[id].goods.count;
    return held;
}

Verdict check_can_pay(const Game& game, Side side, std::span<const Goods> costs) {
    for (const Goods& cost : costs) {
        if (count_to_hand(game, side, cost.kind) < cost.count)
            return refuse({.cause = RefusalCause::cannot_afford, .subject = cost.kind, .amount = cost.count});
    }
    return {};
}

void pay(Game& game, Side side, std::span<const Goods> costs) {
    for (const Goods& cost : costs) {
        std::int32_t owed = cost.count;
        for (const Id<Pile> id : piles_to_hand(game, side, cost.kind)) {
            const Goods paid = take_goods(game, id, owed);
            add_to_ledger(game, paid, -1);
            owed -= paid.count;
        }
    }
}

std::vector<std::int64_t> count_stock(const Game& game, Side side, const ColonyReach& reach) {
    std::vector<std::int64_t> counts(game.rules.items.rows.size());
    for (const Pile& pile : game.world.piles) {
        if (is_within_bounds(game.world, side, pile.place) && reach.includes(pile.place))
            counts[pile.goods.kind.value] += pile.goods.count;
    }
    for (const Unit& unit : game.world.units) {
        if (unit.side == side && unit.carrying.kind) counts[unit.carrying.kind.value] += unit.carrying.count;
    }
    for (const Vehicle& vehicle : game.world.vehicles) {
        if (vehicle.side != side || !reach.includes(vehicle.place())) continue;
        for (const Part& part : vehicle.parts) {
            for (const Goods& goods : part.cargo) counts[goods.kind.value] += goods.count;
        }
    }
    return counts;
}

std::vector<std::int64_t> count_stock(const Game& game, Side side) {
    return count_stock(game, side, ColonyReach(game, side));
}

}  // namespace gabion::colony
