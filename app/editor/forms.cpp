#include "app/editor/forms.hpp"

#include <set>

namespace gabion::editor {
namespace {

using enum FieldKind;

Field usual(std::string key, FieldKind kind, std::int32_t start = 1) {
    return {std::move(key), kind, true, {}, {}, start};
}
Field more(std::string key, FieldKind kind, std::int32_t start = 1) {
    return {std::move(key), kind, false, {}, {}, start};
}
template <class Def>
Field of_table(Field field) {
    field.table = Def::kTable;
    return field;
}
template <class Enum>
Field of_enum(Field field) {
    field.choices = kNamesOf<Enum>;
    return field;
}

// The field for each type that a command has. It follows app/files/scene_orders.cpp.

template <class Def>
std::vector<Field> fields_for(const std::string& key, const Ref<Def>& /*value*/) {
    return {of_table<Def>(usual(key, row))};
}
template <class Def>
std::vector<Field> fields_for(const std::string& key, const std::vector<Ref<Def>>& /*value*/) {
    return {of_table<Def>(usual(key, rows))};
}

template <class Value>
std::vector<Field> fields_for(const std::string& key, const Value& value) {
    if constexpr (std::is_same_v<Value, Squad>)
        return {usual("tag", tag)};
    else if constexpr (std::is_same_v<Value, Id<Unit>>)
        return {usual(key == "enemy" ? key : "tag", tag)};
    else if constexpr (std::is_same_v<Value, Id<Vehicle>>)
        return {usual(key, tag)};
    else if constexpr (std::is_same_v<Value, TilePos>)
        return {usual(key, tile)};
    else if constexpr (std::is_same_v<Value, Place>)
        return {usual(key, tile), more("under", flag)};
    else if constexpr (std::is_same_v<Value, std::vector<TilePos>>)
        return {usual(key, tiles)};
    else if constexpr (std::is_same_v<Value, std::string>)
        return {usual(key, text)};
    else if constexpr (std::is_same_v<Value, Side>)
        return {more(key, side)};
    else if constexpr (std::is_same_v<Value, Millimetres>)
        return {more(key + "_m", number, std::max(1, value / kTileSide))};
    else if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, Storey>)
        return {more(key, flag)};
    else if constexpr (std::is_enum_v<Value>)
        return {of_enum<Value>(more(key, choice))};
    else if constexpr (std::is_integral_v<Value>)
        return {more(key, whole)};
    else
        return {};
}

template <class Kind>
Form order_form(const Kind& command) {
    Form form{std::string(Kind::kName), {}};
    for_each_field(
        [&](std::string_view key, const auto& value) {
            for (const Field& field : fields_for(std::string(key), value)) {
                if (std::none_of(form.fields.begin(), form.fields.end(),
                                 [&](const Field& had) { return had.key == field.key; }))
                    form.fields.push_back(field);
            }
        },
        command);
    form.fields.push_back(more("side", side));
    return form;
}

std::vector<Field> with_force(std::vector<Field> fields, const std::string& units_key) {
    fields.insert(fields.end(),
                  {of_table<UnitDef>(usual(units_key, amounts, 3)), of_table<VehicleDef>(more("vehicles", amounts)),
                   of_table<FactionDef>(more("faction", row)), more("points", whole, 60), more("tag", tag)});
    return fields;
}

std::vector<Form> script_action_forms() {
    const std::vector<Field> speaker{usual("text", prose), more("speaker", tag),
                                     of_table<UnitDef>(more("portrait", row)),
                                     of_table<FactionDef>(more("faction", row))};
    std::vector<Field> question = speaker;
    question.insert(question.end(), {usual("options", words), usual("counter", counter), more("wait_s", number, 60)});
    const std::vector<Field> ending{more("text", prose), more("side", side), more("alone", flag)};
    return {
        {"say", speaker},
        {"win", ending},
        {"lose", ending},
        {"complete", {usual("objective", objective)}},
        {"fail", {usual("objective", objective)}},
        {"show", {usual("objective", objective)}},
        {"spawn", with_force({usual("in", area), usual("side", side, 0), more("raiding", flag)}, "units")},
        {"wave", with_force({of_enum<Edge>(usual("from", choice)), more("at_s", number, 30), more("title", text),
                             of_table<WeatherDef>(more("weather", row))},
                            "raiders")},
        {"choice", question},
        {"add", {usual("counter", counter), more("count", whole)}},
        {"set", {usual("counter", counter), usual("count", whole)}},
        {"reveal", {usual("in", area), more("tag", tag), more("for_s", number, 30), more("side", side)}},
        {"look", {usual("at", tile)}},
        {"weather", {of_table<WeatherDef>(usual("weather", row))}},
        {"hour", {usual("hour", number, 22)}},
        {"relation",
         {usual("side", side, 2),
          {"to", choice, true, {}, std::span(kNamesOf<Relation>).subspan(1)},
          more("with", side)}},
        {"draw", ending},
        {"give", {of_table<ItemDef>(usual("goods", amounts, 10))}},
        {"take", {of_table<ItemDef>(usual("items", rows)), usual("pct", number, 50)}},
        {"remember", {of_table<MemoryDef>(usual("memory", row)), more("count", whole)}},
        {"afflict", {of_table<EffectDef>(usual("effect", row)), more("count", whole)}},
        {"welcome",
         {usual("count", whole), of_table<PastDef>(more("past", row)), of_table<EffectDef>(more("effect", row))}},
        {"depart", {}},
        {"goodwill", {of_table<FactionDef>(usual("faction", row)), usual("change", whole, 10)}},
        {"caravan", {of_table<FactionDef>(usual("faction", row))}},
        {"attack", {of_table<AttackDef>(usual("plan", row)), of_table<FactionDef>(usual("faction", row))}},
        {"discover",
         {usual("title", text), usual("distance_m", number, 30), of_table<StructureDef>(more("structures", amounts)),
          of_table<ItemDef>(more("loot", amounts)), of_table<UnitDef>(more("guards", amounts)),
          of_table<UnitDef>(more("animals", amounts)), more("fire", flag)}},
        {"blight", {usual("pct", number, 50)}},
        {"inspire", {usual("work_s", number, 100)}}};
}

/// Every string under one of those keys, at any depth.
void gather_names(const toml::node& node, std::string_view key, std::span<const std::string_view> wanted,
                  std::set<std::string>& names) {
    if (const toml::table* table = node.as_table()) {
        for (const auto& [inner, value] : *table) gather_names(value, inner.str(), wanted, names);
    } else if (const toml::array* list = node.as_array()) {
        for (const toml::node& each : *list) gather_names(each, key, wanted, names);
    } else if (node.is_string() && std::count(wanted.begin(), wanted.end(), key) > 0) {
        names.insert(node.value_or(std::string()));
    }
}

}  // namespace

const Form& story_form() {
    static const Form kForm{
        "mission",
        {usual("name", text), more("briefing", prose), of_enum<Victory>(more("victory", choice)),
         more("hour", number, 12), more("clock", flag), of_table<WeatherDef>(more("weather", rows)),
         of_enum<Edge>(more("wind_from", choice)), more("seed", whole), more("time_limit_s", number, 600),
         more("ammunition_pct", number, 100), more("water_table_m", number, -1), more("needs", flag),
         more("sandbox", flag), more("seasons", flag), more("spoilage", flag), more("research", flag),
         more("lives", flag), of_table<TemperamentDef>(more("director", row))}};
    return kForm;
}

const Form& entry_form(std::string_view list) {
    const Field faction = of_table<FactionDef>(more("faction", row));
    static const std::array<Form, 6> kForms{{
        {"unit",
         {of_table<UnitDef>(usual("kind", row)), usual("at", tile), more("side", side), more("tag", tag), faction,
          more("drafted", flag), more("raiding", flag), of_enum<StanceOrder>(more("stance", choice)),
          more("health", whole, 50), more("under", flag)}},
        {"vehicle",
         {of_table<VehicleDef>(usual("kind", row)), usual("at", tile), more("side", side), more("tag", tag), faction,
          more("facing", whole), more("raiding", flag), more("empty", flag)}},
        {"item",
         {of_table<ItemDef>(usual("kind", row)), usual("at", tile), more("count", whole, 10), more("under", flag)}},
        {"wave", with_force({usual("at_s", number, 120), of_enum<Edge>(usual("from", choice)), more("title", text),
                             more("night", whole), of_table<WeatherDef>(more("weather", rows)), more("one_of", text),
                             more("extra_pct", number, 25)},
                            "raiders")},
        {"objective",
         {usual("id", text), usual("text", prose), more("optional", flag), more("hidden", flag), more("in", area),
          more("until_s", number, 600)}},
        {"trigger", {more("name", text), usual("when", conditions), usual("then", actions), more("repeat", flag)}},
    }};
    return *std::find_if(kForms.begin(), kForms.end(), [&](const Form& each) { return each.name == list; });
}

std::span<const Form> condition_forms() {
    static const std::vector<Form> kForms = [] {
        const auto counted = [](std::vector<Field> fields) {
            fields.insert(fields.end(), {more("at_least", whole), more("at_most", whole)});
            return fields;
        };
        std::vector<Form> forms{
            {"Time has passed", {usual("after_s", number, 30)}},
            {"A tag is in an area", counted({usual("tag", tag), usual("in", area)})},
            {"A tag is dead or destroyed", {usual("gone", tag)}},
            {"A tag is out of the fight", {usual("beaten", tag)}},
            {"A tag is seen", counted({usual("seen", tag), usual("by", side, 0), more("in", area)})},
            {"A counter", counted({usual("counter", counter)})},
            {"An objective", {usual("objective", objective), of_enum<ObjectiveState>(more("state", choice))}},
            {"Goods in stock", counted({of_table<ItemDef>(usual("stock", row)), more("in", area), more("side", side)})},
            {"Structures stand",
             counted({of_table<StructureDef>(usual("structure", row)), more("in", area), more("side", side)})},
            {"A side is in an area", counted({usual("side", side), usual("in", area)})},
            {"Ground is dug", counted({usual("dug_m", number), usual("in", area)})},
            {"Water lies", counted({usual("water_m", number), usual("in", area)})},
            {"Ground is of a material", counted({of_table<MaterialDef>(usual("material", row)), usual("in", area)})},
            {"A night has fallen", {usual("night", whole)}},
            {"It is dark", {usual("dark", flag)}},
            {"A side is standing", {usual("standing", side)}},
            {"A side has an enemy left", {usual("opposed", side)}},
            {"A side's beacon is lit", {usual("lit", side)}},
            {"The time limit has come", {usual("time_up", flag)}},
            {"The last night is over", {usual("nights_over", flag)}},
            {"A day has come", {usual("day", whole), more("at_most", whole)}},
            {"It is a season", {of_table<SeasonDef>(usual("season", row))}},
            {"A project is known", {of_table<ResearchDef>(usual("researched", row))}},
            {"A faction's goodwill", counted({of_table<FactionDef>(usual("goodwill", row))})},
            {"There are settlers", {usual("people", whole), more("at_most", whole)}},
            {"There are prisoners", {usual("prisoners", whole), more("at_most", whole)}},
            {"There are outposts", {usual("outposts", whole), more("at_most", whole)}},
            {"The settlers' mood", {usual("mood_pct", whole, 50), more("at_most", whole, 100)}},
            {"A road leads out", {usual("road_pct", whole, 50), more("at_most", whole, 100)}},
            {"Not", {usual("not", conditions)}},
            {"Any of", {usual("any", conditions)}},
            {"All of", {usual("all", conditions)}}};
        for (Form& form : forms) form.fields.push_back(more("for_s", number, 10));
        return forms;
    }();
    return kForms;
}

std::span<const Form> action_forms() {
    static const std::vector<Form> kForms = [] {
        std::vector<Form> forms = script_action_forms();
        for_each_command_kind([&]<class Kind>(const Kind& kind) {
            if constexpr (!std::is_same_v<Kind, order::ReloadRules>) forms.push_back(order_form(kind));
        });
        return forms;
    }();
    return kForms;
}

const Form* form_of_condition(const toml::table& condition) {
    const std::span<const Form> forms = condition_forms();
    const auto found = std::find_if(forms.begin(), forms.end(),
                                    [&](const Form& each) { return condition.contains(each.fields.front().key); });
    return found != forms.end() ? &*found : nullptr;
}

const Form* form_of_action(const toml::table& action) {
    const std::span<const Form> forms = action_forms();
    const auto found =
        std::find_if(forms.begin(), forms.end(), [&](const Form& each) { return action["do"] == each.name; });
    return found != forms.end() ? &*found : nullptr;
}

std::vector<std::string> choices_for(const Field& field, const Document& document, const Rules& rules) {
    std::vector<std::string> listed(field.choices.begin(), field.choices.end());
    for (const ResolvedTable& table : rules.resolved) {
        for (const std::vector<Value>& each :
             table.name == field.table ? table.rows : std::span<const std::vector<Value>>())
            listed.push_back(each.front().text);
    }
    std::set<std::string> names;
    if (const toml::table* areas = document.keys["areas"].as_table();
        areas != nullptr && (field.kind == area || field.kind == tile || field.kind == tiles)) {
        for (const auto& entry : *areas) names.emplace(entry.first.str());
    }
    if (const toml::node* objectives = document.keys.get("objective"); objectives != nullptr && field.kind == objective)
        gather_names(*objectives, "", std::array<std::string_view, 1>{"id"}, names);
    if (field.kind == tag || field.kind == counter) {
        const std::array<std::string_view, 1> key{field.kind == tag ? "tag" : "counter"};
        gather_names(document.keys, "", key, names);
        for (const LegendEntry& entry : document.legend) gather_names(entry.keys, "", key, names);
    }
    listed.insert(listed.end(), names.begin(), names.end());
    return listed;
}

void add_field(toml::table& table, const Field& field, const Document& document, const Rules& rules) {
    const std::vector<std::string> choices = choices_for(field, document, rules);
    const std::string first = choices.empty() ? field.key : choices.front();
    const auto set = [&](auto value) { table.insert_or_assign(field.key, std::move(value)); };
    const TilePos middle{document.drawing.width / 2, document.drawing.height / 2};
    const auto named = [](std::span<const Form> forms, std::string_view key) -> const Form& {
        return *std::find_if(forms.begin(), forms.end(),
                             [&](const Form& each) { return each.fields.front().key == key; });
    };
    switch (field.kind) {
        case text:
            return set(field.key == "id"
                           ? fmt::format("aim{}", choices_for(usual("", objective), document, rules).size() + 1)
                           : "");
        case prose: return set(std::string());
        case whole:
        case number:
        case side: return set(field.start);
        case flag: return set(true);
        case choice:
        case row:
        case area:
        case objective:
        case tag:
        case counter: return set(first);
        case rows: return set(toml::array{first});
        case amounts: return set(toml::table{{first, field.start}});
        case tile: return choices.empty() ? set(tile_value(middle)) : set(first);
        case tiles: return set(toml::array{tile_value(middle), tile_value(middle + TilePos{4, 0})});
        case words: return set(toml::array{"Yes", "No"});
        case conditions:
            return set(toml::array{blank(
                named(condition_forms(), document.keys["areas"].is_table() ? "side" : "after_s"), document, rules)});
        case actions: return set(toml::array{blank_action(action_forms().front(), document, rules)});
    }
}

toml::table blank(const Form& form, const Document& document, const Rules& rules) {
    toml::table table;
    for (const Field& field : form.fields) {
        if (field.is_usual) add_field(table, field, document, rules);
    }
    return table;
}

toml::table blank_action(const Form& form, const Document& document, const Rules& rules) {
    toml::table action = blank(form, document, rules);
    action.insert("do", form.name);
    return action;
}

}  // namespace gabion::editor
