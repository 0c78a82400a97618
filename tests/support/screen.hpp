// An X server of a test's own, and the game in a window on it.
#pragma once

#include <csignal>

#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {

constexpr const char* kGame = GABION_BUILD "/gabion";

class Screen {
public:
    Screen() {
        REQUIRE(eventually(30, [&] { return server_.output().ends_with('\n'); }));
    }

    [[nodiscard]] std::string setting() const { return cat("DISPLAY=:", trimmed(server_.output())); }

    void kill() const { server_.signal(SIGTERM); }
    /// The words go to xdotool.
    void act(const std::string& script) const {
        Words words{"xdotool"};
        for (const std::string_view word : split(script, ' ')) words.emplace_back(word);
        REQUIRE(Process(words, {setting()}).wait().status == 0);
    }

private:
    Process server_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"}};
};

/// A test sees what the window's game holds as a player could: by a quick save.
class Window {
public:
    explicit Window(Words arguments, const Words& settings = {})
        : game(command(std::move(arguments)), with_display(settings)) {}

    void act(const std::string& script) const { screen_.act(script); }
    void kill_display() const { screen_.kill(); }
    /// Each takes a place as "X Y".
    void click(const std::string& at, int button = 1) const {
        act(cat("mousemove ", at, " sleep 0.3 mousedown ", button, " sleep 0.15 mouseup ", button, " sleep 0.3"));
    }
    void drag(const std::string& from, const std::string& to) const {
        act(cat("mousemove ", from, " sleep 0.4 mousedown 1 sleep 0.4 mousemove ", to,
                " sleep 0.4 mouseup 1 sleep 0.3"));
    }

    [[nodiscard]] std::string quick_save() const { return game.home / "data/gabion/saves/Quick save.save"; }

    /// Waits for there to be a game.
    Context peek() const {  // NOLINT(modernize-use-nodiscard)
        std::filesystem::remove(quick_save());
        REQUIRE_MESSAGE(eventually(60,
                                   [&] {
                                       act("key F5 sleep 0.5");
                                       return std::filesystem::exists(quick_save());
                                   }),
                        game.errors());
        return must(files::open_save(quick_save()));
    }

    [[nodiscard]] bool comes_to(const std::function<bool(const Context&)>& is_so) const {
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
