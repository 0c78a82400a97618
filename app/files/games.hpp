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
    /// Shared out among its armies.
    std::optional<std::int32_t> soldiers{};
    /// A save takes up the tables of the mods, instead of keeping its own.
    bool updates_save = false;
    bool operator==(const Opening&) const = default;
};

struct ListedScenario {
    std::string id;
    Path path;
};

/// Those in the folders' `scenarios`. A later folder's replaces an earlier one's of the same id.
[[nodiscard]] std::vector<ListedScenario> list_scenarios(const Content& content);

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

}  // namespace gabion::files
