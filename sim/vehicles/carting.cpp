#include "sim/vehicles/carting.hpp"

#include "sim/colony/hauling.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::vehicles {
namespace {

bool is_at_hand(const Game& game, Place from, Place place) { return within(from, place, game.tuning().loading_reach); }

bool can_serve(const Game& game, const Vehicle& vehicle, Place place) {
    return is_at_hand(game, vehicle.place(), place) || is_at_hand(game, nearest_drivable(game, vehicle, place), place);
}

/// How many more of them the part has room for.
std::int32_t room_in(const Rules& rules, const Part& part, Ref<ItemDef> kind) {
    if (!part.works()) return 0;
    std::int32_t room = (rules[part.kind].holds - loads_in(rules, part)) * rules[kind].load;
    for (const Goods& goods : part.cargo)
        room += goods.kind == kind ? (rules[kind].load - goods.count % rules[kind].load) % rules[kind].load : 0;
    return room;
}

/// What is aboard counts against the room in the stockpiles, so that it fetches nothing that it cannot put down.
std::int32_t wanted_from(const Game& game, const Unit& driver, const Vehicle& vehicle, const Pile& pile) {
    std::int32_t room = 0;
    for (const Part& part : vehicle.parts) room += room_in(game.rules, part, pile.goods.kind);
    const std::int32_t free = room > 0 ? colony::GoodsFinder(game, driver).free_in(pile) : 0;
    if (free <= 0) return 0;
    const colony::StoreSpace store = colony::better_store_space(game, driver, pile);
    return store.count > 0 && can_serve(game, vehicle, store.place) && can_serve(game, vehicle, pile.place)
               ? std::min(room, free)
               : 0;
}

const Pile* next_pile(const Game& game, const Unit& driver, const Vehicle& vehicle, Place source) {
    const auto entry = game.caches.piles.nearest(vehicle.place(), kAnywhere, [&](const ChunkIndex::Entry& each) {
        return within(each.tile, source, game.tuning().carting_reach) &&
               wanted_from(game, driver, vehicle, game.world.piles.slots[each.slot]) > 0;
    });
    return entry ? &game.world.piles.slots[entry->slot] : nullptr;
}

void stow(Game& game, Vehicle& vehicle, const Pile& pile, std::int32_t most) {
    const Ref<ItemDef> kind = pile.goods.kind;
    Part& part = *std::find_if(vehicle.parts.begin(), vehicle.parts.end(),
                               [&](const Part& each) { return room_in(game.rules, each, kind) > 0; });
    const Goods taken =
        take_goods(game, pile.id, std::min({most, game.rules[kind].load, room_in(game.rules, part, kind)}));
    const auto like =
        std::find_if(part.cargo.begin(), part.cargo.end(), [&](const Goods& goods) { return goods.kind == kind; });
    if (like != part.cargo.end())
        like->count += taken.count;
    else
        part.cargo.push_back(taken);
}

/// What no stockpile has room for is put down where it stands.
CartStep delivery(const Game& game, const Unit& driver, const Vehicle& vehicle, const Goods& goods) {
    colony::StoreSpace room = colony::find_store_space(game, driver, goods.kind);
    const bool is_far = room.count > 0 && !is_at_hand(game, vehicle.place(), room.place);
    if (const auto course = is_far ? course_toward(game, vehicle, room.place) : std::nullopt) return {.place = *course};
    if (room.count == 0 || is_far) room = {vehicle.place(), goods.count};
    return {CartStep::Kind::unload,
            room.place,
            {},
            {goods.kind, std::min({goods.count, room.count, game.rules[goods.kind].load})}};
}

}  // namespace

std::int32_t capacity_of(const Rules& rules, const Vehicle& vehicle) {
    std::int32_t loads = 0;
    for (const Part& part : vehicle.parts) loads += part.works() ? rules[part.kind].holds : 0;
    return loads;
}

std::vector<Goods> cargo_of(const Vehicle& vehicle) {
    std::vector<Goods> all;
    for (const Part& part : vehicle.parts) {
        for (const Goods& goods : part.cargo) {
            const auto like =
                std::find_if(all.begin(), all.end(), [&](const Goods& each) { return each.kind == goods.kind; });
            if (like != all.end())
                like->count += goods.count;
            else
                all.push_back(goods);
        }
    }
    return all;
}

Verdict check_can_cart(const Game& game, const Unit& driver, Place source) {
    const Vehicle* vehicle = ride_of(game, driver);
    if (vehicle == nullptr || !is_driver(*vehicle, driver)) return refuse(RefusalCause::not_driving);
    if (capacity_of(game.rules, *vehicle) == 0) return refuse(RefusalCause::no_cargo_box, vehicle->kind);
    if (!cargo_of(*vehicle).empty() || next_pile(game, driver, *vehicle, source) != nullptr) return {};
    GABION_TRY(check_can_reach(game, *vehicle, source));
    return refuse(RefusalCause::nothing_to_cart);
}

std::optional<CartStep> next_cart_step(const Game& game, const Unit& driver, Place source) {
    const Vehicle& vehicle = game.world.vehicles[driver.vehicle];
    const auto* const laden =
        std::find_if(vehicle.parts.begin(), vehicle.parts.end(), [](const Part& part) { return !part.cargo.empty(); });
    // Once it has left with a load, it goes back for no more until it is empty.
    const bool gathering = laden == vehicle.parts.end() ||
                           within(vehicle.place(), source, game.tuning().carting_reach + game.tuning().loading_reach);
    if (const Pile* pile = gathering ? next_pile(game, driver, vehicle, source) : nullptr) {
        if (is_at_hand(game, vehicle.place(), pile->place))
            return CartStep{
                CartStep::Kind::load, {}, pile->id, {pile->goods.kind, wanted_from(game, driver, vehicle, *pile)}};
        if (const auto course = course_toward(game, vehicle, pile->place)) return CartStep{.place = *course};
    }
    if (laden == vehicle.parts.end()) return std::nullopt;
    return delivery(game, driver, vehicle, laden->cargo.back());
}

void take_cart_step(Game& game, Vehicle& vehicle, const CartStep& step) {
    set_course(vehicle, step.kind == CartStep::Kind::drive ? std::optional(step.place) : std::nullopt);
    if (step.kind == CartStep::Kind::unload)
        drop_goods(game, step.place, take_cargo(vehicle, step.goods.kind, step.goods.count));
    if (const Pile* pile = game.world.piles.find(step.pile)) stow(game, vehicle, *pile, step.goods.count);
}

const Vehicle* wagon_for(const Game& game, const Unit& hauler, const Job& job) {
    const Pile* pile = job.personal == PersonalJob::haul ? game.world.piles.find(job.pile) : nullptr;
    if (pile == nullptr || game.world.vehicles.size() == 0) return nullptr;
    const Millimetres haul = distance(pile->place, colony::better_store_space(game, hauler, *pile).place);
    if (haul < game.tuning().carting_reach * 2) return nullptr;
    for (const Vehicle& vehicle : game.world.vehicles) {
        const Unit* carter = game.world.units.find(vehicle.carter);
        const bool taken = !vehicle.crew.empty() || (carter != nullptr && carter->is_ordered_to(UnitOrderKind::board));
        const bool was_barred =
            vehicle.barred_until > 0_ticks && game.world.tick < vehicle.barred_until + game.tuning().patience;
        if (vehicle.side != hauler.side || taken || was_barred || !vehicle.can_roll() ||
            distance(hauler.tile(), vehicle.place()) > haul / 2 ||
            !game.routes(hauler).connects(hauler.place(), vehicle.place()) ||
            wanted_from(game, hauler, vehicle, *pile) == 0)
            continue;
        return &vehicle;
    }
    return nullptr;
}

}  // namespace gabion::vehicles
