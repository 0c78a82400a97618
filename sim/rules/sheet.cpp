#include "sim/rules/sheet.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "sim/rules/csv.hpp"

namespace gabion {
namespace {

constexpr std::size_t kLargestTable = std::size_t{16} << 20U;
constexpr std::size_t kMostRows = 60'000;
constexpr std::size_t kDeepestInheritance = 64;

std::string column_name(std::string_view cell) { return lowered(trimmed(cell)); }

bool is_header(const CsvRecord& record) {
    return std::any_of(record.cells.begin(), record.cells.end(),
                       [](const std::string& cell) { return column_name(cell) == "id"; });
}

bool is_blank_or_comment(const CsvRecord& record) {
    return trimmed(record.cells.front()).starts_with('#') ||
           std::all_of(record.cells.begin(), record.cells.end(),
                       [](const std::string& cell) { return trimmed(cell).empty(); });
}

bool is_valid_id(std::string_view id) {
    constexpr std::size_t kLongestId = 48;
    return !id.empty() && id.size() <= kLongestId && id.front() >= 'a' && id.front() <= 'z' &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

/// The records from the header on, and the separator that revealed it. Titles above the header are dropped.
struct Records {
    std::vector<CsvRecord> all;
    char separator = ',';
};

tl::expected<Records, Problem> find_records(std::string_view text) {
    Problem problem{"", 1, "", "there is no header row with a column called \"id\""};
    for (const char separator : {',', ';', '\t'}) {
        auto records = parse_csv(text, separator);
        if (!records) {
            problem = records.error();
            continue;
        }
        std::erase_if(*records, is_blank_or_comment);
        const auto header = std::find_if(records->begin(), records->end(), is_header);
        if (header == records->end()) continue;
        records->erase(records->begin(), header);
        return Records{std::move(*records), separator};
    }
    return tl::unexpected(problem);
}

/// The header's names. One that cannot be used is reported and replaced by "notes", whose cells nothing reads.
std::vector<std::string> read_header(const TableFile& file, const CsvRecord& header,
                                     std::span<const std::string_view> known, Problems& problems) {
    std::vector<std::string> names;
    std::set<std::string> seen;
    for (const std::string& cell : header.cells) {
        std::string name = column_name(cell);
        if (!name.empty() && name != "notes") {
            const bool is_known = std::find(known.begin(), known.end(), name) != known.end();
            if (!is_known || !seen.insert(name).second) {
                problems.push_back(
                    {file.file, header.line, name,
                     is_known ? "this column appears twice"
                              : cat(file.table, " has no column ", in_quotes(name), did_you_mean(name, known))});
                name = "notes";
            }
        }
        names.push_back(name);
    }
    return names;
}

std::optional<SheetRow> read_row(const Cell& origin, const CsvRecord& record, const std::vector<std::string>& names,
                                 Problems& problems) {
    SheetRow row{origin, {}};
    for (std::size_t i = 0; i < record.cells.size(); ++i) {
        Cell cell = origin;
        cell.text = trimmed(record.cells[i]);
        if (cell.text.empty()) continue;
        if (i >= names.size() || names[i].empty()) {
            problems.push_back({origin.file, origin.line, cat(i + 1),
                                cat(in_quotes(cell.text),
                                    " stands under no heading; a cell with a comma in it needs quotation marks")});
            return std::nullopt;
        }
        if (names[i] == "id")
            row.id.text = lowered(cell.text);
        else if (names[i] != "notes")
            row.cells[names[i]] = cell;
    }
    if (is_valid_id(row.id.text)) return row;
    problems.push_back({origin.file, origin.line, "id",
                        cat(in_quotes(row.id.text), " is not an id: expected a letter, then letters, digits, _ or -")});
    return std::nullopt;
}

/// The row's ancestors, nearest first, as far as they can be followed.
std::vector<std::size_t> ancestors(const Sheet& sheet, std::size_t row, Problems& problems) {
    std::vector<std::size_t> line;
    const auto own = sheet.rows[row].cells.find("parent");
    const auto report = [&](const std::string& message) {
        problems.push_back({own->second.file, own->second.line, "parent", message});
    };
    const std::string name = in_quotes(sheet.rows[row].id.text);
    for (std::size_t at = row; sheet.rows[at].cells.contains("parent");) {
        const std::string parent = lowered(sheet.rows[at].cells.at("parent").text);
        const auto found = sheet.row_of.find(parent);
        if (found == sheet.row_of.end()) {
            if (at == row) report(cat("the parent ", in_quotes(parent), " of ", name, " is not a row of this table"));
            break;
        }
        at = found->second;
        if (at == row)
            report(line.empty() ? cat(name, " is its own parent") : cat(name, " inherits from itself in a cycle"));
        if (at == row || std::find(line.begin(), line.end(), at) != line.end()) break;
        if (line.size() == kDeepestInheritance) {
            report(cat(name, " has more than ", kDeepestInheritance, " ancestors"));
            break;
        }
        line.push_back(at);
    }
    return line;
}

}  // namespace

void Sheet::lay_over(const TableFile& file, std::span<const std::string_view> columns, Problems& problems) {
    if (file.text.size() > kLargestTable) {
        problems.push_back({file.file, 0, "", "the table is larger than 16 MB"});
        return;
    }
    const auto records = find_records(decode_text(file.text));
    if (!records) {
        problems.push_back({file.file, records.error().line, "", records.error().message});
        return;
    }
    const std::vector<std::string> names = read_header(file, records->all.front(), columns, problems);
    std::map<std::string, std::int32_t> line_of;
    for (const CsvRecord& record : std::span(records->all).subspan(1)) {
        auto row = read_row({"", file.file, record.line, records->separator != ','}, record, names, problems);
        if (!row) continue;
        if (const auto [earlier, fresh] = line_of.emplace(row->id.text, record.line); !fresh) {
            problems.push_back(
                {file.file, record.line, "id", cat(in_quotes(row->id.text), " is already on line ", earlier->second)});
        } else if (const auto known = row_of.find(row->id.text); known != row_of.end()) {
            for (auto& [column, cell] : row->cells) rows[known->second].cells[column] = std::move(cell);
        } else if (rows.size() == kMostRows) {
            problems.push_back({file.file, record.line, "", cat("the table has more than ", kMostRows, " rows")});
            return;
        } else {
            row_of.emplace(row->id.text, rows.size());
            rows.push_back(std::move(*row));
        }
    }
}

void Sheet::inherit(Problems& problems) {
    std::vector<SheetRow> resolved = rows;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const std::size_t ancestor : ancestors(*this, row, problems)) {
            resolved[row].cells.insert(rows[ancestor].cells.begin(), rows[ancestor].cells.end());
        }
    }
    rows = std::move(resolved);
}

}  // namespace gabion
