#include "app/platform/standard_folders.hpp"

#include <cerrno>
#include <cstdlib>

#include <sys/stat.h>

namespace gabion::platform {
namespace {

std::filesystem::path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && std::filesystem::path(value).is_absolute() ? std::filesystem::path(value)
                                                                          : std::filesystem::path();
}

/// Whatever it makes is closed to other accounts, since replays hold chat and seats hold tokens.
Status make_private_folders(const std::filesystem::path& folder) {
    if (std::error_code error; std::filesystem::is_directory(folder, error)) return {};
    GABION_TRY(make_private_folders(folder.parent_path()));
    if (std::error_code error;
        mkdir(folder.c_str(), S_IRWXU) == 0 || (errno == EEXIST && std::filesystem::is_directory(folder, error)))
        return {};
    return fail("cannot make the folder {}: {}", printable(folder.string()), std::generic_category().message(errno));
}

/// A folder that is open for all to read was made so by the umask, and not by the player's choice.
void close_to_others(const std::filesystem::path& folder) {
    using std::filesystem::perms;
    std::error_code error;
    if ((std::filesystem::status(folder, error).permissions() & perms::others_all) ==
        (perms::others_read | perms::others_exec))
        std::filesystem::permissions(folder, perms::group_all | perms::others_all,
                                     std::filesystem::perm_options::remove, error);
}

Result<std::filesystem::path> xdg_folder(const char* variable, const std::filesystem::path& usual,
                                         std::string_view name) {
    std::filesystem::path root = from_environment(variable);
    if (root.empty() && from_environment("HOME").empty())
        return fail("neither {} nor HOME is set, so there is nowhere to keep {}", variable,
                    name.empty() ? "settings" : name);
    if (root.empty()) root = from_environment("HOME") / usual;
    std::filesystem::path folder = name.empty() ? root / "gabion" : root / "gabion" / name;
    GABION_TRY(make_private_folders(folder));
    close_to_others(root / "gabion");
    return folder;
}

}  // namespace

std::filesystem::path program_folder() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
}

Result<std::filesystem::path> user_data_folder(std::string_view name) {
    return xdg_folder("XDG_DATA_HOME", ".local/share", name);
}

Result<std::filesystem::path> user_config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config", ""); }

Result<std::filesystem::path> user_cache_folder(std::string_view name) {
    return xdg_folder("XDG_CACHE_HOME", ".cache", name);
}

std::filesystem::path downloads_folder() { return from_environment("HOME") / "Downloads"; }

}  // namespace gabion::platform
