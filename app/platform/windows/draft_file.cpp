#include "app/platform/draft_file.hpp"

#include <cerrno>
#include <chrono>
#include <random>

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

namespace gabion::platform {
namespace {

constexpr std::wstring_view kDraftStart = L".gabion-";

/// A draft is closed just before it is renamed, so only its age shows that a program which died has left it.
void remove_old_drafts(const std::filesystem::path& folder) {
    const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        if (std::error_code ignored; path.filename().native().starts_with(kDraftStart) && path.extension() == ".tmp" &&
                                     entry->last_write_time(ignored) < long_ago)
            std::filesystem::remove(path, ignored);
    }
}

/// A virus scanner or an indexer often holds a file for a moment, so it tries for two seconds.
bool move_file(const std::filesystem::path& from, const std::filesystem::path& to, DWORD flags) {
    for (int attempt = 0; MoveFileExW(from.c_str(), to.c_str(), flags | MOVEFILE_WRITE_THROUGH) == 0; ++attempt) {
        const DWORD cause = GetLastError();
        const bool is_held = cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
        errno = is_held                                                       ? EACCES
                : cause == ERROR_ALREADY_EXISTS || cause == ERROR_FILE_EXISTS ? EEXIST
                : cause == ERROR_DISK_FULL                                    ? ENOSPC
                                                                              : EINVAL;
        if (!is_held || attempt == 40) return false;
        Sleep(50);
    }
    return true;
}

}  // namespace

DraftFile::~DraftFile() {
    file_.reset();
    if (!path_.empty()) DeleteFileW(path_.c_str());
}

// A new file takes its folder's permissions.
bool DraftFile::create(bool /*is_private*/) {
    const std::filesystem::path path = target_.parent_path() / fmt::format(".gabion-{}.tmp", std::random_device()());
    const int handle = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    if (handle < 0) return false;
    path_ = path;
    file_.reset(_fdopen(handle, "wb"));
    return file_ != nullptr;
}

bool DraftFile::write(std::string_view bytes) {
    remove_old_drafts(target_.parent_path());
    return create(false) && write_and_flush(file_, bytes) && _commit(_fileno(file_.get())) == 0;
}

bool DraftFile::rename_over_target() {
    file_.reset();
    return move_file(path_, target_, MOVEFILE_REPLACE_EXISTING);
}

bool DraftFile::rename_to_free_target() {
    file_.reset();
    return move_file(path_, target_, 0);
}

}  // namespace gabion::platform
