// Finds out which keys a reader of TOML takes, by running it on files that do not exist.
//
// A value that has a probe reads nothing. It notes what it is asked for, and makes up an answer of that kind. Whether a
// key is there is left to chance, so that over many runs the reader goes down every branch.
#pragma once

#include <map>
#include <memory>
#include <random>
#include <set>
#include <string>

#include <toml++/toml.h>

namespace gabion::files {

/// All that has been asked of one key.
struct KeyShape {
    bool is_text = false;
    bool is_flag = false;
    bool is_tile = false;
    bool has_fractions = false;
    /// Set if it is a number. It has no upper end if that depends on the file.
    std::optional<std::pair<std::int64_t, std::int64_t>> range;
    std::set<std::string> choices;
    /// The tables whose rows it names, and the kinds of TOML table that it may be.
    std::set<std::string> rows_of;
    std::set<std::string> tables;
    /// Set if it is a list, and if it is a table with keys of the writer's own choosing.
    std::unique_ptr<KeyShape> items;
    std::unique_ptr<KeyShape> entries;
};

struct KeyProbe {
    explicit KeyProbe(std::uint32_t seed) : dice(seed) {}

    [[nodiscard]] std::size_t below(std::size_t count) { return dice() % count; }
    /// What a made-up value stands on, for readers that ask whether it is text or a number.
    [[nodiscard]] const toml::node& any_node() { return below(2) == 0 ? static_cast<const toml::node&>(text) : number; }

    std::mt19937 dice;
    /// By the kind of table, such as "unit". One that has variants is there again for each, as "action say".
    std::map<std::string, std::map<std::string, KeyShape>> tables;

    const toml::value<std::string> text{"."};
    const toml::value<std::int64_t> number{1};
    const toml::table table;
};

}  // namespace gabion::files
