#include "sim/commands/soldiers.hpp"

#include "sim/ai/distress.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/combat/firing.hpp"
#include "sim/commands/forecast.hpp"
#include "sim/game/hulls.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::commands {
namespace {

Verdict check_armed(const Game& game, const Squad& squad) {
    for (const Id<Unit> id : able_units(game, squad)) {
        const Vehicle* vehicle = ride_of(game, game.world.units[id]);
        if (combat::weapon_in_hand(game, game.world.units[id]) || (vehicle != nullptr && !vehicle->arms.empty()))
            return {};
    }
    return refuse(RefusalCause::unarmed);
}

bool has_arc(const Game& game, const Unit& unit) {
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
    return weapon && game.rules[weapon].arc > Fixed{};
}

/// The nearest who will have one, and rather somebody who is not throwing already.
Id<Unit> thrower(const Game& game, const order::Throw& lob) {
    Id<Unit> best;
    const auto rank = [&](Id<Unit> id) {
        const Unit& unit = game.world.units[id];
        const auto throws = [](const UnitOrder& order) { return static_cast<bool>(order.weapon); };
        return std::pair(std::any_of(unit.orders.begin(), unit.orders.end(), throws),
                         tiles_squared(unit.place(), lob.at));
    };
    for (const Id<Unit> id : able_units(game, lob.units)) {
        if (throws_by_then(game, game.world.units[id], lob.weapon, lob.queue) > 0 && (!best || rank(id) < rank(best)))
            best = id;
    }
    return best;
}

}  // namespace

Verdict check_truce(const Game& game, Side side) {
    for (Side other; other <= kLastSide; ++other.value) {
        if (game.world.relation(side, other) != game.world.lasting_relation(side, other))
            return refuse(RefusalCause::truce);
    }
    return {};
}

void give_order(Game& game, Id<Unit> id, const UnitOrder& order, bool queue) {
    Unit& unit = game.world.units[id];
    colony::stop_work(game, unit);
    unit.drafted = true;
    if (!queue) {
        unit.orders.clear();
        unit.hold.arc_ordered = false;
    }
    unit.orders.push_back(order);
    ai::think(game, unit);
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Move& move) {
    Verdict verdict = refuse(RefusalCause::no_way);
    for (const Id<Unit> id : able_units(game, move.units)) {
        const Unit& unit = game.world.units[id];
        if (may_open_a_way(unit, move.queue)) return {};
        if (const Vehicle* vehicle = ride_by_then(game, unit, move.queue)) {
            verdict = vehicles::check_can_reach(game, *vehicle, move.to);
            if (verdict) return {};
            continue;
        }
        const Place nearest = ai::nearest_reachable(game, unit, move.to);
        // A click on a wall or a gabion means the place beside it.
        if (nearest == move.to || (!game.standable(move.to) && steps_between(nearest, move.to) <= 1)) return {};
    }
    return verdict;
}

void apply_kind(Game& game, Side /*side*/, const order::Move& move) {
    for (const auto& [id, place] : destinations_for(game, move))
        give_order(game, id, {.kind = move.attack ? UnitOrderKind::attack_move : UnitOrderKind::move, .place = place},
                   move.queue);
}

Verdict check_kind(const Game& game, Side side, const order::Assault& assault) {
    GABION_TRY(check_truce(game, side));
    return check_kind(game, side, order::Move{assault.units, assault.to, true, assault.queue});
}

void apply_kind(Game& game, Side /*side*/, const order::Assault& assault) {
    for (const auto& [id, place] :
         destinations_for(game, order::Move{assault.units, assault.to, true, assault.queue})) {
        game.world.units[id].holds_fire = false;
        game.world.units[id].stance_order = StanceOrder::automatic;
        give_order(game, id, {.kind = UnitOrderKind::assault, .place = place}, assault.queue);
    }
}

Verdict check_kind(const Game& game, Side side, const order::FallBackLine& line) {
    return check_kind(game, side, order::FormLine{line.units, line.first, line.last});
}

void apply_kind(Game& game, Side /*side*/, const order::FallBackLine& line) {
    for (const auto& [id, place] : destinations_for(game, order::FormLine{line.units, line.first, line.last})) {
        game.world.units[id].has_fall_back = true;
        game.world.units[id].fall_back = place;
    }
}

Verdict check_kind(const Game& game, Side side, const order::FormLine& line) {
    const Verdict first = check_kind(game, side, order::Move{line.units, line.first, false, line.queue});
    return first ? first : check_kind(game, side, order::Move{line.units, line.last, false, line.queue});
}

void apply_kind(Game& game, Side /*side*/, const order::FormLine& line) {
    for (const auto& [id, place] : destinations_for(game, line))
        give_order(game, id, {.kind = UnitOrderKind::move, .place = place}, line.queue);
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::HoldFire& /*hold*/) { return {}; }

void apply_kind(Game& game, Side /*side*/, const order::HoldFire& hold) {
    for (const Id<Unit> id : able_units(game, hold.units)) {
        Unit& unit = game.world.units[id];
        unit.holds_fire = hold.hold;
        if (!hold.hold) continue;
        unit.aim = {};
        std::erase_if(unit.orders, [](const UnitOrder& order) {
            return order.kind == UnitOrderKind::target || order.kind == UnitOrderKind::fire_at;
        });
    }
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::Retreat& /*retreat*/) { return {}; }

void apply_kind(Game& game, Side /*side*/, const order::Retreat& retreat) {
    for (const Id<Unit> id : able_units(game, retreat.units))
        give_order(game, id, {.kind = UnitOrderKind::retreat, .place = ai::refuge_of(game, game.world.units[id])},
                   false);
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Face& face) {
    for (const Id<Unit> id : able_units(game, face.units)) {
        if (has_arc(game, game.world.units[id])) return {};
    }
    return refuse(RefusalCause::no_arc);
}

void apply_kind(Game& game, Side /*side*/, const order::Face& face) {
    for (const Id<Unit> id : able_units(game, face.units)) {
        Unit& unit = game.world.units[id];
        if (!has_arc(game, unit)) continue;
        colony::stop_work(game, unit);
        unit.drafted = true;
        unit.aim = {};
        unit.facing = unit.hold.arc = bearing(unit.orders.empty() ? unit.place() : unit.orders.back().place, face.at);
        unit.hold.arc_ordered = true;
        unit.hold.moved_at = game.world.tick;
    }
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::TakeStance& /*take*/) { return {}; }

void apply_kind(Game& game, Side /*side*/, const order::TakeStance& take) {
    for (const Id<Unit> id : able_units(game, take.units)) {
        game.world.units[id].stance_order = take.stance;
        ai::think(game, game.world.units[id]);
    }
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::Draft& /*draft*/) { return {}; }

void apply_kind(Game& game, Side /*side*/, const order::Draft& draft) {
    for (const Id<Unit> id : able_units(game, draft.units)) {
        Unit& unit = game.world.units[id];
        if (unit.drafted == draft.drafted) continue;
        colony::stop_work(game, unit);
        unit.drafted = draft.drafted;
        unit.orders.clear();
        unit.halt();
        // An undrafted colonist should not crawl to work.
        if (!unit.drafted) unit.stance_order = StanceOrder::automatic;
    }
}

Verdict check_kind(const Game& game, Side side, const order::Target& target) {
    const Unit* enemy = game.world.units.find(target.enemy);
    if (enemy == nullptr) return refuse(RefusalCause::enemy_dead);
    if (game.world.friendly(side, enemy->side)) return refuse(RefusalCause::not_an_enemy);
    if (game.world.lasting_relation(side, enemy->side) == Relation::neutral) return refuse(RefusalCause::is_neutral);
    if (!game.hostile(side, enemy->side)) return refuse(RefusalCause::truce);
    if (enemy->downed) return refuse(RefusalCause::enemy_down);
    return check_armed(game, target.units);
}

void apply_kind(Game& game, Side /*side*/, const order::Target& target) {
    for (const Id<Unit> id : able_units(game, target.units))
        give_order(game, id, {.kind = UnitOrderKind::target, .enemy = target.enemy}, target.queue);
}

Verdict check_kind(const Game& game, Side side, const order::FireAt& fire) {
    GABION_TRY(check_truce(game, side));
    return check_armed(game, fire.units);
}

void apply_kind(Game& game, Side /*side*/, const order::FireAt& fire) {
    const UnitOrder order{.kind = UnitOrderKind::fire_at,
                          .place = fire.at,
                          .at_structure = game.piece(fire.at, Slot::structure) != nullptr};
    for (const Id<Unit> id : able_units(game, fire.units)) give_order(game, id, order, fire.queue);
}

Verdict check_kind(const Game& game, Side side, const order::Throw& lob) {
    GABION_TRY(check_truce(game, side));
    const WeaponDef& weapon = game.rules[lob.weapon];
    if (weapon.delivery != Delivery::thrown) return refuse(RefusalCause::not_for_throwing, lob.weapon);
    return thrower(game, lob) ? Verdict() : refuse(RefusalCause::none_to_throw, lob.weapon);
}

void apply_kind(Game& game, Side /*side*/, const order::Throw& lob) {
    give_order(game, thrower(game, lob), {.kind = UnitOrderKind::fire_at, .place = lob.at, .weapon = lob.weapon},
               lob.queue);
}

}  // namespace gabion::commands
