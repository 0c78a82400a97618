#include "sim/ai/walking.hpp"

#include "sim/combat/aim.hpp"
#include "sim/space/edit.hpp"
#include "sim/space/knowledge.hpp"
#include "sim/space/nearby.hpp"
#include "sim/space/shelter.hpp"
#include "sim/terrain/plants.hpp"

namespace gabion::ai {
namespace {

constexpr Tick kFootingPeriod = 4_ticks;

/// Asks the processor for what `settle` and `walk` will read about him.
[[gnu::always_inline]] inline void fetch_footing(const Context& game, const Unit& unit) {
    const bool steps = unit.walk.coasts <= 0 && !unit.walk.route.empty();
    if (!steps && !is_due(game.world.tick, kFootingPeriod, unit.id.index)) return;
    const space::Tiles& tiles = game.caches.tiles;
    const std::int32_t cell = tiles.ground.index(unit.tile());
    __builtin_prefetch(&tiles.footing.cells[cell]);
    __builtin_prefetch(&tiles.ground.cells[cell]);
    __builtin_prefetch(&tiles.built.cells[cell]);
    if (!steps) return;
    __builtin_prefetch(&unit.walk.route.back());
    __builtin_prefetch(&tiles.drag.cells[cell]);
    __builtin_prefetch(&game.world.land.debris.cells[cell]);
    __builtin_prefetch(&game.world.land.grass.cells[cell]);
}

void settle(Context& game, Unit& unit) {
    constexpr std::int32_t kFarthestShove = 8;
    TilePos tile = unit.tile();
    if (!game.standable(tile)) {
        tile = space::nearest_tile(game, tile, kFarthestShove, [&](TilePos each) {
                   return game.standable(each);
               }).value_or(tile);
        space::move_unit(game, unit, centre_of(tile, unit.at.z));
        if (unit.moving()) unit.walk.pace = Pace::awaiting_route;
    }
    const Millimetres surface = game.surface(tile);
    if (const Millimetres fall = unit.at.z - surface - game.tuning().safe_fall;
        fall > 0_mm && game.rules[unit.kind].hover == 0_mm) {
        game.agenda.hits.push_back({unit.id, game.tuning().fall_damage * share(fall, kTileSide)});
    }
    unit.at.z = surface;
}

Millimetres stride(const Context& game, const Unit& unit, TilePos next) {
    const UnitDef& def = game.rules[unit.kind];
    if (unit.spill == Spill::tumbling) return per_tick(game.tuning().crash_speed);
    Millimetres length =
        std::max(1_mm, per_tick(def.speed) * (game.rules[unit.stance].speed * space::going(game, unit.tile())));
    // The whole climb is made in the half tile before the edge.
    if (const Tick climb = space::climbing_time(game, game.rules[def.gait], unit.tile(), next); climb > 0_ticks) {
        const Millimetres half = kTileSide / 2;
        length = std::max(1_mm, half / (half / length + climb.value));
    }
    return length;
}

void enter(Context& game, Unit& unit, TilePos from) {
    const UnitDef& def = game.rules[unit.kind];
    if (def.hover > 0_mm) return;
    const bool climbed = space::climbing_time(game, game.rules[def.gait], from, unit.tile()) > 0_ticks;
    unit.hold.sway = std::max(unit.hold.sway, climbed ? game.tuning().climb_sway : game.tuning().walk_sway);
    terrain::trample(game, unit.tile());
    // Those who put it there can pick their way through at leisure, but not as soldiers.
    if (const Structure* barbs = space::barbs_at(game, unit.tile());
        barbs != nullptr && (barbs->side != unit.side || unit.drafted || unit.routed)) {
        const Health wound = game.rules[barbs->kind].wounds;
        game.agenda.hits.push_back({unit.id, wound});
        game.agenda.harm.push_back({barbs->id, wound});
    }
}

/// Most of a walk is straight on over the same ground, where nothing needs asking again for a few ticks.
void set_coasting(Unit& unit, Position way, Millimetres far, Millimetres stride, Millimetres left) {
    constexpr std::int16_t kMostTicks = 7;
    if (stride >= left) return;
    const Position drift{way.x * stride.value / far.value, way.y * stride.value / far.value, {}};
    if (drift == Position{}) return;
    unit.walk.drift = {static_cast<std::int16_t>(drift.x.value), static_cast<std::int16_t>(drift.y.value)};
    for (Position at = unit.at + drift;
         unit.walk.coasts < kMostTicks && stride * (unit.walk.coasts + 1) < left && at.tile() == unit.tile();
         at = at + drift)
        ++unit.walk.coasts;
}

/// False if it is time to look where he is going.
bool coast(const Context& game, Unit& unit) {
    const Position to = unit.at + Position{{unit.walk.drift[0]}, {unit.walk.drift[1]}, {}};
    if (unit.walk.coasts <= 0 || to.x < 0_mm || to.y < 0_mm || to.tile() != unit.tile()) {
        unit.walk.coasts = 0;
        return false;
    }
    --unit.walk.coasts;
    unit.at = to;
    unit.hold.moved_at = game.world.tick;
    return true;
}

void walk(Context& game, Unit& unit) {
    std::vector<TilePos>& route = unit.walk.route;
    // What is left of a stride on reaching one tile is spent toward the next.
    for (Fixed left = kOne; left > Fixed{} && !route.empty();) {
        const TilePos tile = unit.tile();
        const TilePos next = route.back();
        if (next != tile && (!game.standable(next) || !game.routes(unit).can_step(tile, next))) {
            unit.walk.pace = Pace::awaiting_route;
            return;
        }
        if (const Structure* door = game.piece(next, Slot::structure);
            door != nullptr && next != tile && game.rules[door->kind].door && door->side != unit.side) {
            unit.halt();
            const bool may_break = unit.able() && game.hostile(unit.side, door->side);
            if (may_break && (unit.orders.empty() || !unit.orders.front().at_structure))
                unit.orders.insert(unit.orders.begin(), {.duty = Duty::fire_at, .tile = next, .at_structure = true});
            return;
        }
        const Position way = centre_of(next, {}) - Position{unit.at.x, unit.at.y, {}};
        const Millimetres far = way.flat_length();
        const Millimetres full = stride(game, unit, next);
        const Millimetres step = std::min(far, std::max(2_mm, full * left));
        Position to = step == far
                          ? centre_of(next, {})
                          : unit.at + Position{way.x * step.value / far.value, way.y * step.value / far.value, {}};
        to.z = to.tile() == tile ? unit.at.z : game.surface(to.tile());
        if (far > 0_mm) unit.facing = bearing(way.x.value, way.y.value);
        space::move_unit(game, unit, to);
        if (far > 0_mm) unit.hold.moved_at = game.world.tick;
        if (to.tile() != tile) enter(game, unit, tile);
        if (step < far) return set_coasting(unit, way, far, full, far - step);
        route.pop_back();
        left = left - share(step, full);
    }
    if (route.empty()) unit.walk.pace = Pace::halted;
}

/// A comrade close by who has a long way still to go to about the same place.
const Unit* guide_for(const Context& game, const Unit& unit) {
    constexpr std::int32_t kNear = 12;
    const std::int32_t far = steps_between(unit.tile(), unit.walk.goal);
    const Unit* guide = nullptr;
    std::int32_t least = far / 4;
    if (far < 4 * kNear) return guide;
    game.caches.units.for_each_in(game.near(unit.tile(), kNear), [&](const space::Index::Entry& entry) {
        const Unit& other = game.world.units.slots[entry.slot];
        if (entry.side != unit.side || other.walk.pace != Pace::walking || std::ssize(other.walk.route) < 3 * kNear ||
            game.rules[other.kind].gait != game.rules[unit.kind].gait)
            return;
        if (const std::int32_t gap = steps_between(other.walk.goal, unit.walk.goal); gap < least)
            std::tie(guide, least) = std::pair(&other, gap);
    });
    return guide;
}

/// He finds his own way onto the guide's route and off it again, and takes the rest as it is.
std::optional<std::vector<TilePos>> follow(const Context& game, space::RouteFinder& finder, const Unit& unit,
                                           const Unit& guide, const space::Wariness& wary) {
    const std::vector<TilePos>& shared = guide.walk.route;
    const space::Traveller walker = space::on_foot(game, game.rules[unit.kind]);
    const auto third = std::ssize(shared) / 3;
    const auto joins =
        shared.end() - 1 - std::min<std::ptrdiff_t>(third, 4 + 2 * steps_between(guide.tile(), unit.tile()));
    const auto leaves =
        shared.begin() + std::min<std::ptrdiff_t>(third, 4 + 2 * steps_between(guide.walk.goal, unit.walk.goal));
    // The ground may have changed since the guide set out.
    if (std::adjacent_find(leaves, joins + 1, [&](TilePos a, TilePos b) { return !walker.map.can_step(a, b); }) !=
        joins + 1)
        return std::nullopt;
    auto route = finder.find(game, walker, *leaves, unit.walk.goal, wary);
    const auto start = route ? finder.find(game, walker, unit.tile(), *joins, wary) : std::nullopt;
    if (!start) return std::nullopt;
    route->insert(route->end(), leaves + 1, joins);
    route->insert(route->end(), start->begin(), start->end());
    return route;
}

}  // namespace

void plan_routes(Context& game, space::RouteFinder& finder) {
    std::vector<Unit>& slots = game.world.units.slots;
    std::int32_t budget = game.tuning().route_nodes;
    finder.take_effort();
    // The queue starts somewhere else each tick, so that nobody is always last.
    const auto first = static_cast<std::size_t>(game.roll(0, Purpose::queue).below(std::ssize(slots)));
    for (std::size_t i = 0; i < slots.size() && budget > 0; ++i) {
        Unit& unit = slots[first + i - (first + i < slots.size() ? 0 : slots.size())];
        __builtin_prefetch(&game.world.units.ahead_of(unit, Pool<Unit>::kAhead * 2).walk);
        if (unit.walk.pace != Pace::awaiting_route) continue;
        const space::Wariness wary = space::wariness_of(game, unit);
        const Unit* guide = guide_for(game, unit);
        auto route = guide != nullptr ? follow(game, finder, unit, *guide, wary) : std::nullopt;
        if (!route)
            route = finder.find(game, space::on_foot(game, game.rules[unit.kind]), unit.tile(), unit.walk.goal, wary);
        budget -= finder.take_effort();
        if (!route) {
            unit.walk = {Pace::walking, unit.tile(), {unit.tile()}};
            continue;
        }
        if (route->size() > 1) route->pop_back();
        unit.walk = {Pace::walking, unit.walk.goal, std::move(*route)};
    }
}

void walk_units(Context& game) {
    for (Unit& unit : game.world.units) {
        fetch_footing(game, game.world.units.ahead_of(unit));
        combat::settle_aim(game, unit);
        if (unit.vehicle) continue;
        // Ground seldom changes under a man, so each looks to his footing only now and then.
        if (is_due(game.world.tick, kFootingPeriod, unit.id.index)) settle(game, unit);
        if (unit.walk.pace == Pace::walking && !coast(game, unit)) walk(game, unit);
    }
}

}  // namespace gabion::ai
