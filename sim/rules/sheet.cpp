#include "sim/rules/sheet.hpp"

#include <algorithm>
#include <ranges>

namespace gabion {
namespace {

constexpr std::size_t kMostRows = 60'000;
/// Each of these looks through the whole table.
constexpr std::size_t kMostFamilyLines = 200;

bool is_valid_id(std::string_view id) {
    constexpr std::size_t kLongestId = 48;
    return !id.empty() && id.size() <= kLongestId && id.front() >= 'a' && id.front() <= 'z' && id != "none" &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

/// One file, on its way onto a sheet.
class Overlay {
public:
    Overlay(Sheet& sheet, const LoadedMods& mods, Problems& problems, const Records& records)
        : sheet_(sheet), mods_(mods), problems_(problems), file_(static_cast<std::uint32_t>(sheet.files.size() - 1)) {
        read_header(records.all.front());
        mark_ = find_decimal_mark(records, number_headings());
        for (const CsvRecord& record : records.ambiguous) {
            report(record.line, "1",
                   fmt::format("{} is ambiguous: it starts as a comment does, and its row has an id. Make id the first "
                               "column, or for a comment put # before the id",
                               in_quotes(trimmed(record.cells.front()))));
        }
        for (const CsvRecord& record : std::span(records.all).subspan(1)) read_row(record);
        sheet_.drop_removed();
    }

private:
    /// Which rows a line is for: its own, or the founder of a family and its descendants.
    enum class Reach : std::uint8_t { own, founder, descendant };

    // What a heading stands for, if not for one of the sheet's columns.
    static constexpr std::size_t kNotes = SIZE_MAX;
    static constexpr std::size_t kRemove = SIZE_MAX - 1;
    static constexpr std::size_t kUnnamed = SIZE_MAX - 2;
    static constexpr std::size_t kOnlyIf = SIZE_MAX - 3;
    static constexpr std::size_t kOptional = SIZE_MAX - 4;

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
            } else if (name == "only_if") {
                heading = kOnlyIf;
            } else if (name == "optional") {
                heading = kOptional;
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
    [[nodiscard]] std::string_view cell_under(const CsvRecord& record, std::size_t heading) const {
        const auto place = static_cast<std::size_t>(std::ranges::find(headings_, heading) - headings_.begin());
        return place < std::min(record.cells.size(), headings_.size()) ? trimmed(record.cells[place]) : "";
    }

    /// Empty if the cell is empty, or faulty.
    std::optional<bool> read_flag(const CsvRecord& record, std::size_t heading, std::string_view column) {
        const std::string_view text = cell_under(record, heading);
        if (!text.empty() && !yes_or_no(text))
            report(record.line, column, fmt::format("expected yes or no, found {}", in_quotes(text)));
        return yes_or_no(text);
    }

    /// Whether each mod that `only_if` names is loaded, and none that it names after `not`.
    bool applies(const CsvRecord& record) {
        const std::string condition = lowered(cell_under(record, kOnlyIf));
        if (condition.empty()) return true;
        const LoadedMod* author = sheet_.authors[file_];
        bool holds = true;
        for (const std::string_view part : split(condition, '+')) {
            const bool is_negated = trimmed(part).starts_with("not ");
            const std::string id(trimmed(trimmed(part).substr(is_negated ? 4 : 0)));
            if (author != nullptr && !author->follows.contains(id))
                report(record.line, "only_if",
                       fmt::format("mod.toml does not name {0}: if that is the id, write after = [{0}] there, so that "
                                   "it loads first",
                                   in_quotes(id)),
                       Severity::warning);
            holds = holds && (std::ranges::find(mods_, id, &LoadedMod::id) == mods_.end()) == is_negated;
        }
        return holds;
    }

    void read_row(const CsvRecord& record) {
        for (std::size_t i = 0; i < record.cells.size(); ++i) {
            const std::string_view text = trimmed(record.cells[i]);
            if (!text.empty() && (i >= headings_.size() || headings_[i] == kUnnamed))
                return report(record.line, fmt::to_string(i + 1),
                              fmt::format("{} stands under no heading; a cell with a comma in it needs quotation marks",
                                          in_quotes(text)));
        }
        const std::string written = lowered(cell_under(record, 0));
        const bool is_family = written.starts_with("all ");
        const std::string id(trimmed(std::string_view(written).substr(is_family ? 4 : 0)));
        if (!is_valid_id(id))
            return report(
                record.line, "id",
                fmt::format("{} is not an id: expected a letter, then letters, digits, _ or -", in_quotes(id)));
        const std::string key = fmt::format("{} {} {}", is_family, id, lowered(cell_under(record, kOnlyIf)));
        if (const auto [earlier, fresh] = line_of_.emplace(key, record.line); !fresh)
            return report(record.line, "id",
                          fmt::format("{} is already on line {}", in_quotes(written), earlier->second));
        const bool removes = read_flag(record, kRemove, "remove") == true;
        if (!applies(record)) return;
        if (is_family) return change_family(record, id, removes);
        if (removes) return remove_row(id, record.line);
        fill_row(record, row_for(id, record.line), Reach::own);
    }

    SheetRow& row_for(const std::string& id, std::int32_t line) {
        const auto [place, is_new] = sheet_.row_of.emplace(id, sheet_.rows.size());
        if (!is_new) return sheet_.rows[place->second];
        SheetRow& row =
            sheet_.rows.emplace_back(SheetRow{id, {file_, line}, std::vector<Cell::Link>(sheet_.columns.size())});
        if (const auto earlier = sheet_.removed.extract(id)) {
            row.removal = earlier.mapped().removal;
            if (!is_deliberate(row.removal))
                report(line, "id",
                       fmt::format("{} was removed by {}, so this line makes a new row", in_quotes(id),
                                   sheet_.place_of(row.removal)),
                       Severity::warning);
        }
        return row;
    }

    void remove_row(const std::string& id, std::int32_t line) {
        const auto found = sheet_.row_of.find(id);
        if (found == sheet_.row_of.end() && sheet_.removed.contains(id)) return;
        if (found == sheet_.row_of.end())
            return report(line, "remove",
                          fmt::format("{} has no row {} to remove{}", sheet_.name, in_quotes(id),
                                      sheet_.why_missing(id, problems_)));
        sheet_.rows[found->second].removal = {file_, line};
        sheet_.row_of.erase(found);
    }

    /// The row and all that now descend from it, each after its parent.
    [[nodiscard]] std::vector<std::size_t> family_of(std::size_t founder) const {
        std::multimap<std::string, std::size_t> children;
        for (const auto& [id, row] : sheet_.row_of) {
            if (const Cell* parent = sheet_.find(sheet_.rows[row], "parent"); parent != nullptr && row != founder)
                children.emplace(lowered(parent->text), row);
        }
        std::vector<std::size_t> family{founder};
        for (std::size_t next = 0; next < family.size(); ++next) {
            const auto [first, last] = children.equal_range(sheet_.rows[family[next]].id);
            for (const auto& child : std::ranges::subrange(first, last)) family.push_back(child.second);
        }
        return family;
    }

    void change_family(const CsvRecord& record, const std::string& id, bool removes) {
        if (++family_lines_ > kMostFamilyLines || sheet_.cells.size() > kMostCells)
            return report(record.line, "id",
                          fmt::format(R"(a file has at most {} lines with "all", and they fill at most {} cells)",
                                      kMostFamilyLines, kMostCells));
        const auto founder = sheet_.row_of.find(id);
        if (founder == sheet_.row_of.end())
            return report(
                record.line, "id",
                fmt::format("{} has no row {}{}", sheet_.name, in_quotes(id), sheet_.why_missing(id, problems_)));
        const std::vector<std::size_t> family = family_of(founder->second);
        for (const std::size_t member : family) {
            if (removes)
                remove_row(sheet_.rows[member].id, record.line);
            else
                fill_row(record, sheet_.rows[member], member == family.front() ? Reach::founder : Reach::descendant);
        }
    }

    /// Whether the parent's change would not reach the cell by inheritance.
    [[nodiscard]] bool needs_own_change(Cell::Link link, std::string_view text) const {
        if (change_in(text).first == Change::replace) return link != 0;
        for (const Cell* layer = sheet_.at(link); layer != nullptr; layer = sheet_.at(layer->covers)) {
            if (change_in(layer->text).first == Change::replace) return true;
        }
        return false;
    }

    void fill_row(const CsvRecord& record, SheetRow& row, Reach reach) {
        if (const std::optional<bool> is_optional = read_flag(record, kOptional, "optional"))
            row.optional_in = *is_optional ? std::optional(file_) : std::nullopt;
        for (std::size_t i = 0; i < std::min(record.cells.size(), headings_.size()); ++i) {
            const std::size_t column = headings_[i];
            const std::string_view text = trimmed(record.cells[i]);
            if (column == 0 || column >= sheet_.columns.size() || text.empty()) continue;
            if (reach == Reach::descendant &&
                (sheet_.columns[column] == "parent" || !needs_own_change(row.cells[column], text)))
                continue;
            note_conflict(row, column, text, record.line);
            sheet_.cells.push_back(
                {std::string(text), {file_, record.line}, mark_, row.cells[column], reach != Reach::own});
            row.cells[column] = static_cast<Cell::Link>(sheet_.cells.size());
        }
    }

    /// Whether this file's author knows of what was written there.
    [[nodiscard]] bool is_deliberate(Origin earlier) const {
        const LoadedMod* author = sheet_.authors[file_];
        const LoadedMod* other = sheet_.authors[earlier.file];
        return author == nullptr || other == nullptr || author == other || author->follows.contains(other->id);
    }

    /// A cell that scales or adds to another mod's keeps that one's work, and is no conflict.
    void note_conflict(const SheetRow& row, std::size_t column, std::string_view text, std::int32_t line) {
        const Cell* earlier = sheet_.at(row.cells[column]);
        if (earlier == nullptr || is_deliberate(earlier->origin) || change_in(text).first != Change::replace ||
            earlier->text == text)
            return;
        report(line, sheet_.columns[column],
               fmt::format("two mods set this cell of {}: {} from {} wins, over {} from {}", in_quotes(row.id),
                           in_quotes(text), sheet_.files[file_], in_quotes(earlier->text),
                           sheet_.place_of(earlier->origin)),
               Severity::warning);
    }

    Sheet& sheet_;
    const LoadedMods& mods_;
    Problems& problems_;
    std::uint32_t file_;
    DecimalMark mark_ = DecimalMark::unknown;
    std::vector<std::size_t> headings_;
    std::map<std::string, std::int32_t> line_of_;
    std::size_t family_lines_ = 0;
};

}  // namespace

const Cell* Sheet::find(const SheetRow& row, std::string_view column) const {
    const auto place = std::find(columns.begin(), columns.end(), column);
    return place == columns.end() ? nullptr : at(row.cells[static_cast<std::size_t>(place - columns.begin())]);
}

void Sheet::lay_over(const TableFile& file, const LoadedMods& mods, Problems& problems) {
    files.push_back(file.file);
    const auto author = std::ranges::find_if(mods, [&](const LoadedMod& mod) { return mod.files.contains(file.file); });
    authors.push_back(author == mods.end() ? nullptr : &*author);
    if (file.text.size() > kLargestStoredTables)
        return note(problems,
                    {file.file, 0, "", fmt::format("the table is larger than {} MB", kLargestStoredTables >> 20U)});
    const auto records = find_records(file.text);
    if (!records) return note(problems, {file.file, records.error().line, "", records.error().message});
    if (records->all.size() - 1 <= kMostRows) Overlay(*this, mods, problems, *records);
    if (records->all.size() - 1 <= kMostRows && rows.size() <= kMostRows) return;
    note(problems, {file.file, 0, "", fmt::format("the table has more than {} rows", kMostRows)});
    rows.resize(std::min(rows.size(), kMostRows));
    std::erase_if(row_of, [](const auto& entry) { return entry.second >= kMostRows; });
}

void Sheet::drop_removed() {
    if (row_of.size() == rows.size()) return;
    std::vector<SheetRow> kept;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const auto entry = row_of.find(rows[place].id);
        if (entry == row_of.end()) removed.insert_or_assign(rows[place].id, rows[place]);
        if (entry == row_of.end() || entry->second != place) continue;
        entry->second = kept.size();
        kept.push_back(std::move(rows[place]));
    }
    rows = std::move(kept);
}

std::string Sheet::why_missing(std::string_view id, const Problems& so_far) const {
    const auto gone = removed.find(id);
    return gone != removed.end() ? "; it was removed by " + place_of(gone->second.removal)
                                 : nearest_row(row_of, id, so_far);
}

std::pair<Change, std::string_view> change_in(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, Change>, 5> kWords{{{"times", Change::times},
                                                                         {"x", Change::times},
                                                                         {"×", Change::times},
                                                                         {"plus ", Change::plus},
                                                                         {"minus ", Change::minus}}};
    for (const auto& [word, change] : kWords) {
        if (lowered(text.substr(0, word.size())) != word) continue;
        // An id may start with an x, too.
        const std::string_view rest = trimmed(text.substr(word.size()));
        if (change != Change::times ||
            (!rest.empty() && rest.find_first_not_of("0123456789.,-+% ") == std::string_view::npos))
            return {change, rest};
    }
    return {Change::replace, text};
}

}  // namespace gabion
