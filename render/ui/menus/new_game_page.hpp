// The main menu's page for a new game, with the map that it would be played on.
#pragma once

#include "render/draw/icons.hpp"
#include "render/ui/menus/identity.hpp"
#include "render/ui/menus/menu_choice.hpp"
#include "render/ui/menus/menu_content.hpp"
#include "render/ui/widgets/map_preview.hpp"

namespace gabion::render {

class NewGamePage {
public:
    explicit NewGamePage(std::uint32_t seed) : seed_(fmt::to_string(seed % 1'000'000)) {}

    /// Draws into the panel that is open.
    std::optional<MenuChoice> show(const Icons& icons, const MenuContent& content, Identity& identity);
    /// Selects the tutorial until it has been done, and after that the first game.
    void suggest(const MenuContent& content, bool tutorial_done);
    /// What Play would start.
    [[nodiscard]] MenuChoice new_game(const MenuContent& content) const;
    void set_preview(const Game& game) { preview_.survey(game); }
    /// A stale preview is drawn faint, until the next is ready.
    void set_preview_stale(bool is_stale) { is_preview_stale_ = is_stale; }

private:
    void show_options(const MenuContent& content, const MenuEntry& scenario);
    std::size_t scenario_ = 0;
    /// Empty leaves the terrain to the scenario.
    std::string terrain_;
    std::string difficulty_ = "normal";
    /// One of `kLineUps`.
    std::size_t line_up_ = 0;
    BotLevel bot_level_ = BotLevel::normal;
    std::optional<std::int32_t> size_;
    std::string seed_;
    MapPreview preview_;
    bool is_preview_stale_ = true;
};

}  // namespace gabion::render
