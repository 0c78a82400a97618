#include "sim/rules/sheet.hpp"

#include <algorithm>

namespace gabion {
namespace {

constexpr std::size_t kMostRows = 60'000;
constexpr std::size_t kDeepestInheritance = 64;

bool is_valid_id(std::string_view id) {
    constexpr std::size_t kLongestId = 48;
    return !id.empty() && id.size() <= kLongestId && id.front() >= 'a' && id.front() <= 'z' && id != "none" &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

/// One file, on its way onto a sheet.
class Overlay {
public:
    Overlay(Sheet& sheet, Problems& problems, const Records& records)
        : sheet_(sheet), problems_(problems), file_(static_cast<std::uint32_t>(sheet.files.size() - 1)) {
        read_header(records.all.front());
        mark_ = find_decimal_mark(records, number_headings());
        for (const CsvRecord& record : records.ambiguous) {
            report(record.line, "1",
                   fmt::format("{} is ambiguous: it starts as a comment does, and its row has an id. Make id the first "
                               "column, or for a comment put # before the id",
                               in_quotes(trimmed(record.cells.front()))));
        }
        for (const CsvRecord& record : std::span(records.all).subspan(1)) read_row(record);
        drop_removed();
    }

private:
    // What a heading stands for, if not for one of the sheet's columns.
    static constexpr std::size_t kNotes = SIZE_MAX;
    static constexpr std::size_t kRemove = SIZE_MAX - 1;
    static constexpr std::size_t kUnnamed = SIZE_MAX - 2;

    void report(std::int32_t line, std::string_view column, std::string message, Severity severity = Severity::error) {
        note(problems_, {sheet_.files[file_], line, std::string(column), std::move(message), severity});
    }

    void read_header(const CsvRecord& header) {
        const std::vector<std::string_view> known(sheet_.columns.begin(), sheet_.columns.end());
        std::vector<bool> seen(known.size());
        for (const std::string& cell : header.cells) {
            std::string name = lowered(trimmed(cell));
            std::replace(name.begin(), name.end(), ' ', '_');
            const auto column = static_cast<std::size_t>(std::find(known.begin(), known.end(), name) - known.begin());
            std::size_t& heading = headings_.emplace_back(name.empty() ? kUnnamed : kNotes);
            if (name == "remove") {
                heading = kRemove;
            } else if (column < known.size() && !seen[column]) {
                seen[heading = column] = true;
            } else if (!name.empty() && name != "notes") {
                report(header.line, name,
                       column < known.size() ? "this column appears twice"
                                             : fmt::format("{} has no column {}{}", sheet_.name, in_quotes(name),
                                                           did_you_mean(name, known)));
            }
        }
    }

    [[nodiscard]] std::vector<std::size_t> number_headings() const {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < headings_.size(); ++place) {
            if (std::count(sheet_.number_columns.begin(), sheet_.number_columns.end(), headings_[place]) > 0)
                places.push_back(place);
        }
        return places;
    }
    void read_row(const CsvRecord& record) {
        std::string id;
        bool removes = false;
        for (std::size_t i = 0; i < record.cells.size(); ++i) {
            const std::string_view text = trimmed(record.cells[i]);
            if (text.empty()) continue;
            if (i >= headings_.size() || headings_[i] == kUnnamed)
                return report(record.line, fmt::to_string(i + 1),
                              fmt::format("{} stands under no heading; a cell with a comma in it needs quotation marks",
                                          in_quotes(text)));
            if (headings_[i] == 0) id = lowered(text);
            if (headings_[i] != kRemove) continue;
            if (!yes_or_no(text))
                return report(record.line, "remove", fmt::format("expected yes or no, found {}", in_quotes(text)));
            removes = yes_or_no(text) == true;
        }
        if (!is_valid_id(id))
            return report(
                record.line, "id",
                fmt::format("{} is not an id: expected a letter, then letters, digits, _ or -", in_quotes(id)));
        if (const auto [earlier, fresh] = line_of_.emplace(id, record.line); !fresh)
            return report(record.line, "id", fmt::format("{} is already on line {}", in_quotes(id), earlier->second));
        if (removes) {
            if (sheet_.row_of.erase(id) == 0)
                report(record.line, "remove", fmt::format("{} has no row {} to remove", sheet_.name, in_quotes(id)));
            return;
        }
        const auto [place, is_new] = sheet_.row_of.emplace(id, sheet_.rows.size());
        if (is_new) sheet_.rows.push_back({id, {file_, record.line}, std::vector<Cell::Link>(sheet_.columns.size())});
        for (std::size_t i = 0; i < std::min(record.cells.size(), headings_.size()); ++i) {
            if (headings_[i] > 0 && headings_[i] < sheet_.columns.size())
                fill(sheet_.rows[place->second], headings_[i], trimmed(record.cells[i]), record.line);
        }
    }

    void fill(SheetRow& row, std::size_t column, std::string_view text, std::int32_t line) {
        if (text.empty()) return;
        // The first file is the base game's, which mods are there to change.
        if (const Cell* earlier = sheet_.at(row.cells[column]); earlier != nullptr && earlier->origin.file > 0) {
            report(line, sheet_.columns[column],
                   fmt::format("two mods set this cell of {}: {} from {} wins, over {} from {}:{}", in_quotes(row.id),
                               in_quotes(text), sheet_.files[file_], in_quotes(earlier->text),
                               sheet_.files[earlier->origin.file], earlier->origin.line),
                   Severity::warning);
        }
        sheet_.cells.push_back({std::string(text), {file_, line}, mark_, row.cells[column]});
        row.cells[column] = static_cast<Cell::Link>(sheet_.cells.size());
    }

    void drop_removed() {
        if (sheet_.row_of.size() == sheet_.rows.size()) return;
        std::erase_if(sheet_.rows, [&](const SheetRow& row) { return !sheet_.row_of.contains(row.id); });
        for (std::size_t row = 0; row < sheet_.rows.size(); ++row) sheet_.row_of[sheet_.rows[row].id] = row;
    }

    Sheet& sheet_;
    Problems& problems_;
    std::uint32_t file_;
    DecimalMark mark_ = DecimalMark::unknown;
    std::vector<std::size_t> headings_;
    std::map<std::string, std::int32_t> line_of_;
};

constexpr std::size_t kNoParent = SIZE_MAX;

std::vector<std::size_t> parents_of(const Sheet& sheet, Problems& problems) {
    std::vector<std::size_t> parents(sheet.rows.size(), kNoParent);
    for (std::size_t row = 0; row < parents.size(); ++row) {
        const Cell* cell = sheet.find(sheet.rows[row], "parent");
        const std::string parent = cell != nullptr ? lowered(cell->text) : "none";
        if (parent == "none" || parent == kClear) continue;
        if (const auto found = sheet.row_of.find(parent); found != sheet.row_of.end())
            parents[row] = found->second;
        else
            note(problems, sheet.problem(cell->origin, "parent",
                                         fmt::format("the parent {} of {} is not a row of this table{}",
                                                     in_quotes(parent), in_quotes(sheet.rows[row].id),
                                                     nearest_row(sheet.row_of, parent, problems))));
    }
    return parents;
}

}  // namespace

const Cell* Sheet::find(const SheetRow& row, std::string_view column) const {
    const auto place = std::find(columns.begin(), columns.end(), column);
    return place == columns.end() ? nullptr : at(row.cells[static_cast<std::size_t>(place - columns.begin())]);
}

void Sheet::lay_over(const TableFile& file, Problems& problems) {
    files.push_back(file.file);
    if (file.text.size() > kLargestStoredTables)
        return note(problems,
                    {file.file, 0, "", fmt::format("the table is larger than {} MB", kLargestStoredTables >> 20U)});
    const auto records = find_records(file.text);
    if (!records) return note(problems, {file.file, records.error().line, "", records.error().message});
    if (records->all.size() - 1 <= kMostRows) Overlay(*this, problems, *records);
    if (records->all.size() - 1 <= kMostRows && rows.size() <= kMostRows) return;
    note(problems, {file.file, 0, "", fmt::format("the table has more than {} rows", kMostRows)});
    rows.resize(std::min(rows.size(), kMostRows));
    std::erase_if(row_of, [](const auto& entry) { return entry.second >= kMostRows; });
}

void Sheet::inherit(Problems& problems) {
    const std::vector<std::size_t> parents = parents_of(*this, problems);
    // By how many ancestors each has, so that a parent is complete before its children take from it.
    std::vector<std::pair<std::size_t, std::size_t>> heirs;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::size_t depth = 0;
        std::size_t ancestor = parents[row];
        for (; ancestor != kNoParent && ancestor != row && depth <= kDeepestInheritance; ancestor = parents[ancestor])
            ++depth;
        if (ancestor == kNoParent && depth <= kDeepestInheritance) {
            if (depth > 0) heirs.emplace_back(depth, row);
            continue;
        }
        const std::string fault =
            ancestor != row ? fmt::format(" has more than {} ancestors, or they form a cycle", kDeepestInheritance)
            : depth == 0    ? " is its own parent"
                            : " inherits from itself in a cycle";
        note(problems, problem(find(rows[row], "parent")->origin, "parent", in_quotes(rows[row].id) + fault));
    }
    std::sort(heirs.begin(), heirs.end());
    for (const auto& [depth, row] : heirs) {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            Cell::Link* bottom = &rows[row].cells[column];
            while (*bottom != 0) bottom = &cells[*bottom - 1].covers;
            *bottom = rows[parents[row]].cells[column];
        }
    }
}

}  // namespace gabion
