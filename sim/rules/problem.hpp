// Something wrong with a table, and where.
#pragma once

#include <string>
#include <vector>

#include "sim/core/text.hpp"

namespace gabion {

struct Problem {
    std::string file;
    /// Counted from 1; 0 if the whole file is at fault.
    std::int32_t line = 0;
    /// The column's name, if one is at fault.
    std::string column;
    std::string message;

    bool operator==(const Problem&) const = default;
    [[nodiscard]] std::string text() const {
        return printable(
            cat(file, line > 0 ? cat(':', line) : "", column.empty() ? "" : cat(", column ", column), ": ", message));
    }
};

using Problems = std::vector<Problem>;

}  // namespace gabion
