#include "app/files/campaigns.hpp"

#include "app/files/folders.hpp"
#include "app/files/toml_reader.hpp"

namespace gabion::files {
namespace {

Campaign read_campaign(const toml::table& file, const std::string& id, const FilesById& scenarios) {
    constexpr std::size_t kMostMissions = 100;
    TomlReader top({file, "campaign"});
    Campaign campaign{id, id};
    if (const auto name = top.find("name")) campaign.name = printable(name->text(kLongestTitle));
    if (const auto description = top.find("description")) campaign.description = printable_lines(description->text());
    const TomlValue missions = top.need("missions");
    if (missions.items().empty() || missions.items().size() > kMostMissions)
        missions.refuse(fmt::format("the ids of from 1 to {} scenarios", kMostMissions));
    for (const TomlValue& mission : missions.items()) {
        const std::string name = lowered(trimmed(mission.text(kLongestTitle)));
        if (!scenarios.contains(name))
            throw TomlFault(mission.node, fmt::format("there is no scenario {}{}", in_quotes(name),
                                                      did_you_mean(name, ids_of(scenarios))));
        campaign.missions.push_back({fmt::format("{}/{}", id, campaign.missions.size() + 1), scenarios.at(name), true});
    }
    top.refuse_other_keys();
    return campaign;
}

struct MissionPlace {
    Campaign campaign;
    /// From 0.
    std::size_t position = 0;
};

std::optional<MissionPlace> find_mission(const Content& content, std::string_view mission) {
    Problems reported_by_check;
    for (const Campaign& campaign : read_campaigns(content, reported_by_check)) {
        for (std::size_t position = 0; position < campaign.missions.size(); ++position) {
            if (campaign.missions[position].id == mission) return MissionPlace{campaign, position};
        }
    }
    return std::nullopt;
}

Result<Path> progress_file(const Campaign& campaign, std::size_t position) {
    return player_folder("campaigns").map([&](const Path& folder) {
        return folder / fmt::format("{}.{}.save", campaign.id, position + 1);
    });
}

}  // namespace

std::vector<Campaign> read_campaigns(const Content& content, Problems& problems) {
    const FilesById scenarios = files_in_use(content, &ModFolder::scenarios);
    std::vector<Campaign> campaigns;
    for (const auto& entry : files_in_use(content, &ModFolder::campaigns)) {
        const std::string name = shown(entry.second);
        const auto text = read_file(entry.second, kLargestSmallFile);
        const auto read = [&](const toml::table& file) { return read_campaign(file, entry.first, scenarios); };
        auto campaign = text ? read_toml(*text, name, read) : tl::unexpected(Problem{name, 0, "", text.error()});
        if (campaign)
            campaigns.push_back(std::move(*campaign));
        else
            note(problems, campaign.error());
    }
    return campaigns;
}

Path kept_win(const Campaign& campaign, std::size_t position) {
    const Path path = progress_file(campaign, position).value_or("");
    std::error_code error;
    return std::filesystem::exists(path, error) ? path : Path();
}

Path win_before(const Content& content, std::string_view mission) {
    const auto found = find_mission(content, mission);
    return found && found->position > 0 ? kept_win(found->campaign, found->position - 1) : Path();
}

std::set<std::string> locked_missions(const Content& content) {
    Problems reported_by_check;
    std::set<std::string> locked;
    for (const Campaign& campaign : read_campaigns(content, reported_by_check)) {
        for (std::size_t position = 1; position < campaign.missions.size(); ++position) {
            if (kept_win(campaign, position - 1).empty()) locked.insert(campaign.missions[position].id);
        }
    }
    return locked;
}

std::string mission_after(const Content& content, std::string_view mission) {
    const auto found = find_mission(content, mission);
    const bool has_next = found && found->position + 1 < found->campaign.missions.size();
    return has_next ? found->campaign.missions[found->position + 1].id : "";
}

Status keep_win(const Content& content, const Game& game, bool is_guest) {
    const auto found = find_mission(content, game.world.scenario.source.scenario);
    if (!found || game.world.colony(kFirstSide).outcome != Outcome::won) return {};
    if (is_guest && !kept_win(found->campaign, found->position).empty()) return {};
    const auto path = progress_file(found->campaign, found->position);
    GABION_TRY(path);
    return persist::write_save(game, {}).and_then([&](const std::string& bytes) { return write_file(*path, bytes); });
}

}  // namespace gabion::files
