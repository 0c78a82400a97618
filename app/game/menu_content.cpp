#include "app/game/menu_content.hpp"

#include "app/files/campaigns.hpp"
#include "app/files/folders.hpp"
#include "app/files/games.hpp"
#include "app/files/mod_check.hpp"
namespace gabion::game {
namespace {

void list_scenarios(const files::Content& folders, const Rules& rules, render::MenuContent& content) {
    std::ptrdiff_t leading = 0;
    for (const files::ListedScenario& listed : files::list_scenarios(folders)) {
        if (listed.is_mission) continue;
        const auto setup = files::read_scenario(listed, rules);
        render::MenuEntry entry{listed.id, listed.id, setup ? setup->scenario.briefing : setup.error()};
        entry.is_broken = !setup;
        if (setup) {
            if (!setup->scenario.name.empty()) entry.title = setup->scenario.name;
            entry.mirrored = setup->mirrored;
            entry.is_tutorial = !setup->scenario.lessons.empty();
            entry.size = setup->drawing.cells.empty() ? setup->size : 0;
            if (setup->map) entry.terrain = (setup->own_rules ? *setup->own_rules : rules)[setup->map].id;
        }
        // Lessons come first, and then games that can be won.
        const bool leads = entry.is_tutorial ||
                           (setup && (setup->scenario.victory != Victory::none || !setup->script.objectives.empty()));
        content.scenarios.insert(entry.is_tutorial ? content.scenarios.begin()
                                 : leads           ? content.scenarios.begin() + leading
                                                   : content.scenarios.end(),
                                 entry);
        leading += leads ? 1 : 0;
    }
}

void list_campaigns(const files::Content& folders, const Rules& rules, render::MenuContent& content) {
    Problems reported_by_check;
    for (const files::Campaign& campaign : files::read_campaigns(folders, reported_by_check)) {
        render::MenuCampaign& listed =
            content.campaigns.emplace_back(render::MenuCampaign{campaign.name, campaign.description});
        for (const files::ListedScenario& mission : campaign.missions) {
            const auto setup = files::read_scenario(mission, rules);
            if (listed.won == listed.missions.size() && !files::kept_win(campaign, listed.won).empty()) ++listed.won;
            listed.missions.push_back({mission.id,
                                       setup && !setup->scenario.name.empty() ? setup->scenario.name : mission.id,
                                       setup ? setup->scenario.briefing : setup.error(), !setup});
        }
    }
}

}  // namespace

render::MenuContent load_menu_content(const std::vector<std::string>& mods) {
    render::MenuContent content;

    const auto folders = files::find_content(mods);
    if (!folders) content.problems.push_back({"mods", 0, "", folders.error()});
    if (folders && !mods.empty()) content.problems = files::check_content(*folders);
    auto rules = folders.and_then(files::read_rules);
    if (!rules) return content;
    list_scenarios(*folders, *rules, content);
    list_campaigns(*folders, *rules, content);
    for (const MapDef& map : rules->maps.rows) content.terrains.push_back({map.id, map.name, map.description});
    for (const DifficultyDef& each : rules->difficulties.rows)
        content.difficulties.push_back({each.id, each.name, each.description});
    content.rules = std::move(*rules);
    return content;
}

}  // namespace gabion::game
