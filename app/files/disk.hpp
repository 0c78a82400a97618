// Reading and writing files so that a failure names its cause and harms nothing.
#pragma once

#include <filesystem>

#include "app/files/limits.hpp"
#include "app/platform/file_access.hpp"
#include "sim/core/result.hpp"

namespace gabion::files {

using Path = std::filesystem::path;

/// A path as it may be shown.
[[nodiscard]] std::string shown(const Path& path);

// These two also take a path that leads into a zip.
/// Fails unless it is a file that can be read, of at most that many bytes.
[[nodiscard]] Status check_readable(const Path& path, std::uintmax_t largest);
[[nodiscard]] Result<std::string> read_file(const Path& path, std::size_t largest = kLargestSmallFile);
/// Up to that many; none if it cannot be read.
[[nodiscard]] std::string first_bytes(const Path& path, std::size_t count);
/// Fails now for what would make `write_file` fail later, as far as that can be told.
[[nodiscard]] Status check_writable(const Path& path);
/// Writes beside the file, syncs, then renames, so that the old file stays whole until the new one is. A file that is
/// replaced keeps its permissions.
[[nodiscard]] Status write_file(const Path& path, std::string_view bytes);
/// The same, but it gives false and writes nothing if the path is taken.
[[nodiscard]] Result<bool> write_new_file(const Path& path, std::string_view bytes);
/// Fails if the new path is taken.
[[nodiscard]] Status rename_file(const Path& from, const Path& to);
[[nodiscard]] Status remove_file(const Path& path);
[[nodiscard]] bool same_file(const Path& a, const Path& b);

/// For a file that `write_file` has begun.
class AppendedFile {
public:
    explicit AppendedFile(Path path) : path_(std::move(path)), file_(platform::open_to_append(path_)) {}

    [[nodiscard]] Status append(std::string_view bytes);

private:
    Path path_;
    platform::FileHandle file_;
};

}  // namespace gabion::files
