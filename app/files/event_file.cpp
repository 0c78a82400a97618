#include "app/files/event_file.hpp"

#include "app/files/scene_script.hpp"
#include "sim/scenario/feasibility.hpp"

namespace gabion::files {
namespace {

std::vector<TriggerAction> read_actions(TomlReader& table, SceneContext& context) {
    std::vector<TriggerAction> actions;
    for (const TomlValue& each : table.each("then")) {
        if (actions.size() == kMostActions) each.refuse(fmt::format("at most {} actions", kMostActions));
        context.read_table(each.called("action"),
                           [&](TomlReader& action) { actions.push_back(read_action(action, context)); });
    }
    return actions;
}

void read_option(TomlReader& table, SceneContext& context, std::vector<IncidentOption>& options) {
    if (options.size() == kMostOptions)
        throw TomlFault(table.node(), fmt::format("an event has at most {} options", kMostOptions));
    IncidentOption& option = options.emplace_back();
    option.text = printable(table.need("text").text(kLongestTitle));
    if (const auto costs = table.find("costs")) {
        if (options.size() == 1)
            throw TomlFault(costs->node, "the first option is taken when nobody answers, so it can have no costs");
        option.costs = costs->amounts_of(context.rules.items, kLargestPile);
    }
    option.then = read_actions(table, context);
}

}  // namespace

void read_event(TomlReader& top, SceneContext& context, Incident& event) {
    constexpr std::int32_t kUsualWeight = 10;
    event.title = printable(top.need("title").text(kLongestTitle));
    event.text = printable_lines(top.need("text").text());
    event.kind = top.need("kind").choice<IncidentKind>();
    const auto weight = top.find("weight");
    event.weight = weight ? static_cast<std::int32_t>(weight->integer(1, kHeaviestIncident)) : kUsualWeight;
    if (const auto once = top.find("once")) event.is_once = once->flag();
    if (const auto always = top.find("every_seed")) event.is_in_every_deck = always->flag();
    for (const TomlValue& each : top.each("when")) {
        read_condition(each, context, event.trigger.when);
        if (event.trigger.when.size() > kMostConditions)
            each.refuse(fmt::format("at most {} conditions", kMostConditions));
        if (std::ranges::any_of(event.trigger.when, [](const Condition& it) { return it.held_for > 0_ticks; }))
            throw TomlFault(
                each.node, R"(an event's conditions are looked at only when it may be drawn, so they take no "for_s")");
    }
    event.trigger.then = read_actions(top, context);
    for (const TomlValue& each : top.each("option"))
        context.read_table(each, [&](TomlReader& table) { read_option(table, context, event.options); });
}

void read_events(const FilesById& events, SceneContext& context) {
    std::vector<Incident>& incidents = context.setup.settlement.director.incidents;
    std::vector<std::string> files;
    for (const auto& [id, path] : events) {
        if (incidents.size() == kMostIncidents)
            return context.report({shown(path), 0, "", fmt::format("a game has at most {} events", kMostIncidents)});
        Incident event{};
        event.id = id;
        event.counter = context.counter_of_event(id);
        const bool is_read =
            context.read_other_file(path, "event", [&](TomlReader& top) { read_event(top, context, event); });
        if (!is_read) continue;
        incidents.push_back(std::move(event));
        files.push_back(shown(path));
    }
    const std::vector<std::string> faults = scenario::why_never_drawn(context.rules, context.setup);
    for (std::size_t each = 0; each < faults.size(); ++each) {
        if (!faults[each].empty())
            context.report({files[each], 0, "", "this event can never fire: " + faults[each], Severity::warning});
    }
}

}  // namespace gabion::files
