// Something wrong with a table, and where.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "sim/core/fields.hpp"
#include "sim/core/text.hpp"

namespace gabion {

/// Tables with nothing worse than warnings still load.
enum class Severity : std::uint8_t { error, warning };
GABION_NAMES(Severity, "error", "warning");

struct Problem {
    std::string file;
    /// Counted from 1; 0 if the whole file is at fault.
    std::int32_t line = 0;
    /// The column's name, if one is at fault.
    std::string column;
    std::string message;
    Severity severity = Severity::error;

    bool operator==(const Problem&) const = default;
    [[nodiscard]] std::string text() const {
        // A failure to read a file names it already.
        if (line == 0 && severity == Severity::error && message.starts_with("cannot ") &&
            message.find(file) != std::string::npos)
            return printable(message);
        return printable(fmt::format("{}{}{}: {}{}", file, line > 0 ? fmt::format(":{}", line) : "",
                                     column.empty() ? "" : fmt::format(", column {}", column),
                                     severity == Severity::warning ? "warning: " : "", message));
    }
};

using Problems = std::vector<Problem>;

inline bool has_errors(const Problems& problems) {
    return std::any_of(problems.begin(), problems.end(),
                       [](const Problem& each) { return each.severity == Severity::error; });
}

/// Each is kept once, since children inherit their parent's bad cell. Past a thousand, only a first error is kept.
inline void note(Problems& problems, Problem problem) {
    constexpr std::size_t kMostProblems = 1000;
    if (problems.size() >= kMostProblems &&
        (problem.severity == Severity::warning || problems.back().severity == Severity::error))
        return;
    if (std::find(problems.begin(), problems.end(), problem) == problems.end()) problems.push_back(std::move(problem));
}

/// A "did you mean", unless so many have been wanted of so large a table that finding them would take minutes.
inline std::string nearest_row(const std::map<std::string, std::size_t, std::less<>>& rows, std::string_view id,
                               const Problems& so_far) {
    constexpr std::size_t kMostComparisons = 200'000;
    if (so_far.size() * rows.size() > kMostComparisons || so_far.size() >= 1000) return {};
    std::vector<std::string_view> ids;
    ids.reserve(rows.size());
    for (const auto& entry : rows) ids.push_back(entry.first);
    return did_you_mean(id, ids);
}

}  // namespace gabion
