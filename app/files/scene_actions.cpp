// A trigger's actions. Each is known by its key "do".
#include "app/files/scene_orders.hpp"
#include "app/files/scene_script.hpp"
#include "app/files/settlement_actions.hpp"
#include "sim/scenario/arrivals.hpp"

namespace gabion::files {
namespace {

/// `units_key` or "vehicles" lists them, or else a faction raises them for so many points.
scenario::Force read_force(TomlReader& table, const SceneContext& context, const std::string& units_key,
                           std::int32_t most) {
    const Ref<FactionDef> faction = context.faction(table);
    const auto points = table.find("points");
    if (points && !faction) throw TomlFault(points->node, R"("points" need a "faction" to spend them)");
    scenario::Force force;
    if (points)
        force = scenario::raise_force(context.rules, faction, static_cast<std::int32_t>(points->integer(1, 100'000)));
    if (const auto vehicles = table.find("vehicles"))
        std::ranges::copy(vehicles->amounts_of(context.rules.vehicles, 100), std::back_inserter(force.vehicles));
    if (const auto units = force.vehicles.empty() && !points ? table.need(units_key) : table.find(units_key))
        std::ranges::copy(units->amounts_of(context.rules.units, most), std::back_inserter(force.units));
    return force;
}

/// A speaker with a portrait is not on the map. One that is neither that nor a tag is warned of, and shown as written.
Speaker read_speaker(TomlReader& table, SceneContext& context) {
    Speaker speaker{.faction = context.faction(table)};
    if (const auto portrait = table.find("portrait")) speaker.portrait = portrait->row_of(context.rules.units);
    const auto name = table.find("speaker");
    if (!name) return speaker;
    speaker.name = printable(name->text(kLongestTitle));
    if (!speaker.portrait) speaker.tag = context.tag(*name, Tagged::unit, Severity::warning);
    return speaker;
}

TriggerAction read_spawn(TomlReader& table, SceneContext& context) {
    const Index<Tag> tag = context.give_tag(table, Tagged::vehicle);
    const Index<Area> area = context.area(table.need("in"));
    scenario::Force force = read_force(table, context, "units", kLargestSpawn);
    const auto raiding = table.find("raiding");
    const Ref<FactionDef> faction = context.faction(table);
    return action::Spawn{std::move(force.units),
                         std::move(force.vehicles),
                         area,
                         side_of(table, faction ? kRaiders : kFirstSide),
                         tag,
                         faction,
                         !raiding || raiding->flag()};
}

TriggerAction read_say(TomlReader& table, SceneContext& context) {
    return action::Say{read_speaker(table, context), printable_lines(table.need("text").text())};
}

TriggerAction read_choice(TomlReader& table, SceneContext& context) {
    const Index<Counter> counter = context.changed_counter(table.need("counter"));
    action::Ask ask{read_speaker(table, context), printable_lines(table.need("text").text()), {}, counter};
    const TomlValue options = table.need("options");
    for (const TomlValue& option : options.items()) ask.options.push_back(printable(option.text(kLongestTitle)));
    if (ask.options.empty() || ask.options.size() > kMostOptions)
        options.refuse(fmt::format("from 1 to {} options", kMostOptions));
    if (const auto wait = table.find("wait_s")) ask.patience = wait->number(1, 86'400).as_seconds();
    return ask;
}

template <ObjectiveState State>
TriggerAction read_objective_change(TomlReader& table, SceneContext& context) {
    const Index<Objective> objective = context.objective(table.need("objective"));
    if (State == ObjectiveState::done) context.note_completed(objective);
    return action::SetObjective{objective, State};
}

template <bool Replaces>
TriggerAction read_count(TomlReader& table, SceneContext& context) {
    const Index<Counter> counter = context.changed_counter(table.need("counter"));
    const auto count = table.find("count");
    return action::Count{counter, count ? static_cast<std::int32_t>(count->integer(-kLargestCount, kLargestCount)) : 1,
                         Replaces};
}

TriggerAction read_reveal(TomlReader& table, SceneContext& context) {
    action::Reveal reveal{.side = side_of(table, kFirstSide)};
    if (const auto tag = table.find("tag")) reveal.tag = context.tag(*tag, Tagged::unit);
    if (const auto area = reveal.tag ? table.find("in") : table.need("in")) reveal.area = context.area(*area);
    if (const auto time = table.find("for_s")) reveal.time = seconds_of(*time);
    return reveal;
}

TriggerAction read_look(TomlReader& table, SceneContext& context) {
    return action::Look{context.tile(table.need("at"))};
}

TriggerAction read_weather(TomlReader& table, SceneContext& context) {
    return action::SetWeather{table.need("weather").row_of(context.rules.weather)};
}

TriggerAction read_hour(TomlReader& table, SceneContext& /*context*/) {
    return action::SetHour{{table.need("hour").number(0, 24).scaled(Fixed::kScale, 24) % Fixed::kScale}};
}

TriggerAction read_relation(TomlReader& table, SceneContext& /*context*/) {
    const auto with = table.find("with");
    action::SetRelation set{side_from(table.need("side")), with ? side_from(*with) : kFirstSide};
    if (set.side == set.with) table.need("side").refuse(R"(another side than "with", which is 1 unless it is given)");
    set.relation = static_cast<Relation>(1 + table.need("to").one_of(std::span(kNamesOf<Relation>).subspan(1)));
    if (with && set.relation == Relation::neutral)
        throw TomlFault(with->node, R"(a neutral side fights nobody at all, so it takes no "with")");
    return set;
}

TriggerAction read_wave_action(TomlReader& table, SceneContext& context) {
    Wave wave = read_attackers(table, context, kLargestSpawn);
    wave.from = table.need("from").choice<Edge>();
    if (const auto delay = table.find("at_s")) wave.at = seconds_of(*delay);
    if (const auto weather = table.find("weather")) wave.weather = weather->row_of(context.rules.weather);
    return action::SendWave{std::move(wave)};
}

template <Outcome Result>
TriggerAction read_end(TomlReader& table, SceneContext& /*context*/) {
    action::End end{Result};
    if (const auto side = table.find("side")) end.side = {static_cast<Side::Stored>(side->integer(1, kLastSide.value))};
    if (const auto alone = table.find("alone")) end.is_alone = alone->flag();
    if (const auto text = table.find("text")) end.text = printable_lines(text->text());
    return end;
}

constexpr auto kActionReaders = std::to_array<std::pair<std::string_view, ActionReader>>({
    {"spawn", read_spawn},
    {"say", read_say},
    {"choice", read_choice},
    {"show", read_objective_change<ObjectiveState::open>},
    {"complete", read_objective_change<ObjectiveState::done>},
    {"fail", read_objective_change<ObjectiveState::failed>},
    {"add", read_count<false>},
    {"set", read_count<true>},
    {"reveal", read_reveal},
    {"look", read_look},
    {"weather", read_weather},
    {"hour", read_hour},
    {"relation", read_relation},
    {"wave", read_wave_action},
    {"win", read_end<Outcome::won>},
    {"lose", read_end<Outcome::lost>},
    {"draw", read_end<Outcome::drawn>},
});

}  // namespace

Wave read_attackers(TomlReader& table, SceneContext& context, std::int32_t most) {
    Wave wave;
    wave.tag = context.give_tag(table, Tagged::vehicle);
    wave.faction = context.faction(table);
    scenario::Force force = read_force(table, context, "raiders", most);
    wave.raiders = std::move(force.units);
    wave.vehicles = std::move(force.vehicles);
    wave.title = wave.faction ? context.rules[wave.faction].name : "Raiders";
    if (const auto title = table.find("title")) wave.title = printable(title->text(kLongestTitle));
    return wave;
}

TriggerAction read_action(TomlReader& table, SceneContext& context) {
    std::vector<std::string_view> known(order_names().begin(), order_names().end());
    std::map<std::string_view, ActionReader> readers;
    for (const auto list : {decltype(settlement_action_readers())(kActionReaders), settlement_action_readers()}) {
        for (const auto& [name, read] : list) {
            if (std::ranges::count(known, name) > 0) continue;
            known.push_back(name);
            readers[name] = read;
        }
    }
    const std::string_view verb = table.variant("do", known, "action");
    return readers.contains(verb) ? readers[verb](table, context) : read_order(table, context, verb);
}

}  // namespace gabion::files
