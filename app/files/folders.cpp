#include "app/files/folders.hpp"

#include <algorithm>
#include <cstdlib>

namespace gabion::files {
namespace {

Path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && Path(value).is_absolute() ? Path(value) : Path();
}

Result<Path> xdg_folder(const char* variable, const Path& usual, std::string_view name) {
    Path root = from_environment(variable);
    if (root.empty() && from_environment("HOME").empty())
        return fail("neither ", variable, " nor HOME is set, so there is nowhere to keep ",
                    name.empty() ? "settings" : name);
    if (root.empty()) root = from_environment("HOME") / usual;
    const Path folder = name.empty() ? root / "gabion" : root / "gabion" / name;
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return fail("cannot make the folder ", shown(folder), ": ", error.message());
    return folder;
}

}  // namespace

Path share_folder() {
    std::error_code error;
    const Path program = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    const Path installed = program.parent_path() / "share" / "gabion";
    const Path built = program / "share" / "gabion";
    return !std::filesystem::exists(built, error) && std::filesystem::exists(installed, error) ? installed : built;
}

Result<Path> player_folder(std::string_view name) { return xdg_folder("XDG_DATA_HOME", ".local/share", name); }

Result<Path> config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config", ""); }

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
