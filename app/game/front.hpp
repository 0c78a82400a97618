// The main menu, with the countryside behind it and all that it has to be told.
#pragma once

#include <future>

#include "app/game/launch.hpp"
#include "net/lan.hpp"
#include "render/play_view.hpp"
#include "render/ui/main_menu.hpp"

namespace gabion::game {

class Front {
public:
    Front(const render::Atlas& atlas, render::Settings& settings, render::SettingsPage& page, const Launch& launch);

    /// Looks again at what is on disk.
    void refresh(const std::vector<std::string>& mods);
    void draw_backdrop(sf::RenderTarget& target, render::Seconds elapsed);
    /// What the player has chosen to start, if anything. `closing` is set if he quits.
    std::optional<Launch> show(const Launch& base, net::Time now, std::string& trouble, bool& closing);
    [[nodiscard]] const render::Offers& offers() const { return offers_; }

private:
    void look_for_games(const Launch& base, net::Time now, std::string& trouble);
    void keep_preview(const files::Opening& wanted);

    const render::Atlas& atlas_;
    render::Settings& settings_;
    render::MainMenu menu_;
    render::Offers offers_;
    /// It listens only while the page of games is open.
    std::optional<net::Lookout> lookout_;
    /// When the mods page next reads the disk. The longer that takes, the more seldom it is done.
    net::Time next_look_{0};
    std::optional<Context> backdrop_;
    std::unique_ptr<render::PlayView> backdrop_view_;
    bool backdrop_tried_ = false;
    files::Opening previewed_;
    std::future<Result<Context>> preview_;
};

}  // namespace gabion::game
