#include "app/platform/draft_file.hpp"

#include <cerrno>
#include <random>
#include <string>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gabion::platform {
namespace {

constexpr std::string_view kDraftPrefix = ".gabion-";
constexpr std::string_view kDraftSuffix = ".tmp";

/// A draft is locked while it is written, so one that can be locked was left by a program that died.
void remove_dead_drafts(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with(kDraftPrefix) || !name.ends_with(kDraftSuffix)) continue;
        const int handle = open(entry->path().c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (handle < 0) continue;
        if (flock(handle, LOCK_EX | LOCK_NB) == 0) unlink(entry->path().c_str());
        close(handle);
    }
}

/// Without this a power cut can undo a rename. Some file systems cannot sync a folder, and have no need to.
bool sync_folder(const std::filesystem::path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0) return true;
    const bool is_synced = fsync(handle) == 0 || errno != EIO;
    close(handle);
    return is_synced;
}

}  // namespace

DraftFile::~DraftFile() {
    if (file_) unlink(path_.c_str());
}

bool DraftFile::create(bool is_private) {
    const mode_t mode = is_private ? S_IRUSR | S_IWUSR : DEFFILEMODE;
    // Another program may take a new draft for a dead one, in the moment before it is locked.
    for (struct stat facts{}; facts.st_nlink == 0;) {
        path_ = target_.parent_path() / fmt::format("{}{}{}", kDraftPrefix, std::random_device()(), kDraftSuffix);
        const int handle = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (handle < 0) return false;
        file_.reset(fdopen(handle, "wb"));
        flock(handle, LOCK_EX);
        if (!file_ || fstat(handle, &facts) != 0) return false;
    }
    return true;
}

bool DraftFile::write(std::string_view bytes) {
    remove_dead_drafts(target_.parent_path());
    struct stat old{};
    const bool replaces = stat(target_.c_str(), &old) == 0;
    if (!create(replaces)) return false;
    const int handle = fileno(file_.get());
    if (replaces) {
        // Only root can give a file away, and not every file system has modes.
        if (fchown(handle, old.st_uid, old.st_gid) != 0 && fchown(handle, getuid(), old.st_gid) != 0)
            old.st_mode &= ~static_cast<mode_t>(S_IRWXG);
        fchmod(handle, old.st_mode & ACCESSPERMS);
    }
    return write_and_flush(file_, bytes) && fsync(handle) == 0;
}

bool DraftFile::rename_over_target() {
    return std::rename(path_.c_str(), target_.c_str()) == 0 && sync_folder(target_.parent_path());
}

bool DraftFile::rename_to_free_target() {
    // The name is claimed with an empty file, which the draft then replaces.
    const FileHandle claim(std::fopen(target_.c_str(), "wxe"));
    return claim && rename_over_target();
}

}  // namespace gabion::platform
