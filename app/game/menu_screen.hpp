// The main menu, with all that it has to be told.
#pragma once

#include <future>

#include "app/game/launch.hpp"
#include "net/discovery/lan_browser.hpp"
#include "render/draw/graphics.hpp"
#include "render/ui/menus/main_menu.hpp"

namespace gabion::game {

class MenuScreen {
public:
    MenuScreen(render::Graphics& graphics, render::Settings& settings, render::SharedPages pages,
               const LaunchOptions& launch);

    /// Looks again at what is on disk.
    void refresh(const std::vector<std::string>& mods);
    /// What the player has chosen to start, if anything. `closing` is set if they choose Quit.
    std::optional<LaunchOptions> show(const LaunchOptions& base, net::Time now, std::string& error_text, bool& closing);
    [[nodiscard]] const render::MenuContent& content() const { return content_; }

private:
    void update_lan_games(const LaunchOptions& base, net::Time now, std::string& error_text);
    void update_preview(const files::Opening& wanted);

    render::Graphics& graphics_;
    render::Settings& settings_;
    render::MainMenu menu_;
    render::MenuContent content_;
    /// Listens only while the page of games is open.
    std::optional<net::LanBrowser> browser_;
    /// When the mods page next reads the disk. The longer that takes, the more seldom it is done.
    net::Time next_check_{0};
    files::Opening previewed_;
    std::future<Result<Game>> preview_;
};

}  // namespace gabion::game
