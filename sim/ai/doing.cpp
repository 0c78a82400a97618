#include "sim/ai/think.hpp"
#include "sim/colony/sites.hpp"
#include "sim/combat/casualties.hpp"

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
    if (weapon.delivery == Delivery::thrown) return "throwing a " + lowered(weapon.name);
    if (weapon.delivery == Delivery::melee) return "fighting hand to hand";
    const Unit* enemy = game.world.units.find(unit.aim.enemy);
    return enemy != nullptr ? "firing at " + combat::name_of(game, *enemy) : "firing at a spot";
}

}  // namespace

std::string doing(const Context& game, const Unit& unit) {
    if (unit.aim) return fighting(game, unit);
    if (const Plan* plan = game.world.plans.find(unit.job.plan)) return working(game, unit, *plan);
    if (unit.moving()) {
        if (unit.stance == Stance::prone) return "crawling";
        return unit.raiding || (!unit.orders.empty() && unit.orders.front().duty != Duty::move) ? "advancing"
                                                                                                : "moving";
    }
    return unit.drafted || unit.side == kRaiders ? "holding" : "idle";
}

}  // namespace gabion::ai
