#include "render/ui/menus/new_game_page.hpp"

#include <charconv>

#include "render/ui/widgets/widgets.hpp"

namespace gabion::render {

void NewGamePage::suggest(const MenuContent& content, bool tutorial_done) {
    const auto first = std::find_if(content.scenarios.begin(), content.scenarios.end(),
                                    [&](const MenuEntry& each) { return each.is_tutorial != tutorial_done; });
    scenario_ = first == content.scenarios.end() ? 0 : static_cast<std::size_t>(first - content.scenarios.begin());
    if (content.rules && !content.rules->maps.find(terrain_)) terrain_.clear();
}

MenuChoice NewGamePage::new_game(const MenuContent& content) const {
    if (scenario_ >= content.scenarios.size()) return {};
    const MenuEntry& scenario = content.scenarios[scenario_];
    MenuChoice choice{MenuChoice::Kind::play, scenario.source};
    if (scenario.size > 0) {
        choice.terrain = terrain_;
        choice.size = size_;
    }
    if (scenario.mirrored)
        choice.colonies = colonies_;
    else if (!scenario.is_tutorial && content.rules && content.rules->difficulties.find(difficulty_))
        choice.difficulty = difficulty_;
    if (std::uint64_t seed = 0;
        !scenario.is_tutorial && std::from_chars(seed_.data(), seed_.data() + seed_.size(), seed).ec == std::errc())
        choice.seed = seed;
    return choice;
}

void NewGamePage::set_preview(const Game& game) {
    survey_.upload(survey_of(game, game.world.bounds(), 256), gl::Sampling::smooth);
    homes_.clear();
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const Point home = middle_of(game.world.colony(side).home);
        if (game.world.colony(side).present)
            homes_.emplace_back(
                side, Point(home.x / real(game.world.bounds().width()), home.y / real(game.world.bounds().height())));
    }
}

void NewGamePage::show_preview(const Icons& icons) {
    constexpr float kSide = 224;
    if (survey_.name() == 0) return;
    const ImVec2 low{ImGui::GetWindowPos().x + scaled(672 - kSide), ImGui::GetCursorScreenPos().y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 size = draw_picture(list, survey_, low, scaled(kSide), kPlain.faded(is_preview_stale_ ? 0.4F : 1));
    for (const auto& [side, home] : homes_)
        draw_icon(list, icons, "flag", {low.x + home.x * size.x, low.y + home.y * size.y}, scaled(20), tint_of(side));
    if (is_preview_stale_) draw_text(list, {low.x + scaled(6), low.y + scaled(4)}, "Surveying…", kText);
}

void NewGamePage::show_options(const MenuContent& content, const MenuEntry& scenario) {
    const auto choose_among = [](std::span<const MenuEntry> choices, std::string_view now, std::string& chosen) {
        for (std::size_t each = 0; each < choices.size(); ++each) {
            if (each % 4 > 0) ImGui::SameLine();
            if (button(choices[each].title, 80, choices[each].source == now)) chosen = choices[each].source;
            tooltip(choices[each].title, choices[each].detail);
        }
    };
    row_label(scenario.mirrored ? "Colonies" : "Difficulty");
    for (std::int32_t count = 2; scenario.mirrored && count <= kLastSide.value; ++count) {
        if (count > 2) ImGui::SameLine();
        if (button(fmt::to_string(count), 40, colonies_ == count)) colonies_ = count;
        tooltip("Colonies", "A bot plays any that has no player.");
    }
    if (!scenario.mirrored) choose_among(content.difficulties, difficulty_, difficulty_);
    if (scenario.size > 0) {
        row_label("Country");
        choose_among(content.terrains, terrain_.empty() ? scenario.terrain : terrain_, terrain_);
        row_label("Size");
        for (const std::int32_t size : {64, scenario.size % 64 == 0 ? 128 : scenario.size, 256, 512, 1024}) {
            if (size != 64) ImGui::SameLine();
            if (button(fmt::to_string(size), 46, size_.value_or(scenario.size) == size))
                size_ = size == scenario.size ? std::nullopt : std::optional(size);
            tooltip(fmt::format("{} m square", size));
        }
    }
    row_label("Seed", 165);
    text_field("##seed", seed_, 18);
    tooltip("Seed", "The same number gives the same map.");
    std::erase_if(seed_, [](char letter) { return letter < '0' || letter > '9'; });
    ImGui::SameLine();
    if (button("Another", 80))
        seed_ = fmt::to_string(floored(
            scatter(ImGui::GetFrameCount(), static_cast<std::int32_t>(new_game(content).seed.value_or(0) % 1'000'000)) *
            1e6F));
}

std::optional<MenuChoice> NewGamePage::show(const Icons& icons, const MenuContent& content, Identity& identity) {
    if (content.scenarios.empty()) return std::nullopt;
    for (std::size_t each = 0; each < content.scenarios.size(); ++each) {
        if (each % 6 > 0) ImGui::SameLine();
        if (button(content.scenarios[each].title, 105, each == scenario_)) {
            scenario_ = each;
            size_.reset();
        }
    }
    const MenuEntry& scenario = content.scenarios[scenario_];
    const float top = ImGui::GetCursorPosY();
    show_text(scenario.detail, scenario.is_broken ? kDanger : kFaintText);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + scaled(40)));
    ImGui::Separator();
    const float middle = ImGui::GetCursorPosY();
    show_preview(icons);
    if (!scenario.is_tutorial) show_options(content, scenario);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), middle + scaled(230)));
    ImGui::Separator();
    MenuChoice choice = new_game(content);
    if (button("Play", 150, true)) return choice;
    if (scenario.is_tutorial) return std::nullopt;
    ImGui::SameLine();
    choice.kind = MenuChoice::Kind::host;
    if (button("Host for friends", 150)) return choice;
    tooltip("Host for friends", "Opens a lobby. Friends may also join after the start.");
    show_identity(identity);
    return std::nullopt;
}

}  // namespace gabion::render
