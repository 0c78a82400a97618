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
    void refresh();
    /// Those of the enabled mods that can be loaded. The game goes on without the others.
    [[nodiscard]] const std::vector<std::string>& usable_mods() const { return usable_mods_; }
    /// True once after the mods in use, or their files, have changed.
    [[nodiscard]] bool take_change() { return std::exchange(has_changed_, false); }
    /// What the player has chosen to start, if anything. `closing` is set if they choose Quit.
    std::optional<LaunchOptions> show(const LaunchOptions& base, net::Time now, std::string& error_text, bool& closing);
    void offer_recovery(render::Recovery recovery) { menu_.offer_recovery(std::move(recovery)); }
    [[nodiscard]] const render::MenuContent& content() const { return content_; }

private:
    void update_lan_games(const LaunchOptions& base, net::Time now, std::string& error_text);
    void update_mods_page(net::Time now);
    void update_preview(const files::Opening& wanted);

    render::Graphics& graphics_;
    render::Settings& settings_;
    render::MainMenu menu_;
    render::MenuContent content_;
    /// Listens only while the page of games is open.
    std::optional<net::LanBrowser> browser_;
    /// Those that the command line names.
    std::vector<std::string> named_mods_;
    std::vector<std::string> usable_mods_;
    /// Of the mods' files when they were last read, and when to look at their dates again.
    std::uint64_t mods_stamp_ = 0;
    net::Time next_check_{0};
    bool has_changed_ = false;
    /// The mod whose details were last asked for. It is cleared when they may be out of date.
    std::string detailed_;
    std::future<render::ModDetails> details_;
    files::Opening previewed_;
    std::future<Result<Game>> preview_;
};

}  // namespace gabion::game
