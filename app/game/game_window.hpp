// The window, and whichever of the menu and a game is in it.
#pragma once

#include <SFML/Window/Window.hpp>

#include "app/files/run_log.hpp"
#include "app/game/editor/editor_screen.hpp"
#include "app/game/game_controller.hpp"
#include "app/game/menu_backdrop.hpp"
#include "app/game/menu_screen.hpp"
#include "app/game/stored_games.hpp"
#include "app/platform/stopwatch.hpp"
#include "render/audio/sound_player.hpp"
#include "render/platform/imgui_backend.hpp"
#include "render/platform/key_places.hpp"
#include "render/play_view.hpp"
#include "render/ui/widgets/theme.hpp"

namespace gabion::game {

class GameWindow {
public:
    /// With no controller the window opens on the menu. `error_text` is shown at once.
    GameWindow(LaunchOptions launch, render::Settings settings, sf::Vector2u size,
               std::unique_ptr<GameController> controller, std::string error_text);

    [[nodiscard]] Status run();

private:
    [[nodiscard]] net::Time now() const { return clock_.elapsed(); }
    [[nodiscard]] LaunchOptions full_launch() const {
        return with_settings(launch_, settings_, menu_screen_.usable_mods());
    }
    [[nodiscard]] render::Pixel window_size() const { return {window_.getSize().x, window_.getSize().y}; }
    [[nodiscard]] render::SharedPages pages() { return {settings_page_, file_list_}; }
    void refresh_menu();
    void follow_host_art();
    void open_view(const render::Frame& frame);
    /// Gives the view up when the lobby has replaced its game.
    void follow_lobby(const Match& match);
    /// With a tick to start from, or in a shared game, the game is kept to come back to.
    void watch_replay(std::optional<Tick> from);
    /// Goes back from a replay to the game that it was watched from.
    void return_from_replay();
    void load(const std::string& save);
    void make_window(sf::Vector2u size);
    void limit_frames();
    /// Takes the place of drawing a frame while the window is minimised. Only a shared game goes on.
    void idle();
    [[nodiscard]] Status load_art();
    void apply_settings();
    [[nodiscard]] Status take_screenshot();
    void draw_frame(render::Seconds elapsed);
    void show_game(std::span<const render::InputEvent> inputs, render::Seconds elapsed);
    void show_menu();
    void open_editor(const std::string& source);
    void show_editor(std::span<const render::InputEvent> inputs, render::Seconds elapsed);
    /// Keeps a mission that has just been won as the campaign's progress.
    void follow_campaign(const render::Frame& frame);
    void start_next_mission(const Game& game);
    void apply_requests(render::Requests& requests);
    void reload_tables();
    void forward_notifications();
    void notify_mod_problems(const Problems& problems);
    void save_as(std::string_view name);
    void leave_without_display();
    void start(Result<std::unique_ptr<GameController>> controller);
    /// Saves a game that is still undecided. False, the first time, if that fails.
    bool save_before_leaving();
    void leave();
    void report_error(const std::string& error_text);

    /// Empty for a screenshot.
    std::optional<files::RunLog> log_;
    LaunchOptions launch_;
    render::Settings settings_;
    /// The settings as the window and the file last had them.
    render::Settings applied_;
    sf::Window window_;
    render::KeyPlaces key_places_;
    render::ImGuiBackend imgui_{render::apply_theme};
    render::Graphics graphics_;
    render::SettingsPage settings_page_;
    StoredGames stored_games_;
    render::FileList file_list_{stored_games_};
    std::unique_ptr<render::SoundPlayer> sound_;
    MenuScreen menu_screen_;
    /// Empty during a game.
    std::optional<MenuBackdrop> backdrop_;
    /// It stays while a game is tried out from it.
    std::unique_ptr<EditorScreen> editor_;
    /// Empty until the game is won, and an empty id after a win that has no next mission.
    std::optional<std::string> next_mission_;
    std::string error_text_;
    std::future<Result<std::unique_ptr<GameController>>> loading_;
    std::unique_ptr<GameController> controller_;
    /// The game whose replay is being watched. A shared one goes on meanwhile.
    std::unique_ptr<GameController> parked_;
    std::unique_ptr<render::PlayView> view_;
    /// Which of a lobby's games the view is of.
    std::uint32_t round_ = 0;
    /// Between one view of a shared game and the next.
    std::optional<render::ChatBox> kept_chat_;
    /// Those of the lobby's mods that are installed here, whose art is drawn too.
    std::vector<std::string> lobby_mods_;
    /// What the host has sent, which is drawn over all of those.
    std::vector<files::Path> host_art_;
    platform::Stopwatch clock_;
    /// What happened while the window was minimised.
    render::FrameEvents missed_;
    bool was_minimised_ = false;
    net::Time next_caps_at_{0};
    bool offers_update_ = false;
    bool save_has_failed_ = false;
    bool closing_ = false;
};

}  // namespace gabion::game
