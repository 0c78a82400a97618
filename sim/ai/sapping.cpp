#include "sim/ai/sapping.hpp"

#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/combat/firing.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/nearby.hpp"
#include "sim/path/breach.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/shelter.hpp"
#include "sim/terrain/earthworks.hpp"

namespace gabion::ai {
namespace {

const Structure* works_at(const Game& game, Side side, Place place) {
    const Structure* piece = game.piece(place, Slot::structure);
    if (piece == nullptr) piece = sight::barbs_at(game, place);
    return piece != nullptr && !game.world.friendly(piece->owner.user(), side) ? piece : nullptr;
}

/// What stands on the place and keeps the unit off it.
const Structure* barrier_at(const Game& game, const Unit& unit, Place place) {
    const Structure* piece = game.routes(unit).label(place) == 0 ? game.piece(place, Slot::structure) : nullptr;
    return piece != nullptr && path::may_break(game, unit, *piece) ? piece : nullptr;
}

/// How many places can be walked to from this one, counted only so far.
std::size_t room_around(const Game& game, const Unit& unit, Place place) {
    constexpr std::size_t kRoomy = 500;
    constexpr std::int32_t kFarthest = 24;
    const auto can_pass = [&](Place from, Place to) { return game.routes(unit).can_step(from, to); };
    return std::min(kRoomy, flood(game, place, kFarthest, kRoomy, can_pass).size());
}

void sap(Game& game, const Unit& sapper, Place place) {
    if (!can_sap(game, sapper.side, place)) return;
    game.events.emplace_back(event::Spadeful{game.on_surface(place)});
    if (const Structure* piece = works_at(game, sapper.side, place)) {
        const Health skilled{game.tuning().sap_damage};
        const Health damage = sapper.tactic(game.rules) == Tactic::sap ? skilled : skilled * game.tuning().wire_cutting;
        game.pending.structure_damage.push_back(
            {piece->id, game.rules[piece->kind].vital ? game.tuning().breach_damage : damage});
        return;
    }
    terrain::fill_spadeful(game, place);
}

bool is_spadeful_due(const Game& game, const Unit& unit, Tick period) {
    const std::int32_t seconds_here = (game.world.tick - unit.hold.moved_at) / kSecond + 1;
    return seconds_here % (period / kSecond) == 0;
}

/// The spoil goes on the side toward the enemy.
void dig_in(Game& game, const Unit& unit, Place enemy) {
    if (!is_spadeful_due(game, unit, game.tuning().dig_in_time) || !can_dig_in(game, unit, enemy)) return;
    const Voxel dug = remove_voxel(game, unit.tile(), kDug);
    if (!dug) return;
    game.events.emplace_back(event::Spadeful{unit.at, dug});
    add_voxel(game, sight::step_toward(unit.place(), enemy), game.tuning().spoil);
}

/// False if no more can be done from where the unit stands.
bool breach(Game& game, const Unit& unit, Place place) {
    if (const Structure* piece = barrier_at(game, unit, place)) {
        game.events.emplace_back(event::Spadeful{game.on_surface(place), game.rules[piece->kind].material});
        game.pending.structure_damage.push_back({piece->id, game.tuning().breach_damage});
        return true;
    }
    if (!is_spadeful_due(game, unit, game.tuning().breach_time)) return true;
    if (unit.place().is_under()) {
        // He digs the next tile down to where he can climb out into it.
        if (game.ground(place) <= game.surface(unit.place()) + kVoxelHeight) return false;
        terrain::dig_spadeful(game, place, unit.place(), unit.side, false);
        return true;
    }
    const Millimetres rise = abs(game.surface(place) - game.surface(unit.place()));
    return rise > game.rules[game.rules[unit.kind].gait].climb && terrain::level_spadeful(game, unit.place(), place);
}

}  // namespace

bool can_sap(const Game& game, Side side, Place place) {
    const bool trench = !place.is_under() && game.is_trench(place);
    return works_at(game, side, place) != nullptr || (trench && game.caches.bodies[place] == 0);
}

bool can_dig_in(const Game& game, const Unit& unit, Place enemy) {
    const Place ahead = sight::step_toward(unit.place(), enemy);
    const Tiles& tiles = game.caches.tiles;
    return ahead != unit.place() && !unit.place().is_under() && game.wading(unit.place()) == Wading::dry &&
           sight::shelter_from(game, unit.place(), enemy) == sight::Shelter::none &&
           game.rules[tiles.soil[unit.tile()]].loose && game.level(unit.tile()) > 1 && game.level(ahead) < kDepth &&
           tiles.built[unit.tile()] == 0 && tiles.built[ahead] == 0 && game.caches.bodies[ahead] == 0 &&
           game.ground(ahead) >= game.ground(unit.tile()) - kVoxelHeight * 2;
}

bool start_breach(const Game& game, const Unit& unit, Place goal, Intent& intent) {
    const auto found = path::find_breach(game, unit, goal);
    if (!found) return false;
    intent.acts.emplace_back(act::AddOrder{unit.id, {UnitOrderKind::breach, found->obstacle}, true});
    intent.aim = {};
    intent.stops_work = true;
    intent.go_to(unit, found->stand);
    return true;
}

bool break_out(const Game& game, const Unit& unit, Intent& intent) {
    constexpr std::uint32_t kThoughtsToATry = 8;
    if (unit.needs.hunger < game.tuning().breaks_off_at || !is_nth_thought(game, unit, kThoughtsToATry)) return false;
    const auto is_food = [&](const ChunkIndex::Entry& each) {
        const Pile& pile = game.world.piles.slots[each.slot];
        return game.rules[pile.goods.kind].nourishes > Fixed{} && is_within_bounds(game.world, unit.side, pile.place);
    };
    const auto is_in_reach = [&](const ChunkIndex::Entry& each) {
        return is_food(each) && game.routes(unit).connects(unit.place(), game.world.piles.slots[each.slot].place);
    };
    const auto food = game.caches.piles.nearest(unit.place(), kAnywhere, is_food);
    if (!food || game.caches.piles.nearest(unit.place(), kAnywhere, is_in_reach)) return false;
    // If it is the food that is shut in, that may have been meant, and only the starving break in.
    const bool is_desperate =
        unit.needs.hunger == kOne && unit.health < game.rules[unit.kind].health * game.tuning().pain;
    const Place goal = game.world.piles.slots[food->slot].place;
    if (!is_desperate && room_around(game, unit, goal) < room_around(game, unit, unit.place())) return false;
    if (start_breach(game, unit, goal, intent)) return true;
    // The food is too far off to search from, so any open ground on the way to it will do.
    const auto outside = nearest_connected(game, game.routes(unit), goal, unit.place());
    return outside && start_breach(game, unit, *outside, intent);
}

bool carry_out_sapping(const Game& game, const Unit& unit, const UnitOrder& order, Intent& intent) {
    if (order.kind == UnitOrderKind::dig_in) {
        intent.aim = {};
        return can_dig_in(game, unit, order.place) && !engage_any(game, unit, game.tuning().point_blank, intent);
    }
    const bool is_breach = order.kind == UnitOrderKind::breach;
    const bool is_needed =
        is_breach ? !game.routes(unit).connects(unit.place(), order.place) : can_sap(game, unit.side, order.place);
    if (!is_needed) return false;
    const Structure* prize = game.piece(order.place, Slot::structure);
    const bool fights_first = is_breach || (prize != nullptr && game.rules[prize->kind].vital);
    if (engage_any(game, unit, fights_first ? weapon_range(game, unit) : kArmsLength, intent)) return true;
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
    if (is_breach && is_heavy(game, weapon) && unit.side == kRaiders &&
        barrier_at(game, unit, order.place) != nullptr &&
        engage_tile(game, unit, weapon, order.place, Firing::on_sight, intent))
        return true;
    intent.aim = {};
    if (unit.moving() && (is_breach || steps_between(unit.walk.goal, order.place) == 1)) return true;
    if (steps_between(unit.place(), order.place) > 1) return !is_breach && approach(game, unit, order.place, intent);
    intent.step = Intent::Step::halt;
    return true;
}

void work_at_sapping(Game& game, Unit& unit, const UnitOrder& order) {
    if (order.kind == UnitOrderKind::dig_in) return dig_in(game, unit, order.place);
    if (steps_between(unit.place(), order.place) > 1) return;
    if (order.place != unit.place()) unit.facing = bearing(unit.place(), order.place);
    if (order.kind == UnitOrderKind::sap)
        sap(game, unit, order.place);
    else if (!breach(game, unit, order.place))
        unit.orders.erase(unit.orders.begin());
}

}  // namespace gabion::ai
