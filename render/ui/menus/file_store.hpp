// The player's saves and replays, as the menus need them. The program keeps them on disk.
#pragma once

#include "render/art.hpp"
#include "render/ui/menus/menu_content.hpp"
#include "sim/core/result.hpp"

namespace gabion::render {

enum class StoredKind : std::uint8_t { saves, replays };

/// The game in a file: as it was saved, or as the replay ends.
struct GameSummary {
    Picture picture;
    /// The scenario, the day and the result, or why the file cannot be opened.
    std::string state;
    std::string players;
};

class FileStore {
public:
    FileStore() = default;
    FileStore(const FileStore&) = delete;
    FileStore& operator=(const FileStore&) = delete;
    virtual ~FileStore() = default;

    /// Looks at the disk again.
    virtual void refresh() = 0;
    /// The newest first. It lasts until the next refresh, renaming or deletion.
    [[nodiscard]] virtual std::span<const MenuEntry> list(StoredKind kind) const = 0;
    /// Null until the file has been read, which is done in the background. Ask again each frame.
    [[nodiscard]] virtual const GameSummary* summary(const std::string& source) = 0;
    /// It never replaces another file.
    [[nodiscard]] virtual Status rename(StoredKind kind, const std::string& source, std::string_view name) = 0;
    /// Adds a copy of a replay that has no chat in it. Returns its path, as it may be shown.
    [[nodiscard]] virtual Result<std::string> copy_to_share(const std::string& source) = 0;
    [[nodiscard]] virtual Status remove(const std::string& source) = 0;
};

}  // namespace gabion::render
