// A table as text: the base file and each mod's patches laid over one another, then inheritance applied.
//
// A cell keeps the one that it covers, whether an earlier file's or a parent's, so that it can scale or add to it.
#pragma once

#include <map>
#include <span>

#include "sim/core/fields.hpp"
#include "sim/rules/problem.hpp"
#include "sim/rules/records.hpp"

namespace gabion {

/// Of all the tables together as a save stores them, with every inherited cell written out.
constexpr std::size_t kLargestStoredTables = std::size_t{48} << 20U;
/// In any cell, it brings back the column's default.
constexpr std::string_view kClear = "(clear)";

struct TableFile {
    std::string table;
    /// What to call the file in messages.
    std::string file;
    /// UTF-8, with no byte-order mark.
    std::string text;
    GABION_FIELDS(table, file, text);
};

/// A line of one of a sheet's files. Line 0 is nowhere: a column's default.
struct Origin {
    std::uint32_t file = 0;
    std::int32_t line = 0;
};

struct Cell {
    /// One more than a place among the sheet's cells, or 0 for none.
    using Link = std::uint32_t;
    std::string text;
    Origin origin;
    DecimalMark mark = DecimalMark::point;
    Link covers = 0;
};

struct SheetRow {
    std::string id;
    /// Where it was first defined.
    Origin origin;
    /// The top cell of each column.
    std::vector<Cell::Link> cells;
};

struct Sheet {
    std::string name;
    std::vector<std::string> columns;
    /// The places of the columns that hold numbers.
    std::vector<std::size_t> number_columns{};
    std::vector<std::string> files{};
    std::vector<SheetRow> rows{};
    std::map<std::string, std::size_t, std::less<>> row_of{};
    std::vector<Cell> cells{};

    /// Adds the file's new rows, removes those that it says to, and changes the cells it fills in known ones.
    void lay_over(const TableFile& file, Problems& problems);
    /// Puts each row's cells over its parent's.
    void inherit(Problems& problems);

    [[nodiscard]] const Cell* at(Cell::Link link) const { return link == 0 ? nullptr : &cells[link - 1]; }
    [[nodiscard]] const Cell* find(const SheetRow& row, std::string_view column) const;
    [[nodiscard]] Problem problem(Origin origin, std::string_view column, std::string message) const {
        return {origin.file < files.size() ? files[origin.file] : name + ".csv", origin.line, std::string(column),
                std::move(message)};
    }
};

}  // namespace gabion
