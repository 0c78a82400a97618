#include "app/game/menu_content.hpp"

#include <fmt/chrono.h>

#include "app/files/folders.hpp"
#include "app/files/games.hpp"
#include "app/files/mod_check.hpp"
#include "app/files/scene_file.hpp"
#include "app/files/user_dirs.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/persist/container.hpp"

namespace gabion::game {
namespace {

Status check_user_file(files::UserDir dir, const files::Path& path) {
    if (dir == files::UserDir::saves)
        return files::read_file(path, files::kLargestSaveFile).and_then([](const std::string& bytes) {
            return persist::check_save(bytes).map([](const persist::Header& /*header*/) {});
        });
    return persist::read_header(files::first_bytes(path, persist::Header::kSize), persist::FileKind::replay)
        .map([](const persist::Header& /*header*/) {});
}

std::string date_and_size(const files::Path& path) {
    std::error_code ignored;
    const auto written = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(path, ignored));
    const std::time_t time = std::chrono::system_clock::to_time_t(std::chrono::floor<std::chrono::seconds>(written));
    const std::uintmax_t bytes = std::filesystem::file_size(path, ignored);
    return fmt::format("{:%d %b %H:%M}, {} KB", fmt::localtime(time), (bytes + 1023) / 1024);
}
std::vector<render::MenuEntry> list_files(files::UserDir dir) {
    std::vector<render::MenuEntry> entries;
    for (const files::Path& path : files::list_user_files(dir)) {
        const Status valid = check_user_file(dir, path);
        entries.push_back({.source = path.string(),
                           .title = files::title_of(path),
                           .detail = valid ? date_and_size(path) : render::capitalised(valid.error()) + '.',
                           .is_broken = !valid});
    }
    return entries;
}

void list_scenarios(const files::Content& folders, const Rules& rules, render::MenuContent& content) {
    std::ptrdiff_t leading = 0;
    for (const auto& [id, path] : files::list_scenarios(folders)) {
        const auto setup = files::read_file(path, files::kLargestScenarioFile).and_then([&](const std::string& text) {
            return files::parse_scene(text, id, rules);
        });
        render::MenuEntry entry{id, id, setup ? setup->scenario.briefing : setup.error()};
        entry.is_broken = !setup;
        if (setup) {
            if (!setup->scenario.name.empty()) entry.title = setup->scenario.name;
            entry.mirrored = setup->mirrored;
            entry.is_tutorial = !setup->scenario.lessons.empty();
            entry.size = setup->drawing.cells.empty() ? setup->size : 0;
            if (setup->map) entry.terrain = rules[setup->map].id;
        }
        // Lessons come first, and then games that can be won.
        const bool leads = entry.is_tutorial || (setup && setup->scenario.victory != Victory::none);
        content.scenarios.insert(entry.is_tutorial ? content.scenarios.begin()
                                 : leads           ? content.scenarios.begin() + leading
                                                   : content.scenarios.end(),
                                 entry);
        leading += leads ? 1 : 0;
    }
}

}  // namespace

render::MenuContent load_menu_content(const std::vector<std::string>& mods) {
    render::MenuContent content;
    content.saves = list_files(files::UserDir::saves);
    content.replays = list_files(files::UserDir::replays);
    content.mods_folder = files::shown(files::player_folder("mods").value_or(""));
    for (const files::Path& folder : files::installed_mods()) {
        const files::Manifest manifest =
            files::read_manifest(files::list_mod(folder)).value_or(files::Manifest{files::shown(folder.filename())});
        content.mods.push_back(
            {files::folder_name(folder), fmt::format("{} {}", manifest.name, manifest.version), manifest.description});
    }
    const auto folders = files::find_content(mods);
    if (!folders) content.problems.push_back({"mods", 0, "", folders.error()});
    if (folders && !mods.empty()) content.problems = files::check_content(*folders);
    auto rules = folders.and_then(files::read_rules);
    if (!rules) return content;
    list_scenarios(*folders, *rules, content);
    for (const MapDef& map : rules->maps.rows) content.terrains.push_back({map.id, map.name, map.description});
    for (const DifficultyDef& each : rules->difficulties.rows)
        content.difficulties.push_back({each.id, each.name, each.description});
    content.rules = std::move(*rules);
    return content;
}

}  // namespace gabion::game
