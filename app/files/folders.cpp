#include "app/files/folders.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include <sys/stat.h>

namespace gabion::files {
namespace {

Path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && Path(value).is_absolute() ? Path(value) : Path();
}

/// Whatever it makes is closed to other accounts, since replays hold chat and seats hold tokens.
Status make_private_folders(const Path& folder) {
    if (std::error_code error; std::filesystem::is_directory(folder, error)) return {};
    GABION_TRY(make_private_folders(folder.parent_path()));
    if (std::error_code error;
        mkdir(folder.c_str(), S_IRWXU) == 0 || (errno == EEXIST && std::filesystem::is_directory(folder, error)))
        return {};
    return fail("cannot make the folder ", shown(folder), ": ", std::generic_category().message(errno));
}

/// A folder that is open for all to read was made so by the umask, and not by the player's choice.
void close_to_others(const Path& folder) {
    using std::filesystem::perms;
    std::error_code error;
    if ((std::filesystem::status(folder, error).permissions() & perms::others_all) ==
        (perms::others_read | perms::others_exec))
        std::filesystem::permissions(folder, perms::group_all | perms::others_all,
                                     std::filesystem::perm_options::remove, error);
}
Result<Path> xdg_folder(const char* variable, const Path& usual, std::string_view name) {
    Path root = from_environment(variable);
    if (root.empty() && from_environment("HOME").empty())
        return fail("neither ", variable, " nor HOME is set, so there is nowhere to keep ",
                    name.empty() ? "settings" : name);
    if (root.empty()) root = from_environment("HOME") / usual;
    const Path folder = name.empty() ? root / "gabion" : root / "gabion" / name;
    GABION_TRY(make_private_folders(folder));
    close_to_others(root / "gabion");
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
