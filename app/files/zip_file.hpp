// Zip files. One is read where it lies, as if it were a folder, and is never unpacked onto the disk.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "app/files/disk.hpp"

namespace gabion::files {

struct ZipEntry {
    std::uint64_t index = 0;
    std::size_t size = 0;
};

/// Its files, by their paths within it, with / between the parts.
using ZipIndex = std::map<std::string, ZipEntry, std::less<>>;

/// A path that leads to a zip or into one.
struct ZipPath {
    Path zip;
    /// Empty for the zip itself.
    std::string inner;
};

[[nodiscard]] bool is_zip(const Path& path);
[[nodiscard]] std::optional<ZipPath> split_at_zip(const Path& path);

/// It fails for a zip that is corrupt, passes a limit, or has an entry that is a link or leads outside it. Every entry
/// is tried, and the answer is remembered until the file changes.
[[nodiscard]] Result<std::shared_ptr<const ZipIndex>> index_zip(const Path& zip);
[[nodiscard]] Result<ZipEntry> find_in_zip(const ZipPath& path);
[[nodiscard]] Result<std::string> read_from_zip(const ZipPath& path);

/// Takes each file's bytes by its path. The same files always give the same zip.
[[nodiscard]] Result<std::string> make_zip(const std::map<std::string, std::string>& files);

}  // namespace gabion::files
