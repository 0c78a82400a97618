#include "render/ui/menus/main_menu.hpp"

#include "render/ui/menus/mods_page.hpp"
#include "render/ui/widgets/widgets.hpp"

namespace gabion::render {

std::optional<MenuChoice> MainMenu::show_join(const MenuContent& content, const std::string& error_text) {
    show_identity(identity_);
    row_label("Invite", 480);
    const bool entered =
        text_field("##address", address_, kLongestPaste, "Your friend's invite, or an address and :PORT");
    ImGui::SameLine();
    if (button("Paste", 80)) address_ = clipboard_text();
    MenuChoice choice{.kind = MenuChoice::Kind::join, .source = address_};
    const bool chosen = button("Join", 150, true) || entered;
    ImGui::SameLine();
    choice.spectate = button("Watch", 150);
    show_text(error_text, kDanger);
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

bool MainMenu::show_joining(float downloaded, const std::string& reply) {
    const Panel panel("joining", {0.5F, 0.5F}, {380, 0});
    show_text("Joining", kAccent, Font::heading);
    progress_bar(downloaded, kAccent, downloaded > 0 ? "Receiving the game" : "Calling the host");
    if (!reply.empty()) {
        show_text(
            "The host's router must be told to expect you. Send the host this reply, by the chat that brought the "
            "invite, and wait here.");
        show_text(reply, kFaintText, Font::small);
        copy_button("Copy the reply", reply, -1);
    }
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

std::optional<MenuChoice> MainMenu::show_saves() {
    if (!pages_.files.store().list(StoredKind::saves).empty()) show_identity(identity_);
    return save_without_password_.empty() ? pages_.files.show(StoredKind::saves, true) : show_password_question();
}

const MenuEntry* MainMenu::latest_save() const {
    const std::span<const MenuEntry> saves = pages_.files.store().list(StoredKind::saves);
    const auto latest = std::ranges::find(saves, false, &MenuEntry::is_broken);
    return latest != saves.end() ? &*latest : nullptr;
}

std::optional<MenuChoice> MainMenu::show_recovery() {
    const Panel panel("recovery", {0, 0}, {560, 0}, {kMenuInset + kMenuWidth + kScreenMargin, kMenuTop});
    show_text("The last game broke off", kAccent, Font::heading);
    const MenuEntry* save = latest_save();
    show_text(save == nullptr
                  ? "There is no save."
                  : fmt::format("{}Your last save is {}.", recovery_.has_save ? "" : "That game had not been saved. ",
                                in_quotes(save->title)));
    show_text(recovery_.replay.empty() ? "It has no replay."
                                       : "Its replay runs to the last moment, and can be played on from anywhere.");
    std::string chosen;
    if (save != nullptr && button("Load the last save", 170, recovery_.has_save)) chosen = save->source;
    if (save != nullptr) ImGui::SameLine();
    if (!recovery_.replay.empty() && button("Open its replay", 150, !recovery_.has_save)) chosen = recovery_.replay;
    if (!recovery_.replay.empty()) ImGui::SameLine();
    if (button("Not now", 110) || !chosen.empty()) page_ = Page::none;
    ImGui::Separator();
    show_text("What is known of the cause is in this report, which has been sent nowhere:", kFaintText, Font::small);
    show_text(recovery_.report, kText, Font::small);
    copy_button("Copy its path", recovery_.report, 130);
    return chosen.empty() ? std::nullopt : std::optional(MenuChoice{MenuChoice::Kind::play, chosen});
}

std::optional<MenuChoice> MainMenu::show_pages(const MenuContent& content) {
    std::optional<MenuChoice> choice;
    const Panel panel("pages", {0, 0}, {kMenuWidth, 0}, {kMenuInset, kMenuTop});
    if (const MenuEntry* latest = latest_save()) {
        if (button("Continue", -1)) choice = {MenuChoice::Kind::play, latest->source};
        tooltip(latest->title, latest->detail);
    }
    if (content.can_rejoin) {
        if (button("Rejoin", -1)) choice = {MenuChoice::Kind::rejoin};
        tooltip("Rejoin", "Take your seat again in the last shared game, if it is still being played.");
    }
    for (const auto& [page, label] : {std::pair{Page::new_game, "New game"},
                                      {Page::campaign, "Campaign"},
                                      {Page::join, "Join a friend"},
                                      {Page::saves, "Load"},
                                      {Page::replays, "Replays"},
                                      {Page::mods, content.has_left_out_mods ? "Mods: one is broken" : "Mods"},
                                      {Page::settings, "Settings"},
                                      {Page::manual, "Manual"}}) {
        if (button(label, -1, page_ == page)) page_ = page_ == page ? Page::none : page;
    }
    if (button("Editor", -1)) choice = {MenuChoice::Kind::edit};
    if (button("Quit", -1)) choice = {MenuChoice::Kind::quit};
    return choice;
}

std::optional<MenuChoice> MainMenu::show(const Icons& icons, const MenuContent& content,
                                         const std::string& error_text) {
    {
        const Panel panel("title", {0, 0}, {kMenuWidth, 112}, {kMenuInset, kMenuTop - 118});
        show_text("Gabion", kText, Font::title);
        ImGui::SetCursorPosY(scaled(82));
        show_text("Dig by day. Hold the line at night.", kAccent);
    }
    if (!error_text.empty() && page_ != Page::join) {
        ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(80)});
        const Panel panel("error", {0.5F, 1}, {860, 0});
        show_text(error_text, kDanger);
    }
    if (auto choice = show_pages(content)) return choice;
    if (page_ == Page::none) return std::nullopt;
    if (page_ == Page::recovery) return show_recovery();
    const Panel panel("page", {0, 0}, {680, 440}, {kMenuInset + kMenuWidth + kScreenMargin, kMenuTop});
    if (page_ == Page::join) return show_join(content, error_text);
    if (page_ == Page::saves) return show_saves();
    if (page_ == Page::replays) return pages_.files.show(StoredKind::replays, false);
    if (page_ == Page::mods)
        mods_page_.show(content, settings_);
    else if (page_ == Page::settings)
        pages_.settings.show(settings_);
    else if (!content.rules)
        show_text("A mod that was named with --mod is broken: " +
                      (content.problems.empty() ? "" : content.problems.front().text()),
                  kDanger);
    else if (page_ == Page::campaign)
        return campaign_page_.show(content, identity_);
    else if (page_ == Page::manual)
        manual_.show(icons, *content.rules);
    else
        return new_game_page_.show(icons, content, identity_);
    return std::nullopt;
}

void MainMenu::show_loading() {
    const Panel panel("loading", {0.5F, 0.5F}, {380, 0});
    show_text("One moment", kAccent, Font::heading);
    progress_bar(static_cast<float>(std::fmod(ImGui::GetTime(), 1.0)), kAccent, "Surveying the ground");
}

}  // namespace gabion::render
