#include "app/game/library.hpp"

#include <fmt/chrono.h>
#include <sys/stat.h>

#include "app/files/folders.hpp"
#include "app/files/games.hpp"
#include "app/files/mod_check.hpp"
#include "app/files/scene_file.hpp"
#include "app/files/shelves.hpp"
#include "render/ui/wording.hpp"
#include "sim/persist/container.hpp"

namespace gabion::game {
namespace {

Status check_shelved(files::Shelf shelf, const files::Path& path) {
    if (shelf == files::Shelf::saves)
        return files::read_file(path, files::kLargestSaveFile).and_then([](const std::string& bytes) {
            return persist::check_save(bytes).map([](const persist::Header& /*sound*/) {});
        });
    return persist::read_header(files::first_bytes(path, persist::Header::kSize), persist::FileKind::replay)
        .map([](const persist::Header& /*sound*/) {});
}

std::vector<render::Offer> offers_on(files::Shelf shelf) {
    std::vector<render::Offer> offers;
    for (const files::Path& path : files::shelved(shelf)) {
        const Status sound = check_shelved(shelf, path);
        struct stat facts {};
        stat(path.c_str(), &facts);
        offers.push_back(
            {path.string(), files::title_of(path),
             sound ? fmt::format("{:%d %b %H:%M}, {} KB", fmt::localtime(facts.st_mtime), (facts.st_size + 1023) / 1024)
                   : render::capitalised(sound.error()) + '.'});
        offers.back().is_broken = !sound;
    }
    return offers;
}

void offer_scenarios(const files::Content& folders, const Rules& rules, render::Offers& offers) {
    std::ptrdiff_t leading = 0;
    for (const auto& [id, path] : files::list_scenarios(folders)) {
        const auto setup =
            files::read_file(path, files::kLargestScenarioFile).and_then([&, &id = id](const std::string& text) {
                return files::parse_scene(text, id, rules);
            });
        render::Offer offer{id, id, setup ? setup->scenario.briefing : setup.error()};
        offer.is_broken = !setup;
        if (setup) {
            if (!setup->scenario.name.empty()) offer.title = setup->scenario.name;
            offer.mirrored = setup->mirrored;
            offer.teaches = !setup->scenario.lessons.empty();
            offer.size = setup->drawing.cells.empty() ? setup->size : 0;
            if (setup->map) offer.terrain = rules[setup->map].id;
        }
        // Lessons come first, and then games that can be won.
        const bool leads = offer.teaches || (setup && setup->scenario.victory != Victory::none);
        offers.scenarios.insert(offer.teaches ? offers.scenarios.begin()
                                : leads       ? offers.scenarios.begin() + leading
                                              : offers.scenarios.end(),
                                offer);
        leading += leads ? 1 : 0;
    }
}

}  // namespace

render::Offers gather_offers(const std::vector<std::string>& mods) {
    render::Offers offers;
    offers.saves = offers_on(files::Shelf::saves);
    offers.replays = offers_on(files::Shelf::replays);
    offers.mods_folder = files::shown(files::player_folder("mods").value_or(""));
    for (const files::Path& folder : files::installed_mods()) {
        const files::Manifest manifest =
            files::read_manifest(files::list_mod(folder)).value_or(files::Manifest{files::shown(folder.filename())});
        offers.mods.push_back(
            {files::folder_name(folder), cat(manifest.name, ' ', manifest.version), manifest.description});
    }
    const auto folders = files::find_content(mods);
    if (!folders) offers.problems.push_back({"mods", 0, "", folders.error()});
    if (folders && !mods.empty()) offers.problems = files::check_content(*folders);
    auto rules = folders.and_then(files::read_rules);
    if (!rules) return offers;
    offer_scenarios(*folders, *rules, offers);
    for (const MapDef& map : rules->maps.rows) offers.terrains.push_back({map.id, map.name, map.description});
    for (const DifficultyDef& each : rules->difficulties.rows)
        offers.difficulties.push_back({each.id, each.name, each.description});
    offers.rules = std::move(*rules);
    return offers;
}

}  // namespace gabion::game
