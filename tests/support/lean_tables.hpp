// Every join and replay reads the tables, which would be most of a short game's time.
#pragma once

#include <functional>
#include <ranges>

#include "sim/core/text.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::test {

/// Drops runs of rows, the longest first, as long as `still_works` holds of what is left.
inline void drop_rows(TableFile& file, const std::function<bool()>& still_works) {
    const std::string whole = file.text;
    std::vector<std::string_view> lines = split(whole, '\n');
    for (const std::ptrdiff_t run : {16, 4, 1}) {
        for (auto first = std::ssize(lines) - run; first > 0; first -= run) {
            std::vector<std::string_view> fewer = lines;
            fewer.erase(fewer.begin() + first, fewer.begin() + first + run);
            file.text = joined(fewer, "\n");
            if (still_works()) lines = fewer;
        }
    }
    file.text = joined(lines, "\n");
}

/// The rules without most of the rows that `is_enough` can do without.
inline Rules lean_rules(const Rules& full, const std::function<bool(const Rules&)>& is_enough) {
    std::vector<TableFile> tables = full.as_files();
    const auto still_works = [&] { return load_rules(tables).map(is_enough).value_or(false); };
    for (int pass = 0; pass < 2; ++pass) {
        for (TableFile& file : std::views::reverse(tables)) {
            if (file.table != "tuning") drop_rows(file, still_works);
        }
    }
    return load_rules(tables).value();
}

}  // namespace gabion::test
