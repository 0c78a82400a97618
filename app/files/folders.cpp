#include "app/files/folders.hpp"

#include <algorithm>

#include "app/platform/standard_folders.hpp"

namespace gabion::files {

Path share_folder() {
    std::error_code error;
    const Path program = platform::program_folder();
    const Path installed = program.parent_path() / "share" / "gabion";
    const Path built = program / "share" / "gabion";
    return !std::filesystem::exists(built, error) && std::filesystem::exists(installed, error) ? installed : built;
}

Result<Path> player_folder(std::string_view name) { return platform::user_data_folder(name); }

Result<Path> config_folder() { return platform::user_config_folder(); }

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
    std::vector<Path> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        // Editors and spreadsheets keep their lock files beside the real ones.
        if (lowered(name).ends_with(extension) && !name.starts_with('.') && !name.starts_with("~$"))
            found.push_back(entry->path());
    }
    std::sort(found.begin(), found.end());
    return found;
}

}  // namespace gabion::files
