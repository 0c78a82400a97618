// check, show, columns and schema.
#include "app/cli/subcommands.hpp"
#include "app/files/folders.hpp"
#include "app/files/json_schema.hpp"
#include "app/files/mod_check.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::cli {
namespace {

Json json_of(const Value& value) {
    if (value.kind == Value::Kind::number) return Json::parse(value.text);
    return value.kind == Value::Kind::flag ? Json(value.text == "yes") : Json(value.text);
}

std::string source_of(const ResolvedTable& table, const Value& value) {
    return value.origin.line == 0 ? "default" : fmt::format("{}:{}", table.files[value.origin.file], value.origin.line);
}

std::string takes(const Schema& schema) {
    switch (schema.kind) {
        case Value::Kind::number:
            return fmt::format("{}{} to {}", schema.whole ? "whole, " : "", schema.least.text(), schema.most.text());
        case Value::Kind::flag: return "yes or no";
        case Value::Kind::colour: return "a colour";
        case Value::Kind::sprite: return "a sprite";
        case Value::Kind::model: return "a model";
        case Value::Kind::choice: return joined(schema.choices, ", ");
        case Value::Kind::row: return fmt::format("a row of {}", schema.table);
        case Value::Kind::list: return fmt::format("a list of {}", schema.table);
        case Value::Kind::text: break;
    }
    return "text";
}

}  // namespace

Result<Report> check(const Arguments& arguments) {
    std::vector<std::string> mods = arguments.opening.mods;
    mods.insert(mods.end(), arguments.folders.begin(), arguments.folders.end());
    const auto problems = files::find_content(mods).map(files::check_content);
    GABION_TRY(problems);
    Report report{{{"ok", !has_errors(*problems)}, {"problems", Json::array()}}, {}};
    for (const Problem& problem : *problems) {
        report.json["problems"].push_back({{"file", problem.file},
                                           {"line", problem.line},
                                           {"column", printable(problem.column)},
                                           {"severity", name_of(problem.severity)},
                                           {"message", printable(problem.message)}});
    }
    if (has_errors(*problems))
        report.fault = describe_problems(*problems);
    else
        report.text =
            fmt::format("{}{}The tables are sound.\n", describe_problems(*problems), problems->empty() ? "" : "\n");
    return report;
}

Result<Report> show(const Arguments& arguments) {
    const auto rules = files::find_content(arguments.opening.mods).and_then(files::read_rules);
    GABION_TRY(rules);
    std::string name = lowered(arguments.opening.source);
    if (name.ends_with(".csv")) name.resize(name.size() - 4);
    std::vector<std::string_view> names;
    for (const ResolvedTable& table : rules->resolved) names.push_back(table.name);
    const auto place = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    if (place == names.size()) return fail("there is no table {}; there are {}", in_quotes(name), joined(names, ", "));

    const ResolvedTable& table = rules->resolved[place];
    Report report{{{"rows", Json::array()}, {"fingerprint", hex(rules->fingerprint)}, {"sources", Json::array()}}, {}};
    std::vector<std::string_view> ids;
    std::span<const std::vector<Value>> chosen = table.rows;
    for (const std::vector<Value>& row : table.rows) {
        ids.push_back(row[0].text);
        if (!arguments.second.empty() && row[0].text != lowered(arguments.second)) continue;
        if (!arguments.second.empty()) chosen = {&row, 1};
        Json object;
        Json sources;
        for (std::size_t column = 0; column < row.size(); ++column) {
            object[table.columns[column]] = json_of(row[column]);
            sources[table.columns[column]] = source_of(table, row[column]);
            const std::string line =
                column == 0 ? row[0].text : fmt::format("  {} = {}", table.columns[column], row[column].text);
            if (!row[column].text.empty())
                report.text += fmt::format("{:<36}  ({})\n", line, source_of(table, row[column]));
        }
        report.json["rows"].push_back(std::move(object));
        report.json["sources"].push_back(std::move(sources));
    }
    if (report.text.empty() && !arguments.second.empty())
        return fail("{} has no row {}{}", name, in_quotes(arguments.second), did_you_mean(arguments.second, ids));
    report.text += fmt::format("Fingerprint of all the rules: {}\n", hex(rules->fingerprint));
    // Without a byte-order mark, Excel takes it for the system's own encoding.
    if (arguments.csv) report.text = "\xef\xbb\xbf" + table.as_csv(chosen);
    return report;
}

Result<Report> columns(const Arguments& /*call*/) {
    const auto rules = files::find_content({}).and_then(files::read_rules);
    GABION_TRY(rules);
    std::string page =
        "# Columns\n\n`gabion-cli columns` writes this page from the schema that the loader uses. "
        "[modding.md](modding.md) explains tables.\n"
        "Every table but `tuning` also has `id`, `parent` and `name`, and any may have `notes`, `remove`, `only_if` "
        "and `optional`.\n";
    for (const ResolvedTable& table : rules->resolved) {
        if (table.name == Tuning::kTable || table.schema.size() == 3) continue;
        page += fmt::format("\n## {}\n\n| Column | Takes | If empty | Meaning |\n|---|---|---|---|\n", table.name);
        for (const Schema& each : std::span(table.schema).subspan(3))
            page += fmt::format("| `{}` | {} | {} | {} |\n", each.column.name, takes(each),
                                each.column.fallback.value_or("needed"), each.column.help);
    }
    page +=
        "\n## tuning\n\nIts columns are `id` and `value`. The notes in `data/tuning.csv` say what each row does.\n\n| "
        "Row | Takes |\n|---|---|\n";
    for (const Schema& each : rules->tuning_schema)
        page += fmt::format("| `{}` | {} |\n", each.column.name, takes(each));
    return Report{{{"markdown", page}}, page};
}

Result<Report> schema(const Arguments& arguments) {
    const auto rules = files::find_content(arguments.opening.mods).and_then(files::read_rules);
    GABION_TRY(rules);
    const std::string text =
        files::json_schema(named<files::SchemaKind>(arguments.second).value_or(files::SchemaKind::scenario), *rules);
    return Report{Json::parse(text), text};
}

}  // namespace gabion::cli
