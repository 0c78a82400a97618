#include "app/files/json_schema.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/files/event_file.hpp"
#include "app/files/key_probe.hpp"
#include "app/files/manifest.hpp"
#include "app/files/scene_context.hpp"
#include "app/files/scene_file.hpp"

namespace gabion::files {
namespace {

using SchemaJson = nlohmann::json;

void read_made_up_file(SchemaKind kind, const Rules& rules, KeyProbe& probe) {
    KeyShape whole;
    SceneContext context(rules, "");
    context.read_table({probe.table, std::string(name_of(kind)), &probe, &whole}, [&](TomlReader& top) {
        // As in a scenario that has everything, so that no key is refused for want of another.
        context.setup.scenario.clock_runs = true;
        context.setup.settlement.has_lives = true;
        Manifest manifest;
        Incident event{};
        switch (kind) {
            case SchemaKind::scenario: return read_scene_keys(top, context, {});
            case SchemaKind::event: return read_event(top, context, event);
            case SchemaKind::mod: return read_manifest_keys(top, "0", manifest);
        }
    });
}

class SchemaWriter {
public:
    SchemaWriter(const KeyProbe& probe, const Rules& rules) : probe_(probe), rules_(rules) {}

    SchemaJson write(std::string_view top) && {
        for (const auto& [name, keys] : probe_.tables) definitions_[label(name)] = table(name, keys);
        SchemaJson schema = definitions_[std::string(top)];
        definitions_.erase(std::string(top));
        schema["$schema"] = "http://json-schema.org/draft-07/schema#";
        schema["title"] = fmt::format("Gabion {}", top);
        schema["definitions"] = std::move(definitions_);
        return schema;
    }

private:
    static std::string label(std::string name) {
        std::ranges::replace(name, ' ', '-');
        return name;
    }

    static SchemaJson reference(const std::string& name) { return {{"$ref", "#/definitions/" + label(name)}}; }

    SchemaJson row_of(const std::string& table_name) {
        const std::string name = "row of " + table_name;
        SchemaJson ids = SchemaJson::array();
        for (const std::vector<Value>& row : std::ranges::find(rules_.resolved, table_name, &ResolvedTable::name)->rows)
            ids.push_back(row[0].text);
        definitions_[label(name)] = {{"type", "string"}, {"description", "A " + name}, {"examples", std::move(ids)}};
        return reference(name);
    }

    SchemaJson value(const KeyShape& shape) {
        SchemaJson forms = SchemaJson::array();
        if (shape.is_text) forms.push_back({{"type", "string"}});
        if (shape.is_flag) forms.push_back({{"type", "boolean"}});
        if (shape.is_tile)
            forms.push_back({{"type", "array"}, {"items", {{"type", "integer"}}}, {"minItems", 2}, {"maxItems", 2}});
        if (!shape.choices.empty()) forms.push_back({{"enum", shape.choices}});
        if (shape.range) {
            forms.push_back({{"type", shape.has_fractions ? "number" : "integer"}, {"minimum", shape.range->first}});
            if (shape.range->second < INT32_MAX) forms.back()["maximum"] = shape.range->second;
        }
        for (const std::string& name : shape.rows_of) forms.push_back(row_of(name));
        for (const std::string& name : shape.tables) forms.push_back(reference(name));
        if (shape.entries) forms.push_back({{"type", "object"}, {"additionalProperties", value(*shape.entries)}});
        if (shape.items) {
            // A single value counts as a list of one.
            forms.push_back({{"type", "array"}, {"items", value(*shape.items)}});
            forms.push_back(value(*shape.items));
        }
        if (forms.size() > 1) return {{"anyOf", forms}};
        return forms.empty() ? SchemaJson::object() : forms.front();
    }

    SchemaJson table(const std::string& name, const std::map<std::string, KeyShape>& keys) {
        SchemaJson schema{{"type", "object"}, {"properties", SchemaJson::object()}};
        for (const auto& [key, shape] : keys) schema["properties"][key] = value(shape);
        const auto verb = keys.find("do");
        if (verb == keys.end()) {
            if (const auto general = probe_.tables.find(name.substr(0, name.find(' ')));
                general != probe_.tables.end() && general->second.contains("do"))
                schema["properties"]["do"] = {{"type", "string"}};
            schema["additionalProperties"] = false;
            return schema;
        }
        schema["required"] = {"do"};
        for (const std::string& choice : verb->second.choices) {
            const std::string variant = fmt::format("{} {}", name, choice);
            schema["allOf"].push_back(
                {{"if", {{"properties", {{"do", {{"const", choice}}}}}}},
                 {"then", probe_.tables.contains(variant) ? reference(variant) : SchemaJson{{"maxProperties", 1}}}});
        }
        return schema;
    }

    const KeyProbe& probe_;
    const Rules& rules_;
    SchemaJson definitions_ = SchemaJson::object();
};

}  // namespace

std::string json_schema(SchemaKind kind, const Rules& rules, std::uint32_t seed) {
    constexpr std::int32_t kRuns = 150'000;
    KeyProbe probe(seed);
    for (std::int32_t run = 0; run < (kind == SchemaKind::mod ? kRuns / 100 : kRuns); ++run)
        read_made_up_file(kind, rules, probe);
    return SchemaWriter(probe, rules).write(name_of(kind)).dump() + '\n';
}

}  // namespace gabion::files
