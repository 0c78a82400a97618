#include "app/platform/file_access.hpp"

#include <io.h>
#include <windows.h>

namespace gabion::platform {

FileHandle open_to_read(const std::filesystem::path& path) { return FileHandle(_wfopen(path.c_str(), L"rb")); }

FileHandle open_to_append(const std::filesystem::path& path) { return FileHandle(_wfopen(path.c_str(), L"ab")); }

bool try_lock(const FileHandle& file) {
    // A lock here keeps others from reading what it covers, so it covers one byte far past the end.
    OVERLAPPED place{};
    place.OffsetHigh = INT32_MAX;
    return LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file.get()))),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) != 0;
}

bool may_read(const std::filesystem::path& path) { return _waccess(path.c_str(), R_OK) == 0; }

bool may_write(const std::filesystem::path& path) {
    // A folder's read-only mark means only that it has an icon of its own.
    std::error_code error;
    return std::filesystem::is_directory(path, error) || _waccess(path.c_str(), W_OK) == 0;
}

}  // namespace gabion::platform
