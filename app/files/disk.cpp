#include "app/files/disk.hpp"

#include <array>
#include <cerrno>

#include <unistd.h>

namespace gabion::files {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
constexpr std::uintmax_t kLargestFile = std::uintmax_t{1} << 30U;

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

}  // namespace

std::string shown(const Path& path) { return printable(path.string()); }

bool same_file(const Path& a, const Path& b) { return !a.empty() && !b.empty() && resolved(a) == resolved(b); }

Result<std::string> read_file(const Path& path) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (error) return failure("read", path, error.value());
    if (!std::filesystem::is_regular_file(status))
        return fail("cannot read ", shown(path),
                    std::filesystem::is_directory(status) ? ": it is a folder" : ": it is not a file");
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (size > kLargestFile) return fail("cannot read ", shown(path), ": it is larger than 1 GB");
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) return failure("read", path);
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) return failure("read", path);
    return bytes;
}

Result<std::string> read_password(const Path& path) {
    if (path.empty()) return std::string();
    const auto text = read_file(path);
    GABION_TRY(text);
    std::string line = text->substr(0, text->find_first_of("\r\n"));
    if (line.empty()) return fail("the first line of ", shown(path), " is empty, and should be the password");
    return line;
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
    const Path target = resolved(path);
    const Path draft = target.parent_path() / cat(".gabion-", gettid(), ".tmp");
    const File file(std::fopen(draft.c_str(), "wb"), std::fclose);
    if (file && put(file.get(), bytes) && fsync(fileno(file.get())) == 0 &&
        std::rename(draft.c_str(), target.c_str()) == 0)
        return {};
    const int cause = errno;
    std::remove(draft.c_str());
    return failure("write", path, cause);
}

Status GrowingFile::append(std::string_view bytes) {
    if (bytes.empty()) return {};
    if (file_) return put(file_.get(), bytes) ? Status() : failure("write", path_);
    GABION_TRY(write_file(path_, bytes));
    file_.reset(std::fopen(path_.c_str(), "ab"));
    return file_ ? Status() : failure("write", path_);
}

}  // namespace gabion::files
