#include "sim/ai/distress.hpp"

#include "sim/ai/crowd.hpp"
#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/combat/traps.hpp"
#include "sim/game/fronts.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/shelter.hpp"
#include "sim/terrain/ceilings.hpp"

namespace gabion::ai {
namespace {

/// A casualty calls for help. Anybody crawls out of a fire, and one who still has the strength crawls into shelter.
void lie_wounded(const Game& game, const Unit& unit, Intent& intent) {
    constexpr std::uint32_t kThoughtsToACall = 2;
    intent.posture = {Stance::prone, Motive::wounded};
    const bool is_in_peril = colony::is_in_peril(game, unit);
    if (!is_in_peril && !is_nth_thought(game, unit, kThoughtsToACall * review_slowing(game))) return;
    if (const auto call = colony::call_for_help(game, unit)) intent.acts.emplace_back(*call);
    const UnitDef& def = game.rules[unit.kind];
    const Unit* carer = colony::is_tended(game, unit) ? &game.world.units[unit.carer] : nullptr;
    const bool has_strength = unit.bleeding > 0 && unit.health * 2 >= def.health * def.downed_at && carer == nullptr;
    if (!unit.moving() && !unit.is_buried && (is_in_peril || has_strength) && (carer == nullptr || !carer->job.lifted))
        intent.go_to(unit, colony::haven_for(game, unit));
}

bool is_dugout(const Game& game, const Unit& unit, Place place) {
    return terrain::is_shellproof(game, place) && sight::is_known(game, unit.side, place) &&
           !sight::is_hazardous(game, unit.side, place) &&
           !sight::is_gassed(game, place, game.rules[Stance::kneeling].eye);
}

/// The unit's own place if that will do. Those who set out together go to different ones.
std::optional<Place> dugout_for(const Game& game, const Unit& unit) {
    constexpr std::size_t kSpread = 8;
    if (game.world.land.galleries.empty()) return std::nullopt;
    if (is_dugout(game, unit, unit.place())) return unit.place();
    std::vector<Place> places = dugout_places(game, unit);
    std::erase_if(places, [&](Place place) { return game.caches.bodies[place] > 0; });
    if (places.empty()) return std::nullopt;
    return places[unit.id.index % std::min(places.size(), kSpread)];
}

/// Whoever is under a roof stays there. With shells falling and nobody in sight, the nearest roof is the place to be.
Place shelter_for(const Game& game, const Unit& unit, bool sees_enemy) {
    constexpr std::int32_t kFarthestRoof = 12;
    const auto is_roofed = [&](Place place) {
        return game.piece(place, Slot::roof) != nullptr && !game.is_burning(place) &&
               (place == unit.place() || game.caches.bodies[place] == 0);
    };
    if (const auto roof = nearest_walkable(game, unit, sees_enemy ? 0 : kFarthestRoof, is_roofed)) return *roof;
    const Place place =
        nearest_reachable(game, unit, unit.has_post ? unit.post : rallying_points(game, unit.side).front());
    const std::size_t spread = unit.has_post ? 1 : 1 + unit.id.index % 8;
    return places_near(game, unit, place, spread, {}).back();
}

}  // namespace

bool is_held_down(const Unit& unit) {
    return unit.pinned && unit.stance_order == StanceOrder::automatic && !unit.is_ordered_to(UnitOrderKind::retreat);
}

Place refuge_of(const Game& game, const Unit& unit) {
    constexpr std::int32_t kSafeDistance = 20;
    const Place here = unit.place();
    const Unit* contact = sight::nearest_contact(game, unit.side, here, 2 * kSafeDistance);
    const Place enemy = contact != nullptr ? sight::known_place(game, unit.side, *contact) : here;
    if (unit.side == kRaiders) {
        const auto& entries = game.world.scenario.entries;
        return *std::min_element(entries.begin(), entries.end(), [&](Place a, Place b) {
            return distance(here, a) * 2 - distance(enemy, a) < distance(here, b) * 2 - distance(enemy, b);
        });
    }
    if (unit.has_fall_back && unit.fall_back != here) return unit.fall_back;
    const Place home = game.world.colony(unit.side).home;
    if (contact == nullptr ||
        (steps_between(home, here) > 3 && tiles_squared(home, enemy) > tiles_squared(here, enemy)))
        return home;
    const std::int32_t gap = std::max(1, steps_between(here, enemy));
    return on_top(game.world.bounds().clamp(
        here + TilePos{(here.x - enemy.x) * kSafeDistance / gap, (here.y - enemy.y) * kSafeDistance / gap}));
}

std::vector<Place> rallying_points(const Game& game, Side side) {
    constexpr std::int32_t kFarthestTrench = 28;
    constexpr std::int32_t kForward = 8;
    const Scenario& scenario = game.world.scenario;
    const Place home = game.world.colony(side).home;
    std::vector<Place> threats;
    const bool under_way = !scenario.latest_waves.empty() && game.caches.contacts.strength[kRaiders.value] > 0 &&
                           game.world.clock() - scenario.latest_waves.back().at < game.tuning().day_length / 4;
    const Wave* lead = under_way                ? &scenario.latest_waves.back()
                       : scenario.waves.empty() ? nullptr
                                                : &scenario.waves.back();
    for (const std::vector<Wave>* waves : {&scenario.latest_waves, &scenario.waves}) {
        for (const Wave& wave : *waves) {
            constexpr Tick kTogether = kSecond * 20;
            if (lead == nullptr || abs(wave.at - lead->at) > kTogether) continue;
            for (const Edge edge : threatened_edges(game.rules, wave)) {
                const TilePos way = kSides[static_cast<std::size_t>(edge)];
                threats.push_back(home + TilePos{way.x * kForward, way.y * kForward});
            }
        }
    }
    if (const Unit* contact = sight::nearest_contact(game, side, home, kAnywhere);
        contact != nullptr && (contact->raiding || !contact->has_post))
        threats = {sight::known_place(game, side, *contact)};
    if (threats.empty()) threats.push_back(home);
    const auto is_trench = [&](Place place) {
        return (game.world.land.marks[place] & kDug) != 0 && game.standable(place);
    };
    for (Place& threat : threats) {
        const std::int32_t gap = std::max(kForward, steps_between(home, threat));
        const Place front = home + TilePos{(threat.x - home.x) * kForward / gap, (threat.y - home.y) * kForward / gap};
        threat = nearest_place(game, front, kFarthestTrench, is_trench).value_or(home);
    }
    return threats;
}

std::vector<Place> dugout_places(const Game& game, const Unit& unit) {
    std::vector<Place> places;
    std::vector<const Structure*> charges;
    game.world.land.galleries.for_each_in(
        game.near(unit.place(), game.tuning().dugout_reach / kTileSide), [&](TilePos tile, const Gallery& /*gallery*/) {
            if (const Structure* charge = combat::charge_at(game, unit.side, beneath(tile))) charges.push_back(charge);
            if (is_dugout(game, unit, beneath(tile)) && game.routes(unit).connects(unit.place(), beneath(tile)))
                places.push_back(beneath(tile));
        });
    for (const Structure* charge : charges)
        std::erase_if(places, [&](Place place) {
            return within(place, charge->place, game.rules[game.rules[charge->kind].charge].blast_radius);
        });
    std::stable_sort(places.begin(), places.end(),
                     [&](Place a, Place b) { return tiles_squared(a, unit.place()) < tiles_squared(b, unit.place()); });
    return places;
}

bool take_shelter(const Game& game, const Unit& unit, Intent& intent) {
    const Colony& colony = game.world.colony(unit.side);
    const Unit* contact = sight::nearest_contact(game, unit.side, unit.place(), game.tuning().danger / kTileSide);
    const bool is_in_danger = contact != nullptr || unit.suppression > Fixed{};
    const bool is_shelled = sight::is_being_shelled(game, unit.side);
    if ((!is_in_danger && !colony.alarm && !is_shelled) || unit.needs.hunger == kOne) return false;
    const bool is_sheltering = unit.job.personal == PersonalJob::shelter;
    const std::optional<Place> dugout = is_sheltering && unit.moving() && is_dugout(game, unit, unit.walk.goal)
                                            ? unit.walk.goal
                                            : dugout_for(game, unit);
    if (!is_in_danger && !dugout) return false;
    if (unit.job.tends() || (is_sheltering && (!dugout || dugout == (unit.moving() ? unit.walk.goal : unit.place()))))
        return true;
    const colony::JobChoice choice{{.personal = PersonalJob::shelter},
                                   dugout ? *dugout : shelter_for(game, unit, contact != nullptr)};
    intent.acts.emplace_back(colony::JobSearch{choice});
    return true;
}

bool handle_distress(const Game& game, const Unit& unit, Intent& intent) {
    const bool is_in_peril = sight::is_unsafe_ground(game, unit.place()) || game.wading(unit.place()) == Wading::deep;
    if (unit.able() && (!is_held_down(unit) || is_in_peril)) return false;
    intent.stops_work = true;
    if (unit.downed) {
        lie_wounded(game, unit, intent);
    } else if (unit.routed) {
        constexpr std::uint32_t kThoughtsToALook = 4;
        intent.aim = {};
        intent.posture = {Stance::standing, Motive::moving};
        if (!unit.moving() || is_nth_thought(game, unit, kThoughtsToALook))
            intent.go_to(unit, nearest_reachable(game, unit, refuge_of(game, unit)));
    } else if (!engage_any(game, unit, kArmsLength, intent)) {
        intent.aim = {};
        intent.step = Intent::Step::halt;
        intent.posture = {Stance::prone, Motive::pinned};
    }
    return true;
}

}  // namespace gabion::ai
