#include "app/files/shelves.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/chrono.h>

#include "app/files/folders.hpp"

namespace gabion::files {
namespace {

constexpr std::array<std::string_view, 3> kShelfFolders{"saves", "replays", "desyncs"};
constexpr std::array<std::string_view, 3> kShelfExtensions{".save", ".replay", ".txt"};

std::filesystem::file_time_type written_at(const Path& path) {
    std::error_code error;
    return std::filesystem::last_write_time(path, error);
}

}  // namespace

Result<Path> file_called(Shelf shelf, std::string_view name) {
    name = trimmed(name);
    if (name.size() > kLongestSaveName) return fail("a save's name is at most ", kLongestSaveName, " bytes");
    if (name != printable(name)) return fail("a save's name must be UTF-8 text, with no control characters");
    std::string stem;
    for (const char letter : name) {
        const bool unsafe = std::string_view(stem.empty() ? R"(/\%:*?"<>|.~-)" : R"(/\%:*?"<>|)").find(letter) !=
                            std::string_view::npos;
        stem += unsafe ? fmt::format("%{:02X}", +letter) : std::string(1, letter);
    }
    if (stem.empty()) return fail("a save needs a name");
    const auto which = static_cast<std::size_t>(shelf);
    return player_folder(kShelfFolders[which]).map([&](const Path& folder) {
        return folder / cat(stem, kShelfExtensions[which]);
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

Result<Path> shelve(Shelf shelf, std::string_view subject, std::string_view bytes) {
    const std::string name =
        fmt::format("{}, {:%Y-%m-%d %H.%M.%S}", shortened(printable(subject), 48), fmt::localtime(std::time(nullptr)));
    for (std::int32_t copy = 1;; ++copy) {
        auto path = file_called(shelf, copy == 1 ? name : cat(name, " (", copy, ')'));
        GABION_TRY(path);
        const auto is_written = write_new_file(*path, bytes);
        GABION_TRY(is_written);
        if (*is_written) return path;
    }
}

std::vector<Path> shelved(Shelf shelf) {
    const auto which = static_cast<std::size_t>(shelf);
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    for (const Path& path : files_in(player_folder(kShelfFolders[which]).value_or(""), kShelfExtensions[which]))
        dated.emplace_back(written_at(path), path);
    std::sort(dated.rbegin(), dated.rend());
    std::vector<Path> paths(dated.size());
    std::transform(dated.begin(), dated.end(), paths.begin(), [](const auto& each) { return each.second; });
    return paths;
}

}  // namespace gabion::files
