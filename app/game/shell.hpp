// The window, and whichever of the menu and a game is in it.
#pragma once

#include <SFML/Graphics/RenderWindow.hpp>

#include "app/game/library.hpp"
#include "app/game/sitting.hpp"
#include "net/lan.hpp"
#include "render/play_view.hpp"
#include "render/ui/gui.hpp"

namespace gabion::game {

class Shell {
public:
    /// With no sitting it opens on the menu.
    Shell(Launch launch, sf::Vector2u size, play::SeatFile& seat, std::unique_ptr<Sitting> sitting);
    [[nodiscard]] Status run();

private:
    [[nodiscard]] net::Time now() const;
    [[nodiscard]] Status take_screenshot();
    void draw_frame(render::Seconds elapsed);
    void show_game(std::span<const sf::Event> inputs, render::Seconds elapsed);
    void show_menu();
    void draw_backdrop(render::Seconds elapsed);
    void grant(render::Requests& requests);
    void pass_on_news();
    void look_for_games();
    void start(Result<std::unique_ptr<Sitting>> sitting);
    /// Keeps a game that is still undecided, and returns to the menu.
    void leave();
    void report(const std::string& trouble);

    Launch launch_;
    play::SeatFile& seat_;
    /// It listens only while the page of games is open.
    std::optional<net::Lookout> lookout_;
    sf::RenderWindow window_;
    render::Gui gui_;
    render::Atlas atlas_;
    render::MainMenu menu_;
    render::Offers offers_;
    std::string trouble_;
    std::unique_ptr<Sitting> sitting_;
    std::unique_ptr<render::PlayView> view_;
    /// The countryside behind the menu.
    std::optional<Context> backdrop_;
    std::unique_ptr<render::PlayView> backdrop_view_;
    std::chrono::steady_clock::time_point opened_ = std::chrono::steady_clock::now();
    bool backdrop_tried_ = false;
    bool closing_ = false;
};

}  // namespace gabion::game
