#include "sim/commands/vehicles.hpp"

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

}  // namespace

Verdict check_kind(const Game& game, Side side, const order::Board& board) {
    const Vehicle& vehicle = game.world.vehicles[board.vehicle];
    const VehicleDef& def = game.rules[vehicle.kind];
    if (vehicle.side != side && !vehicle.crew.empty()) return refuse(RefusalCause::enemy_aboard, vehicle.kind);
    if (std::ssize(vehicle.crew) >= def.seats) return refuse(RefusalCause::no_seat, vehicle.kind);
    for (const Id<Unit> id : able_units(game, board.units)) {
        const Unit& unit = game.world.units[id];
        if (unit.vehicle != vehicle.id && game.routes(unit).connects(unit.place(), vehicle.place())) return {};
    }
    return refuse(RefusalCause::no_way);
}

void apply_kind(Game& game, Side /*side*/, const order::Board& board) {
    const Vehicle& vehicle = game.world.vehicles[board.vehicle];
    Squad squad = able_units(game, board.units);
    std::erase_if(squad, [&](Id<Unit> id) { return game.world.units[id].vehicle == vehicle.id; });
    const auto far = [&](Id<Unit> id) { return tiles_squared(game.world.units[id].place(), vehicle.place()); };
    std::stable_sort(squad.begin(), squad.end(), [&](Id<Unit> a, Id<Unit> b) { return far(a) < far(b); });
    squad.resize(
        std::min(squad.size(), static_cast<std::size_t>(game.rules[vehicle.kind].seats) - vehicle.crew.size()));
    for (const Id<Unit> id : squad)
        give_order(game, id, {.kind = UnitOrderKind::board, .vehicle = board.vehicle}, board.queue);
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Alight& alight) {
    const Vehicle* shut = nullptr;
    for (const Id<Unit> id : able_units(game, alight.units)) {
        const Unit& unit = game.world.units[id];
        if (ride_of(game, unit) == nullptr) continue;
        if (alight.queue || vehicles::exit_for(game, unit)) return {};
        shut = ride_of(game, unit);
    }
    if (shut == nullptr) return refuse(RefusalCause::not_aboard);
    return refuse(RefusalCause::exits_blocked, shut->kind);
}

void apply_kind(Game& game, Side /*side*/, const order::Alight& alight) {
    for (const Id<Unit> id : able_units(game, alight.units)) {
        if (game.world.units[id].vehicle) give_order(game, id, {UnitOrderKind::alight}, alight.queue);
    }
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Cart& cart) {
    Verdict verdict;
    for (const Id<Unit> id : able_units(game, cart.units)) {
        const Unit& unit = game.world.units[id];
        const Verdict own = vehicles::check_can_cart(game, unit, cart.at);
        if (own) return {};
        // A driver's reason says more than a passenger's.
        const Vehicle* vehicle = ride_of(game, unit);
        if (verdict || (vehicle != nullptr && is_driver(*vehicle, unit))) verdict = own;
    }
    return verdict;
}

void apply_kind(Game& game, Side /*side*/, const order::Cart& cart) {
    for (const Id<Unit> id : able_units(game, cart.units)) {
        if (vehicles::check_can_cart(game, game.world.units[id], cart.at))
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
