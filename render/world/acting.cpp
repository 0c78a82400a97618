#include "render/world/acting.hpp"

#include "render/ground/relief.hpp"
#include "sim/ai/distress.hpp"
#include "sim/combat/firing.hpp"

namespace gabion::render {
namespace {

Act act_of_work(WorkKind work) {
    const bool takes_a_spade = work == WorkKind::dig || work == WorkKind::tunnel || work == WorkKind::fill ||
                               work == WorkKind::road || work == WorkKind::farm || work == WorkKind::bury ||
                               work == WorkKind::douse;
    return takes_a_spade ? Act::dig : Act::work;
}

bool is_climbing(const Game& game, const Unit& unit) {
    constexpr Millimetres kHighStep = 500_mm;
    if (unit.walk.pace != Pace::walking || unit.walk.route.empty()) return false;
    const Place next = unit.walk.route.back();
    return steps_between(next, unit.tile()) <= 1 && game.surface(next) - unit.at.z > kHighStep;
}

/// Of the sides on which a bank rises, the one that looks farthest from home.
std::optional<Radians> parapet_heading(const Game& game, const Unit& unit) {
    constexpr Millimetres kBank = 600_mm;
    const TilePos tile = unit.tile();
    if (!is_cut(game, tile) || unit.place().is_under()) return std::nullopt;
    const bool is_raider = unit.side == kRaiders;
    const Point outward =
        corner_of(tile - game.world.colony(is_raider ? kFirstSide : unit.side).home.tile()) * (is_raider ? -1.F : 1.F);
    std::optional<Radians> best;
    float most = -1e6F;
    for (const TilePos side : kSides) {
        const float score = glm::dot(corner_of(side), outward + toward(radians(unit.facing)) * 2.F);
        if (!game.on_map(tile + side) || game.ground(tile + side) - game.ground(tile) < kBank || score <= most)
            continue;
        most = score;
        best = heading_of(corner_of(side));
    }
    return best;
}

}  // namespace

Act act_of(const Game& game, const Unit& unit) {
    if (unit.downed || unit.spill == Spill::tumbling) return Act::lie_wounded;
    if (unit.job.asleep()) return Act::sleep;
    if (unit.vehicle) return Act::ride;
    if (is_climbing(game, unit)) return Act::climb;
    if (unit.routed && unit.moving()) return Act::flee;
    if (game.world.tick < unit.reloaded_at) return Act::reload;
    if (unit.aim) {
        const Delivery delivery = game.rules[unit.aim.weapon].delivery;
        return delivery == Delivery::thrown ? Act::hurl : (delivery == Delivery::melee ? Act::strike : Act::aim);
    }
    if (ai::is_held_down(unit) && !unit.moving()) return Act::cower;
    if (unit.moving()) return unit.carrying.kind || unit.job.lifted ? Act::carry : Act::stand_easy;
    if (const Plan* plan = game.world.plans.find(unit.job.plan)) return act_of_work(plan->work);
    if (unit.is_ordered_to(UnitOrderKind::dig_in) || unit.is_ordered_to(UnitOrderKind::sap)) return Act::dig;
    return unit.job.tends() || unit.job.personal == PersonalJob::eat || unit.is_ordered_to(UnitOrderKind::breach)
               ? Act::work
               : Act::stand_easy;
}

Radians shown_facing(const Game& game, const Unit& unit) {
    if (unit.aim || unit.moving()) return radians(unit.facing);
    if (unit.downed || unit.job.asleep()) {
        const Structure* bed = game.piece(unit.place(), Slot::fitting);
        return bed != nullptr ? real(bed->facing) * kTurn / 8 : radians(unit.facing);
    }
    if (const Plan* plan = game.world.plans.find(unit.job.plan))
        return plan->place != unit.place() ? heading_of(corner_of(plan->place.tile() - unit.tile()))
                                           : radians(unit.facing);
    return parapet_heading(game, unit).value_or(radians(unit.facing));
}

void fill_hands(const Game& game, const Looks& looks, const Unit& unit, Act act, Outfit& outfit) {
    const Ref<WeaponDef> in_hand = combat::weapon_in_hand(game, unit);
    switch (act) {
        case Act::stand_easy:
        case Act::reload:
        case Act::strike: outfit.held = looks.of(in_hand ? in_hand : unit.aim.weapon); break;
        case Act::aim:
        case Act::hurl: outfit.held = looks.of(unit.aim ? unit.aim.weapon : Ref<WeaponDef>{}); break;
        case Act::dig: outfit.held = &looks.named("spade"); break;
        case Act::work: outfit.held = unit.job.plan ? &looks.named("hammer") : nullptr; break;
        case Act::carry:
            outfit.held = looks.of(unit.carrying.kind);
            outfit.is_load = true;
            break;
        case Act::sleep:
        case Act::lie_wounded:
        case Act::lie_dead: outfit.hat = nullptr; break;
        case Act::climb:
        case Act::flee:
        case Act::cower:
        case Act::ride: break;
    }
}

}  // namespace gabion::render
