// What the lobby may change about the next game, and what it has to choose from.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "sim/core/fields.hpp"
#include "sim/core/text.hpp"

namespace gabion {

[[nodiscard]] inline bool is_text(const std::string& text, std::size_t longest) {
    return text.size() <= longest && text == printable(text);
}

/// An empty word, or `kUsual`, leaves an option to the scenario. Nothing here is ever a path.
struct GameOptions {
    static constexpr std::int32_t kUsual = -1;
    /// In bytes.
    static constexpr std::size_t kLongestWord = 100;
    static constexpr std::size_t kMostChoices = 48;

    /// Empty for whatever the host first opened, if that was a file.
    std::string scenario{};
    std::vector<std::string> mods{};
    std::string terrain{};
    std::string difficulty{};
    /// As in 1+2,3+4.
    std::string teams{};
    std::uint64_t seed = 0;
    std::int32_t size = kUsual;
    std::int32_t colonies = kUsual;
    std::int32_t truce_seconds = kUsual;
    std::int32_t tickets = kUsual;
    std::int32_t time_limit_seconds = kUsual;
    std::int32_t supplies_pct = kUsual;
    GABION_FIELDS(scenario, mods, terrain, difficulty, teams, seed, size, colonies, truce_seconds, tickets,
                  time_limit_seconds, supplies_pct);
    bool operator==(const GameOptions&) const = default;

    [[nodiscard]] static bool is_word(const std::string& text) { return is_text(text, kLongestWord); }
    [[nodiscard]] static bool are_words(const std::vector<std::string>& words) {
        return words.size() <= kMostChoices && std::all_of(words.begin(), words.end(), is_word);
    }
    [[nodiscard]] bool is_well_formed() const {
        return are_words({scenario, terrain, difficulty, teams}) && are_words(mods);
    }
};

struct ScenarioChoice {
    std::string id;
    std::string title;
    GABION_FIELDS(id, title);
};

/// One mod's models, sprites and sounds, which a guest may fetch from the host.
struct ArtOffer {
    static constexpr std::size_t kHashDigits = 64;
    std::string mod;
    /// Of the files' names and contents, in hexadecimal.
    std::string hash;
    /// Of their zip, in bytes.
    std::uint32_t size = 0;
    GABION_FIELDS(mod, hash, size);
    bool operator==(const ArtOffer&) const = default;

    [[nodiscard]] bool is_well_formed() const {
        return GameOptions::is_word(mod) && size > 0 && hash.size() == kHashDigits &&
               hash.find_first_not_of("0123456789abcdef") == std::string::npos;
    }
};

struct Lobby {
    static constexpr std::size_t kLongestError = 400;

    GameOptions options{};
    /// The options have been changed, and the host is making their game.
    bool is_preparing = false;
    /// Why the last change came to nothing.
    std::string error{};
    /// What the host has installed.
    std::vector<ScenarioChoice> scenarios{};
    std::vector<std::string> mods{};
    /// Of the mods of this game, in load order.
    std::vector<ArtOffer> art{};
    GABION_FIELDS(options, is_preparing, error, scenarios, mods, art);

    [[nodiscard]] bool is_well_formed() const {
        return options.is_well_formed() && is_text(error, kLongestError) && GameOptions::are_words(mods) &&
               scenarios.size() <= GameOptions::kMostChoices && art.size() <= GameOptions::kMostChoices &&
               std::all_of(art.begin(), art.end(), [](const ArtOffer& each) { return each.is_well_formed(); }) &&
               std::all_of(scenarios.begin(), scenarios.end(),
                           [](const ScenarioChoice& each) { return GameOptions::are_words({each.id, each.title}); });
    }
};

}  // namespace gabion
