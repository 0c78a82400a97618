// Opens whatever a game can start from: a scenario's id, a scene, a save or a replay.
#pragma once

#include <optional>

#include "app/files/mod_folder.hpp"
#include "sim/persist/playback.hpp"
#include "sim/persist/snapshot.hpp"
#include "sim/scenario/setup.hpp"

namespace gabion::files {

struct Opening {
    /// A scenario's id, or a path.
    std::string source;
    std::vector<std::string> mods{};
    // These change a scenario, and cannot be used with a save.
    std::optional<std::uint64_t> seed{};
    std::optional<std::int32_t> size{};
    std::string terrain{};
    std::string heightmap{};
    /// In metres, as it was typed.
    std::string relief{};
    std::string difficulty{};
    std::optional<std::int32_t> colonies{};
    /// As in 1+2,3+4.
    std::string teams{};
    std::optional<std::int32_t> truce_seconds{};
    std::optional<std::int32_t> tickets{};
    /// 0 for none.
    std::optional<std::int32_t> time_limit_seconds{};
    std::optional<std::int32_t> supplies_pct{};
    /// Shared out among its armies.
    std::optional<std::int32_t> soldiers{};
    /// Its armies are drawn up within range.
    bool is_engaged = false;
    /// The save of a won game, whose survivors come along.
    std::string after{};
    /// With no `after`, a campaign's mission takes the survivors of the player's last win in the one before.
    bool follows_progress = false;
    /// A save takes up the tables of the mods, instead of keeping its own.
    bool updates_save = false;
    bool operator==(const Opening&) const = default;
};

constexpr std::int32_t kLongestContest = 86'400;
constexpr std::int32_t kMostTickets = 1'000'000;
constexpr std::int32_t kMostSuppliesPct = 1000;

struct ListedScenario {
    std::string id;
    Path path;
    /// Its id is then the campaign's and its number, as in campaign/2.
    bool is_mission = false;
};

/// Those in the folders' `scenarios`. A later folder's replaces an earlier one's of the same id. The missions of
/// campaigns come last, in order.
[[nodiscard]] std::vector<ListedScenario> list_scenarios(const Content& content);

/// `source` is an id or a path.
[[nodiscard]] Result<Path> find_scenario(const std::string& source, const Content& content);
[[nodiscard]] Result<scenario::Setup> read_scenario(const ListedScenario& listed, const Rules& rules);

/// Of a file that cannot be read, `other`.
[[nodiscard]] persist::FileKind kind_of_file(const Path& path);
[[nodiscard]] bool is_replay(const Path& path);
/// A scenario comes with an empty match, and a save with its seats.
[[nodiscard]] Result<persist::Restored> open_match(const Opening& opening);
[[nodiscard]] Result<Game> open_game(const Opening& opening);
[[nodiscard]] Result<Game> open_save(const Path& path);
/// Whether it is a save of a game that was hosted with a password.
[[nodiscard]] bool had_password(const Path& path);
[[nodiscard]] Result<persist::Playback> open_replay(const Path& path);

/// Copies a replay without its chat. It never replaces the replay itself.
[[nodiscard]] Status export_replay(const Path& replay, const Path& copy);

}  // namespace gabion::files
