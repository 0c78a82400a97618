#include "sim/ai/distress.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/sites.hpp"
#include "sim/space/character.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/knowledge.hpp"

namespace gabion::ai {
namespace {

std::string working(const Context& game, const Unit& unit, const Plan& plan) {
    if (unit.moving())
        return unit.carrying.kind ? "carrying " + lowered(game.rules[unit.carrying.kind].name) : "going to work";
    const Structure* piece = is_chore(plan.work) ? game.world.structures.find(plan.piece)
                                                 : colony::removable(game, plan.tile, plan.work, plan.side);
    const std::string thing = piece != nullptr ? "the " + lowered(game.rules[piece->kind].name) : "vines";
    switch (plan.work) {
        case Work::dig: return plan.trade == Trade::mine ? "mining" : "digging";
        case Work::fill: return "filling in";
        case Work::build: return "building: " + lowered(game.rules[plan.structure].name);
        case Work::cut: return "cutting " + thing;
        case Work::take_down: return "taking down " + thing;
        case Work::repair: return "repairing " + thing;
        case Work::farm: return piece != nullptr && piece->due == 0_ticks ? "sowing" : "reaping";
        case Work::craft: return "making " + lowered(game.rules[plan.recipe].name);
        case Work::road: return "laying a road";
        case Work::service: return "seeing to a vehicle";
        case Work::douse: return "putting out a fire";
        case Work::stoke: return "stoking " + thing;
        case Work::bury: break;
    }
    return "seeing to the dead";
}

std::string on_errand(const Context& game, const Unit& unit) {
    const Unit* patient = game.world.units.find(unit.job.patient);
    const std::string whom = patient != nullptr ? space::name_of(game, *patient) : "a casualty";
    switch (unit.job.errand) {
        case Errand::haul:
            return unit.carrying.kind ? "hauling " + lowered(game.rules[unit.carrying.kind].name) : "hauling";
        case Errand::eat: return "eating";
        case Errand::sleep: return unit.job.asleep() ? "sleeping" : "going to bed";
        case Errand::dress: return (unit.moving() ? "running to " : "dressing ") + whom;
        case Errand::rescue: return (unit.job.lifted ? "carrying " : "going for ") + whom;
        case Errand::shelter: return "taking shelter";
        default: return "fetching his kit";
    }
}

std::string idling(const Context& game, const Unit& unit) {
    if (!game.rules[unit.kind].works) return "idle";
    std::string why = "no work";
    for (const Plan& plan : game.world.plans) {
        if (plan.side != unit.side || colony::is_manned(game, plan)) continue;
        if (unit.priorities[static_cast<std::size_t>(plan.trade)] == 0)
            why = cat("he is told not to ", plan.trade == Trade::fires ? "tend " : "", name_of(plan.trade));
        else if (plan.stall != Stall::none)
            return "idle: the work waits, as " + colony::explain_stall(game, plan);
        else
            return space::nearest_contact(game, unit.side, plan.tile, game.tuning().danger / kTileSide) != nullptr
                       ? "idle: the work is under fire"
                       : "looking for work";
    }
    return "idle: " + why;
}

std::string fighting(const Context& game, const Unit& unit) {
    if (game.world.tick < unit.reloaded_at) return "reloading";
    const WeaponDef& weapon = game.rules[unit.aim.weapon];
    if (game.world.tick < unit.hold.moved_at + weapon.setup_time) return "setting up the " + lowered(weapon.name);
    if (weapon.delivery == Delivery::thrown) return "throwing a " + lowered(weapon.name);
    if (weapon.delivery == Delivery::melee) return "fighting hand to hand";
    const Unit* enemy = game.world.units.find(unit.aim.enemy);
    return enemy != nullptr ? "firing at " + space::name_of(game, *enemy) : "firing at a spot";
}

std::string riding(const Context& game, const Unit& unit, const Vehicle& vehicle) {
    const std::string name = "the " + lowered(game.rules[vehicle.kind].name);
    if (unit.is_ordered_to(Duty::cart)) return (vehicle.moving() ? "carting with " : "loading ") + name;
    if (space::is_driver(vehicle, unit) && vehicle.moving()) return "driving " + name;
    return "aboard " + name;
}

}  // namespace

std::string doing(const Context& game, const Unit& unit) {
    if (unit.downed) return unit.bleeding > 0 ? "down and bleeding" : "recovering";
    if (unit.routed) return "running away";
    if (unit.aim) return fighting(game, unit);
    if (const Vehicle* vehicle = space::ride_of(game, unit)) return riding(game, unit, *vehicle);
    if (unit.spill != Spill::none) return unit.spill == Spill::tumbling ? "tumbling" : "crawling clear";
    if (unit.is_ordered_to(Duty::board)) return "going aboard";
    if (is_held_down(unit)) return "pinned down";
    if (unit.is_ordered_to(Duty::retreat)) return "retreating";
    if (unit.is_ordered_to(Duty::sap) && !unit.moving()) return "sapping";
    if (unit.motive == Motive::reloading) return "reloading";
    if (unit.motive == Motive::ducking) return "keeping his head down";
    if (const Pile* pile = game.world.piles.find(unit.job.pile))
        return "fetching " + lowered(game.rules[pile->goods.kind].name);
    if (unit.job.errand != Errand::none) return on_errand(game, unit);
    if (const Plan* plan = game.world.plans.find(unit.job.plan)) return working(game, unit, *plan);
    if (unit.moving()) {
        if (unit.stance == Stance::prone) return "crawling";
        return unit.raiding || (!unit.orders.empty() && unit.orders.front().duty != Duty::move) ? "advancing"
                                                                                                : "moving";
    }
    if (unit.holds_fire && unit.drafted) return "holding fire";
    return unit.drafted || unit.side == kRaiders ? "holding" : idling(game, unit);
}

std::string_view why_stance(const Unit& unit) {
    constexpr std::array<std::string_view, kNamesOf<Motive>.size()> kReasons{
        "Up, to keep watch.",
        "As ordered.",
        "Up, to move and work.",
        "His best shot for the least risk.",
        "Left too high by a poor commander.",
        "Down while he reloads.",
        "Down until the fire slackens.",
        "Pinned flat by fire. A stance or retreat order overrides it.",
        "Too badly hurt to rise.",
        "Asleep."};
    return kReasons[static_cast<std::size_t>(unit.motive)];
}

}  // namespace gabion::ai
