#include "sim/ai/walking.hpp"

#include "sim/ai/floundering.hpp"
#include "sim/ai/routing.hpp"
#include "sim/ai/select_units.hpp"
#include "sim/colony/listening.hpp"
#include "sim/combat/aim.hpp"
#include "sim/combat/traps.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/fronts.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/effects.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/shelter.hpp"
#include "sim/terrain/plants.hpp"
#include "sim/terrain/seepage.hpp"

namespace gabion::ai {
namespace {

constexpr Tick kFootingPeriod = 4_ticks;

/// Asks the processor for what `settle` and `walk` will read about the unit.
[[gnu::always_inline]] inline void prefetch_footing(const Game& game, const Unit& unit) {
    const Tiles& tiles = game.caches.tiles;
    const std::int32_t cell = tiles.ground.index(unit.place());
    __builtin_prefetch(&tiles.footing.cells[cell]);
    __builtin_prefetch(&tiles.ground.cells[cell]);
    __builtin_prefetch(&tiles.built.cells[cell]);
    if (unit.walk.route.empty()) return;
    __builtin_prefetch(&unit.walk.route.back());
    __builtin_prefetch(&tiles.drag.cells[cell]);
    __builtin_prefetch(&game.caches.bodies.cells[cell]);
    __builtin_prefetch(&game.world.land.fire.cells[cell]);
    __builtin_prefetch(&game.world.land.debris.cells[cell]);
    __builtin_prefetch(&game.world.land.grass.cells[cell]);
}

void settle(Game& game, Unit& unit) {
    constexpr std::int32_t kFarthestShove = 8;
    Place place = unit.place();
    if (!game.standable(place)) {
        if (!game.caches.tiles.has(place)) place = on_top(place);
        place = nearest_place(game, place, kFarthestShove, [&](Place each) {
                    return game.standable(each);
                }).value_or(place);
        move_unit(game, unit, centre_of(place, unit.at.z), place.storey);
        if (unit.moving()) unit.walk.pace = Pace::awaiting_route;
    }
    const Millimetres surface = game.surface(place);
    if (const Millimetres fall = unit.at.z - surface - game.tuning().safe_fall;
        fall > 0_mm && game.rules[unit.kind].hover == 0_mm) {
        game.pending.hits.push_back({unit.id, game.tuning().fall_damage * share(fall, kTileSide), {Harm::fall}});
    }
    unit.at.z = surface;
}

Millimetres stride(const Game& game, const Unit& unit, Place next) {
    const UnitDef& def = game.rules[unit.kind];
    if (unit.spill == Spill::tumbling) return per_tick(game.tuning().crash_speed);
    const Fixed going =
        path::speed_factor(game, unit.place()) * path::wet_speed(game, game.rules[def.gait], unit.place());
    const Fixed vigour = game.rules[unit.stance].speed * people::by_effects(game, unit, &EffectDef::speed);
    Millimetres length = std::max(1_mm, per_tick(def.speed) * (vigour * going));
    // The whole climb is made in the half tile before the edge.
    if (const Tick climb = path::climbing_time(game, game.rules[def.gait], unit.place(), next); climb > 0_ticks) {
        const Millimetres half = kTileSide / 2;
        length = std::max(1_mm, half / (half / length + climb.value));
    }
    return length;
}

void enter(Game& game, Unit& unit, Place from) {
    const UnitDef& def = game.rules[unit.kind];
    if (def.hover > 0_mm) return;
    const bool climbed = path::climbing_time(game, game.rules[def.gait], from, unit.place()) > 0_ticks;
    unit.hold.sway = std::max(unit.hold.sway, climbed ? game.tuning().climb_sway : game.tuning().walk_sway);
    if (game.is_underground(unit.place())) {
        colony::explore_galleries(game, unit.place(), unit.side);
    } else {
        terrain::trample(game, unit.place());
        terrain::churn(game, unit.place(), game.tuning().foot_churn);
    }
    if (const auto owner = combat::spring_trap(game, unit.place(), unit.side, unit.at, unit.id.index))
        unit.sightings[owner->value] = {game.world.tick + kSecond, unit.place()};
    // Those who put it there can pick their way through at leisure, but not as soldiers.
    if (const Structure* barbs = sight::barbs_at(game, unit.place());
        barbs != nullptr && (barbs->owner.user() != unit.side || unit.drafted || unit.routed)) {
        const Health wound = game.rules[barbs->kind].wounds;
        game.pending.hits.push_back({unit.id, wound, {.harm = Harm::barbs, .structure = barbs->kind}});
        game.pending.structure_damage.push_back({barbs->id, wound});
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

/// False if the route must be looked at again.
bool coast(const Game& game, Unit& unit) {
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

void walk(Game& game, Unit& unit) {
    std::vector<Place>& route = unit.walk.route;
    // What is left of a stride on reaching one tile is spent toward the next.
    for (Fixed left = kOne; left > Fixed{} && !route.empty();) {
        const Place place = unit.place();
        const Place next = route.back();
        if (next != place && (!game.standable(next) ||
                              (!game.routes(unit).can_step(place, next) && !can_flounder(game, unit, place, next)))) {
            unit.walk.pace = Pace::awaiting_route;
            return;
        }
        // Whoever has found no way round a danger waits for it to pass.
        if (next != place && sight::is_hazardous(game, unit.side, next) && sight::heeds_hazards(game, unit) &&
            !sight::is_hazardous(game, unit.side, place))
            return;
        if (const Structure* door = game.piece(next, Slot::structure);
            door != nullptr && next != place && game.rules[door->kind].door &&
            !game.world.friendly(door->owner.user(), unit.side)) {
            unit.halt();
            const bool may_break = unit.able() && game.hostile(unit.side, door->owner.user());
            if (may_break && (unit.orders.empty() || !unit.orders.front().at_structure))
                unit.orders.insert(unit.orders.begin(),
                                   {.kind = UnitOrderKind::fire_at, .place = next, .at_structure = true});
            return;
        }
        const Position way = centre_of(next, {}) - Position{unit.at.x, unit.at.y, {}};
        const Millimetres far = way.flat_length();
        const Millimetres full = stride(game, unit, next);
        const Millimetres step = std::min(far, std::max(2_mm, full * left));
        Position to = step == far
                          ? centre_of(next, {})
                          : unit.at + Position{way.x * step.value / far.value, way.y * step.value / far.value, {}};
        const Place reached = to.tile() == place.tile() ? place : on_storey(to.tile(), next.storey);
        to.z = reached == place ? unit.at.z : game.surface(reached);
        if (far > 0_mm) unit.facing = bearing(way.x.value, way.y.value);
        move_unit(game, unit, to, reached.storey);
        if (far > 0_mm) unit.hold.moved_at = game.world.tick;
        if (reached != place) enter(game, unit, place);
        if (step < far) return set_coasting(unit, way, far, full, far - step);
        route.pop_back();
        left = left - share(step, full);
    }
    // A route that ends short of the goal was one leg of the way.
    if (route.empty()) unit.walk.pace = unit.place() == unit.walk.goal ? Pace::halted : Pace::awaiting_route;
}

/// Ground seldom changes under a unit, so footing is checked only now and then.
bool is_footing_due(const Game& game, const Unit& unit) {
    return is_due(game.world.tick, kFootingPeriod, unit.id.index);
}

/// The part of a tick's walk that concerns nobody else. Returns whether there is more to do.
bool advance_alone(const Game& game, Unit& unit) {
    combat::settle_aim(game, unit);
    if (unit.walk.pace == Pace::awaiting_route) return true;
    if (unit.vehicle) return false;
    if (is_footing_due(game, unit) && (!game.standable(unit.place()) || unit.at.z != game.surface(unit.place())))
        return true;
    return unit.walk.pace == Pace::walking && !coast(game, unit);
}

}  // namespace

void walk_units(Game& game, std::span<path::RouteFinder> finders, Executor& executor) {
    Pool<Unit>& units = game.world.units;
    const std::vector<std::uint32_t> unfinished =
        select_units(units, executor, [&](Unit& unit) { return advance_alone(game, unit); });
    std::vector<std::uint32_t> waiting;
    std::ranges::copy_if(unfinished, std::back_inserter(waiting),
                         [&](std::uint32_t slot) { return units.slots[slot].walk.pace == Pace::awaiting_route; });
    plan_routes(game, std::move(waiting), finders, executor);
    for (std::size_t i = 0; i < unfinished.size(); ++i) {
        if (i + 8 < unfinished.size()) Pool<Unit>::prefetch(&units.slots[unfinished[i + 8]], Pool<Unit>::kHotBytes);
        if (i + 4 < unfinished.size()) prefetch_footing(game, units.slots[unfinished[i + 4]]);
        Unit& unit = units.slots[unfinished[i]];
        if (unit.vehicle) continue;
        if (is_footing_due(game, unit)) settle(game, unit);
        if (unit.walk.pace == Pace::walking && !coast(game, unit)) walk(game, unit);
    }
}

}  // namespace gabion::ai
