#include "sim/describe/activity.hpp"

#include "sim/ai/distress.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/sites.hpp"
#include "sim/describe/work.hpp"
#include "sim/game/hulls.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::describe {
namespace {

std::string personal_job(const Game& game, const Unit& unit) {
    const Unit* patient = game.world.units.find(unit.job.patient);
    const std::string whom = patient != nullptr ? people::name_of(game, *patient) : "a casualty";
    switch (unit.job.personal) {
        case PersonalJob::haul:
            return unit.carrying.kind ? "hauling " + lowered(game.rules[unit.carrying.kind].name) : "hauling";
        case PersonalJob::tip: return "carrying out spoil";
        case PersonalJob::eat: return "eating";
        case PersonalJob::sleep: return unit.job.asleep() ? "sleeping" : "going to bed";
        case PersonalJob::dose: return "treating his wound";
        case PersonalJob::dress:
            if (patient != nullptr && patient->is_buried && !unit.moving()) return "digging out " + whom;
            if (unit.job.lifted) return "dragging " + whom + " clear";
            return (unit.moving() ? "running to " : "dressing ") + whom;
        case PersonalJob::rescue: return (unit.job.lifted ? "carrying " : "going for ") + whom;
        case PersonalJob::shelter:
            return game.is_underground(unit.place()) && !unit.moving() ? "sheltering in the dugout" : "taking shelter";
        case PersonalJob::equip: return "fetching his kit";
        case PersonalJob::warm: return unit.moving() ? "getting out of the cold" : "warming himself";
        case PersonalJob::relax: return "at leisure";
        case PersonalJob::sulk: return "broken down";
        case PersonalJob::hunt: return "hunting";
        case PersonalJob::ward:
            return patient != nullptr && patient->side == kRaiders ? "taking a prisoner" : "visiting a prisoner";
        case PersonalJob::none: break;
    }
    return {};
}

std::string idling(const Game& game, const Unit& unit) {
    if (!game.rules[unit.kind].works) return "idle";
    std::string why = "no work";
    for (const Plan& plan : game.world.plans) {
        if (plan.side != unit.side || colony::is_manned(game, plan)) continue;
        if (unit.priorities[static_cast<std::size_t>(plan.category)] == 0)
            why = fmt::format("he is told not to {}{}", plan.category == WorkCategory::fires ? "tend " : "",
                              name_of(plan.category));
        else if (plan.stall != Stall::none)
            return "idle: the work waits, as " + describe::stall(game, plan);
        else
            return sight::nearest_contact(game, unit.side, plan.place, game.tuning().danger / kTileSide) != nullptr
                       ? "idle: the work is under fire"
                       : "looking for work";
    }
    return "idle: " + why;
}

std::string fighting(const Game& game, const Unit& unit) {
    if (game.world.tick < unit.reloaded_at) return "reloading";
    const WeaponDef& weapon = game.rules[unit.aim.weapon];
    if (game.world.tick < unit.hold.moved_at + weapon.setup_time) return "setting up the " + lowered(weapon.name);
    if (weapon.delivery == Delivery::thrown) return "throwing a " + lowered(weapon.name);
    if (weapon.delivery == Delivery::melee) return "fighting hand to hand";
    const Unit* enemy = game.world.units.find(unit.aim.enemy);
    return enemy != nullptr ? "firing at " + people::name_of(game, *enemy) : "firing at a spot";
}

std::string riding(const Game& game, const Unit& unit, const Vehicle& vehicle) {
    const std::string name = "the " + lowered(game.rules[vehicle.kind].name);
    if (unit.is_ordered_to(UnitOrderKind::cart)) return (vehicle.moving() ? "carting with " : "loading ") + name;
    if (is_driver(vehicle, unit) && vehicle.moving()) return "driving " + name;
    return "aboard " + name;
}

std::string going(const Game& game, const Unit& unit) {
    if (unit.stance == Stance::prone) return "crawling";
    if (game.wading(unit.place()) >= Wading::waist) return game.swims(unit.kind) ? "swimming" : "wading";
    const bool attacks = unit.raiding || (!unit.orders.empty() && unit.orders.front().kind != UnitOrderKind::move);
    return attacks ? "advancing" : "moving";
}

}  // namespace

std::string activity(const Game& game, const Unit& unit) {
    if (unit.is_buried) return "buried";
    if (sight::is_drowning(game, unit)) return "drowning";
    if (unit.downed && game.is_burning(unit.place())) return "down in the flames";
    if (unit.downed) return unit.bleeding > 0 ? "down and bleeding" : "recovering";
    if (game.world.settlement.captive(unit.id) != nullptr) return "a prisoner";
    if (game.rules[unit.kind].is_game) return "grazing";
    if (unit.routed) return unit.has_quit ? "withdrawing" : "running away";
    if (unit.aim) return fighting(game, unit);
    if (const Vehicle* vehicle = ride_of(game, unit)) return riding(game, unit, *vehicle);
    if (unit.spill != Spill::none) return unit.spill == Spill::tumbling ? "tumbling" : "crawling clear";
    if (unit.is_ordered_to(UnitOrderKind::board)) return "going aboard";
    if (ai::is_held_down(unit)) return "pinned down";
    if (unit.is_ordered_to(UnitOrderKind::retreat)) return "retreating";
    if (unit.is_ordered_to(UnitOrderKind::sap) && !unit.moving()) return "sapping";
    if (unit.is_ordered_to(UnitOrderKind::dig_in)) return "digging in";
    if (unit.is_ordered_to(UnitOrderKind::assault)) return "assaulting";
    if (unit.is_ordered_to(UnitOrderKind::breach)) return "breaking a way through";
    if (unit.motive == Motive::reloading) return "reloading";
    if (unit.motive == Motive::ducking) return "keeping his head down";
    if (const Pile* pile = game.world.piles.find(unit.job.pile))
        return "fetching " + lowered(game.rules[pile->goods.kind].name);
    if (unit.job.personal != PersonalJob::none) return personal_job(game, unit);
    if (const Plan* plan = game.world.plans.find(unit.job.plan)) return work_in_hand(game, unit, *plan);
    if (unit.moving()) return going(game, unit);
    if (unit.holds_fire && unit.drafted) return "holding fire";
    return unit.drafted || unit.side == kRaiders ? "holding" : idling(game, unit);
}

std::string_view feeling_cause(const Rules& rules, const people::Feeling& feeling) {
    using people::FeelingCause;
    switch (feeling.cause) {
        case FeelingCause::trait: return rules[feeling.trait].name;
        case FeelingCause::effect: return rules[feeling.effect].name;
        case FeelingCause::memory: return rules[feeling.memory.kind].name;
        case FeelingCause::hungry: return "Hungry";
        case FeelingCause::starving: return "Starving";
        case FeelingCause::tired: return "Tired";
        case FeelingCause::in_pain: return "In pain";
        case FeelingCause::grieving: return "Lost a comrade";
        case FeelingCause::comrade_unburied: return "A comrade lies unburied";
        case FeelingCause::ate_raw: return "Ate raw food";
        case FeelingCause::slept_rough: return "Slept rough";
        case FeelingCause::slept_snug: return "Slept snug";
    }
    return {};
}

std::string_view stance_reason(const Unit& unit) {
    switch (unit.motive) {
        case Motive::watching: return "Up, to keep watch.";
        case Motive::ordered: return "As ordered.";
        case Motive::moving: return "Up, to move and work.";
        case Motive::best_shot: return "His best shot for the least risk.";
        case Motive::blunder: return "Left too high by a poor commander.";
        case Motive::reloading: return "Down while he reloads.";
        case Motive::ducking: return "Down until the fire slackens.";
        case Motive::pinned: return "Pinned flat by fire. A stance or retreat order overrides it.";
        case Motive::wounded: return "Too badly hurt to rise.";
        case Motive::wading: return "As low as the water lets him.";
        case Motive::asleep: return "Asleep.";
        case Motive::tending: return "Down beside a casualty.";
    }
    return {};
}

}  // namespace gabion::describe
