#include "sim/scenario/victory.hpp"

namespace gabion::scenario {

void add_endings(World& world, Side side) {
    const auto yes = [&](Measure measure) { return Condition{.measure = measure, .side = side}; };
    const auto no = [&](Measure measure) { return Condition{.measure = measure, .least = 0, .most = 0, .side = side}; };
    const auto end = [&](Outcome outcome, std::vector<Condition> when) {
        // They repeat, since a game that is won may be played on.
        world.script.triggers.push_back({std::move(when), {action::End{outcome, side, true}}, true});
    };
    const Condition either{.measure = Measure::parts_met, .parts = 2};
    if (world.scenario.teams[side.value] == kNeutralTeam) {
        end(Outcome::drawn, {{.measure = Measure::time, .least = kSecond.value}});
    } else if (world.scenario.victory == Victory::beacon) {
        end(Outcome::lost, {either, no(Measure::standing), no(Measure::lit)});
        end(Outcome::won, {either, yes(Measure::nights_over), yes(Measure::time_up)});
    } else {
        end(Outcome::lost, {no(Measure::standing), yes(Measure::opposed)});
        end(Outcome::won, {yes(Measure::standing), no(Measure::opposed)});
        end(Outcome::drawn, {either, no(Measure::standing), yes(Measure::time_up)});
    }
}

void expand_victory(World& world) {
    Scenario& scenario = world.scenario;
    if (scenario.victory == Victory::none) return;
    scenario.has_dawns = scenario.victory == Victory::beacon;
    scenario.has_tickets = scenario.victory == Victory::tickets;
    scenario.is_single_fight = scenario.victory == Victory::last_standing;
    world.script.can_end = true;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        if (world.colony(side).present) add_endings(world, side);
    }
}

bool is_lit(const Game& game, const Colony& colony) {
    const Structure* beacon = game.world.structures.find(colony.beacon);
    return beacon != nullptr && (game.rules[beacon->kind].fuel.empty() || game.world.tick < beacon->fuelled_until());
}

bool keeps_a_beacon(const Game& game, Side side) {
    const Colony& colony = game.world.colony(side);
    if (colony.beacon) return is_lit(game, colony);
    return game.world.friendly(side, kFirstSide) && is_lit(game, game.world.colony(kFirstSide));
}

bool are_nights_over(const Scenario& scenario) {
    return scenario.waves.empty() && !scenario.endless &&
           scenario.dawns >= (scenario.latest_waves.empty() ? 1 : scenario.latest_waves.back().night);
}

}  // namespace gabion::scenario
