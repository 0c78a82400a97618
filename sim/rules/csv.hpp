// Reads comma-separated text as spreadsheets save it, remembering the line of each record.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "sim/rules/problem.hpp"

namespace gabion {

struct CsvRecord {
    std::int32_t line = 0;
    std::vector<std::string> cells;
};

/// In one file, and in all the tables once their empty cells are filled in.
constexpr std::size_t kMostCells = 4'000'000;

/// Splits UTF-8 text into records, leaving out empty ones and the empty cells that end one. Any line ending will do. A
/// problem's `file` is left empty.
[[nodiscard]] tl::expected<std::vector<CsvRecord>, Problem> parse_csv(std::string_view text, char separator);

/// The cell as it must be written to read back the same.
[[nodiscard]] std::string csv_cell(std::string_view text);

/// Whether a spreadsheet would run the text, were any leading apostrophes taken off.
[[nodiscard]] bool looks_like_formula(std::string_view text);

}  // namespace gabion
