// The real window, under Xvfb, driven by xdotool.
#include <set>

#include "app/files/heightmap.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

constexpr const char* kGame = GABION_BUILD "/gabion";

class Screen {
public:
    Screen() {
        REQUIRE(eventually(30, [&] { return server_.output().ends_with('\n'); }));
    }

    [[nodiscard]] std::string setting() const { return cat("DISPLAY=:", trimmed(server_.output())); }

    void act(const std::string& script) const {
        Words words{"xdotool"};
        for (const std::string_view word : split(script, ' ')) words.emplace_back(word);
        REQUIRE(Process(words, {setting()}).wait().status == 0);
    }

private:
    Process server_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"}};
};

TEST_CASE("a trench dragged with the mouse is in the saved game") {
    const Screen screen;
    const Process game({kGame, "sandbox", "--window", "1280x720", "--bind", "127.0.0.1"}, {screen.setting()});
    const std::string path = game.home / "data/gabion/saves/Quick save.save";
    REQUIRE(eventually(60, [&] {
        screen.act("mousemove 640 300 key F5 sleep 0.3");
        return std::filesystem::exists(path);
    }));
    screen.act(
        "key l sleep 0.4 mousemove 800 230 sleep 0.4 mousedown 1 sleep 0.4 mousemove 800 490 sleep 0.4 mouseup 1 key "
        "3");
    int dug = 0;
    eventually(120, [&] {
        screen.act("key F5 sleep 1");
        const Context saved = must(files::open_save(path));
        const TilePos middle = saved.world.colony(kRed).home + TilePos{5, 0};
        dug = 0;
        for (const TilePos tile : saved.near(middle, 8)) {
            if (saved.level(tile) + 4 == saved.world.land.grade[tile]) dug += tile.x == middle.x ? 1 : 100;
        }
        return dug >= 9;
    });
    CHECK(dug == 9);
}

TEST_CASE("a screenshot is a picture of the window's size") {
    const Screen screen;
    const Scratch folder;
    const Words words{kGame,      "skirmish",     "--bot",          "steady",    "--window",
                      "1280x720", "--screenshot", folder / "a.png", "--at-tick", "2400"};
    REQUIRE(Process(words, {screen.setting()}).wait().status == 0);
    const auto picture = must(files::read_heightmap(folder / "a.png"));
    CHECK(picture.width == 1280);
    CHECK(std::set(picture.cells.begin(), picture.cells.end()).size() > 100);
}

TEST_CASE("with no display the game says so") { CHECK(Process({kGame}, {"DISPLAY="}).wait().refused("display")); }

}  // namespace
}  // namespace gabion::test
