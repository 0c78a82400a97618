#include "sim/ai/avoidance.hpp"

#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/sight/hazards.hpp"

namespace gabion::ai {
namespace {

constexpr std::int32_t kFarthestStep = 6;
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

}  // namespace

bool flee_hazard(const Game& game, const Unit& unit, Intent& intent) {
    const bool burning = game.world.land.fire[unit.place()] > 0;
    const bool heeds = sight::heeds_hazards(game, unit);
    const bool flees_fire = burning && (heeds || !unit.moving());
    const bool flees = flees_fire || (heeds && sight::is_near_grenade(game, unit.side, unit.place()));
    if (!flees) return false;
    const auto is_safe = [&](Place place) {
        return !sight::is_hazardous(game, unit.side, place) && !is_taken(game, unit, place);
    };
    const auto safety = nearest_walkable(game, unit, kFarthestStep, is_safe);
    if (!safety) return false;
    // A soldier goes back to his place once it is safe, and a worker looks for his work afresh.
    if (unit.drafted && unit.orders.empty() && !unit.job && !unit.moving())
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
        const bool is_parked_on = game.world.vehicles.size() > 0 && parked_near(game, route[at], 0) != nullptr;
        if (at > 0 && route[at] != unit.place() && (game.world.land.fire[route[at]] > 0 || is_parked_on))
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
