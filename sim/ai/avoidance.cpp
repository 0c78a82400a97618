#include "sim/ai/avoidance.hpp"

#include "sim/ai/floundering.hpp"
#include "sim/combat/exposure.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"

namespace gabion::ai {
namespace {

constexpr std::int32_t kFarthestStep = 6;
constexpr std::int32_t kFarthestFlight = 32;
constexpr std::size_t kTilesWatched = 6;

/// The lower keeps the place: soldiers before workers, workers before idlers, and then the lower id.
auto seniority(const Unit& unit) { return std::tuple(!unit.drafted, !unit.job, unit.id); }

bool is_taken(const Game& game, const Unit& unit, Place place) {
    const bool was_here = place == unit.place() && !unit.moving();
    return unit_at(game, place, [&](const Unit& other) {
               return other.id != unit.id && !other.moving() && !other.downed && !other.vehicle &&
                      (!was_here || seniority(other) < seniority(unit));
           }) != nullptr;
}

/// Idlers also keep off building sites, and nobody but a worker stands under a vehicle.
bool is_unfit(const Game& game, const Unit& unit, Place place) {
    if (is_taken(game, unit, place)) return true;
    if (unit.job && unit.job.personal != PersonalJob::shelter) return false;
    const auto is_site = [&](const Plan& plan) {
        return plan.side == unit.side && (plan.work == WorkKind::build || plan.stall == Stall::would_trap);
    };
    const bool is_idle = !unit.drafted && !unit.aim && unit.orders.empty();
    return (game.world.vehicles.size() > 0 && game.caches.hulls[place] > 0) ||
           (is_idle && plan_at(game, place, is_site) != nullptr);
}

/// A soldier stands it for as long as he is not in pain.
bool flees_gas(const Game& game, const Unit& unit) {
    return game.world.land.gas.is_used() && combat::is_choking(game, unit, unit.place()) && !unit.job.tends() &&
           (!unit.drafted || unit.health < game.rules[unit.kind].health * game.tuning().pain);
}

/// Nobody who is free to go stands about in water to the waist.
bool flees_water(const Game& game, const Unit& unit) {
    return game.wading(unit.place()) >= Wading::waist && !unit.drafted && !unit.moving() && !unit.job && !unit.aim &&
           !game.swims(unit.kind);
}

}  // namespace

bool flee_hazard(const Game& game, const Unit& unit, Intent& intent) {
    if (is_out_of_depth(game, unit)) {
        intent.stops_work = true;
        intent.aim = {};
        intent.posture = {Stance::standing, Motive::moving};
        const auto way = unit.moving() ? std::nullopt : flounder_route(game, unit);
        if (way) intent.go_to(unit, way->front());
        return true;
    }
    const bool swims_on =
        game.swims(unit.kind) && !game.is_burning(unit.place()) && !sight::is_creaking(game, unit.place());
    const bool is_on_unsafe_ground = sight::is_unsafe_ground(game, unit.place()) && !swims_on;
    const bool heeds = sight::heeds_hazards(game, unit);
    const bool flees_ground = is_on_unsafe_ground && (heeds || !unit.moving());
    const bool flees_far =
        (heeds && (flees_gas(game, unit) || flees_water(game, unit))) || (flees_ground && unit.place().is_under());
    const bool flees = flees_ground || flees_far || (heeds && sight::is_near_grenade(game, unit.side, unit.place()));
    if (!flees) return false;
    const auto is_safe = [&](Place place) {
        const bool is_unwholesome =
            flees_far && (combat::is_choking(game, unit, place) || game.wading(place) >= Wading::waist);
        return !sight::is_hazardous(game, unit.side, place) && !is_unwholesome && !is_taken(game, unit, place);
    };
    const auto safety = nearest_walkable(game, unit, flees_far ? kFarthestFlight : kFarthestStep, is_safe);
    if (!safety) return false;
    // A soldier goes back to his place once it is safe, and a worker looks for his work afresh.
    if (unit.drafted && unit.orders.empty() && !unit.job && !unit.moving() && !flees_far)
        intent.acts.emplace_back(act::AddOrder{unit.id, {UnitOrderKind::move, unit.place()}});
    intent.stops_work = !unit.job.tends() && !unit.drafted;
    intent.aim = {};
    return intent.go_to(unit, *safety);
}

void watch_route(const Game& game, const Unit& unit, Intent& intent) {
    const bool keeps_course =
        intent.step == Intent::Step::carry_on || (intent.step == Intent::Step::go && intent.goal == unit.walk.goal);
    if (unit.walk.pace != Pace::walking || !keeps_course || !sight::heeds_hazards(game, unit)) return;
    const std::vector<Place>& route = unit.walk.route;
    // The goal itself is left out, since no other route would avoid it.
    for (std::size_t at = route.size() - std::min(route.size(), kTilesWatched); at < route.size(); ++at) {
        const bool is_parked_on =
            game.world.vehicles.size() > 0 && !route[at].is_under() && parked_near(game, route[at], 0) != nullptr;
        if (at > 0 && route[at] != unit.place() && (game.is_burning(route[at]) || is_parked_on))
            intent.step = Intent::Step::reroute;
    }
}

void make_room(const Game& game, const Unit& unit, Intent& intent) {
    // An army is too close-packed for it: each step aside costs a fresh route, and displaces somebody else.
    if (!unit.orders.empty() && game.world.scenario.has_army(unit.side)) return;
    // Somebody who has come for a pile takes it, and one who is only now halting to fight takes his shot.
    if (unit.job.pile || (unit.moving() && intent.aim)) return;
    if (!intent.stays_put(unit) || !is_unfit(game, unit, unit.place())) return;
    const auto is_fit = [&](Place place) {
        return !is_unfit(game, unit, place) && !sight::is_hazardous(game, unit.side, place);
    };
    const auto aside = nearest_walkable(game, unit, kFarthestStep, is_fit);
    if (!aside) return;
    intent.aim = {};
    intent.go_to(unit, *aside);
}

}  // namespace gabion::ai
