// The window, and whichever of the menu and a game is in it.
#pragma once

#include <SFML/Graphics/RenderWindow.hpp>

#include "app/game/front.hpp"
#include "app/game/sitting.hpp"
#include "app/platform/stopwatch.hpp"
#include "render/audio/speaker.hpp"
#include "render/ui/gui.hpp"

namespace gabion::game {

class Shell {
public:
    /// With no sitting it opens on the menu. `trouble` is shown at once.
    Shell(Launch launch, render::Settings settings, sf::Vector2u size, std::unique_ptr<Sitting> sitting,
          std::string trouble);

    [[nodiscard]] Status run();

private:
    [[nodiscard]] net::Time now() const { return clock_.elapsed(); }
    /// With the mods that are enabled, and then those of the command line.
    [[nodiscard]] Launch modded() const { return with_mods(launch_, settings_.mods); }
    void make_window(sf::Vector2u size);
    [[nodiscard]] Status load_art();
    void apply_settings();
    [[nodiscard]] Status take_screenshot();
    void draw_frame(render::Seconds elapsed);
    void show_game(std::span<const sf::Event> inputs, render::Seconds elapsed);
    void show_menu();
    void grant(render::Requests& requests);
    void reload_tables();
    void pass_on_news();
    void tell_mod_problems(const Problems& problems);
    void save_as(std::string_view name);
    void leave_without_display();
    void start(Result<std::unique_ptr<Sitting>> sitting);
    /// Saves a game that is still undecided. False, the first time, if that fails.
    bool keep_game();
    void leave();
    void report(const std::string& trouble);

    Launch launch_;
    render::Settings settings_;
    /// As the window and the file last had them.
    render::Settings applied_;
    sf::RenderWindow window_;
    render::Gui gui_;
    render::Atlas atlas_;
    render::SettingsPage settings_page_;
    std::unique_ptr<render::Speaker> speaker_;
    Front front_;
    std::string trouble_;
    std::future<Result<std::unique_ptr<Sitting>>> loading_;
    std::unique_ptr<Sitting> sitting_;
    std::unique_ptr<render::PlayView> view_;
    platform::Stopwatch clock_;
    bool offers_update_ = false;
    bool save_has_failed_ = false;
    bool closing_ = false;
};

}  // namespace gabion::game
