#include "sim/colony/hauling.hpp"

#include "sim/colony/supplies.hpp"
#include "sim/sight/hazards.hpp"

namespace gabion::colony {
namespace {

std::int32_t room_on(const Game& game, Place place, Ref<ItemDef> kind) {
    std::int32_t room = game.rules[kind].stack;
    game.caches.piles.for_each_in({place, place}, [&](const ChunkIndex::Entry& entry) {
        if (game.world.piles.slots[entry.slot].place != place) return;
        const Goods& held = game.world.piles.slots[entry.slot].goods;
        room = held.kind == kind ? std::max(0, room - held.count) : 0;
    });
    return room;
}

std::uint8_t priority_of(const Game& game, Side side, const Pile& pile) {
    const Store* store = store_at(game, side, pile.place);
    return store != nullptr && store->takes(pile.goods.kind) ? store->priority : 0;
}

}  // namespace

StoreSpace find_store_space(const Game& game, const Unit& worker, Ref<ItemDef> kind) {
    const GoodsFinder reach(game, worker);
    const bool spoils = game.world.settlement.has_spoilage && game.rules[kind].keeps > 0_ticks;
    const auto rank = [&](const StoreSpace& room) {
        return std::tuple(room.priority, spoils && room.place.is_under(), room.count < game.rules[kind].stack,
                          -tiles_squared(room.place, worker.place()));
    };
    StoreSpace best;
    for (const Store& store : game.world.stores) {
        if (store.side != worker.side || store.priority < best.priority || !store.takes(kind)) continue;
        for (const Place place : PlacesIn(store.area(), store.storey)) {
            const StoreSpace room{place, room_on(game, place, kind), store.priority};
            if (room.count > 0 && rank(room) > rank(best) && game.routes(worker).connects(worker.place(), place) &&
                reach.is_safe(place) && !sight::is_unsafe_ground(game, place) && game.wading(place) < Wading::waist &&
                store_at(game, worker.side, place) == &store)
                best = room;
        }
    }
    return best;
}

StoreSpace better_store_space(const Game& game, const Unit& worker, const Pile& pile) {
    if (!game.routes(worker).connects(worker.place(), pile.place)) return {};
    const StoreSpace room = find_store_space(game, worker, pile.goods.kind);
    return room.priority > priority_of(game, worker.side, pile) ? room : StoreSpace{};
}

const Store* store_at(const Game& game, Side side, Place place) {
    const Store* found = nullptr;
    for (const Store& store : game.world.stores) {
        if (store.side == side && store.contains(place) && (found == nullptr || store.crate)) found = &store;
    }
    return found;
}

std::optional<JobChoice> choose_haul(const Game& game, const Unit& worker, const Pile& pile) {
    const StoreSpace room = better_store_space(game, worker, pile);
    if (room.count == 0) return std::nullopt;
    return fetching(game, worker, {.personal = PersonalJob::haul}, pile, room.count);
}

std::optional<JobChoice> choose_haul(const Game& game, const Unit& worker) {
    if (game.world.stores.size() == 0) return std::nullopt;
    const GoodsFinder reach(game, worker);
    std::vector<std::optional<std::uint8_t>> best(game.rules.items.rows.size());
    const auto entry = game.caches.piles.nearest(worker.place(), kAnywhere, [&](const ChunkIndex::Entry& each) {
        const Pile& pile = game.world.piles.slots[each.slot];
        if (pile.is_salvage) return false;
        std::optional<std::uint8_t>& priority = best[pile.goods.kind.value];
        if (!priority) priority = find_store_space(game, worker, pile.goods.kind).priority;
        return *priority > priority_of(game, worker.side, pile) && reach.free_in(pile) > 0;
    });
    return entry ? choose_haul(game, worker, game.world.piles.slots[entry->slot]) : std::nullopt;
}

bool keep_hauling(Game& game, Unit& worker) {
    if (worker.job.pile) pick_up(game, worker, worker.job.count);
    if (!worker.carrying.kind) return false;
    const StoreSpace room = find_store_space(game, worker, worker.carrying.kind);
    if (room.count == 0) return false;
    worker.head_for(room.place);
    if (worker.moving()) return true;
    if (room.count >= worker.carrying.count) return false;
    drop_goods(game, room.place, {worker.carrying.kind, room.count});
    worker.carrying.count -= room.count;
    worker.job.trips = 0;
    return true;
}

}  // namespace gabion::colony
