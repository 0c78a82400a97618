#include "app/game/library.hpp"

#include <fmt/chrono.h>

#include "app/files/folders.hpp"
#include "app/files/games.hpp"
#include "app/files/mods.hpp"
#include "app/files/scene_file.hpp"

namespace gabion::game {
namespace {

Result<files::Path> folder_of(Shelf shelf) { return files::player_folder(shelf == Shelf::saves ? "saves" : "replays"); }
std::string_view extension_of(Shelf shelf) { return shelf == Shelf::saves ? ".save" : ".replay"; }

std::vector<render::Offer> shelved(Shelf shelf) {
    std::vector<std::pair<std::filesystem::file_time_type, files::Path>> dated;
    for (const files::Path& path : files::files_in(folder_of(shelf).value_or(""), extension_of(shelf))) {
        std::error_code error;
        dated.emplace_back(std::filesystem::last_write_time(path, error), path);
    }
    std::sort(dated.rbegin(), dated.rend());
    std::vector<render::Offer> offers;
    offers.reserve(dated.size());
    for (const auto& [time, path] : dated) offers.push_back({path.string(), files::shown(path.stem()), ""});
    return offers;
}

}  // namespace

Result<files::Path> file_called(Shelf shelf, std::string_view name) {
    return folder_of(shelf).map([&](const files::Path& folder) { return folder / cat(name, extension_of(shelf)); });
}

Result<files::Path> new_file(Shelf shelf) {
    const std::string stamp = fmt::format("{:%Y-%m-%d %H.%M.%S}", fmt::localtime(std::time(nullptr)));
    std::error_code error;
    for (std::int32_t copy = 1;; ++copy) {
        auto path = file_called(shelf, copy == 1 ? stamp : cat(stamp, " (", copy, ')'));
        if (!path || !std::filesystem::exists(*path, error)) return path;
    }
}

render::Offers gather_offers(const std::vector<std::string>& mods) {
    render::Offers offers{{}, {}, {}, shelved(Shelf::saves), shelved(Shelf::replays)};
    const auto folders = files::content_folders(mods).value_or(std::vector<files::Path>());
    const auto rules = files::read_rules(folders);
    std::ptrdiff_t winnable = 0;
    for (const auto& [id, path] : files::list_scenarios(folders)) {
        const auto setup =
            files::read_file(path).and_then([&, &id = id](const std::string& text) -> Result<scenario::Setup> {
                GABION_TRY(rules);
                return files::parse_scene(text, id, *rules);
            });
        const render::Offer offer{id, setup && !setup->scenario.name.empty() ? setup->scenario.name : id,
                                  setup ? setup->scenario.briefing : setup.error(), setup && setup->mirrored};
        // Games that can be won come first.
        offers.scenarios.insert(setup && setup->scenario.victory != Victory::none
                                    ? offers.scenarios.begin() + winnable++
                                    : offers.scenarios.end(),
                                offer);
    }
    for (const MapDef& map : rules ? rules->maps.rows : std::vector<MapDef>())
        offers.terrains.push_back({map.id, map.name, map.description});
    for (const DifficultyDef& each : rules ? rules->difficulties.rows : std::vector<DifficultyDef>())
        offers.difficulties.push_back({each.id, each.name, each.description});
    return offers;
}

std::vector<files::Path> sprite_files(const std::vector<std::string>& mods) {
    std::vector<files::Path> pictures = files::files_in(files::share_folder() / "sprites", ".png");
    for (const files::Path& folder : files::content_folders(mods).value_or(std::vector<files::Path>())) {
        for (const files::Path& picture : files::files_in(folder / "sprites", ".png")) pictures.push_back(picture);
    }
    return pictures;
}

}  // namespace gabion::game
