#include "render/ui/main_menu.hpp"

#include "render/ui/widgets.hpp"
#include "sim/world/match.hpp"

namespace gabion::render {

void MainMenu::show_identity() {
    row_label("Your name");
    ImGui::SetNextItemWidth(scaled(170));
    text_field("##name", name_, kLongestName, "For shared games");
    tip("Your name", "Your seats are kept under it. Use the same name to get them back.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(scaled(170));
    text_field("##password", password_, 200, "Password, if any", true);
    tip("Password", "A host sets it, and his friends type the same. It is never sent.");
}

std::optional<MenuChoice> MainMenu::show_join(const Offers& offers) {
    show_identity();
    row_label("Address");
    const bool entered = text_field("##address", address_, 255, "Name or number, and :PORT");
    MenuChoice choice{.kind = MenuChoice::Kind::join, .source = address_};
    const bool chosen = button("Join", 150, true) || entered;
    ImGui::SameLine();
    choice.spectate = button("Watch", 150);
    ImGui::Separator();
    say(offers.games.empty() ? "No game has been heard of on your own network yet." : "On your own network:",
        kFaintText);
    for (const Offer& game : offers.games) {
        const bool joins = button(game.title, 560);
        tip(game.title, game.detail);
        ImGui::SameLine();
        const bool watches = button("Watch", 70);
        if (joins || watches)
            return MenuChoice{.kind = MenuChoice::Kind::join, .source = game.source, .spectate = watches};
    }
    return chosen || choice.spectate ? std::optional(choice) : std::nullopt;
}

bool MainMenu::show_joining(float downloaded) {
    const Panel panel("joining", {0.5F, 0.5F}, {380, 0});
    say("Joining", kAccent, Face::heading);
    gauge(downloaded, kAccent, downloaded > 0 ? "Receiving the game" : "Calling the host");
    return button("Give up", -1);
}

std::optional<MenuChoice> MainMenu::show_password_question() {
    say("This game had a password. Type one, or anybody who finds the game can come in.", kAccent);
    const bool is_chosen = button(password_.empty() ? "Host it without one" : "Host it", 190, !password_.empty());
    ImGui::SameLine();
    if (button("Not now", 100)) save_without_password_.clear();
    if (!is_chosen) return std::nullopt;
    return MenuChoice{.kind = MenuChoice::Kind::host,
                      .source = std::exchange(save_without_password_, {}),
                      .drops_password = password_.empty()};
}
std::optional<MenuChoice> MainMenu::show_files(const std::vector<Offer>& files) {
    if (page_ == Page::saves && !files.empty()) show_identity();
    if (page_ == Page::saves && !save_without_password_.empty()) return show_password_question();
    if (files.empty()) say("There are none yet.", kFaintText);
    for (const Offer& file : files) {
        if (file.is_broken) {
            say_cut(file.title, 370, kFaintText);
            ImGui::SameLine(scaled(390));
            say(file.detail, kDanger, Face::small);
            continue;
        }
        if (button(fitted(file.title, scaled(365), Face::text), 375))
            return MenuChoice{MenuChoice::Kind::play, file.source};
        ImGui::SameLine();
        say(file.detail, kFaintText, Face::small);
        if (page_ != Page::saves) continue;
        ImGui::SameLine(scaled(590));
        if (button("Host", 70)) return MenuChoice{MenuChoice::Kind::host, file.source};
    }
    return std::nullopt;
}

std::optional<MenuChoice> MainMenu::show_pages(const Offers& offers) {
    std::optional<MenuChoice> choice;
    const Panel panel("pages", {0.5F, 0.5F}, {174, 420}, {-343, 59});
    if (const auto latest =
            std::find_if(offers.saves.begin(), offers.saves.end(), [](const Offer& save) { return !save.is_broken; });
        latest != offers.saves.end()) {
        if (button("Continue", -1)) choice = {MenuChoice::Kind::play, latest->source};
        tip(latest->title, latest->detail);
    }
    if (offers.can_rejoin) {
        if (button("Rejoin", -1)) choice = {MenuChoice::Kind::rejoin};
        tip("Rejoin", "Take your seat again in the last shared game, if it is still being played.");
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

std::optional<MenuChoice> MainMenu::show(const Atlas& atlas, const Offers& offers, const std::string& trouble) {
    {
        const Panel panel("title", {0.5F, 0.5F}, {860, 112}, {0, -213});
        icon(atlas, "gabion", 96);
        ImGui::SameLine(scaled(122));
        ImGui::BeginGroup();
        say("Gabion", kText, Face::title);
        ImGui::SetCursorPosY(scaled(82));
        say("Dig by day. Hold the line at night.", kAccent);
        ImGui::EndGroup();
    }
    if (!trouble.empty()) {
        ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, scaled(80)});
        const Panel panel("trouble", {0.5F, 1}, {860, 0});
        say(trouble, kDanger);
    }
    if (auto choice = show_pages(offers)) return choice;
    const Panel panel("page", {0.5F, 0.5F}, {680, 420}, {90, 59});
    if (page_ == Page::join) return show_join(offers);
    if (page_ == Page::saves || page_ == Page::replays)
        return show_files(page_ == Page::saves ? offers.saves : offers.replays);
    if (page_ == Page::mods)
        show_mods(offers, settings_);
    else if (page_ == Page::settings)
        settings_page_.show(settings_);
    else if (!offers.rules)
        say("A mod is broken, so no new game can start. The Mods page says why, and turns it off.", kDanger);
    else if (page_ == Page::manual)
        manual_.show(atlas, *offers.rules);
    else
        return show_new_game(atlas, offers);
    return std::nullopt;
}

void MainMenu::show_loading() {
    const Panel panel("loading", {0.5F, 0.5F}, {380, 0});
    say("One moment", kAccent, Face::heading);
    gauge(static_cast<float>(std::fmod(ImGui::GetTime(), 1.0)), kAccent, "Surveying the ground");
}

}  // namespace gabion::render
