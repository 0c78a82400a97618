#include "sim/commands/soldiers.hpp"

#include "sim/ai/distress.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/combat/firing.hpp"
#include "sim/space/hulls.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::commands {
namespace {

constexpr std::size_t kLongestQueue = 32;

/// A shot at the ground may land on anybody.
Status check_truce(const Context& game, Side side) {
    return side == kRaiders || game.world.tick >= game.world.scenario.truce ? Status() : fail("The truce is not over.");
}

Status check_armed(const Context& game, const Squad& squad) {
    for (const Id<Unit> id : living(game, squad)) {
        const Vehicle* vehicle = space::ride_of(game, game.world.units[id]);
        if (combat::weapon_in_hand(game, game.world.units[id]) || (vehicle != nullptr && !vehicle->arms.empty()))
            return {};
    }
    return fail("Nobody selected has a weapon to fire.");
}

bool has_arc(const Context& game, const Unit& unit) {
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
    return weapon && game.rules[weapon].arc > Fixed{};
}

Id<Unit> thrower(const Context& game, const order::Throw& lob) {
    Id<Unit> nearest;
    const auto far = [&](Id<Unit> id) { return tiles_squared(game.world.units[id].tile(), lob.at); };
    for (const Id<Unit> id : living(game, lob.units)) {
        if (combat::usable_arm(game, game.world.units[id], lob.weapon) != nullptr &&
            (!nearest || far(id) < far(nearest)))
            nearest = id;
    }
    return nearest;
}

}  // namespace

void direct(Context& game, Id<Unit> id, const Directive& directive, bool queue) {
    Unit& unit = game.world.units[id];
    colony::stop_work(game, unit);
    unit.drafted = true;
    if (!queue) {
        unit.orders.clear();
        unit.hold.arc_ordered = false;
    }
    if (unit.orders.size() < kLongestQueue) unit.orders.push_back(directive);
    ai::think(game, unit);
}

Status check_kind(const Context& game, Side /*side*/, const order::Move& move) {
    std::string why = "There is no way to get there.";
    for (const Id<Unit> id : living(game, move.units)) {
        const Unit& unit = game.world.units[id];
        if (const Vehicle* vehicle = space::ride_of(game, unit)) {
            why = vehicles::why_not_there(game, *vehicle, move.to);
            if (why.empty()) return {};
            continue;
        }
        const TilePos nearest = ai::nearest_reachable(game, unit, move.to);
        // A click on a wall or a gabion means the place beside it.
        if (nearest == move.to || (!game.standable(move.to) && steps_between(nearest, move.to) <= 1)) return {};
    }
    return fail(why);
}

void apply_kind(Context& game, Side /*side*/, const order::Move& move) {
    for (const auto& [id, place] : places_for(game, move))
        direct(game, id, {.duty = move.attack ? Duty::attack_move : Duty::move, .tile = place}, move.queue);
}

Status check_kind(const Context& game, Side side, const order::FormLine& line) {
    const Status first = check_kind(game, side, order::Move{line.units, line.first});
    return first ? first : check_kind(game, side, order::Move{line.units, line.last});
}

void apply_kind(Context& game, Side /*side*/, const order::FormLine& line) {
    for (const auto& [id, place] : places_for(game, line))
        direct(game, id, {.duty = Duty::move, .tile = place}, line.queue);
}

Status check_kind(const Context& /*game*/, Side /*side*/, const order::HoldFire& /*hold*/) { return {}; }

void apply_kind(Context& game, Side /*side*/, const order::HoldFire& hold) {
    for (const Id<Unit> id : living(game, hold.units)) {
        Unit& unit = game.world.units[id];
        unit.holds_fire = hold.hold;
        if (!hold.hold) continue;
        unit.aim = {};
        std::erase_if(unit.orders,
                      [](const Directive& order) { return order.duty == Duty::target || order.duty == Duty::fire_at; });
    }
}

Status check_kind(const Context& /*game*/, Side /*side*/, const order::Retreat& /*retreat*/) { return {}; }

void apply_kind(Context& game, Side /*side*/, const order::Retreat& retreat) {
    for (const Id<Unit> id : living(game, retreat.units))
        direct(game, id, {.duty = Duty::retreat, .tile = ai::refuge_of(game, game.world.units[id])}, false);
}

Status check_kind(const Context& game, Side /*side*/, const order::Face& face) {
    for (const Id<Unit> id : living(game, face.units)) {
        if (has_arc(game, game.world.units[id])) return {};
    }
    return fail("Nobody selected has a gun with an arc to set.");
}

void apply_kind(Context& game, Side /*side*/, const order::Face& face) {
    for (const Id<Unit> id : living(game, face.units)) {
        Unit& unit = game.world.units[id];
        if (!has_arc(game, unit)) continue;
        colony::stop_work(game, unit);
        unit.drafted = true;
        unit.aim = {};
        unit.facing = unit.hold.arc = bearing(unit.orders.empty() ? unit.tile() : unit.orders.back().tile, face.at);
        unit.hold.arc_ordered = true;
        unit.hold.moved_at = game.world.tick;
    }
}

Status check_kind(const Context& /*game*/, Side /*side*/, const order::TakeStance& /*take*/) { return {}; }

void apply_kind(Context& game, Side /*side*/, const order::TakeStance& take) {
    for (const Id<Unit> id : living(game, take.units)) {
        game.world.units[id].stance_order = take.stance;
        ai::think(game, game.world.units[id]);
    }
}

Status check_kind(const Context& /*game*/, Side /*side*/, const order::Draft& /*draft*/) { return {}; }

void apply_kind(Context& game, Side /*side*/, const order::Draft& draft) {
    for (const Id<Unit> id : living(game, draft.units)) {
        Unit& unit = game.world.units[id];
        if (unit.drafted == draft.drafted) continue;
        colony::stop_work(game, unit);
        unit.drafted = draft.drafted;
        unit.orders.clear();
        unit.halt();
        // Nobody wants him to crawl to work.
        if (!unit.drafted) unit.stance_order = StanceOrder::automatic;
    }
}

Status check_kind(const Context& game, Side side, const order::Target& target) {
    const Unit* enemy = game.world.units.find(target.enemy);
    if (enemy == nullptr) return fail("That enemy is dead.");
    if (enemy->side == side) return fail("That is one of ours.");
    if (enemy->side != kRaiders) {
        GABION_TRY(check_truce(game, side));
    }
    if (enemy->downed) return fail("That enemy is down already.");
    return check_armed(game, target.units);
}

void apply_kind(Context& game, Side /*side*/, const order::Target& target) {
    for (const Id<Unit> id : living(game, target.units))
        direct(game, id, {.duty = Duty::target, .enemy = target.enemy}, target.queue);
}

Status check_kind(const Context& game, Side side, const order::FireAt& fire) {
    GABION_TRY(check_truce(game, side));
    return check_armed(game, fire.units);
}

void apply_kind(Context& game, Side /*side*/, const order::FireAt& fire) {
    const Directive directive{
        .duty = Duty::fire_at, .tile = fire.at, .at_structure = game.piece(fire.at, Slot::structure) != nullptr};
    for (const Id<Unit> id : living(game, fire.units)) direct(game, id, directive, fire.queue);
}

Status check_kind(const Context& game, Side side, const order::Throw& lob) {
    GABION_TRY(check_truce(game, side));
    const WeaponDef& weapon = game.rules[lob.weapon];
    if (weapon.delivery != Delivery::thrown) return fail("A ", lowered(weapon.name), " is not for throwing.");
    return thrower(game, lob) ? Status() : fail("Nobody selected has a ", lowered(weapon.name), " left.");
}

void apply_kind(Context& game, Side /*side*/, const order::Throw& lob) {
    direct(game, thrower(game, lob), {.duty = Duty::fire_at, .tile = lob.at, .weapon = lob.weapon}, lob.queue);
}

}  // namespace gabion::commands
