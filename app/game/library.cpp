#include "app/game/library.hpp"

#include "app/files/folders.hpp"
#include "app/files/games.hpp"
#include "app/files/mods.hpp"
#include "app/files/scene_file.hpp"
#include "app/files/shelves.hpp"

namespace gabion::game {
namespace {

std::vector<render::Offer> offers_on(files::Shelf shelf) {
    std::vector<render::Offer> offers;
    for (const files::Path& path : files::shelved(shelf)) offers.push_back({path.string(), files::title_of(path), ""});
    return offers;
}

}  // namespace

render::Offers gather_offers(const std::vector<std::string>& mods) {
    render::Offers offers{{}, {}, {}, offers_on(files::Shelf::saves), offers_on(files::Shelf::replays)};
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
