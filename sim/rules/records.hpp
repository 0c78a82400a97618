// Finds the table in a file as a spreadsheet saved it: its dialect, its header and its rows.
#pragma once

#include "sim/rules/csv.hpp"

namespace gabion {

/// What a file shows of how it writes a fraction. The likely marks follow from its separator alone.
enum class DecimalMark : std::uint8_t { point, comma, likely_point, likely_comma, unknown };

struct Records {
    /// The header first. Titles, comments and empty rows are left out.
    std::vector<CsvRecord> all;
    char separator = ',';
    /// Rows that start as a comment does and yet have an id, in another column. They are not in `all`.
    std::vector<CsvRecord> ambiguous{};
};

/// A problem's `file` is left empty.
[[nodiscard]] tl::expected<Records, Problem> find_records(std::string_view text);
/// Judges by the cells of those columns, which hold numbers.
[[nodiscard]] DecimalMark find_decimal_mark(const Records& records, std::span<const std::size_t> columns);
/// Whether that mark in a number could as well be grouping thousands.
[[nodiscard]] bool could_group_thousands(std::string_view number, char mark);

}  // namespace gabion
