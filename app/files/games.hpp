// Opens whatever a game can start from: a scenario's id, a scene, a save or a replay.
#pragma once

#include <optional>

#include "app/files/disk.hpp"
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
    std::string difficulty{};
    std::optional<std::int32_t> colonies{};
    /// Shared out among its armies.
    std::optional<std::int32_t> soldiers{};
    bool operator==(const Opening&) const = default;
};

struct ListedScenario {
    std::string id;
    Path path;
};

/// Those in the folders' `scenarios`. A later folder's replaces an earlier one's of the same id.
[[nodiscard]] std::vector<ListedScenario> list_scenarios(const std::vector<Path>& folders);

/// As many as a header takes.
[[nodiscard]] std::string first_bytes(const Path& path);
[[nodiscard]] bool is_replay(const Path& path);
/// A scenario comes with an empty match, and a save with its seats.
[[nodiscard]] Result<persist::Restored> open_match(const Opening& opening);
[[nodiscard]] Result<Context> open_game(const Opening& opening);
[[nodiscard]] Result<Context> open_save(const Path& path);
[[nodiscard]] Result<persist::Playback> open_replay(const Path& path);
/// Whether a game that starts so may write that file. An empty path is no file.
[[nodiscard]] Status check_output(const Path& path, const Opening& opening);
[[nodiscard]] Status save_game(const Path& path, const Context& game, const Match& match);

}  // namespace gabion::files
