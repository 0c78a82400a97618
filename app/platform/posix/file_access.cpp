#include "app/platform/file_access.hpp"

#include <sys/file.h>
#include <unistd.h>

namespace gabion::platform {

FileHandle open_to_read(const std::filesystem::path& path) { return FileHandle(std::fopen(path.c_str(), "rbe")); }

FileHandle open_to_append(const std::filesystem::path& path) { return FileHandle(std::fopen(path.c_str(), "abe")); }

bool try_lock(const FileHandle& file) { return flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0; }

bool may_read(const std::filesystem::path& path) { return access(path.c_str(), R_OK) == 0; }

bool may_write(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

}  // namespace gabion::platform
