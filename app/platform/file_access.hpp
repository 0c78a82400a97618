// Opening, locking and testing files. Each call leaves the cause of a failure in `errno`.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace gabion::platform {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

/// Null if the file could not be opened.
using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

[[nodiscard]] FileHandle open_to_read(const std::filesystem::path& path);
/// Makes the file if it is missing.
[[nodiscard]] FileHandle open_to_append(const std::filesystem::path& path);
[[nodiscard]] inline bool write_and_flush(const FileHandle& file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() && std::fflush(file.get()) == 0;
}
/// Takes an exclusive lock, without waiting. It lasts until the file is closed or the program dies.
[[nodiscard]] bool try_lock(const FileHandle& file);

[[nodiscard]] bool may_read(const std::filesystem::path& path);
[[nodiscard]] bool may_write(const std::filesystem::path& path);

}  // namespace gabion::platform
