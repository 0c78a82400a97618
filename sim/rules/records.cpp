#include "sim/rules/records.hpp"

#include <algorithm>

namespace gabion {
namespace {

std::size_t id_column(const CsvRecord& record) {
    return static_cast<std::size_t>(
        std::find_if(record.cells.begin(), record.cells.end(),
                     [](const std::string& cell) { return lowered(trimmed(cell)) == "id"; }) -
        record.cells.begin());
}

bool is_comment(std::string_view cell) {
    cell = trimmed(cell);
    const bool is_colour =
        cell.size() == 7 && cell.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
    return (cell.starts_with('#') && !is_colour) || cell.starts_with("//");
}

bool is_header(const CsvRecord& record) {
    return !is_comment(record.cells.front()) && id_column(record) < record.cells.size();
}

/// Whether the cell ends in a number that has that mark, where it can only stand before a fraction.
bool shows_decimal_mark(std::string_view cell, char mark) {
    const std::string_view number = trimmed(cell.substr(std::min(cell.find_first_of("0123456789.,"), cell.size())));
    return number.find_first_not_of(fmt::format("0123456789% {}", mark)) == std::string_view::npos &&
           std::count(number.begin(), number.end(), mark) == 1 && !could_group_thousands(number, mark);
}

/// `records` start with the header.
Records without_comments(std::span<CsvRecord> records, char separator) {
    const std::size_t ids = id_column(records.front());
    Records found{{}, separator};
    for (CsvRecord& record : records) {
        const std::string_view id = ids < record.cells.size() ? trimmed(record.cells[ids]) : "";
        if (is_comment(id)) continue;
        if (!is_comment(record.cells.front()))
            found.all.push_back(std::move(record));
        else if (!id.empty())
            found.ambiguous.push_back(std::move(record));
    }
    return found;
}

}  // namespace

bool could_group_thousands(std::string_view number, char mark) {
    if (number.ends_with('%')) number = trimmed(number.substr(0, number.size() - 1));
    if (number.starts_with('-')) number.remove_prefix(1);
    const std::size_t at = number.find(mark);
    return at >= 1 && at <= 3 && number.size() == at + 4 && number.front() != '0' &&
           number.find_first_not_of("0123456789", at + 1) == std::string_view::npos;
}

DecimalMark find_decimal_mark(const Records& records, std::span<const std::size_t> columns) {
    bool has_point = false;
    bool has_comma = false;
    for (const CsvRecord& record : records.all) {
        for (const std::size_t column : columns) {
            if (column >= record.cells.size()) continue;
            has_point = has_point || shows_decimal_mark(record.cells[column], '.');
            has_comma = has_comma || shows_decimal_mark(record.cells[column], ',');
        }
    }
    if (has_point && has_comma) return DecimalMark::unknown;
    if (has_point || has_comma) return has_point ? DecimalMark::point : DecimalMark::comma;
    if (records.separator == ',') return DecimalMark::likely_point;
    // A spreadsheet turns to semicolons because the comma is taken.
    return records.separator == ';' ? DecimalMark::likely_comma : DecimalMark::unknown;
}

tl::expected<Records, Problem> find_records(std::string_view text) {
    Problem problem{"", 1, "", "there is no header row with a column called \"id\""};
    for (const char separator : {',', ';', '\t', '|'}) {
        auto records = parse_csv(text, separator);
        if (!records) {
            problem = records.error();
            continue;
        }
        const auto header = std::find_if(records->begin(), records->end(), is_header);
        if (header != records->end()) return without_comments({header, records->end()}, separator);
    }
    return tl::unexpected(problem);
}

}  // namespace gabion
