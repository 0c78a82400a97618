#include "sim/ai/distress.hpp"

#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/game/nearby.hpp"
#include "sim/path/wariness.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/shelter.hpp"

namespace gabion::ai {
namespace {

/// One who still has the strength crawls out of a fire, or into shelter if there is any close by.
void lie_wounded(const Game& game, Unit& unit) {
    constexpr std::int32_t kFarthestCrawl = 5;
    take_stance(game, unit, Stance::prone, Motive::wounded);
    const UnitDef& def = game.rules[unit.kind];
    if (unit.moving() || unit.bleeding == 0 || unit.health * 2 < def.health * def.downed_at) return;
    const auto enemy = path::wariness_of(game, unit).enemy;

    const auto refuge = nearest_walkable(game, unit, kFarthestCrawl, [&](Place tile) {
        return game.world.land.fire[tile] == 0 &&
               (!enemy || sight::shelter_from(game, tile, *enemy) != sight::Shelter::none);
    });
    if (refuge) unit.head_for(*refuge);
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
    const bool under_way = !scenario.latest_waves.empty() && game.caches.contacts.strength[kRaiders.value] > 0;
    const Wave* lead = under_way                ? &scenario.latest_waves.back()
                       : scenario.waves.empty() ? nullptr
                                                : &scenario.waves.back();
    for (const std::vector<Wave>* waves : {&scenario.latest_waves, &scenario.waves}) {
        for (const Wave& wave : *waves) {
            if (&wave == lead || (lead != nullptr && wave.night > 0 && wave.night == lead->night))
                threats.push_back(scenario.entries[static_cast<std::size_t>(wave.from)]);
        }
    }
    if (const Unit* contact = sight::nearest_contact(game, side, home, kAnywhere))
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

bool take_shelter(Game& game, Unit& unit) {
    const Unit* contact = sight::nearest_contact(game, unit.side, unit.place(), game.tuning().danger / kTileSide);
    if ((contact == nullptr && unit.suppression == Fixed{}) || unit.needs.hunger == kOne) return false;
    if (unit.job.personal == PersonalJob::shelter || unit.job.personal == PersonalJob::dress ||
        unit.job.personal == PersonalJob::rescue)
        return true;
    colony::stop_work(game, unit);
    unit.job.personal = PersonalJob::shelter;
    const Place place =
        nearest_reachable(game, unit, unit.has_post ? unit.post : rallying_points(game, unit.side).front());
    const std::size_t spread = unit.has_post ? 1 : 1 + unit.id.index % 8;
    unit.head_for(places_near(game, unit, place, spread, {}).back());
    return true;
}

bool handle_distress(Game& game, Unit& unit) {
    const bool burning = game.world.land.fire[unit.place()] > 0;
    if (unit.able() && (!is_held_down(unit) || burning)) return false;
    colony::stop_work(game, unit);
    if (unit.downed) {
        lie_wounded(game, unit);
    } else if (unit.routed) {
        unit.aim = {};
        take_stance(game, unit, Stance::standing, Motive::moving);
        if (!unit.moving() || is_due(game.world.tick, kSecond * 2, unit.id.index))
            unit.head_for(nearest_reachable(game, unit, refuge_of(game, unit)));
    } else if (!engage_any(game, unit, kArmsLength)) {
        unit.aim = {};
        unit.halt();
        take_stance(game, unit, Stance::prone, Motive::pinned);
    }
    return true;
}

}  // namespace gabion::ai
