#include "app/files/folders.hpp"

#include <algorithm>
#include <set>

#include "app/files/zip_file.hpp"
#include "app/platform/standard_folders.hpp"

namespace gabion::files {

namespace {

/// Its files and folders. A zip need not list its folders, so they are read off the files' paths.
std::set<Path> entries_in_zip(const ZipPath& folder) {
    std::set<Path> entries;
    const auto index = index_zip(folder.zip);
    if (!index) return entries;
    const std::string start = folder.inner.empty() ? "" : folder.inner + '/';
    for (auto entry = (*index)->lower_bound(start); entry != (*index)->end() && entry->first.starts_with(start);
         ++entry)
        entries.insert(folder.zip / entry->first.substr(0, entry->first.find('/', start.size())));
    return entries;
}

std::set<Path> entries_on_disk(const Path& folder) {
    std::set<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        entries.insert(entry->path());
    return entries;
}

}  // namespace

Path share_folder() {
    std::error_code error;
    const Path program = platform::program_folder();
    const Path installed = program.parent_path() / "share" / "gabion";
    const Path built = program / "share" / "gabion";
    return !std::filesystem::exists(built, error) && std::filesystem::exists(installed, error) ? installed : built;
}

Result<Path> player_folder(std::string_view name) { return platform::user_data_folder(name); }

Result<Path> config_folder() { return platform::user_config_folder(); }

bool is_folder(const Path& path) {
    if (const auto packed = split_at_zip(path)) return packed->inner.empty() || !entries_in_zip(*packed).empty();
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
    const auto packed = split_at_zip(folder);
    std::vector<Path> found;
    for (const Path& entry : packed ? entries_in_zip(*packed) : entries_on_disk(folder)) {
        const std::string name = entry.filename().string();
        // Editors and spreadsheets keep their lock files beside the real ones.
        if (lowered(name).ends_with(extension) && !name.starts_with('.') && !name.starts_with("~$"))
            found.push_back(entry);
    }
    return found;
}

}  // namespace gabion::files
