#include "render/ui/menus/main_menu.hpp"

#include "render/ui/menus/mods_page.hpp"
#include "render/ui/widgets/widgets.hpp"

namespace gabion::render {

std::optional<MenuChoice> MainMenu::show_join(const MenuContent& content) {
    show_identity(identity_);
    row_label("Address");
    const bool entered = text_field("##address", address_, 255, "Name or number, and :PORT");
    MenuChoice choice{.kind = MenuChoice::Kind::join, .source = address_};
    const bool chosen = button("Join", 150, true) || entered;
    ImGui::SameLine();
    choice.spectate = button("Watch", 150);
    ImGui::Separator();
    show_text(content.games.empty() ? "No game has been heard of on your own network yet." : "On your own network:",
              kFaintText);
    for (const MenuEntry& game : content.games) {
        const bool joins = button(game.title, 560);
        tooltip(game.title, game.detail);
        ImGui::SameLine();
        const bool watches = button("Watch", 70);
        if (joins || watches)
            return MenuChoice{.kind = MenuChoice::Kind::join, .source = game.source, .spectate = watches};
    }
    return chosen || choice.spectate ? std::optional(choice) : std::nullopt;
}

bool MainMenu::show_joining(float downloaded) {
    const Panel panel("joining", {0.5F, 0.5F}, {380, 0});
    show_text("Joining", kAccent, Font::heading);
    progress_bar(downloaded, kAccent, downloaded > 0 ? "Receiving the game" : "Calling the host");
    return button("Give up", -1);
}

std::optional<MenuChoice> MainMenu::show_password_question() {
    show_text("This game had a password. Type one, or anybody who finds the game can come in.", kAccent);
    const bool is_chosen =
        button(identity_.password.empty() ? "Host it without one" : "Host it", 190, !identity_.password.empty());
    ImGui::SameLine();
    if (button("Not now", 100)) save_without_password_.clear();
    if (!is_chosen) return std::nullopt;
    return MenuChoice{.kind = MenuChoice::Kind::host,
                      .source = std::exchange(save_without_password_, {}),
                      .drops_password = identity_.password.empty()};
}

std::optional<MenuChoice> MainMenu::show_files(const std::vector<MenuEntry>& files) {
    if (page_ == Page::saves && !files.empty()) show_identity(identity_);
    if (page_ == Page::saves && !save_without_password_.empty()) return show_password_question();
    if (files.empty()) show_text("There are none yet.", kFaintText);
    for (const MenuEntry& file : files) {
        if (file.is_broken) {
            show_text_line(file.title, 370, kFaintText);
            ImGui::SameLine(scaled(390));
            show_text(file.detail, kDanger, Font::small);
            continue;
        }
        if (button(ellipsized(file.title, scaled(365), Font::text), 375))
            return MenuChoice{MenuChoice::Kind::play, file.source};
        ImGui::SameLine();
        show_text(file.detail, kFaintText, Font::small);
        if (page_ != Page::saves) continue;
        ImGui::SameLine(scaled(590));
        if (button("Host", 70)) return MenuChoice{MenuChoice::Kind::host, file.source};
    }
    return std::nullopt;
}

std::optional<MenuChoice> MainMenu::show_pages(const MenuContent& content) {
    std::optional<MenuChoice> choice;
    const Panel panel("pages", {0.5F, 0.5F}, {174, 420}, {-343, 59});
    if (const auto latest = std::find_if(content.saves.begin(), content.saves.end(),
                                         [](const MenuEntry& save) { return !save.is_broken; });
        latest != content.saves.end()) {
        if (button("Continue", -1)) choice = {MenuChoice::Kind::play, latest->source};
        tooltip(latest->title, latest->detail);
    }
    if (content.can_rejoin) {
        if (button("Rejoin", -1)) choice = {MenuChoice::Kind::rejoin};
        tooltip("Rejoin", "Take your seat again in the last shared game, if it is still being played.");
    }
    for (const auto& [page, label] : {std::pair{Page::new_game, "New game"},
                                      {Page::join, "Join a friend"},
                                      {Page::saves, "Load"},
                                      {Page::replays, "Replays"},
                                      {Page::mods, "Mods"},
                                      {Page::settings, "Settings"},
                                      {Page::manual, "Manual"}}) {
        if (button(label, -1, page_ == page)) page_ = page;
    }
    if (button("Quit", -1)) choice = {MenuChoice::Kind::quit};
    return choice;
}

std::optional<MenuChoice> MainMenu::show(const Atlas& atlas, const MenuContent& content,
                                         const std::string& error_text) {
    {
        const Panel panel("title", {0.5F, 0.5F}, {860, 112}, {0, -213});
        icon(atlas, "gabion", 96);
        ImGui::SameLine(scaled(122));
        ImGui::BeginGroup();
        show_text("Gabion", kText, Font::title);
        ImGui::SetCursorPosY(scaled(82));
        show_text("Dig by day. Hold the line at night.", kAccent);
        ImGui::EndGroup();
    }
    if (!error_text.empty()) {
        ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(80)});
        const Panel panel("error", {0.5F, 1}, {860, 0});
        show_text(error_text, kDanger);
    }
    if (auto choice = show_pages(content)) return choice;
    const Panel panel("page", {0.5F, 0.5F}, {680, 420}, {90, 59});
    if (page_ == Page::join) return show_join(content);
    if (page_ == Page::saves || page_ == Page::replays)
        return show_files(page_ == Page::saves ? content.saves : content.replays);
    if (page_ == Page::mods)
        show_mods(content, settings_);
    else if (page_ == Page::settings)
        settings_page_.show(settings_);
    else if (!content.rules)
        show_text("A mod is broken, so no new game can start. The Mods page says why, and turns it off.", kDanger);
    else if (page_ == Page::manual)
        manual_.show(atlas, *content.rules);
    else
        return new_game_page_.show(atlas, content, identity_);
    return std::nullopt;
}

void MainMenu::show_loading() {
    const Panel panel("loading", {0.5F, 0.5F}, {380, 0});
    show_text("One moment", kAccent, Font::heading);
    progress_bar(static_cast<float>(std::fmod(ImGui::GetTime(), 1.0)), kAccent, "Surveying the ground");
}

}  // namespace gabion::render
