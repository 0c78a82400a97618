#include "app/platform/standard_folders.hpp"

#include <shlobj.h>
#include <windows.h>

#include "sim/core/text.hpp"

namespace gabion::platform {
namespace {

/// Empty if the account has no such folder.
std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    const std::filesystem::path folder =
        SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name)) ? name : L"";
    CoTaskMemFree(name);
    return folder;
}

/// An account's own folders are closed to others already.
Result<std::filesystem::path> own_folder(const KNOWNFOLDERID& id, std::string_view name) {
    const std::filesystem::path root = known_folder(id);
    if (root.empty()) return fail("Windows names no folder in which to keep {}", name.empty() ? "settings" : name);
    const std::filesystem::path folder = name.empty() ? root / "Gabion" : root / "Gabion" / name;
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return fail("cannot make the folder {}: {}", printable(folder.string()), error.message());
    return folder;
}

}  // namespace

std::filesystem::path program_folder() {
    std::wstring name(UINT16_MAX / 2, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return std::filesystem::path(name).parent_path();
}

Result<std::filesystem::path> user_data_folder(std::string_view name) { return own_folder(FOLDERID_SavedGames, name); }

Result<std::filesystem::path> user_config_folder() { return own_folder(FOLDERID_RoamingAppData, ""); }

Result<std::filesystem::path> user_cache_folder(std::string_view name) {
    return own_folder(FOLDERID_LocalAppData, name);
}

std::filesystem::path downloads_folder() { return known_folder(FOLDERID_Downloads); }

}  // namespace gabion::platform
