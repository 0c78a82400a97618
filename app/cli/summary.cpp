#include <map>

#include <fmt/format.h>

#include "app/cli/subcommands.hpp"
#include "sim/ai/think.hpp"
#include "sim/colony/ammunition.hpp"
#include "sim/colony/sites.hpp"
#include "sim/describe/activity.hpp"
#include "sim/describe/chronicle.hpp"
#include "sim/describe/story.hpp"
#include "sim/describe/work.hpp"
#include "sim/describe/wounds.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/character.hpp"
#include "sim/scenario/nights.hpp"
#include "sim/vehicles/carting.hpp"
#include "sim/world/checksum.hpp"

namespace gabion::cli {
namespace {

using Counts = std::map<std::string, std::int64_t>;

Counts count_items(const Game& game) {
    Counts counts;
    for (std::size_t item = 0; const std::int64_t count : count_items(game.world, game.rules)) {
        if (count > 0) counts[game.rules.items.rows[item].id] = count;
        ++item;
    }
    return counts;
}

std::string counts_line(std::string_view title, const Counts& counts) {
    std::string line;
    for (const auto& [id, count] : counts)
        line += fmt::format("{}{} {}", line.empty() ? fmt::format("{}: ", title) : ", ", count, id);
    return line.empty() ? line : line + '\n';
}

Json list_vehicles(const Game& game, std::string& text) {
    Json list = Json::array();
    for (const Vehicle& vehicle : game.world.vehicles) {
        Counts cargo;
        for (const Goods& goods : vehicles::cargo_of(vehicle)) cargo[game.rules[goods.kind].id] = goods.count;
        Json crew = Json::array();
        for (const Id<Unit> id : vehicle.crew) {
            if (game.world.units.holds(id)) crew.push_back(id.index);
        }
        text += fmt::format("  side {} {:<10} at {:>3},{:<3} hull {:>3}, crew of {}\n", vehicle.side.value,
                            game.rules[vehicle.kind].id, vehicle.tile().x, vehicle.tile().y, vehicle.health.value,
                            crew.size());
        list.push_back({{"id", vehicle.id.index},
                        {"kind", game.rules[vehicle.kind].id},
                        {"side", vehicle.side.value},
                        {"at", cli::json_of(vehicle.tile())},
                        {"health", vehicle.health.value},
                        {"speed_mps", vehicle.speed.value / 1000.0},
                        {"crew", std::move(crew)},
                        {"cargo", cargo}});
    }
    return list;
}

Json list_waves(const Game& game) {
    Json list = Json::array();
    for (const Wave& wave : game.world.scenario.sent) {
        Counts raiders;
        for (const auto& [kind, count] : wave.raiders) raiders[game.rules[kind].id] += count;
        Counts vehicles;
        for (const auto& [kind, count] : wave.vehicles) vehicles[game.rules[kind].id] += count;
        list.push_back({{"tick", wave.at.value},
                        {"night", wave.night},
                        {"from", name_of(wave.from)},
                        {"raiders", raiders},
                        {"vehicles", vehicles}});
    }
    return list;
}

Json list_history(const Colony& colony) {
    Json list = Json::array();
    for (const Standing& each : colony.history)
        list.push_back({{"tick", each.tick.value},
                        {"tickets", each.tickets},
                        {"points", each.points},
                        {"strength", each.strength}});
    return list;
}

Json list_deaths(const Game& game) {
    Json list = Json::array();
    for (const DeathRecord& death : game.world.deaths) {
        const Cause& cause = death.cause;
        std::string id(name_of(cause.harm));
        if (cause.weapon) id = game.rules[cause.weapon].id;
        if (cause.effect) id = game.rules[cause.effect].id;
        if (cause.structure) id = game.rules[cause.structure].id;
        list.push_back({{"tick", death.tick.value},
                        {"name", describe::name_of_unit(game.rules, death.victim)},
                        {"side", death.victim.side.value},
                        {"cause", id},
                        {"by", cause.author ? Json(describe::name_of_unit(game.rules, cause.author)) : Json()},
                        {"bled", cause.bled}});
    }
    return list;
}

void add_settlement(const Game& game, Report& report) {
    const Settlement& settlement = game.world.settlement;
    report.json["day"] = day_number(game.world, game.rules);
    report.json["season"] = settlement.season ? Json(game.rules[settlement.season].id) : Json();
    Json& research = report.json["research"] = Json::array();
    for (const Ref<ResearchDef> project : settlement.research.known) research.push_back(game.rules[project].id);
    Json& chronicle = report.json["chronicle"] = Json::array();
    for (const ChronicleEntry& entry : settlement.chronicle) {
        const std::string text = describe::chronicle_text(game.rules, entry, &settlement);
        chronicle.push_back(
            {{"tick", entry.tick.value}, {"event", describe::chronicle_id(settlement, entry)}, {"text", text}});
        report.text += fmt::format("{}: {}\n", describe::date_at(game, entry.tick), text);
    }
}

void add_script(const Game& game, Report& report) {
    const Script& script = game.world.script;
    Json& objectives = report.json["objectives"] = Json::array();
    for (const Objective& each : script.objectives) {
        objectives.push_back({{"id", each.id},
                              {"state", name_of(each.state)},
                              {"optional", each.is_optional},
                              {"hidden", each.is_hidden}});
        if (!each.is_hidden) report.text += fmt::format("Objective, {}: {}\n", name_of(each.state), each.text);
    }
    Json& counters = report.json["counters"] = Json::object();
    for (const Counter& each : script.counters) counters[each.id] = each.count;
    Json& messages = report.json["messages"] = Json::array();
    for (const Message& each : script.messages)
        messages.push_back(
            {{"tick", each.tick.value}, {"speaker", describe::speaker(game.rules, each)}, {"text", each.text}});
}

}  // namespace

Report summary(const Game& game) {
    constexpr std::size_t kMostListed = 40;
    const World& world = game.world;
    const std::string_view outcome = name_of(world.colony(kFirstSide).outcome);
    const std::string checksum = hex(world_checksum(world));
    std::string text = fmt::format("Tick {}, checksum {}: {}\n", world.tick.value, checksum, outcome);

    Json units = Json::array();
    for (const Unit& unit : world.units) {
        const std::string doing = describe::activity(game, unit);
        const Arm* gun = colony::gun_of(game.rules, unit);
        Json effects = Json::array();
        for (const Affliction& affliction : unit.effects) effects.push_back(game.rules[affliction.effect].id);
        units.push_back({{"id", unit.id.index},
                         {"kind", game.rules[unit.kind].id},
                         {"name", people::name_of(game, unit)},
                         {"side", unit.side.value},
                         {"at", json_of(unit.tile())},
                         {"under", unit.place().is_under()},
                         {"height_m", unit.at.z.value / 1000.0},
                         {"effects", effects},
                         {"stance", name_of(unit.stance)},
                         {"state", unit.downed ? "downed" : "active"},
                         {"health", unit.health.value},
                         {"rounds", gun != nullptr ? gun->loaded + gun->spare : 0},
                         {"hunger_pct", unit.needs.hunger.of(100)},
                         {"tiredness_pct", unit.needs.tiredness.of(100)},
                         {"mood_pct", people::mood_of(game, unit).of(100)},
                         {"doing", doing}});
        if (units.size() > kMostListed) continue;
        text += fmt::format("  side {} {:<10} at {:>3},{:<3} health {:>3}, {}, {}\n", unit.side.value,
                            people::name_of(game, unit), unit.tile().x, unit.tile().y, unit.health.value,
                            name_of(unit.stance), doing);
    }
    if (units.size() > kMostListed) text += fmt::format("  and {} more\n", units.size() - kMostListed);

    Json vehicles = list_vehicles(game, text);
    Counts structures;
    for (const Structure& structure : world.structures) ++structures[game.rules[structure.kind].id];
    Counts plans;
    for (const Plan& plan : world.plans) {
        const std::string why = describe::stall(game, plan);
        ++plans[fmt::format("{}{}", name_of(plan.work), why.empty() ? "" : " (" + why + ")")];
    }
    Json sides = Json::array();
    for (std::size_t side = 0; side < kSideCount; ++side) {
        const Colony& colony = world.colonies[side];
        if (colony.present || side == kRaiders.value)
            sides.push_back({{"side", side},
                             {"outcome", name_of(colony.outcome)},
                             {"fallen", colony.fallen},
                             {"morale_pct", colony.morale.of(100)},
                             {"tickets", colony.tickets},
                             {"points", world.points_held(Side{static_cast<Side::Stored>(side)})},
                             {"reinforced", colony.reinforced},
                             {"history", list_history(colony)}});
    }
    const Counts items = count_items(game);
    text += counts_line("Items", items) + counts_line("Structures", structures) + counts_line("Plans", plans);
    Report report{{{"tick", world.tick.value},
                   {"checksum", checksum},
                   {"outcome", outcome},
                   {"night", nights_begun(world, game.rules)},
                   {"units", std::move(units)},
                   {"vehicles", std::move(vehicles)},
                   {"items", items},
                   {"structures", structures},
                   {"plans", plans},
                   {"sides", std::move(sides)},
                   {"deaths", list_deaths(game)},
                   {"waves", list_waves(game)},
                   {"score", scenario::score_of(game, kFirstSide)}},
                  text + describe::story(game, kFirstSide)};
    report.json["mods"] = Json::array();
    for (const LoadedMod& mod : game.rules.mods())
        report.json["mods"].push_back({{"id", mod.id}, {"version", mod.version}});
    if (!game.rules.mods().empty()) report.text += fmt::format("Mods: {}\n", describe_mods(game.rules.mods()));
    add_settlement(game, report);
    add_script(game, report);
    return report;
}

}  // namespace gabion::cli
