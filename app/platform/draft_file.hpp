// Replacing a file atomically: the new contents are written beside it, synced, and renamed over it.
#pragma once

#include <filesystem>
#include <string_view>
#include <utility>

#include "app/platform/file_access.hpp"

namespace gabion::platform {

/// The draft is removed unless it has been renamed. Each call leaves the cause of a failure in `errno`.
class DraftFile {
public:
    explicit DraftFile(std::filesystem::path target) : target_(std::move(target)) {}
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    /// The draft takes the owner and permissions of the target, if that exists.
    [[nodiscard]] bool write(std::string_view bytes);
    [[nodiscard]] bool rename_over_target();
    /// Fails with `EEXIST` if the target exists.
    [[nodiscard]] bool rename_to_free_target();

private:
    [[nodiscard]] bool create(bool is_private);

    std::filesystem::path target_;
    std::filesystem::path path_;
    FileHandle file_;
};

}  // namespace gabion::platform
