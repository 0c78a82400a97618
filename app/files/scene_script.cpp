#include "app/files/scene_script.hpp"

namespace gabion::files {
namespace {

void read_area(const TomlValue& entry, SceneContext& context) {
    Area area{printable(trimmed(entry.key)), {}, {}};
    context.read_table(entry.called("area"), [&](TomlReader& table) {
        if (area.id.size() > kLongestTitle)
            throw TomlFault(entry.node, fmt::format("an area's name is at most {} bytes", kLongestTitle));
        const TilePos from = context.tile(table.need("from"));
        const TileRect tiles = TileRect::spanning(from, context.tile(table.need("to")));
        area = {area.id, tiles.low, tiles.high, storey_of(table)};
    });
    // One that is faulty is still known, so that its uses are not reported too.
    context.add_area(entry.node, area);
}

void read_objective(TomlReader& table, SceneContext& context) {
    context.add_objective(table.need("id"), {});
    Objective& objective = context.setup.script.objectives.back();
    objective.text = printable_lines(table.need("text").text());
    if (const auto optional = table.find("optional")) objective.is_optional = optional->flag();
    if (const auto hidden = table.find("hidden")) objective.is_hidden = hidden->flag();
    if (const auto area = table.find("in")) objective.area = context.area(*area);
    if (const auto until = table.find("until_s")) objective.until = seconds_of(*until);
}

void read_trigger(TomlReader& table, SceneContext& context) {
    std::vector<Trigger>& triggers = context.setup.script.triggers;
    const auto check_count = [&](std::size_t count, std::size_t most, std::string_view what) {
        if (count > most) throw TomlFault(table.node(), fmt::format("the limit is {} {}", most, what));
    };
    check_count(triggers.size() + 1, kLongestScriptList, "triggers");
    Trigger trigger;
    // It is only for whoever reads the file.
    if (const auto name = table.find("name")) std::ignore = name->text(kLongestTitle);
    for (const TomlValue& each : table.each("when")) {
        read_condition(each, context, trigger.when);
        check_count(trigger.when.size(), kMostConditions, "conditions to a trigger");
    }
    const auto then = table.find("then");
    if (!then) context.report({table.node(), R"(this trigger needs the key "then")"});
    for (const TomlValue& each : table.each("then")) {
        context.read_table(each.called("action"),
                           [&](TomlReader& action) { trigger.then.push_back(read_action(action, context)); });
        check_count(trigger.then.size(), kMostActions, "actions to a trigger");
    }
    if (const auto repeats = table.find("repeat")) trigger.repeats = repeats->flag();
    triggers.push_back(std::move(trigger));
}

}  // namespace

void read_areas_and_objectives(TomlReader& top, SceneContext& context) {
    context.attempt([&] {
        const auto areas = top.find("areas");
        for (const TomlValue& entry : areas ? areas->entries() : std::vector<TomlValue>()) read_area(entry, context);
    });
    for (const TomlValue& each : top.each("objective"))
        context.read_table(each, [&](TomlReader& table) { read_objective(table, context); });
}

void read_triggers(TomlReader& top, SceneContext& context) {
    for (const TomlValue& each : top.each("trigger"))
        context.read_table(each, [&](TomlReader& table) { read_trigger(table, context); });
}

}  // namespace gabion::files
