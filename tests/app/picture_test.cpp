// What the window draws, by its screenshots, and what it says when it cannot draw.
#include "app/files/picture.hpp"

#include "app/files/games.hpp"
#include "render/art.hpp"
#include "render/ui/widgets/layout.hpp"
#include "sim/rules/tuning.hpp"
#include "tests/support/screen.hpp"

namespace gabion::test {
namespace {

using Brightness = Grid<std::uint16_t>;

Ended try_screenshot(const Screen& screen, const Scratch& folder, const Words& arguments) {
    return Process(Words{kGame, "--window", "1280x720", "--screenshot", folder / "a.png"} + arguments,
                   {screen.setting()})
        .wait();
}

Brightness screenshot(const Screen& screen, const Words& arguments) {
    const Scratch folder;
    const Ended ended = try_screenshot(screen, folder, arguments);
    REQUIRE_MESSAGE(ended.status == 0, ended.err);
    return must(files::read_heightmap(folder / "a.png"));
}

/// The mean over a square of 16 pixels, from 0 to 255.
int brightness_at(const Brightness& picture, render::Pixel middle) {
    int sum = 0;
    for (const TilePos offset : TileRect{{-8, -8}, {7, 7}}) sum += picture[render::tile_at(middle) + offset] / 257;
    return sum / 256;
}

int pixels_that_differ(const Brightness& one, const Brightness& other) {
    int count = 0;
    for (const TilePos pixel : one.bounds()) count += std::abs(one[pixel] - other[pixel]) > 1000 ? 1 : 0;
    return count;
}

TEST_CASE("a screenshot shows the panels and what stands on the map") {
    const Screen screen;
    const Scratch folder;
    const auto bare = screenshot(screen, {write_field(folder, "", "")});
    const std::string path = write_field(folder, "", "W..........");
    const auto walled = screenshot(screen, {path});
    REQUIRE(walled.width == 1280);
    REQUIRE(walled.height == 720);
    const Game game = must(files::open_game({.source = path}));
    const render::Pixel wall = tile_pixel(game, {15, 11});
    const render::Pixel ground = tile_pixel(game, {25, 11});
    CHECK(std::abs(brightness_at(walled, wall) - brightness_at(bare, wall)) > 10);
    CHECK(brightness_at(walled, ground) == brightness_at(bare, ground));
    // The clock's panel is dark, and its top right corner is empty.
    const render::Pixel clock(kWindowSize.x - render::kScreenMargin - 12, render::kScreenMargin + 12);
    CHECK(brightness_at(walled, clock) < 50);
    CHECK(brightness_at(walled, ground) > 70);
    CHECK(brightness_at(screenshot(screen, {path, "--no-hud"}), clock) > 70);
}

TEST_CASE("a screenshot is of the tick that was asked for") {
    const Screen screen;
    const Scratch folder;
    const std::string path = write_field(folder, "clock = true", "");
    const Tick midnight = base_rules().tuning->day_length / 2;
    const int by_day = brightness_at(screenshot(screen, {path}), kWindowSize / 2.F);
    const int by_night =
        brightness_at(screenshot(screen, {path, "--at-tick", fmt::to_string(midnight.value)}), kWindowSize / 2.F);
    CHECK(by_night < by_day * 3 / 4);
}

TEST_CASE("from the enemy's side a standing man shows over a parapet and a kneeling one does not") {
    const Screen screen;
    const Scratch folder;
    const auto seen_with = [&](const std::string& units) {
        const std::string path = write_field(folder, fmt::format("unit = [{}]", units), "tp.");
        return screenshot(screen,
                          {path, "--no-hud", "--quality", "low", "--at-tick", "40", "--camera", "20,11,15,270,1"});
    };
    const auto man = [](const char* stance) {
        return fmt::format("{{ kind = 'rifleman', at = [19, 11], drafted = true, stance = '{}' }}", stance);
    };
    const Brightness empty = seen_with("");
    CHECK(pixels_that_differ(seen_with(man("standing")), empty) > 300);
    CHECK(pixels_that_differ(seen_with(man("kneeling")), empty) == 0);
}

TEST_CASE("the camera and the quality are those of the command line") {
    const Screen screen;
    const Scratch folder;
    const Words scene{write_field(folder, "", "W.........."), "--no-hud", "--camera"};
    const auto on_wall = screenshot(screen, scene + Words{"15,11,12,0,90", "--quality", "low"});
    CHECK(std::abs(brightness_at(on_wall, kWindowSize / 2.F) - brightness_at(on_wall, {300, 360})) > 10);
    CHECK(pixels_that_differ(on_wall, screenshot(screen, scene + Words{"15, 11, 12, 0, 90"})) == 0);
    CHECK(pixels_that_differ(on_wall, screenshot(screen, scene + Words{"15,11,12,0,90", "--quality", "high"})) > 300);
    for (const auto& [camera, cause] : {std::pair{"15,11,12", "X,Y,DISTANCE"},
                                        {"15,11,12,0,91", "PITCH"},
                                        {"15,11,nan,0,9", "DISTANCE"},
                                        {"41,11,12,0,9", "outside the map"}})
        CHECK(try_screenshot(screen, folder, scene + Words{camera}).refused(cause));
}

TEST_CASE("with no display the game says so") { CHECK(Process({kGame}, {"DISPLAY="}).wait().refused("display")); }

TEST_CASE("with no OpenGL 3.3 the game says so also where there is no terminal") {
    for (const bool has_none : {true, false}) {
        CAPTURE(has_none);
        const Screen screen(has_none ? Words{"-noreset", "-extension", "GLX"} : Words{"-noreset"});
        CHECK(Process({kGame}, {screen.setting(), "MESA_GL_VERSION_OVERRIDE=2.1"}).wait().refused("OpenGL 3.3"));
        screen.act("search --sync --name cannot mousemove 50 50 click 1");
    }
}

}  // namespace
}  // namespace gabion::test
