// Reading and writing files so that a failure names its cause and harms nothing.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

#include "sim/core/result.hpp"

namespace gabion::files {

using Path = std::filesystem::path;

/// A path as it may be shown.
[[nodiscard]] std::string shown(const Path& path);

[[nodiscard]] Result<std::string> read_file(const Path& path);
/// Its first line, which must not be empty. An empty path gives no password.
[[nodiscard]] Result<std::string> read_password(const Path& path);
/// Fails now for what would make `write_file` fail later, as far as that can be told.
[[nodiscard]] Status check_writable(const Path& path);
/// Writes beside the file, syncs, then renames, so that the old file stays whole until the new one is.
[[nodiscard]] Status write_file(const Path& path, std::string_view bytes);
[[nodiscard]] bool same_file(const Path& a, const Path& b);

/// A file that grows. Nothing at its path is touched until the first bytes come.
class GrowingFile {
public:
    explicit GrowingFile(Path path) : path_(std::move(path)) {}
    [[nodiscard]] Status append(std::string_view bytes);

private:
    Path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
};

}  // namespace gabion::files
