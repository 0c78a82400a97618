#include "render/ui/menus/new_game_page.hpp"

#include <charconv>

#include "render/ui/widgets/line_ups.hpp"
#include "render/ui/widgets/wording.hpp"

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
    if (scenario.mirrored) {
        choice.colonies = kLineUps[line_up_].colonies;
        choice.teams = kLineUps[line_up_].teams;
        choice.bot_level = bot_level_;
    } else if (!scenario.is_tutorial && content.rules && content.rules->difficulties.find(difficulty_)) {
        choice.difficulty = difficulty_;
    }
    if (std::uint64_t seed = 0;
        !scenario.is_tutorial && std::from_chars(seed_.data(), seed_.data() + seed_.size(), seed).ec == std::errc())
        choice.seed = seed;
    return choice;
}

void NewGamePage::show_options(const MenuContent& content, const MenuEntry& scenario) {
    const auto choose_among = [](std::span<const MenuEntry> choices, std::string_view now, std::string& chosen) {
        for (std::size_t each = 0; each < choices.size(); ++each) {
            if (each % 4 > 0) ImGui::SameLine();
            if (button(choices[each].title, 80, choices[each].source == now)) chosen = choices[each].source;
            tooltip(choices[each].title, choices[each].detail);
        }
    };
    if (scenario.mirrored) {
        line_up_ = choose_line_up(line_up_).value_or(line_up_);
        std::array<std::string, kNamesOf<BotLevel>.size()> levels;
        std::transform(kNamesOf<BotLevel>.begin(), kNamesOf<BotLevel>.end(), levels.begin(), capitalised);
        row_label("Bots");
        if (const auto pressed = choice_buttons(levels, static_cast<std::size_t>(bot_level_), 80))
            bot_level_ = static_cast<BotLevel>(*pressed);
    } else {
        row_label("Difficulty");
        choose_among(content.difficulties, difficulty_, difficulty_);
    }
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
    const std::string_view opening = split(scenario.detail, '\n').front();
    show_text(ellipsized(opening, scaled(1280), Font::text), scenario.is_broken ? kDanger : kFaintText);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), top + scaled(40)));
    ImGui::Separator();
    const float middle = ImGui::GetCursorPosY();
    constexpr float kPreviewSide = 224;
    preview_.draw(icons, {ImGui::GetWindowPos().x + scaled(672 - kPreviewSide), ImGui::GetCursorScreenPos().y},
                  kPreviewSide, is_preview_stale_);
    if (!scenario.is_tutorial) show_options(content, scenario);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), middle + scaled(230)));
    ImGui::Separator();
    MenuChoice choice = new_game(content);
    if (button("Play", 150, true)) return choice;
    if (scenario.is_tutorial) return std::nullopt;
    ImGui::SameLine();
    choice.kind = MenuChoice::Kind::host;
    if (button("Host for friends", 150)) return choice;
    tooltip("Host for friends", "Opens a lobby, with an invite to send, and with teams, bots and more to choose.");
    show_identity(identity);
    return std::nullopt;
}

}  // namespace gabion::render
