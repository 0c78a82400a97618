#include "sim/ai/orders.hpp"

#include "sim/ai/assault.hpp"
#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/riding.hpp"
#include "sim/ai/sapping.hpp"
#include "sim/combat/firing.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::ai {
namespace {

bool attack_enemy(const Game& game, const Unit& unit, const UnitOrder& order, Intent& intent) {
    const Unit* enemy = game.world.units.find(order.enemy);
    if (enemy == nullptr || enemy->downed) return false;
    if (!sight::is_remembered(game, unit.side, *enemy)) return intent.abandon({.cause = RefusalCause::enemy_lost});
    return engage(game, unit, *enemy, intent) ||
           approach(game, unit, sight::known_place(game, unit.side, *enemy), intent) ||
           intent.abandon({.cause = RefusalCause::no_line_of_fire});
}

/// From within range, the unit looks about for a place from which the throw would be safe.
bool get_into_position_to_lob(const Game& game, const Unit& unit, Ref<WeaponDef> weapon, Place place, Intent& intent) {
    constexpr std::int32_t kFarthestShift = 6;
    if (!within(unit.place(), place, game.rules[weapon].range))
        return approach(game, unit, place, intent) || intent.abandon({.cause = RefusalCause::no_way});
    intent.aim = {};
    if (unit.moving() && unit.walk.goal != unit.place() && can_lob(game, unit.walk.goal, weapon, place)) return true;
    const auto spot = nearest_walkable(game, unit, kFarthestShift, [&](Place each) {
        return game.caches.bodies[each] == 0 && can_lob(game, each, weapon, place);
    });
    return spot ? intent.go_to(unit, *spot) : intent.abandon({.cause = RefusalCause::no_safe_throw, .subject = weapon});
}

bool attack_place(const Game& game, const Unit& unit, const UnitOrder& order, Intent& intent) {
    const bool is_built_on = game.piece(order.place, Slot::structure) != nullptr;
    if (order.at_structure && !is_built_on) return false;
    const Ref<WeaponDef> weapon = order.weapon ? order.weapon : combat::weapon_in_hand(game, unit);
    const bool has_something_to_strike = is_built_on || game.caches.hulls[order.place] > 0;
    if (!weapon || combat::usable_arm(game, unit, weapon) == nullptr ||
        (game.rules[weapon].delivery == Delivery::melee && !has_something_to_strike))
        return intent.abandon({.cause = RefusalCause::nothing_to_fire});
    if (engage_tile(game, unit, weapon, order.place, Firing::blind, intent)) return true;
    if (game.rules[weapon].flies()) return get_into_position_to_lob(game, unit, weapon, order.place, intent);
    return approach(game, unit, order.place, intent) || intent.abandon({.cause = RefusalCause::no_line_of_fire});
}

bool move(const Game& game, const Unit& unit, const UnitOrder& order, Intent& intent) {
    if (unit.raiding && engage_any(game, unit, kArmsLength, intent)) return true;
    if (order.kind == UnitOrderKind::attack_move && engage_any(game, unit, weapon_range(game, unit), intent))
        return true;
    intent.aim = {};
    if (unit.moving() && unit.walk.goal == order.place) return true;
    if (intent.go_to(unit, nearest_reachable(game, unit, order.place))) return true;
    const bool is_short =
        unit.place() != order.place && game.standable(order.place) && order.kind == UnitOrderKind::move;
    return is_short && intent.abandon({.cause = RefusalCause::no_way});
}

/// False once the order is done, or never can be.
bool carry_out(const Game& game, const Unit& unit, const UnitOrder& order, Intent& intent) {
    switch (order.kind) {
        case UnitOrderKind::target: return attack_enemy(game, unit, order, intent);
        case UnitOrderKind::fire_at: return attack_place(game, unit, order, intent);
        case UnitOrderKind::board: return go_aboard(game, unit, order.vehicle, intent);
        case UnitOrderKind::alight: return false;
        case UnitOrderKind::cart: return intent.abandon({.cause = RefusalCause::not_driving});
        case UnitOrderKind::assault: return assault(game, unit, order.place, intent);
        case UnitOrderKind::dig_in:
        case UnitOrderKind::sap:
        case UnitOrderKind::breach: return carry_out_sapping(game, unit, order, intent);
        case UnitOrderKind::move:
        case UnitOrderKind::attack_move:
        case UnitOrderKind::retreat: break;
    }
    return move(game, unit, order, intent);
}

}  // namespace

bool follow_orders(const Game& game, const Unit& unit, Intent& intent) {
    for (; intent.orders_done < unit.orders.size(); ++intent.orders_done) {
        if (carry_out(game, unit, unit.orders[intent.orders_done], intent)) return true;
        intent.step = Intent::Step::carry_on;
    }
    return false;
}

}  // namespace gabion::ai
