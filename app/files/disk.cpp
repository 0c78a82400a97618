#include "app/files/disk.hpp"

#include <cerrno>
#include <fstream>

#include "app/files/zip_file.hpp"
#include "app/platform/draft_file.hpp"

namespace gabion::files {
namespace {

auto failure(std::string_view doing, const Path& path, int cause = errno) {
    return fail("cannot {} {}: {}", doing, shown(path), std::generic_category().message(cause));
}

Status too_large(const Path& path, std::uintmax_t largest) {
    return fail("cannot read {}: it is larger than the limit of {} {}", shown(path),
                largest / (largest < kMegabyte ? kKilobyte : kMegabyte), largest < kMegabyte ? "KB" : "MB");
}

std::optional<ZipPath> path_inside_zip(const Path& path) {
    return split_at_zip(path.parent_path()) ? split_at_zip(path) : std::nullopt;
}

/// Where a write really goes: through any links, so that they stay links.
Path resolved(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : real;
}

}  // namespace

std::string shown(const Path& path) { return printable(path.string()); }

Status rename_file(const Path& from, const Path& to) {
    std::error_code error;
    if (std::filesystem::exists(to, error) && !same_file(from, to))
        return fail("there is already a file called {}", shown(to.filename()));
    std::filesystem::rename(from, to, error);
    return error ? fail("cannot rename {}: {}", shown(from), error.message()) : Status();
}

Status remove_file(const Path& path) {
    std::error_code error;
    std::filesystem::remove(path, error);
    return error ? fail("cannot delete {}: {}", shown(path), error.message()) : Status();
}

bool same_file(const Path& a, const Path& b) { return !a.empty() && !b.empty() && resolved(a) == resolved(b); }

Status check_readable(const Path& path, std::uintmax_t largest) {
    if (const auto packed = path_inside_zip(path)) {
        const auto entry = find_in_zip(*packed);
        GABION_TRY(entry);
        return entry->size > largest ? too_large(path, largest) : Status();
    }
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (error) return failure("read", path, error.value());
    if (!std::filesystem::is_regular_file(status))
        return fail("cannot read {}{}", shown(path),
                    std::filesystem::is_directory(status) ? ": it is a folder" : ": it is not a file");
    if (!platform::may_read(path)) return failure("read", path);
    if (std::filesystem::file_size(path, error) > largest) return too_large(path, largest);
    return {};
}

Result<std::string> read_file(const Path& path, std::size_t largest) {
    GABION_TRY(check_readable(path, largest));
    if (const auto packed = path_inside_zip(path)) return read_from_zip(*packed);
    std::error_code error;
    const std::size_t size = std::min<std::uintmax_t>(largest, std::filesystem::file_size(path, error));
    const platform::FileHandle file = platform::open_to_read(path);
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
        return fail("cannot write {}{}", shown(path),
                    std::filesystem::is_directory(status) ? ": it is a folder" : ": it is not a file");
    }
    if (std::filesystem::exists(status) && !platform::may_write(target)) return failure("write", path);
    if (!platform::may_write(target.parent_path() / ".")) return failure("write", path);
    return {};
}

Status write_file(const Path& path, std::string_view bytes) {
    GABION_TRY(check_writable(path));
    platform::DraftFile draft(resolved(path));
    return draft.write(bytes) && draft.rename_over_target() ? Status() : failure("write", path);
}

Result<bool> write_new_file(const Path& path, std::string_view bytes) {
    if (std::error_code error; std::filesystem::exists(path, error)) return false;
    GABION_TRY(check_writable(path));
    platform::DraftFile draft(resolved(path));
    if (draft.write(bytes) && draft.rename_to_free_target()) return true;
    return errno == EEXIST ? Result<bool>(false) : failure("write", path);
}

Status AppendedFile::append(std::string_view bytes) {
    return file_ && platform::write_and_flush(file_, bytes) ? Status() : failure("write", path_);
}

}  // namespace gabion::files
