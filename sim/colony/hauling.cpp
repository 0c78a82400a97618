#include "sim/colony/hauling.hpp"

#include "sim/colony/supplies.hpp"

namespace gabion::colony {
namespace {

std::int32_t room_on(const Context& game, TilePos tile, Ref<ItemDef> kind) {
    std::int32_t room = game.rules[kind].stack;
    game.caches.piles.for_each_in({tile, tile}, [&](const space::Index::Entry& entry) {
        const Goods& held = game.world.piles.slots[entry.slot].goods;
        room = held.kind == kind ? std::max(0, room - held.count) : 0;
    });
    return room;
}

std::uint8_t priority_of(const Context& game, Side side, const Pile& pile) {
    const Store* store = store_at(game, side, pile.tile);
    return store != nullptr && store->takes(pile.goods.kind) ? store->priority : 0;
}

}  // namespace

Room find_room(const Context& game, const Unit& worker, Ref<ItemDef> kind) {
    const Reach reach(game, worker);
    const auto rank = [&](const Room& room) {
        return std::tuple(room.priority, room.count < game.rules[kind].stack, -tiles_squared(room.tile, worker.tile()));
    };
    Room best;
    for (const Store& store : game.world.stores) {
        if (store.side != worker.side || store.priority < best.priority || !store.takes(kind)) continue;
        for (const TilePos tile : store.area()) {
            const Room room{tile, room_on(game, tile, kind), store.priority};
            if (room.count > 0 && rank(room) > rank(best) && game.routes(worker).connects(worker.tile(), tile) &&
                reach.is_safe(tile) && store_at(game, worker.side, tile) == &store)
                best = room;
        }
    }
    return best;
}

Room better_room(const Context& game, const Unit& worker, const Pile& pile) {
    if (!game.routes(worker).connects(worker.tile(), pile.tile)) return {};
    const Room room = find_room(game, worker, pile.goods.kind);
    return room.priority > priority_of(game, worker.side, pile) ? room : Room{};
}

const Store* store_at(const Context& game, Side side, TilePos tile) {
    const Store* found = nullptr;
    for (const Store& store : game.world.stores) {
        if (store.side == side && store.area().contains(tile) && (found == nullptr || store.crate)) found = &store;
    }
    return found;
}

bool start_hauling(Context& game, Unit& worker, const Pile& pile) {
    const Room room = better_room(game, worker, pile);
    if (room.count == 0) return false;
    worker.job.errand = Errand::haul;
    fetch(game, worker, pile, room.count);
    return true;
}

bool start_hauling(Context& game, Unit& worker) {
    if (game.world.stores.size() == 0) return false;
    const Reach reach(game, worker);
    std::vector<std::optional<std::uint8_t>> best(game.rules.items.rows.size());
    const auto entry = game.caches.piles.nearest(worker.tile(), space::kAnywhere, [&](const space::Index::Entry& each) {
        const Pile& pile = game.world.piles.slots[each.slot];
        std::optional<std::uint8_t>& priority = best[pile.goods.kind.value];
        if (!priority) priority = find_room(game, worker, pile.goods.kind).priority;
        return *priority > priority_of(game, worker.side, pile) && reach.free_in(pile) > 0;
    });
    return entry && start_hauling(game, worker, game.world.piles.slots[entry->slot]);
}

bool keep_hauling(Context& game, Unit& worker) {
    if (worker.job.pile) pick_up(game, worker, worker.job.count);
    if (!worker.carrying.kind) return false;
    const Room room = find_room(game, worker, worker.carrying.kind);
    if (room.count == 0) return false;
    worker.head_for(room.tile);
    if (worker.moving()) return true;
    if (room.count >= worker.carrying.count) return false;
    space::drop_goods(game, room.tile, {worker.carrying.kind, room.count});
    worker.carrying.count -= room.count;
    return true;
}

}  // namespace gabion::colony
