#include "app/files/mod_summary.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "app/files/mods.hpp"
#include "sim/core/text.hpp"
#include "sim/rules/records.hpp"

namespace gabion::files {
namespace {

std::string first_few(std::span<const std::string> ids) {
    constexpr std::size_t kMostNamed = 6;
    return printable(fmt::format("{}{}", fmt::join(ids.first(std::min(ids.size(), kMostNamed)), ", "),
                                 ids.size() > kMostNamed ? fmt::format(" and {} more", ids.size() - kMostNamed) : ""));
}

std::string summarise_table(const Records& records, const ResolvedTable& base) {
    const std::vector<std::string>& header = records.all.front().cells;
    const auto cell = [&](const CsvRecord& record, std::string_view column) {
        const auto heading =
            std::ranges::find(header, column, [](const std::string& each) { return lowered(trimmed(each)); });
        const auto place = static_cast<std::size_t>(heading - header.begin());
        return heading != header.end() && place < record.cells.size()
                   ? shortened(lowered(trimmed(record.cells[place])), 60)
                   : "";
    };
    std::map<std::string_view, std::vector<std::string>> by_verb;
    std::set<std::string> seen;
    for (const CsvRecord& record : std::span(records.all).subspan(1)) {
        const std::string id = cell(record, "id");
        if (!seen.insert(id).second) continue;
        const bool is_known =
            id.starts_with("all ") ||
            std::ranges::any_of(base.rows, [&](const std::vector<Value>& row) { return row[0].text == id; });
        by_verb[yes_or_no(cell(record, "remove")) == true ? "removes" : is_known ? "changes" : "adds"].push_back(id);
    }
    std::vector<std::string> parts;
    parts.reserve(by_verb.size());
    for (const auto& [verb, ids] : by_verb) parts.push_back(fmt::format("{} {}", verb, first_few(ids)));
    return fmt::format("{}: {}", base.name, fmt::join(parts, "; "));
}

}  // namespace

std::vector<std::string> summarise_mod(const ModFolder& mod, const Rules& base) {
    std::vector<std::string> lines;
    Problems told_by_check;
    for (const TableFile& file : read_tables({mod}, told_by_check)) {
        const auto table = std::ranges::find(base.resolved, file.table, &ResolvedTable::name);
        if (const auto records = find_records(file.text);
            records && table != base.resolved.end() && records->all.size() > 1)
            lines.push_back(summarise_table(*records, *table));
    }
    for (const Subfolder& kind : kSubfolders) {
        const std::vector<std::string_view> ids = ids_of(mod.*kind.files);
        if (!ids.empty())
            lines.push_back(
                fmt::format("{}: {}", kind.name, first_few(std::vector<std::string>(ids.begin(), ids.end()))));
    }
    return lines;
}

}  // namespace gabion::files
