#include "sim/commands/soldiers.hpp"

#include <set>

#include "sim/ai/distress.hpp"
#include "sim/ai/think.hpp"
#include "sim/ai/walking.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/combat/firing.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/line.hpp"
#include "sim/space/nearby.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::commands {
namespace {

constexpr std::size_t kLongestQueue = 32;

Status check_armed(const Context& game, const Squad& squad) {
    for (const Id<Unit> id : living(game, squad)) {
        const Vehicle* vehicle = space::ride_of(game, game.world.units[id]);
        if (combat::weapon_in_hand(game, game.world.units[id]) || (vehicle != nullptr && !vehicle->arms.empty()))
            return {};
    }
    return fail("Nobody selected has a weapon to fire.");
}

/// Men and places are paired off in the same order along the line of the places, so that routes do not cross.
Places pair_off(const Context& game, Squad squad, std::vector<TilePos> places) {
    TileRect spread{places.front(), places.front()};
    for (const TilePos place : places)
        spread = {TileRect::spanning(spread.low, place).low, TileRect::spanning(spread.high, place).high};
    const auto along = [&](TilePos tile) { return spread.width() >= spread.height() ? tile : TilePos{tile.y, tile.x}; };
    std::sort(places.begin(), places.end(), [&](TilePos a, TilePos b) { return along(a) < along(b); });
    std::stable_sort(squad.begin(), squad.end(), [&](Id<Unit> a, Id<Unit> b) {
        return along(game.world.units[a].tile()) < along(game.world.units[b].tile());
    });
    Places pairs;
    for (std::size_t i = 0; i < squad.size(); ++i) pairs.emplace_back(squad[i], places[i]);
    return pairs;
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

/// Takes the riders out of the squad, and parks their vehicles around the goal with room between.
Places park(const Context& game, Squad& squad, TilePos goal) {
    constexpr std::int32_t kFarthestBerth = 24;
    std::vector<std::pair<const Vehicle*, TilePos>> berths;
    Places places;
    for (const Id<Unit> id : squad) {
        const Vehicle* vehicle = space::ride_of(game, game.world.units[id]);
        if (vehicle == nullptr) continue;
        auto berth =
            std::find_if(berths.begin(), berths.end(), [&](const auto& each) { return each.first == vehicle; });
        if (berth == berths.end()) {
            const TilePos nearest = vehicles::nearest_drivable(game, *vehicle, goal);
            const auto is_free = [&](TilePos tile) {
                return game.drives(*vehicle).connects(nearest, tile) &&
                       std::none_of(berths.begin(), berths.end(), [&](const auto& each) {
                           return within(tile, each.second,
                                         (game.rules[vehicle->kind].length + game.rules[each.first->kind].length) / 2);
                       });
            };
            berth = berths.insert(
                berths.end(), {vehicle, space::nearest_tile(game, nearest, kFarthestBerth, is_free).value_or(nearest)});
        }
        places.emplace_back(id, berth->second);
    }
    std::erase_if(squad, [&](Id<Unit> id) { return space::ride_of(game, game.world.units[id]) != nullptr; });
    return places;
}

}  // namespace

Squad living(const Context& game, Squad squad) {
    std::erase_if(squad, [&](Id<Unit> id) { return !game.world.units.holds(id) || !game.world.units[id].able(); });
    std::sort(squad.begin(), squad.end());
    squad.erase(std::unique(squad.begin(), squad.end()), squad.end());
    return squad;
}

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

Places places_for(const Context& game, const order::Move& move) {
    Squad squad = living(game, move.units);
    Places all = park(game, squad, move.to);
    if (squad.empty()) return all;
    const auto far = [&](Id<Unit> id, TilePos place) { return tiles_squared(game.world.units[id].tile(), place); };
    const Unit& leader = game.world.units[*std::min_element(squad.begin(), squad.end(), [&](Id<Unit> a, Id<Unit> b) {
        const auto cut_off = [&](Id<Unit> id) {
            return !game.routes(game.world.units[id]).connects(game.world.units[id].tile(), move.to);
        };
        return std::pair(cut_off(a), far(a, move.to)) < std::pair(cut_off(b), far(b, move.to));
    })];
    std::vector<TilePos> places =
        ai::places_near(game, leader, ai::nearest_reachable(game, leader, move.to), squad.size(), squad);

    for (const auto& place : pair_off(game, std::move(squad), std::move(places))) all.push_back(place);
    return all;
}

void apply_kind(Context& game, Side /*side*/, const order::Move& move) {
    for (const auto& [id, place] : places_for(game, move))
        direct(game, id, {.duty = move.attack ? Duty::attack_move : Duty::move, .tile = place}, move.queue);
}

Places places_for(const Context& game, const order::FormLine& line) {
    constexpr std::int32_t kFarthestAside = 8;
    const Squad squad = living(game, line.units);
    const std::vector<TilePos> tiles = space::tiles_along(line.first, line.last);
    std::vector<TilePos> places;
    std::set<TilePos> taken;
    for (std::size_t i = 0; i < squad.size(); ++i) {
        const Unit& unit = game.world.units[squad[i]];
        const std::size_t gaps = squad.size() - 1;
        const TilePos wanted = tiles[gaps == 0 ? tiles.size() / 2 : (i * (tiles.size() - 1) + gaps / 2) / gaps];
        const auto is_free = [&](TilePos tile) {
            return game.routes(unit).connects(unit.tile(), tile) && !taken.contains(tile);
        };
        places.push_back(space::nearest_tile(game, wanted, kFarthestAside, is_free).value_or(wanted));
        taken.insert(places.back());
    }
    return pair_off(game, squad, std::move(places));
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
    if (enemy->downed) return fail("That enemy is down already.");
    return check_armed(game, target.units);
}

void apply_kind(Context& game, Side /*side*/, const order::Target& target) {
    for (const Id<Unit> id : living(game, target.units))
        direct(game, id, {.duty = Duty::target, .enemy = target.enemy}, target.queue);
}

Status check_kind(const Context& game, Side /*side*/, const order::FireAt& fire) {
    return check_armed(game, fire.units);
}

void apply_kind(Context& game, Side /*side*/, const order::FireAt& fire) {
    const Directive directive{
        .duty = Duty::fire_at, .tile = fire.at, .at_structure = game.piece(fire.at, Slot::structure) != nullptr};
    for (const Id<Unit> id : living(game, fire.units)) direct(game, id, directive, fire.queue);
}

Status check_kind(const Context& game, Side /*side*/, const order::Throw& lob) {
    const WeaponDef& weapon = game.rules[lob.weapon];
    if (weapon.delivery != Delivery::thrown) return fail("A ", lowered(weapon.name), " is not for throwing.");
    return thrower(game, lob) ? Status() : fail("Nobody selected has a ", lowered(weapon.name), " left.");
}

void apply_kind(Context& game, Side /*side*/, const order::Throw& lob) {
    direct(game, thrower(game, lob), {.duty = Duty::fire_at, .tile = lob.at, .weapon = lob.weapon}, lob.queue);
}

}  // namespace gabion::commands
