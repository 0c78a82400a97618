// An X server of a test's own, and the game in a window on it.
#pragma once

#include <csignal>

#include "app/files/folders.hpp"
#include "render/input/camera.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {

constexpr const char* kGame = GABION_BUILD "/gabion";

class Screen {
public:
    /// `more` goes to Xvfb. Without -noreset it restarts when its last client leaves, and drops one that is connecting.
    explicit Screen(const Words& more = {})
        : server_(Words{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"} +
                  more) {
        REQUIRE(eventually(30, [&] { return server_.output().ends_with('\n'); }));
    }

    [[nodiscard]] std::string setting() const { return fmt::format("DISPLAY=:{}", trimmed(server_.output())); }

    void kill() const { server_.signal(SIGTERM); }
    /// Such as "fr".
    void set_layout(const std::string& layout) const {
        REQUIRE(Process({"setxkbmap", layout}, {setting()}).wait().status == 0);
    }
    /// The words go to xdotool.
    void act(const std::string& script) const {
        Words words{"xdotool"};
        for (const std::string_view word : split(script, ' ')) words.emplace_back(word);
        REQUIRE(Process(words, {setting()}).wait().status == 0);
    }

private:
    Process server_;
};

constexpr render::Pixel kWindowSize(1280, 720);

/// Where a tile is in the window, while the camera is on the player's home.
inline render::Pixel tile_pixel(const Game& game, TilePos tile, render::Orbit orbit = {}) {
    render::Relief relief;
    relief.follow(game);
    render::Camera camera(relief);
    camera.set_viewpoint({game.world.colony(kRed).home, orbit});
    camera.look_at(render::middle_of(game.world.colony(kRed).home));
    camera.update(kWindowSize, {});
    return camera.pixel_of(render::middle_of(tile));
}

/// A scenario's file: a level field of 41 by 23, whose middle row is given. `keys` come first.
inline std::string write_field(const Scratch& folder, const std::string& keys, const std::string& middle_row) {
    const std::string margin = rows(11, std::string(41, '.'));
    return folder.write(
        "field.toml",
        fmt::format("hour = 12\n{}\nmap = '''\n{}{:.^41}\n{}'''\n[legend]\nB = {{ structure = 'beacon' }}\n"
                    "W = {{ structure = 'stone_wall' }}\nt = {{ height_m = -1 }}\np = {{ height_m = 0.5 }}\n",
                    keys, margin, middle_row, margin));
}

/// A test sees what the window's game holds as a player could: by a quick save.
class Window {
public:
    explicit Window(Words arguments, const Words& settings = {})
        : game(command(std::move(arguments)), with_display(settings)) {}

    void act(const std::string& script) const { screen_.act(script); }
    void set_layout(const std::string& layout) const { screen_.set_layout(layout); }
    void kill_display() const { screen_.kill(); }
    /// Each takes a place as "X Y".
    void click(const std::string& at, int button = 1) const { act(fmt::format("mousemove {} click {}", at, button)); }
    void drag(const std::string& from, const std::string& to) const {
        act(fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", from, to));
    }

    [[nodiscard]] std::string quick_save() const { return game.home / "data/gabion/saves/Quick save.save"; }

    /// Presses the key, and returns whether there is a quick save within two seconds.
    [[nodiscard]] bool try_quick_save() const {
        act("key F5");
        return eventually(2, [&] { return std::filesystem::exists(quick_save()); });
    }

    /// Returns once the loaded game is taking input.
    void quick_load() const {
        const std::size_t before = saves().size();
        act("key F9");
        // The game that is replaced is saved first.
        REQUIRE(eventually(60, [&] { return saves().size() > before; }));
        peek();
    }
    /// Waits for there to be a game. The window takes its input in order, so it has by then seen all that came before.
    Game peek() const {  // NOLINT(modernize-use-nodiscard)
        std::filesystem::remove(quick_save());
        REQUIRE_MESSAGE(eventually(60, [&] { return try_quick_save(); }), game.errors());
        return must(files::open_save(quick_save()));
    }

    /// Asks the game to close, and waits until it has.
    Ended close() {
        game.signal(SIGTERM);
        return game.wait();
    }

    /// All but the quick save.
    [[nodiscard]] std::vector<files::Path> saves() const {
        auto found = files::files_in(game.home / "data/gabion/saves", ".save");
        std::erase(found, files::Path(quick_save()));
        return found;
    }
    [[nodiscard]] bool comes_to(const std::function<bool(const Game&)>& is_so) const {
        return eventually(120, [&] { return is_so(peek()); });
    }

private:
    static Words command(Words arguments) {
        arguments.insert(arguments.begin(), {kGame, "--window", "1280x720", "--bind", "127.0.0.1"});
        return arguments;
    }
    [[nodiscard]] Words with_display(Words settings) const {
        screen_.act("mousemove 640 300");
        settings.push_back(screen_.setting());
        return settings;
    }

    Screen screen_;

public:
    Process game;
};

}  // namespace gabion::test
