// A table as text: the base file and each mod's patches laid over one another, then inheritance applied.
//
// A cell keeps the one that it covers, whether an earlier file's or a parent's, so that it can scale or add to it.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "sim/core/decimal.hpp"
#include "sim/core/fields.hpp"
#include "sim/rules/loaded_mod.hpp"
#include "sim/rules/problem.hpp"
#include "sim/rules/records.hpp"
#include "sim/rules/table_file.hpp"

namespace gabion {

/// Of all the tables together as a save stores them, with every inherited cell written out.
constexpr std::size_t kLargestStoredTables = std::size_t{48} << 20U;
/// In any cell, it brings back the column's default.
constexpr std::string_view kClear = "(clear)";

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
    /// It was written for a whole family of rows, so it need not fit each of them.
    bool is_for_family = false;
    /// The number that it comes to, once that is known. Every row that inherits it would work out the same.
    mutable std::optional<Decimal> reckoned{};
};

struct SheetRow {
    std::string id;
    /// Where it was first defined.
    Origin origin;
    /// The top cell of each column.
    std::vector<Cell::Link> cells;
    /// The file that made it optional. Its cells from that file and earlier ones do without rows that are removed.
    std::optional<std::uint32_t> optional_in{};
    /// Where it was removed; or, for a row in use, where an earlier row of its id was.
    Origin removal{};
    /// An ancestor is missing, which has been reported, so its empty cells are no news.
    bool is_orphan = false;

    [[nodiscard]] bool gives_way(const Cell& cell) const { return optional_in && cell.origin.file <= *optional_in; }
};

/// How a cell stands to the one that it covers. A spreadsheet would take `*2` or `+5` for a formula or a number.
enum class Change : std::uint8_t { replace, times, plus, minus };

/// The change that the text starts with, and the rest of it.
[[nodiscard]] std::pair<Change, std::string_view> change_in(std::string_view text);

struct Sheet {
    std::string name;
    std::vector<std::string> columns;
    /// The places of the columns that hold numbers.
    std::vector<std::size_t> number_columns{};
    /// The names of those that have no default.
    std::vector<std::string_view> needed_columns{};
    std::vector<std::string> files{};
    /// For each file, its mod. Null for the base game's and a scenario's.
    std::vector<const LoadedMod*> authors{};
    std::vector<SheetRow> rows{};
    std::map<std::string, std::size_t, std::less<>> row_of{};
    /// They are kept, so that a message can say who removed one, and so that its children can still be read.
    std::map<std::string, SheetRow, std::less<>> removed{};
    std::vector<Cell> cells{};

    /// Adds the file's new rows, removes those that it says to, and changes the cells it fills in known ones.
    void lay_over(const TableFile& file, const LoadedMods& mods, Problems& problems);
    /// Moves the rows whose ids are no longer in `row_of` to `removed`.
    void drop_removed();
    /// Puts each row's cells over its parent's.
    void inherit(Problems& problems);

    [[nodiscard]] const Cell* at(Cell::Link link) const { return link == 0 ? nullptr : &cells[link - 1]; }
    [[nodiscard]] const Cell* find(const SheetRow& row, std::string_view column) const;
    /// As FILE:LINE.
    [[nodiscard]] std::string place_of(Origin origin) const {
        return fmt::format("{}:{}", files[origin.file], origin.line);
    }
    /// Why there is no such row, or what may have been meant. It starts with a semicolon, or is empty.
    [[nodiscard]] std::string why_missing(std::string_view id, const Problems& so_far) const;
    [[nodiscard]] Problem problem(Origin origin, std::string_view column, std::string message) const {
        return {origin.file < files.size() ? files[origin.file] : name + ".csv", origin.line, std::string(column),
                std::move(message)};
    }
};

}  // namespace gabion
