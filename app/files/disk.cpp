#include "app/files/disk.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gabion::files {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
constexpr std::string_view kDraftPrefix = ".gabion-";
constexpr std::string_view kDraftSuffix = ".tmp";

auto failure(std::string_view doing, const Path& path, int cause = errno) {
    return fail("cannot ", doing, ' ', shown(path), ": ", std::generic_category().message(cause));
}

/// Where a write really goes: through any links, so that they stay links.
Path resolved(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : real;
}

bool put(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
}

/// A draft is locked while it is written, so one that can be locked was left by a program that died.
void remove_dead_drafts(const Path& folder) {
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

/// A file's new contents, beside it. It is removed unless it has been renamed.
class Draft {
public:
    explicit Draft(Path target) : target_(std::move(target)) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (file_) unlink(path_.c_str());
    }

    /// Each leaves the cause of a failure in `errno`.
    bool write(std::string_view bytes) {
        remove_dead_drafts(target_.parent_path());
        struct stat old {};
        const bool replaces = stat(target_.c_str(), &old) == 0;
        if (!create(replaces ? S_IRUSR | S_IWUSR : DEFFILEMODE)) return false;
        if (replaces) {
            // Only root can give a file away, and not every file system has modes.
            if (fchown(fileno(file_.get()), old.st_uid, old.st_gid) != 0 &&
                fchown(fileno(file_.get()), getuid(), old.st_gid) != 0)
                old.st_mode &= ~static_cast<mode_t>(S_IRWXG);
            fchmod(fileno(file_.get()), old.st_mode & ACCESSPERMS);
        }
        return put(file_.get(), bytes) && fsync(fileno(file_.get())) == 0;
    }

    bool rename_over_target() { return std::rename(path_.c_str(), target_.c_str()) == 0 && sync_folder(); }

    /// The name is claimed with an empty file, which the draft then replaces.
    bool rename_to_free_target() {
        const File claim(std::fopen(target_.c_str(), "wxe"), std::fclose);
        return claim && rename_over_target();
    }

private:
    bool create(mode_t mode) {
        // Another program may take a new draft for a dead one, in the moment before it is locked.
        for (struct stat facts{}; facts.st_nlink == 0;) {
            path_ = target_.parent_path() / cat(kDraftPrefix, std::random_device()(), kDraftSuffix);
            const int handle = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
            if (handle < 0) return false;
            file_.reset(fdopen(handle, "wb"));
            flock(handle, LOCK_EX);
            if (!file_ || fstat(handle, &facts) != 0) return false;
        }
        return true;
    }

    /// Without it a power cut can undo the rename. Some file systems cannot sync a folder, and have no need to.
    [[nodiscard]] bool sync_folder() const {
        const int folder = open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (folder < 0) return true;
        const bool is_synced = fsync(folder) == 0 || errno != EIO;
        close(folder);
        return is_synced;
    }

    Path target_;
    Path path_;
    File file_{nullptr, std::fclose};
};

}  // namespace

std::string shown(const Path& path) { return printable(path.string()); }

bool same_file(const Path& a, const Path& b) { return !a.empty() && !b.empty() && resolved(a) == resolved(b); }

Status check_readable(const Path& path, std::uintmax_t largest) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (error) return failure("read", path, error.value());
    if (!std::filesystem::is_regular_file(status))
        return fail("cannot read ", shown(path),
                    std::filesystem::is_directory(status) ? ": it is a folder" : ": it is not a file");
    if (access(path.c_str(), R_OK) != 0) return failure("read", path);
    if (std::filesystem::file_size(path, error) > largest)
        return fail("cannot read ", shown(path), ": it is larger than the limit of ", largest / kMegabyte, " MB");
    return {};
}

Result<std::string> read_file(const Path& path, std::size_t largest) {
    GABION_TRY(check_readable(path, largest));
    std::error_code error;
    const std::size_t size = std::min<std::uintmax_t>(largest, std::filesystem::file_size(path, error));
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) return failure("read", path);
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) return failure("read", path);
    return bytes;
}

std::string first_bytes(const Path& path, std::size_t count) {
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return {};
    std::string start(count, '\0');
    std::ifstream file(path, std::ios::binary);
    start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
    return start;
}

Status check_writable(const Path& path) {
    const Path target = resolved(path);
    std::error_code error;
    const auto status = std::filesystem::status(target, error);
    if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
        return fail("cannot write ", shown(path),
                    std::filesystem::is_directory(status) ? ": it is a folder" : ": it is not a file");
    }
    if (std::filesystem::exists(status) && access(target.c_str(), W_OK) != 0) return failure("write", path);
    if (access((target.parent_path() / ".").c_str(), W_OK) != 0) return failure("write", path);
    return {};
}

Status write_file(const Path& path, std::string_view bytes) {
    GABION_TRY(check_writable(path));
    Draft draft(resolved(path));
    return draft.write(bytes) && draft.rename_over_target() ? Status() : failure("write", path);
}

Result<bool> write_new_file(const Path& path, std::string_view bytes) {
    if (std::error_code error; std::filesystem::exists(path, error)) return false;
    GABION_TRY(check_writable(path));
    Draft draft(resolved(path));
    if (draft.write(bytes) && draft.rename_to_free_target()) return true;
    return errno == EEXIST ? Result<bool>(false) : failure("write", path);
}

Status AppendedFile::append(std::string_view bytes) {
    return file_ && put(file_.get(), bytes) ? Status() : failure("write", path_);
}

}  // namespace gabion::files
