// The player's saves, replays and desync reports, by name.
#pragma once

#include <vector>

#include "app/files/disk.hpp"

namespace gabion::files {

enum class Shelf : std::uint8_t { saves, replays, desyncs };

/// Any name is safe: what a file system would take for something else is escaped.
[[nodiscard]] Result<Path> file_called(Shelf shelf, std::string_view name);
/// The name that a file was shelved under.
[[nodiscard]] std::string title_of(const Path& path);
/// A path that is not yet taken, named for that and for the date and time.
[[nodiscard]] Result<Path> new_file(Shelf shelf, std::string_view subject);
/// The newest first.
[[nodiscard]] std::vector<Path> shelved(Shelf shelf);
/// Of the automatic saves, one that is missing or else the oldest.
[[nodiscard]] Result<Path> next_autosave();

}  // namespace gabion::files
