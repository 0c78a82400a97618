// A table as text: the base file and each mod's patches laid over one another, then inheritance applied.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "sim/core/fields.hpp"
#include "sim/rules/problem.hpp"

namespace gabion {

struct TableFile {
    std::string table;
    /// What to call the file in messages.
    std::string file;
    std::string text;
    GABION_FIELDS(table, file, text);
};

struct Cell {
    std::string text;
    std::string file;
    std::int32_t line = 0;
    /// Whether the file's dialect leaves a comma free to be the decimal mark.
    bool decimal_comma = false;
};

struct SheetRow {
    /// The row's id, and where it was first defined.
    Cell id;
    std::map<std::string, Cell, std::less<>> cells;
};

struct Sheet {
    std::vector<SheetRow> rows;
    std::map<std::string, std::size_t, std::less<>> row_of;

    /// Adds the file's new rows, and changes the cells it fills in known ones.
    void lay_over(const TableFile& file, std::span<const std::string_view> columns, Problems& problems);
    /// Fills each row's empty cells from its ancestors.
    void inherit(Problems& problems);
};

}  // namespace gabion
