#include "render/ui/menus/campaign_page.hpp"

#include "render/ui/widgets/widgets.hpp"

namespace gabion::render {

std::optional<MenuChoice> CampaignPage::show(const MenuContent& content, Identity& identity) {
    std::vector<std::string> titles;
    titles.reserve(content.campaigns.size());
    for (const MenuCampaign& each : content.campaigns) titles.push_back(each.title);
    if (titles.empty()) return std::nullopt;
    if (const auto picked = titles.size() > 1 ? choice_buttons(titles, campaign_) : std::nullopt) {
        campaign_ = *picked;
        mission_.reset();
    }
    const MenuCampaign& campaign = content.campaigns[std::min(campaign_, titles.size() - 1)];
    show_text(campaign.title, kAccent, Font::heading);
    show_text(campaign.description, kFaintText);
    ImGui::Separator();
    const std::size_t open = std::min(campaign.won + 1, campaign.missions.size());
    const std::size_t chosen = std::min(mission_.value_or(open - 1), open - 1);
    const float height = ImGui::GetContentRegionAvail().y - 4 * ImGui::GetFrameHeightWithSpacing();
    ImGui::BeginChild("missions", {scaled(220), height});
    for (std::size_t each = 0; each < campaign.missions.size(); ++each) {
        const std::string title = each < open ? campaign.missions[each].title : "…";
        if (button(fmt::format("{}. {}{}", each + 1, title, each < campaign.won ? " (won)" : ""), -1, each == chosen) &&
            each < open)
            mission_ = each;
        if (each >= open) tooltip("Win the mission before it first.");
    }
    ImGui::EndChild();
    ImGui::SameLine();
    const MenuEntry& mission = campaign.missions[chosen];
    ImGui::BeginChild("briefing", {0, height});
    show_text(mission.detail, mission.is_broken ? kDanger : kText);
    ImGui::EndChild();

    row_label("Difficulty");
    MenuChoice choice{MenuChoice::Kind::play, mission.source};
    for (const MenuEntry& each : content.difficulties) {
        if (button(each.title, 80, each.source == difficulty_)) difficulty_ = each.source;
        if (each.source == difficulty_) choice.difficulty = difficulty_;
        ImGui::SameLine();
    }
    ImGui::NewLine();
    const bool plays = button("Play", 150, true);
    ImGui::SameLine();
    if (button("Host for friends", 150)) choice.kind = MenuChoice::Kind::host;
    tooltip("Host for friends", "You share the squad, and each of you keeps the progress.");
    show_identity(identity);
    if (!plays && choice.kind != MenuChoice::Kind::host) return std::nullopt;
    mission_.reset();
    return choice;
}

}  // namespace gabion::render
