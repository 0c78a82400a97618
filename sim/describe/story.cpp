#include "sim/describe/story.hpp"

#include <fmt/format.h>

#include "sim/describe/roster.hpp"
#include "sim/describe/wounds.hpp"
#include "sim/game/fronts.hpp"
#include "sim/game/sky.hpp"
#include "sim/scenario/victory.hpp"

namespace gabion::describe {

std::string story(const Game& game, Side side) {
    constexpr std::ptrdiff_t kMostWavesTold = 15;
    constexpr std::int32_t kMostNamed = 3;
    const auto head_count = [](const Wave& wave) {
        std::int32_t count = 0;
        for (const Amount<UnitDef>& raiders : wave.raiders) count += raiders.count;
        return count;
    };
    const std::vector<Wave>& sent = game.world.scenario.sent;
    std::string text;
    for (auto next = sent.end() - std::min(std::ssize(sent), kMostWavesTold); next != sent.end();) {
        // The waves of one night are told as one attack, named for the largest.
        const auto first = next;
        next = std::find_if(first + 1, sent.end(),
                            [&](const Wave& each) { return each.night == 0 || each.night != first->night; });
        const Wave& wave =
            *std::max_element(first, next, [&](const Wave& a, const Wave& b) { return head_count(a) < head_count(b); });
        const Tick end = next != sent.end() ? next->at : game.world.tick + 1_ticks;
        std::int32_t came = 0;
        for (auto each = first; each != next; ++each) came += head_count(*each);
        std::int32_t theirs = 0;
        std::int32_t ours = 0;
        std::string losses;
        for (const DeathRecord& record : game.world.deaths) {
            if (record.tick < first->at || record.tick >= end) continue;
            theirs += record.victim.side == kRaiders ? 1 : 0;
            if (record.victim.side == side && ++ours <= kMostNamed)
                losses += fmt::format(" {}.", death(game.rules, record.victim, record.cause));
        }
        const std::int32_t seconds = first->at / kSecond;
        text += fmt::format(
            "{minutes}:{seconds:02} {title}, from the {edge}: {came} came, and {theirs} of theirs died.{losses}\n",
            fmt::arg("minutes", seconds / 60), fmt::arg("seconds", seconds % 60), fmt::arg("title", wave.title),
            fmt::arg("edge", name_of(wave.from)), fmt::arg("came", came), fmt::arg("theirs", theirs),
            fmt::arg("losses", losses));
    }
    if ((!text.empty() || !game.world.colony(side).ending.empty()) &&
        game.world.colony(side).outcome != Outcome::running)
        text += fmt::format("{}\n", ending(game, side));
    return text;
}

std::string speaker(const Rules& rules, const Message& message) {
    return message.name.empty() && message.speaker ? name_of_unit(rules, message.speaker) : message.name;
}

std::string standing(const Game& game) {
    const World& world = game.world;
    std::string result = world.over() ? "Drawn" : "Under way";
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const Outcome outcome = world.colony(side).outcome;
        if (!world.colony(side).present || !world.over()) continue;
        if (outcome == Outcome::lost && result == "Drawn") result = "Lost";
        if (outcome == Outcome::won)
            result = world.scenario.has_tickets ? fmt::format("{} won", colour_of(side)) : "Won";
    }
    return fmt::format("{name}, day {day}. {result}.",
                       fmt::arg("name", world.scenario.name.empty() ? "A scene" : world.scenario.name),
                       fmt::arg("day", day_number(world, game.rules)), fmt::arg("result", result));
}

std::string approach(const Rules& rules, const Wave& wave) {
    const auto edges = threatened_edges(rules, wave);
    if (edges.size() == 1) return std::string(name_of(wave.from));
    return fmt::format("{edge}, or round by the {one} or {other}", fmt::arg("edge", name_of(edges[0])),
                       fmt::arg("one", name_of(edges[1])), fmt::arg("other", name_of(edges[2])));
}

std::string fate_of(const World& world, Side side, std::string_view name) {
    const Colony& colony = world.colony(side);
    std::string_view format = "{name} had nobody left to fight.";
    if (colony.has_conceded)
        format = "{name} surrendered.";
    else if (colony.outcome != Outcome::lost)
        format = colony.outcome == Outcome::won ? "{name} won, with {tickets} tickets left."
                                                : "{name} has {tickets} tickets.";
    else if (colony.tickets == 0)
        format = "{name} ran out of tickets.";
    else if (scenario::is_time_up(world))
        format = "{name} had only {tickets} tickets when the time ran out.";
    return fmt::format(fmt::runtime(format), fmt::arg("name", name), fmt::arg("tickets", colony.tickets));
}

std::string_view ending(const Game& game, Side side) {
    const Colony& colony = game.world.colony(side);
    const Scenario& scenario = game.world.scenario;
    if (colony.has_conceded) return "The position has been given up. There will be others.";
    if (!colony.ending.empty()) return colony.ending;
    if (colony.outcome == Outcome::drawn) return "Honours are even, and nobody is pleased.";
    if (colony.outcome == Outcome::won)
        return scenario.has_dawns ? "The beacon still burns. Somebody put the kettle on."
                                  : "The field is ours. Somebody put the kettle on.";
    if (scenario.has_tickets && colony.tickets == 0) return "The tickets have run out.";
    if (scenario.has_tickets && scenario::is_time_up(game.world)) return "The time has run out.";
    if (scenario.has_dawns && !game.world.structures.holds(colony.beacon)) return "The beacon has been thrown down.";
    if (scenario.has_dawns && !scenario::is_lit(game, colony)) return "The beacon has gone out for want of fuel.";
    return "Nobody is left to hold the position. It was a good trench, for all that.";
}

}  // namespace gabion::describe
