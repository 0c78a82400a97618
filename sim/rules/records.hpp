// Finds the table in a file as a spreadsheet saved it: its dialect, its header and its rows.
#pragma once

#include "sim/rules/csv.hpp"

namespace gabion {

/// What the file shows of how it writes a number such as 1,500.
enum class DecimalMark : std::uint8_t { point, comma, likely_comma };

struct Records {
    /// The header first. Titles, comments and empty rows are left out.
    std::vector<CsvRecord> all;
    DecimalMark mark = DecimalMark::point;
};

/// A problem's `file` is left empty.
[[nodiscard]] tl::expected<Records, Problem> find_records(std::string_view bytes);

/// Whether that mark in a number could as well be grouping thousands.
[[nodiscard]] bool could_group_thousands(std::string_view number, char mark);

}  // namespace gabion
