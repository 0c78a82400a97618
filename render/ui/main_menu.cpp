#include "render/ui/main_menu.hpp"

#include <charconv>

#include "render/ui/widgets.hpp"
#include "sim/world/match.hpp"

namespace gabion::render {
namespace {

void row_label(const char* text) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(text);
    ImGui::SameLine(scaled(80));
    ImGui::SetNextItemWidth(scaled(230));
}

}  // namespace

std::optional<MenuChoice> MainMenu::show_new_game(const Offers& offers) {
    if (offers.scenarios.empty()) return std::nullopt;
    scenario_ = std::min(scenario_, offers.scenarios.size() - 1);
    for (std::size_t each = 0; each < offers.scenarios.size(); ++each) {
        if (each % 4 > 0) ImGui::SameLine();
        if (button(offers.scenarios[each].title, 114, each == scenario_)) scenario_ = each;
    }
    say(offers.scenarios[scenario_].detail, kFaintText);
    ImGui::Separator();
    const bool versus = offers.scenarios[scenario_].mirrored;
    row_label(versus ? "Colonies" : "Difficulty");
    for (std::int32_t count = 2; versus && count <= kLastSide.value; ++count) {
        if (button(cat(count), 40, colonies_ == count)) colonies_ = count;
        tip("Colonies", "A bot plays any that has no player.");
        ImGui::SameLine();
    }
    for (const Offer& difficulty : versus ? std::span<const Offer>() : offers.difficulties) {
        if (button(difficulty.title, 0, difficulty.source == difficulty_)) difficulty_ = difficulty.source;
        tip(difficulty.title, difficulty.detail);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    row_label("Country");
    for (const Offer& terrain : offers.terrains) {
        if (button(terrain.title, 0, terrain.source == terrain_))
            terrain_ = terrain.source == terrain_ ? "" : terrain.source;
        tip(terrain.title, terrain.detail);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    row_label("Size");
    for (const std::int32_t size : {64, 128, 256, 512, 1024}) {
        if (button(cat(size), 0, size_ == size)) size_ = size_ == size ? std::nullopt : std::optional(size);
        tip(cat(size, " m square"), "With none chosen, the scenario decides.");
        ImGui::SameLine();
    }
    ImGui::NewLine();
    row_label("Seed");
    text_field("##seed", seed_, 18);
    tip("Seed", "The same number gives the same map. Leave it empty for a new one.");
    std::erase_if(seed_, [](char letter) { return letter < '0' || letter > '9'; });

    MenuChoice choice{MenuChoice::Kind::play, offers.scenarios[scenario_].source, terrain_, size_};
    if (versus)
        choice.colonies = colonies_;
    else
        choice.difficulty = difficulty_;
    if (std::uint64_t seed = 0; std::from_chars(seed_.data(), seed_.data() + seed_.size(), seed).ec == std::errc())
        choice.seed = seed;
    ImGui::Separator();
    show_identity();
    if (button("Play", 150, true)) return choice;
    ImGui::SameLine();
    choice.kind = MenuChoice::Kind::host;
    if (button("Host for friends", 150)) return choice;
    tip("Host for friends", "Opens a lobby. Friends may also join after the start.");
    return std::nullopt;
}

void MainMenu::show_identity() {
    row_label("Your name");
    ImGui::SetNextItemWidth(scaled(170));
    text_field("##name", name_, kLongestName, "For shared games");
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
        const bool joins = button(game.title, 390);
        tip(game.title, game.detail);
        ImGui::SameLine();
        const bool watches = button("Watch", 70);
        if (joins || watches)
            return MenuChoice{.kind = MenuChoice::Kind::join, .source = game.source, .spectate = watches};
    }
    return chosen || choice.spectate ? std::optional(choice) : std::nullopt;
}

std::optional<MenuChoice> MainMenu::show_files(const std::vector<Offer>& files) {
    if (page_ == Page::saves && !files.empty()) show_identity();
    if (files.empty()) say("There are none yet.", kFaintText);
    for (const Offer& file : files) {
        if (button(file.title, 390)) return MenuChoice{MenuChoice::Kind::play, file.source};
        if (page_ != Page::saves) continue;
        ImGui::SameLine();
        if (button("Host", 70)) return MenuChoice{MenuChoice::Kind::host, file.source};
    }
    return std::nullopt;
}

std::optional<MenuChoice> MainMenu::show(const Atlas& atlas, const Offers& offers, const std::string& trouble) {
    std::optional<MenuChoice> choice;
    {
        const Panel panel("title", {0.5F, 0.5F}, {700, 112}, {0, -170});
        icon(atlas, "gabion", 96);
        ImGui::SameLine(scaled(122));
        ImGui::BeginGroup();
        say("Gabion", kText, Face::title);
        ImGui::SetCursorPosY(scaled(82));
        say("Dig by day. Hold the line at night.", kAccent);
        ImGui::EndGroup();
    }
    {
        const Panel panel("pages", {0.5F, 0.5F}, {194, 330}, {-253, 57});
        if (!offers.saves.empty() && button("Continue", -1))
            choice = {MenuChoice::Kind::play, offers.saves.front().source};
        if (offers.can_rejoin) {
            if (button("Rejoin", -1)) choice = {MenuChoice::Kind::rejoin};
            tip("Rejoin", "Take your seat again in the last shared game, if it is still being played.");
        }
        for (const auto& [page, label] : {std::pair{Page::new_game, "New game"},
                                          {Page::join, "Join a friend"},
                                          {Page::saves, "Load"},
                                          {Page::replays, "Replays"}}) {
            if (button(label, -1, page_ == page)) page_ = page;
        }
        if (button("Quit", -1)) choice = {MenuChoice::Kind::quit};
    }
    const Panel panel("page", {0.5F, 0.5F}, {500, 330}, {100, 57});
    std::optional<MenuChoice> on_page;
    if (page_ == Page::new_game)
        on_page = show_new_game(offers);
    else if (page_ == Page::join)
        on_page = show_join(offers);
    else
        on_page = show_files(page_ == Page::saves ? offers.saves : offers.replays);
    say(trouble, kDanger);
    return choice ? choice : on_page;
}

bool MainMenu::show_joining(float downloaded) {
    const Panel panel("joining", {0.5F, 0.5F}, {380, 0});
    say("Joining", kAccent, Face::heading);
    gauge(downloaded, kAccent, downloaded > 0 ? "Receiving the game" : "Calling the host");
    return button("Give up", -1);
}

}  // namespace gabion::render
