#include "sim/scenario/victory.hpp"

#include "sim/scenario/tickets.hpp"

namespace gabion::scenario {

bool is_lit(const Game& game, const Colony& colony) {
    const Structure* beacon = game.world.structures.find(colony.beacon);
    return beacon != nullptr && (game.rules[beacon->kind].fuel.empty() || game.world.tick < beacon->fuelled_until());
}

namespace {

bool has_survivor(const World& world, const Survivors& survives, Side side, Relation relation) {
    for (Side other; other <= kLastSide; ++other.value) {
        if (survives[other.value] && world.lasting_relation(side, other) == relation) return true;
    }
    return false;
}

/// An ally with no beacon of its own shares the first side's.
bool keeps_a_beacon(const Game& game, Side side) {
    const Colony& colony = game.world.colony(side);
    if (colony.beacon) return is_lit(game, colony);
    return game.world.friendly(side, kFirstSide) && is_lit(game, game.world.colony(kFirstSide));
}

}  // namespace

void check_victory(Game& game) {
    World& world = game.world;
    const Scenario& scenario = world.scenario;
    if (scenario.victory == Victory::none || !is_due(world.tick, kSecond)) return;
    // A single fight is lost by running from it. In a longer game, those who run may come back.
    Survivors survives{};
    for (const Unit& unit : world.units) {
        if (world.colony(unit.side).outcome == Outcome::running &&
            (scenario.victory == Victory::last_standing ? unit.able() : !unit.downed))
            survives[unit.side.value] = true;
    }
    survives[kRaiders.value] = survives[kRaiders.value] || !scenario.waves.empty();
    if (scenario.victory == Victory::tickets) contest_tickets(game, survives);
    const bool time_up = is_time_up(world);
    const bool nights_over = scenario.waves.empty() && !scenario.endless &&
                             scenario.dawns >= (scenario.latest_waves.empty() ? 1 : scenario.latest_waves.back().night);
    for (std::size_t side = kFirstSide.value; side < kSideCount; ++side) {
        Colony& colony = world.colonies[side];
        if (!colony.present || colony.outcome != Outcome::running) continue;
        const Side own{static_cast<Side::Stored>(side)};
        const bool stands = survives[side] || has_survivor(world, survives, own, Relation::allied);
        const bool has_rival = has_survivor(world, survives, own, Relation::hostile);
        if (scenario.teams[side] == kNeutralTeam) {
            colony.outcome = Outcome::drawn;
        } else if (scenario.victory == Victory::beacon) {
            if (!stands || !keeps_a_beacon(game, own))
                colony.outcome = Outcome::lost;
            else if (nights_over || time_up)
                colony.outcome = Outcome::won;
        } else if (!stands) {
            colony.outcome = has_rival ? Outcome::lost : Outcome::drawn;
        } else if (!has_rival || time_up) {
            colony.outcome = has_rival ? Outcome::drawn : Outcome::won;
        }
    }
    record_standings(world);
}

}  // namespace gabion::scenario
