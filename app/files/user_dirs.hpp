// The player's saves, replays, desync reports, logs and the editor's recovery copies, by name.
#pragma once

#include <vector>

#include "app/files/disk.hpp"

namespace gabion::files {

enum class UserDir : std::uint8_t { saves, replays, desyncs, drafts, logs };

/// What a file system would take for something else is escaped, so that two names are never one file.
[[nodiscard]] Result<Path> file_called(UserDir dir, std::string_view name);
/// Whether Windows takes a file of that name, with any extension, for a device such as CON or LPT1.
[[nodiscard]] bool is_device_name(std::string_view name);
/// The name that `file_called` was given for that file.
[[nodiscard]] std::string title_of(const Path& path);
/// Writes a file that replaces none, named for that subject and for the date and time.
[[nodiscard]] Result<Path> write_new_user_file(UserDir dir, std::string_view subject, std::string_view bytes);
/// The newest first.
[[nodiscard]] std::vector<Path> list_user_files(UserDir dir);

}  // namespace gabion::files
