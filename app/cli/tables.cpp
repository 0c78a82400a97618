// check and show.
#include "app/cli/verbs.hpp"
#include "app/files/mods.hpp"

namespace gabion::cli {
namespace {

Json json_of(const Value& value) {
    if (value.kind == Value::Kind::number) return Json::parse(value.text);
    return value.kind == Value::Kind::flag ? Json(value.text == "yes") : Json(value.text);
}

}  // namespace

Result<Report> check(const Call& call) {
    std::vector<std::string> mods = call.opening.mods;
    mods.insert(mods.end(), call.folders.begin(), call.folders.end());
    const auto tables = files::content_folders(mods).and_then(files::read_tables);
    GABION_TRY(tables);
    const auto rules = load_rules(*tables);
    Report report{{{"ok", rules.has_value()}, {"problems", Json::array()}}, "The tables are sound.\n"};
    if (rules) return report;
    for (const Problem& problem : rules.error()) {
        report.json["problems"].push_back({{"file", problem.file},
                                           {"line", problem.line},
                                           {"column", printable(problem.column)},
                                           {"severity", "error"},
                                           {"message", problem.message}});
    }
    report.text.clear();
    report.fault = describe(rules.error());
    return report;
}

Result<Report> show(const Call& call) {
    const auto rules = files::content_folders(call.opening.mods).and_then(files::read_rules);
    GABION_TRY(rules);
    std::string name = lowered(call.opening.source);
    if (name.ends_with(".csv")) name.resize(name.size() - 4);
    std::vector<std::string_view> names;
    for (const ResolvedTable& table : rules->resolved) names.push_back(table.name);
    const auto place = static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    if (place == names.size()) return fail("there is no table ", in_quotes(name), "; there are ", joined(names, ", "));

    Report report{{{"rows", Json::array()}, {"fingerprint", hex(rules->fingerprint)}}, {}};
    std::vector<std::string_view> ids;
    for (const std::vector<Value>& row : rules->resolved[place].rows) {
        ids.push_back(row[0].text);
        if (!call.second.empty() && row[0].text != lowered(call.second)) continue;
        Json& object = report.json["rows"].emplace_back();
        for (const Value& value : row) {
            object[value.column] = json_of(value);
            if (!value.text.empty())
                report.text += cat(value.column == "id" ? "" : cat("  ", value.column, " = "), value.text, '\n');
        }
    }
    if (report.text.empty() && !call.second.empty())
        return fail(name, " has no row ", in_quotes(call.second), did_you_mean(call.second, ids));
    report.text += cat("Fingerprint of all the rules: ", hex(rules->fingerprint), '\n');
    return report;
}

}  // namespace gabion::cli
