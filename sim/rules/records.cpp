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

bool is_blank_or_comment(const CsvRecord& record) {
    const auto first = std::find_if(record.cells.begin(), record.cells.end(),
                                    [](const std::string& cell) { return !trimmed(cell).empty(); });
    return first == record.cells.end() || (first == record.cells.begin() && is_comment(*first));
}

DecimalMark mark_of(const std::vector<CsvRecord>& records, char separator) {
    for (const CsvRecord& record : records) {
        for (const std::string& cell : record.cells) {
            const bool is_number = cell.find_first_not_of("0123456789,-% ") == std::string::npos &&
                                   std::count(cell.begin(), cell.end(), ',') == 1;
            if (is_number && !could_group_thousands(trimmed(cell), ',')) return DecimalMark::comma;
        }
    }
    // A spreadsheet turns to semicolons because the comma is taken.
    return separator == ';' ? DecimalMark::likely_comma : DecimalMark::point;
}

}  // namespace

bool could_group_thousands(std::string_view number, char mark) {
    if (number.ends_with('%')) number = trimmed(number.substr(0, number.size() - 1));
    const std::size_t at = number.find(mark);
    return at >= 1 && at <= 3 && number.size() == at + 4 && number.front() != '0' && !number.starts_with("-0");
}

tl::expected<Records, Problem> find_records(std::string_view bytes) {
    const std::string text = decode_text(bytes);
    Problem problem{"", 1, "", "there is no header row with a column called \"id\""};
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
        return tl::unexpected(
            Problem{"", 0, "", "this is a spreadsheet's own format under another name; save it as CSV"});
    for (const char separator : {',', ';', '\t', '|'}) {
        auto records = parse_csv(text, separator);
        if (!records) {
            problem = records.error();
            continue;
        }
        std::erase_if(*records, is_blank_or_comment);
        const auto header = std::find_if(records->begin(), records->end(),
                                         [](const CsvRecord& each) { return id_column(each) < each.cells.size(); });
        if (header == records->end()) continue;
        records->erase(records->begin(), header);
        const std::size_t ids = id_column(records->front());
        std::erase_if(*records,
                      [&](const CsvRecord& each) { return ids < each.cells.size() && is_comment(each.cells[ids]); });
        const DecimalMark mark = mark_of(*records, separator);
        return Records{std::move(*records), mark};
    }
    return tl::unexpected(problem);
}

}  // namespace gabion
