#include "sim/commands/vehicles.hpp"

#include "sim/commands/forecast.hpp"
#include "sim/commands/soldiers.hpp"
#include "sim/game/hulls.hpp"
#include "sim/vehicles/carting.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::commands {
namespace {

std::array<Ref<PartDef>, kFlankCount> panels_after(const Vehicle& vehicle, const order::Fit& fit) {
    auto panels = vehicle.wanted;
    panels[static_cast<std::size_t>(fit.face)] = fit.wanted ? fit.panel : Ref<PartDef>{};
    return panels;
}

std::ptrdiff_t seats_by_then(const Game& game, const order::Board& board) {
    const Vehicle& vehicle = game.world.vehicles[board.vehicle];
    const auto stays = [&](Id<Unit> id) {
        return game.world.units.holds(id) && ride_by_then(game, game.world.units[id], board.queue) == &vehicle;
    };
    return game.rules[vehicle.kind].seats - std::count_if(vehicle.crew.begin(), vehicle.crew.end(), stays);
}

/// Somebody who is still on his way to a vehicle may be its driver by then.
Verdict check_carter(const Game& game, const Unit& unit, const order::Cart& cart) {
    const Vehicle* vehicle = ride_by_then(game, unit, cart.queue);
    if (vehicle == nullptr) return refuse(RefusalCause::not_driving);
    if (!cart.queue || unit.orders.empty()) return vehicles::check_can_cart(game, unit, cart.at);
    if (vehicle->id == unit.vehicle && !is_driver(*vehicle, unit)) return refuse(RefusalCause::not_driving);
    return vehicles::capacity_of(game.rules, *vehicle) > 0 ? Verdict()
                                                           : refuse(RefusalCause::no_cargo_box, vehicle->kind);
}

}  // namespace

Verdict check_kind(const Game& game, Side side, const order::Board& board) {
    const Vehicle& vehicle = game.world.vehicles[board.vehicle];
    if (vehicle.side != side && !vehicle.crew.empty()) return refuse(RefusalCause::enemy_aboard, vehicle.kind);
    if (seats_by_then(game, board) <= 0) return refuse(RefusalCause::no_seat, vehicle.kind);
    for (const Id<Unit> id : able_units(game, board.units)) {
        const Unit& unit = game.world.units[id];
        const bool has_way =
            game.routes(unit).connects(unit.place(), vehicle.place()) || may_open_a_way(unit, board.queue);
        if (ride_by_then(game, unit, board.queue) != &vehicle && has_way) return {};
    }
    return refuse(RefusalCause::no_way);
}

void apply_kind(Game& game, Side /*side*/, const order::Board& board) {
    const Vehicle& vehicle = game.world.vehicles[board.vehicle];
    Squad squad = able_units(game, board.units);
    std::erase_if(squad,
                  [&](Id<Unit> id) { return ride_by_then(game, game.world.units[id], board.queue) == &vehicle; });
    const auto far = [&](Id<Unit> id) { return tiles_squared(game.world.units[id].place(), vehicle.place()); };
    std::stable_sort(squad.begin(), squad.end(), [&](Id<Unit> a, Id<Unit> b) { return far(a) < far(b); });
    squad.resize(std::min(squad.size(), static_cast<std::size_t>(seats_by_then(game, board))));
    for (const Id<Unit> id : squad)
        give_order(game, id, {.kind = UnitOrderKind::board, .vehicle = board.vehicle}, board.queue);
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Alight& alight) {
    const Vehicle* shut = nullptr;
    for (const Id<Unit> id : able_units(game, alight.units)) {
        const Unit& unit = game.world.units[id];
        if (ride_by_then(game, unit, alight.queue) == nullptr) continue;
        if (alight.queue || vehicles::exit_for(game, unit)) return {};
        shut = ride_of(game, unit);
    }
    if (shut == nullptr) return refuse(RefusalCause::not_aboard);
    return refuse(RefusalCause::exits_blocked, shut->kind);
}

void apply_kind(Game& game, Side /*side*/, const order::Alight& alight) {
    for (const Id<Unit> id : able_units(game, alight.units)) {
        if (ride_by_then(game, game.world.units[id], alight.queue) != nullptr)
            give_order(game, id, {UnitOrderKind::alight}, alight.queue);
    }
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Cart& cart) {
    Verdict verdict;
    for (const Id<Unit> id : able_units(game, cart.units)) {
        const Unit& unit = game.world.units[id];
        const Verdict own = check_carter(game, unit, cart);
        if (own) return {};
        // A driver's reason says more than a passenger's.
        const Vehicle* vehicle = ride_of(game, unit);
        if (verdict || (vehicle != nullptr && is_driver(*vehicle, unit))) verdict = own;
    }
    return verdict;
}

void apply_kind(Game& game, Side /*side*/, const order::Cart& cart) {
    for (const Id<Unit> id : able_units(game, cart.units)) {
        if (check_carter(game, game.world.units[id], cart))
            give_order(game, id, {UnitOrderKind::cart, cart.at}, cart.queue);
    }
}

Verdict check_kind(const Game& game, Side side, const order::Fit& fit) {
    const Vehicle& vehicle = game.world.vehicles[fit.vehicle];
    const VehicleDef& def = game.rules[vehicle.kind];
    if (vehicle.side != side) return refuse(RefusalCause::not_your_vehicle, vehicle.kind);
    if (!fit.wanted) return {};
    if (!game.rules[fit.panel].fits) return refuse(RefusalCause::not_a_panel, fit.panel);
    Kilograms weight;
    for (const Ref<PartDef> panel : panels_after(vehicle, fit)) weight += panel ? game.rules[panel].mass : Kilograms{};
    if (weight <= def.payload) return {};
    return refuse({.cause = RefusalCause::panels_too_heavy,
                   .subject = vehicle.kind,
                   .amount = weight.value,
                   .limit = def.payload.value});
}

void apply_kind(Game& game, Side /*side*/, const order::Fit& fit) {
    game.world.vehicles[fit.vehicle].wanted = panels_after(game.world.vehicles[fit.vehicle], fit);
}

}  // namespace gabion::commands
