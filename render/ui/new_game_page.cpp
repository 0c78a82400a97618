// The main menu's page for a new game, with the map that it would be played on.
#include <charconv>

#include "render/ui/main_menu.hpp"
#include "render/ui/widgets.hpp"

namespace gabion::render {

void MainMenu::suggest(const Offers& offers) {
    const auto first = std::find_if(offers.scenarios.begin(), offers.scenarios.end(),
                                    [&](const Offer& each) { return each.teaches != settings_.tutorial_done; });
    scenario_ = first == offers.scenarios.end() ? 0 : static_cast<std::size_t>(first - offers.scenarios.begin());
    if (offers.rules && !offers.rules->maps.find(terrain_)) terrain_.clear();
}

MenuChoice MainMenu::new_game(const Offers& offers) const {
    if (scenario_ >= offers.scenarios.size()) return {};
    const Offer& scenario = offers.scenarios[scenario_];
    MenuChoice choice{MenuChoice::Kind::play, scenario.source};
    if (scenario.size > 0) std::tie(choice.terrain, choice.size) = std::pair(terrain_, size_);
    if (scenario.mirrored)
        choice.colonies = colonies_;
    else if (!scenario.teaches && offers.rules && offers.rules->difficulties.find(difficulty_))
        choice.difficulty = difficulty_;
    if (std::uint64_t seed = 0;
        !scenario.teaches && std::from_chars(seed_.data(), seed_.data() + seed_.size(), seed).ec == std::errc())
        choice.seed = seed;
    return choice;
}

void MainMenu::preview(const Context& game) {
    survey_.emplace().update(game);
    homes_.clear();
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const Point home = middle_of(game.world.colony(side).home);
        if (game.world.colony(side).present)
            homes_.emplace_back(
                side, Point(home.x / real(game.world.bounds().width()), home.y / real(game.world.bounds().height())));
    }
}

void MainMenu::show_preview(const Atlas& atlas) {
    constexpr float kSide = 224;
    if (!survey_) return;
    const sf::Vector2f texels(survey_->texture().getSize());
    const sf::Vector2f size = texels * (scaled(kSide) / std::max(texels.x, texels.y));
    const ImVec2 low{ImGui::GetWindowPos().x + scaled(672 - kSide), ImGui::GetCursorScreenPos().y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddImage(&survey_->texture(), low, {low.x + size.x, low.y + size.y}, {0, 0}, {1, 1},
                  packed(kPlain.faded(is_preview_stale ? 0.4F : 1)));
    for (const auto& [side, home] : homes_)
        draw_icon(list, atlas, "flag", {low.x + home.x * size.x, low.y + home.y * size.y}, scaled(20), tint_of(side));
    if (is_preview_stale) draw_text(list, {low.x + scaled(6), low.y + scaled(4)}, "Surveying…", kText);
}

void MainMenu::show_terms(const Offers& offers, const Offer& scenario) {
    const auto choose_among = [](std::span<const Offer> choices, std::string_view now, std::string& chosen) {
        for (std::size_t each = 0; each < choices.size(); ++each) {
            if (each % 4 > 0) ImGui::SameLine();
            if (button(choices[each].title, 80, choices[each].source == now)) chosen = choices[each].source;
            tip(choices[each].title, choices[each].detail);
        }
    };
    row_label(scenario.mirrored ? "Colonies" : "Difficulty");
    for (std::int32_t count = 2; scenario.mirrored && count <= kLastSide.value; ++count) {
        if (count > 2) ImGui::SameLine();
        if (button(cat(count), 40, colonies_ == count)) colonies_ = count;
        tip("Colonies", "A bot plays any that has no player.");
    }
    if (!scenario.mirrored) choose_among(offers.difficulties, difficulty_, difficulty_);
    if (scenario.size > 0) {
        row_label("Country");
        choose_among(offers.terrains, terrain_.empty() ? scenario.terrain : terrain_, terrain_);
        row_label("Size");
        for (const std::int32_t size : {64, scenario.size % 64 == 0 ? 128 : scenario.size, 256, 512, 1024}) {
            if (size != 64) ImGui::SameLine();
            if (button(cat(size), 46, size_.value_or(scenario.size) == size))
                size_ = size == scenario.size ? std::nullopt : std::optional(size);
            tip(cat(size, " m square"));
        }
    }
    row_label("Seed", 165);
    text_field("##seed", seed_, 18);
    tip("Seed", "The same number gives the same map.");
    std::erase_if(seed_, [](char letter) { return letter < '0' || letter > '9'; });
    ImGui::SameLine();
    if (button("Another", 80))
        seed_ = cat(floored(
            scatter(ImGui::GetFrameCount(), static_cast<std::int32_t>(new_game(offers).seed.value_or(0) % 1'000'000)) *
            1e6F));
}

std::optional<MenuChoice> MainMenu::show_new_game(const Atlas& atlas, const Offers& offers) {
    if (offers.scenarios.empty()) return std::nullopt;
    for (std::size_t each = 0; each < offers.scenarios.size(); ++each) {
        if (each % 6 > 0) ImGui::SameLine();
        if (button(offers.scenarios[each].title, 105, each == scenario_))
            std::tie(scenario_, size_) = std::pair(each, std::nullopt);
    }
    const Offer& scenario = offers.scenarios[scenario_];
    const float top = ImGui::GetCursorPosY();
    say(scenario.detail, scenario.is_broken ? kDanger : kFaintText);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + scaled(40)));
    ImGui::Separator();
    const float middle = ImGui::GetCursorPosY();
    show_preview(atlas);
    if (!scenario.teaches) show_terms(offers, scenario);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), middle + scaled(230)));
    ImGui::Separator();
    MenuChoice choice = new_game(offers);
    if (button("Play", 150, true)) return choice;
    if (scenario.teaches) return std::nullopt;
    ImGui::SameLine();
    choice.kind = MenuChoice::Kind::host;
    if (button("Host for friends", 150)) return choice;
    tip("Host for friends", "Opens a lobby. Friends may also join after the start.");
    show_identity();
    return std::nullopt;
}

}  // namespace gabion::render
