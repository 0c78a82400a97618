#include "sim/ai/distress.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/sites.hpp"
#include "sim/space/character.hpp"

namespace gabion::ai {
namespace {

std::string working(const Context& game, const Unit& unit, const Plan& plan) {
    if (const Pile* pile = game.world.piles.find(unit.job.pile))
        return "fetching " + lowered(game.rules[pile->goods.kind].name);
    if (unit.moving())
        return unit.carrying.kind ? "carrying " + lowered(game.rules[unit.carrying.kind].name) : "going to work";
    if (plan.work == Work::dig) return "digging";
    if (plan.work == Work::fill) return "filling in";
    if (plan.work == Work::build) return "building a " + lowered(game.rules[plan.structure].name);
    const Structure* piece = colony::removable(game, plan.tile, plan.work, plan.side);
    if (piece == nullptr) return "cutting vines";
    return (plan.work == Work::cut ? "cutting a " : "taking down a ") + lowered(game.rules[piece->kind].name);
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

}  // namespace

std::string doing(const Context& game, const Unit& unit) {
    if (unit.downed) return unit.bleeding > 0 ? "down and bleeding" : "recovering";
    if (unit.routed) return "running away";
    if (unit.aim) return fighting(game, unit);
    if (is_held_down(unit)) return "pinned down";
    if (!unit.orders.empty() && unit.orders.front().duty == Duty::retreat) return "retreating";
    if (!unit.orders.empty() && unit.orders.front().duty == Duty::sap && !unit.moving()) return "sapping";
    if (unit.motive == Motive::reloading) return "reloading";
    if (unit.motive == Motive::ducking) return "keeping his head down";
    if (const Plan* plan = game.world.plans.find(unit.job.plan)) return working(game, unit, *plan);
    if (unit.moving()) {
        if (unit.stance == Stance::prone) return "crawling";
        return unit.raiding || (!unit.orders.empty() && unit.orders.front().duty != Duty::move) ? "advancing"
                                                                                                : "moving";
    }
    if (unit.holds_fire && unit.drafted) return "holding fire";
    return unit.drafted || unit.side == kRaiders ? "holding" : "idle";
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
        "Too badly hurt to rise."};
    return kReasons[static_cast<std::size_t>(unit.motive)];
}

}  // namespace gabion::ai
