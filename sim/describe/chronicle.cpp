#include "sim/describe/chronicle.hpp"

#include <fmt/ranges.h>

#include "sim/core/text.hpp"
#include "sim/describe/wounds.hpp"
#include "sim/game/seasons.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::describe {
namespace {

std::string_view happening_format(Happening what) {
    switch (what) {
        case Happening::incident: return "{title}.";
        case Happening::choice: return "{title}: {option}";
        case Happening::season: return "{season} has come.";
        case Happening::research: return "We have mastered {project}.";
        case Happening::arrival: return "{who} has joined us.";
        case Happening::departure: return "{who} has packed a bag and gone.";
        case Happening::death: return "{who} {death}.";
        case Happening::friendship: return "{who} and {whom} have become friends.";
        case Happening::rivalry: return "{who} and {whom} are no longer on speaking terms.";
        case Happening::grief: return "{who} grieves for {whom}.";
        case Happening::breakdown: return "{who} has had enough, and sits with his face to the wall.";
        case Happening::capture: return "{whom} has taken a prisoner: {who}.";
        case Happening::won_over: return "{whom} has talked a prisoner round. He stays, under the name of {who}.";
        case Happening::ransom: return "{who} has been ransomed.";
        case Happening::release: return "{who} has been let go. It will be remembered.";
        case Happening::escape: return "{who}, whom nobody had visited, has let himself out.";
        case Happening::caravan: return "A caravan is here from {faction}.";
        case Happening::outpost: return "We have raised our flag over an outpost.";
        case Happening::attack: return "{attack} is coming from {faction}.";
        case Happening::withdrawal: break;
    }
    return "{faction}: the attack is over.";
}

template <class Def>
std::string name_or_nothing(const Rules& rules, Ref<Def> row) {
    return row ? rules[row].name : std::string();
}

}  // namespace

std::string chronicle_text(const Rules& rules, const ChronicleEntry& entry, const Settlement* settlement) {
    const Incident* incident =
        settlement != nullptr && entry.incident ? &settlement->director.incidents[entry.incident.value] : nullptr;
    if (entry.incident && incident == nullptr) return {};
    const bool has_option = incident != nullptr && entry.option >= 1 && entry.option <= incident->options.size();
    const auto name = [&](const Identity& unit) { return unit ? name_of_unit(rules, unit) : std::string(); };
    return fmt::format(fmt::runtime(happening_format(entry.what)), fmt::arg("who", name(entry.who)),
                       fmt::arg("whom", name(entry.whom)), fmt::arg("death", manner_of_death(rules, entry.cause)),
                       fmt::arg("title", incident != nullptr ? incident->title : ""),
                       fmt::arg("option", has_option ? incident->options[entry.option - 1U].text : ""),
                       fmt::arg("season", name_or_nothing(rules, entry.season)),
                       fmt::arg("project", lowered(name_or_nothing(rules, entry.project))),
                       fmt::arg("faction", name_or_nothing(rules, entry.faction)),
                       fmt::arg("attack", name_or_nothing(rules, entry.attack)));
}

std::string chronicle_id(const Settlement& settlement, const ChronicleEntry& entry) {
    const bool is_event = entry.what == Happening::incident && entry.incident;
    return is_event ? settlement.director.incidents[entry.incident.value].id : std::string(name_of(entry.what));
}

std::string date_at(const Game& game, Tick tick) {
    const Scenario& scenario = game.world.scenario;
    const Fixed elapsed = scenario.clock_runs ? share(tick + scenario.skipped, game.tuning().day_length) : Fixed{};
    const std::int32_t day = 1 + (scenario.opening_hour + elapsed).of(1);
    const CalendarDate date = date_of(game.rules, day);
    if (!game.world.settlement.season || !date.season) return fmt::format("Day {day}", fmt::arg("day", day));
    return fmt::format(fmt::runtime(date.year == 1 ? "Day {day} of {season}" : "Day {day} of {season}, year {year}"),
                       fmt::arg("day", date.day_of_season), fmt::arg("season", lowered(game.rules[date.season].name)),
                       fmt::arg("year", date.year));
}

std::string goods_list(const Rules& rules, std::span<const Goods> goods) {
    std::vector<std::string> parts;
    for (const Goods& each : goods) parts.push_back(fmt::format("{} {}", each.count, lowered(rules[each.kind].name)));
    return fmt::to_string(fmt::join(parts, " and "));
}

std::vector<std::string> deeds(const Game& game, const Life& life) {
    constexpr Tick kMinute = kSecond * 60;
    std::vector<std::string> lines{
        fmt::format("Came on {date}.", fmt::arg("date", lowered(date_at(game, life.arrived))))};
    const auto tell = [&](std::string_view format, std::int32_t count) {
        if (count > 0) lines.push_back(fmt::format(fmt::runtime(format), fmt::arg("count", count)));
    };
    tell("Attacks seen off: {count}.", life.deeds.attacks_survived);
    tell("Raiders killed: {count}.", life.deeds.kills);
    tell("Wounds dressed: {count}.", life.deeds.wounds_dressed);
    const auto* const most = std::max_element(life.deeds.worked.begin(), life.deeds.worked.end());
    if (*most >= kMinute)
        lines.push_back(
            fmt::format("Chief trade: {trade}, {minutes} minutes of it.", fmt::arg("minutes", *most / kMinute),
                        fmt::arg("trade", name_of(static_cast<WorkCategory>(most - life.deeds.worked.begin())))));
    return lines;
}

std::string_view goodwill(const Game& game, std::int32_t points) {
    if (points >= game.tuning().truce_goodwill) return "at peace with us";
    if (points >= 0) return "undecided";
    return points > -kHighestGoodwill * 2 / 3 ? "hostile" : "sworn enemies";
}

}  // namespace gabion::describe
