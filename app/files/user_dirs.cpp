#include "app/files/user_dirs.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/chrono.h>

#include "app/files/folders.hpp"
#include "app/platform/stopwatch.hpp"

namespace gabion::files {
namespace {

struct UserDirLayout {
    std::string_view folder;
    std::string_view extension;
};

UserDirLayout layout_of(UserDir dir) {
    switch (dir) {
        case UserDir::saves: return {"saves", ".save"};
        case UserDir::replays: return {"replays", ".replay"};
        case UserDir::desyncs: return {"desyncs", ".txt"};
        case UserDir::drafts: return {"drafts", ".toml"};
        case UserDir::logs: return {"logs", ".log"};
    }
    return {};
}

std::filesystem::file_time_type written_at(const Path& path) {
    std::error_code error;
    return std::filesystem::last_write_time(path, error);
}

}  // namespace

bool is_device_name(std::string_view name) {
    const std::string stem = lowered(trimmed(name.substr(0, name.find('.'))));
    const bool is_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
    return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

Result<Path> file_called(UserDir dir, std::string_view name) {
    name = trimmed(name);
    if (name.size() > kLongestSaveName) return fail("a save's name is at most {} bytes", kLongestSaveName);
    if (name != printable(name)) return fail("a save's name must be UTF-8 text, with no control characters");
    std::string stem;
    for (const char letter : name) {
        const bool unsafe = std::string_view(stem.empty() ? R"(/\%:*?"<>|.~-)" : R"(/\%:*?"<>|)").find(letter) !=
                            std::string_view::npos;
        stem +=
            unsafe || (stem.empty() && is_device_name(name)) ? fmt::format("%{:02X}", +letter) : std::string(1, letter);
    }
    if (stem.empty()) return fail("a save needs a name");
    const UserDirLayout layout = layout_of(dir);
    return player_folder(layout.folder).map([&](const Path& folder) {
        return folder / fmt::format("{}{}", stem, layout.extension);
    });
}

std::string title_of(const Path& path) {
    const std::string stem = path.stem().string();
    std::string title;
    for (std::size_t at = 0; at < stem.size(); ++at) {
        std::uint8_t letter = 0;
        const bool escaped = stem[at] == '%' && at + 2 < stem.size() &&
                             std::from_chars(&stem[at + 1], &stem[at + 3], letter, 16).ptr == &stem[at + 3];
        title += escaped ? static_cast<char>(letter) : stem[at];
        at += escaped ? 2 : 0;
    }
    return printable(title);
}

Result<Path> write_new_user_file(UserDir dir, std::string_view subject, std::string_view bytes) {
    const std::string name = fmt::format("{}, {:%Y-%m-%d %H.%M.%S}", shortened(printable(subject), 48),
                                         platform::local_time(std::time(nullptr)));
    for (std::int32_t copy = 1;; ++copy) {
        auto path = file_called(dir, copy == 1 ? name : fmt::format("{} ({})", name, copy));
        GABION_TRY(path);
        const auto is_written = write_new_file(*path, bytes);
        GABION_TRY(is_written);
        if (*is_written) return path;
    }
}

std::vector<Path> list_user_files(UserDir dir) {
    const UserDirLayout layout = layout_of(dir);
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    for (const Path& path : files_in(player_folder(layout.folder).value_or(""), layout.extension))
        dated.emplace_back(written_at(path), path);
    std::sort(dated.rbegin(), dated.rend());
    std::vector<Path> paths(dated.size());
    std::transform(dated.begin(), dated.end(), paths.begin(), [](const auto& each) { return each.second; });
    return paths;
}

}  // namespace gabion::files
