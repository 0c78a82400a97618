#include "sim/vehicles/carting.hpp"

#include "sim/colony/hauling.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/space/goods.hpp"
#include "sim/space/hulls.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::vehicles {
namespace {

bool is_at_hand(const Context& game, TilePos from, TilePos tile) {
    return within(from, tile, game.tuning().loading_reach);
}

bool can_serve(const Context& game, const Vehicle& vehicle, TilePos tile) {
    return is_at_hand(game, vehicle.tile(), tile) || is_at_hand(game, nearest_drivable(game, vehicle, tile), tile);
}

/// How many more of them the part has room for.
std::int32_t room_in(const Rules& rules, const Part& part, Ref<ItemDef> kind) {
    if (!part.works()) return 0;
    std::int32_t room = (rules[part.kind].holds - space::loads_in(rules, part)) * rules[kind].load;
    for (const Goods& goods : part.cargo)
        room += goods.kind == kind ? (rules[kind].load - goods.count % rules[kind].load) % rules[kind].load : 0;
    return room;
}

/// What is aboard counts against the room in the stockpiles, so that it fetches nothing that it cannot put down.
std::int32_t wanted_from(const Context& game, const Unit& driver, const Vehicle& vehicle, const Pile& pile) {
    std::int32_t room = 0;
    for (const Part& part : vehicle.parts) room += room_in(game.rules, part, pile.goods.kind);
    const std::int32_t free = room > 0 ? colony::Reach(game, driver).free_in(pile) : 0;
    if (free <= 0) return 0;
    const colony::Room store = colony::better_room(game, driver, pile);
    return store.count > 0 && can_serve(game, vehicle, store.tile) && can_serve(game, vehicle, pile.tile)
               ? std::min(room, free)
               : 0;
}

const Pile* next_pile(const Context& game, const Unit& driver, const Vehicle& vehicle, TilePos source) {
    const auto entry =
        game.caches.piles.nearest(vehicle.tile(), space::kAnywhere, [&](const space::Index::Entry& each) {
            return within(each.tile, source, game.tuning().carting_reach) &&
                   wanted_from(game, driver, vehicle, game.world.piles.slots[each.slot]) > 0;
        });
    return entry ? &game.world.piles.slots[entry->slot] : nullptr;
}

void stow(Context& game, Vehicle& vehicle, const Pile& pile, std::int32_t most) {
    const Ref<ItemDef> kind = pile.goods.kind;
    Part& part = *std::find_if(vehicle.parts.begin(), vehicle.parts.end(),
                               [&](const Part& each) { return room_in(game.rules, each, kind) > 0; });
    const Goods taken =
        space::take_goods(game, pile.id, std::min({most, game.rules[kind].load, room_in(game.rules, part, kind)}));
    const auto like =
        std::find_if(part.cargo.begin(), part.cargo.end(), [&](const Goods& goods) { return goods.kind == kind; });
    if (like != part.cargo.end())
        like->count += taken.count;
    else
        part.cargo.push_back(taken);
}

/// What no stockpile has room for is put down where it stands.
void deliver(Context& game, const Unit& driver, Vehicle& vehicle, Part& part) {
    Goods& goods = part.cargo.back();
    colony::Room room = colony::find_room(game, driver, goods.kind);
    if (room.count > 0 && !is_at_hand(game, vehicle.tile(), room.tile) && drive_toward(game, vehicle, room.tile))
        return;
    if (room.count == 0 || !is_at_hand(game, vehicle.tile(), room.tile)) room = {vehicle.tile(), goods.count};
    vehicle.walk = {};
    const std::int32_t count = std::min({goods.count, room.count, game.rules[goods.kind].load});
    space::drop_goods(game, room.tile, {goods.kind, count});
    goods.count -= count;
    if (goods.count == 0) part.cargo.pop_back();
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

std::string why_not_cart(const Context& game, const Unit& driver, TilePos source) {
    const Vehicle* vehicle = space::ride_of(game, driver);
    if (vehicle == nullptr || !space::is_driver(*vehicle, driver)) return "Nobody selected is driving.";
    if (capacity_of(game.rules, *vehicle) == 0)
        return cat("The ", lowered(game.rules[vehicle->kind].name), " has no cargo box.");
    if (!cargo_of(*vehicle).empty() || next_pile(game, driver, *vehicle, source) != nullptr) return {};
    const std::string why = why_not_there(game, *vehicle, source);
    return why.empty() ? "Nothing there has a better stockpile to go to that can be driven up to." : why;
}

bool cart(Context& game, Unit& driver, TilePos source) {
    Vehicle& vehicle = game.world.vehicles[driver.vehicle];
    auto* const laden =
        std::find_if(vehicle.parts.begin(), vehicle.parts.end(), [](const Part& part) { return !part.cargo.empty(); });
    // Once it has left with a load, it goes back for no more until it is empty.
    const bool gathering = laden == vehicle.parts.end() ||
                           within(vehicle.tile(), source, game.tuning().carting_reach + game.tuning().loading_reach);
    if (const Pile* pile = gathering ? next_pile(game, driver, vehicle, source) : nullptr) {
        if (is_at_hand(game, vehicle.tile(), pile->tile)) {
            vehicle.walk = {};
            stow(game, vehicle, *pile, wanted_from(game, driver, vehicle, *pile));
            return true;
        }
        if (drive_toward(game, vehicle, pile->tile)) return true;
    }
    if (laden == vehicle.parts.end()) return false;
    deliver(game, driver, vehicle, *laden);
    return true;
}

void consider_carting(Context& game, Unit& hauler) {
    const Pile* pile =
        hauler.job.errand == Errand::haul && !hauler.job.forced ? game.world.piles.find(hauler.job.pile) : nullptr;
    if (pile == nullptr || game.world.vehicles.size() == 0) return;
    const TilePos source = pile->tile;
    const Millimetres haul = distance(source, colony::better_room(game, hauler, *pile).tile);
    if (haul < game.tuning().carting_reach * 2) return;
    for (Vehicle& vehicle : game.world.vehicles) {
        const Unit* carter = game.world.units.find(vehicle.carter);
        const bool taken = !vehicle.crew.empty() || (carter != nullptr && carter->is_ordered_to(Duty::board));
        if (vehicle.side != hauler.side || taken || !vehicle.can_roll() ||
            distance(hauler.tile(), vehicle.tile()) > haul / 2 ||
            !game.routes(hauler).connects(hauler.tile(), vehicle.tile()) ||
            wanted_from(game, hauler, vehicle, *pile) == 0)
            continue;
        colony::stop_work(game, hauler);
        vehicle.carter = hauler.id;
        hauler.orders = {{.duty = Duty::board, .vehicle = vehicle.id}, {Duty::cart, source}};
        return;
    }
}

}  // namespace gabion::vehicles
