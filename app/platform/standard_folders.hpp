// Where the system keeps this program, and where it wants a user's data and settings.
#pragma once

#include <filesystem>
#include <string_view>

#include "sim/core/result.hpp"

namespace gabion::platform {

[[nodiscard]] std::filesystem::path program_folder();
// These make the folder if it is missing, closed to other accounts.
[[nodiscard]] Result<std::filesystem::path> user_data_folder(std::string_view name);
[[nodiscard]] Result<std::filesystem::path> user_config_folder();
[[nodiscard]] Result<std::filesystem::path> user_cache_folder(std::string_view name);
/// Where a browser usually puts what it fetches. It may not exist.
[[nodiscard]] std::filesystem::path downloads_folder();

}  // namespace gabion::platform
