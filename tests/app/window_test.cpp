// The real window, under Xvfb, driven by xdotool.
#include <csignal>
#include <cstring>

#include "app/files/folders.hpp"
#include "app/files/picture.hpp"
#include "app/files/settings_file.hpp"
#include "render/ui/widgets/layout.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/screen.hpp"

namespace gabion::test {
namespace {

int trench_tiles(const Game& game) {
    int dug = 0;
    for (const TilePos tile : game.world.bounds()) dug += game.level(tile) + 4 == game.world.land.grade[tile] ? 1 : 0;
    return dug;
}

int own_units(const Game& game, const std::function<bool(const Unit&)>& is_so) {
    int count = 0;
    for (const Unit& unit : game.world.units) count += unit.side == kRed && is_so(unit) ? 1 : 0;
    return count;
}

bool has_alarm(const Game& game) { return game.world.colony(kRed).alarm; }

std::string as_words(render::Pixel pixel) { return fmt::format("{} {}", std::lround(pixel.x), std::lround(pixel.y)); }

TEST_CASE("a trench dragged with the mouse is in the saved game") {
    const Window window({"sandbox"});
    const Game start = window.peek();
    const int before = trench_tiles(start);
    const TilePos middle = start.world.colony(kRed).home + TilePos{5, 0};
    window.act("key l");
    window.drag(as_words(tile_pixel(start, middle - TilePos{0, 4})),
                as_words(tile_pixel(start, middle + TilePos{0, 4})));
    window.act("key 3");
    REQUIRE(window.comes_to([&](const Game& game) { return trench_tiles(game) >= before + 9; }));
    const Game saved = window.peek();
    for (const TilePos tile : TileRect{middle - TilePos{0, 4}, middle + TilePos{0, 4}})
        CHECK(saved.level(tile) + 4 == saved.world.land.grade[tile]);
}

void play_tutorial(bool in_plan_view) {
    const Window window({"tutorial"});
    window.peek();
    if (in_plan_view) window.act("key End sleep 2");
    const render::Orbit orbit{.pitch = in_plan_view ? render::Camera::kPlanPitch : render::Orbit{}.pitch};
    const auto at = [&](int x, int y) { return as_words(tile_pixel(window.peek(), {x, y}, orbit)); };
    // A lesson stays up for a moment after it is done. That shows in no save, so it is waited out.
    const std::string read = "sleep 2";
    window.drag(at(21, 12), at(25, 17));
    window.act(read + " key l");
    window.drag(at(29, 12), at(29, 17));
    window.act("key 3");
    REQUIRE(window.comes_to([](const Game& game) { return trench_tiles(game) == 6; }));
    window.act("key Tab");
    window.drag(at(30, 12), at(30, 17));
    REQUIRE(window.comes_to([](const Game& game) {
        return game.piece({30, 12}, Slot::structure) != nullptr && game.world.plans.size() == 0;
    }));
    window.click(at(29, 14), 3);
    window.click(at(29, 14), 3);
    REQUIRE(window.comes_to([](const Game& game) {
        return own_units(game, [&](const Unit& unit) {
                   return unit.drafted && !unit.moving() && game.sunken(unit.tile());
               }) == 4;
    }));
    for (const StanceOrder wanted : {StanceOrder::kneeling, StanceOrder::automatic}) {
        window.act(read);
        const auto all_take = [](const Game& game, StanceOrder stance) {
            return own_units(game, [&](const Unit& unit) { return unit.stance_order == stance; }) == 4;
        };
        for (Game seen = window.peek(); !all_take(seen, wanted); seen = window.peek()) {
            const StanceOrder before = (*seen.world.units.begin()).stance_order;
            window.act("key z");
            REQUIRE(window.comes_to([&](const Game& game) {
                return own_units(game, [&](const Unit& unit) { return unit.stance_order != before; }) == 4;
            }));
        }
    }
    const auto reaches_lesson = [&](int number) {
        return window.comes_to(
            [&](const Game& game) { return game.world.script[game.world.script.lesson].count >= number; });
    };
    window.act(fmt::format("{} mousemove {} keydown ctrl sleep 5 keyup ctrl", read, at(42, 14)));
    REQUIRE(reaches_lesson(7));
    window.act("key r");
    REQUIRE(reaches_lesson(8));
    // A loaded game takes up the lessons where they were.
    window.quick_load();
    window.act(in_plan_view ? "key End sleep 2 key y" : "key y");
    window.drag(at(20, 13), at(22, 15));
    window.act("key 3");
    REQUIRE(reaches_lesson(9));
    // The lamp, in the list of things to build.
    window.act("key Tab sleep 1 mousemove 997 524 sleep 0.5 click 1 sleep 0.5");
    window.click(at(41, 13));
    REQUIRE(reaches_lesson(10));
    window.act("key f");
    REQUIRE(reaches_lesson(12));
    // How the fight goes depends on the tick of each click, so only its coming is checked.
    CHECK(window.peek().world.scenario.sent.size() == 1);
    CHECK(eventually(90, [&] {
        return files::read_file(window.game.home / "config/gabion/settings.toml")
                   .value_or("")
                   .find("tutorial_done = true") != std::string::npos;
    }));
}

TEST_CASE("the tutorial is finished by doing what it says") { play_tutorial(false); }

TEST_CASE("the tutorial is finished in the plan view" * doctest::test_suite("soak") * doctest::skip()) {
    play_tutorial(true);
}

TEST_CASE("a quick load goes back to the quick save") {
    const Window window({"skirmish", "--size", "64"});
    window.peek();
    window.act("key f");
    REQUIRE(window.comes_to(has_alarm));
    const std::string kept = contents(window.quick_save());
    window.act("key f");
    REQUIRE(window.comes_to(std::not_fn(has_alarm)));
    REQUIRE(files::write_file(window.quick_save(), kept).has_value());
    window.quick_load();
    CHECK(has_alarm(window.peek()));
}

TEST_CASE("an order given in a joiner's window takes effect in the host's") {
    const std::string port = fmt::to_string(free_udp_port());
    const Window host({"skirmish", "--size", "64", "--host", "--port", port});
    host.act("search --sync --name Gabion");
    const Scratch folder;
    const Window guest({"--join", "127.0.0.1:" + port, "--record", folder / "guest.replay"});
    // The replay is opened once the guest has the game.
    REQUIRE(eventually(60, [&] { return std::filesystem::exists(folder / "guest.replay"); }));
    // In the lobby Space makes the guest ready, and then starts the host's game. Only a started game can be saved.
    REQUIRE(eventually(90, [&] {
        guest.act("search --sync --name Gabion key space sleep 1");
        host.act("key space");
        return eventually(8, [&] { return host.try_quick_save(); });
    }));
    REQUIRE(guest.comes_to([](const Game& game) { return game.world.tick > 0_ticks; }));
    guest.act("key f");
    CHECK(host.comes_to(has_alarm));
    guest.act("key space");
    CHECK(guest.comes_to(
        [&](const Game& game) { return world_checksum(game.world) == world_checksum(host.peek().world); }));
}

TEST_CASE("closing the window saves the game as it stands") {
    Window window({"skirmish", "--size", "64"});
    window.peek();
    window.act("key f");
    REQUIRE(window.comes_to(has_alarm));
    REQUIRE(window.saves().empty());
    CHECK(window.close().status == 0);
    REQUIRE(window.saves().size() == 1);
    CHECK(has_alarm(must(files::open_save(window.saves()[0]))));
}

TEST_CASE("a won game is saved on leaving only if it can be played on") {
    const Scratch folder;
    for (const auto& [victory, is_saved] : {std::pair{"beacon", true}, {"last_standing", false}}) {
        CAPTURE(victory);
        const std::string keys =
            fmt::format("victory = '{}'\ntime_limit_s = 1\nunit = [{{ kind = 'rifleman', at = [18, 11] }}]", victory);
        Window window({write_field(folder, keys, "B")});
        const auto is_won = [](const Game& game) { return game.world.colony(kRed).outcome == Outcome::won; };
        REQUIRE(window.comes_to(is_won));
        CHECK(window.close().status == 0);
        REQUIRE(window.saves().size() == (is_saved ? 1 : 0));
        if (is_saved) CHECK(is_won(must(files::open_save(window.saves()[0]))));
    }
}
TEST_CASE("the game is saved when the X server dies under it") {
    Window window({"sandbox", "--size", "64"});
    const Tick seen = window.peek().world.tick;
    std::filesystem::remove(window.quick_save());
    window.kill_display();
    CHECK(window.game.wait().refused("display has been lost"));
    const auto saves = files::files_in(window.game.home / "data/gabion/saves", ".save");
    REQUIRE(saves.size() == 1);
    CHECK(must(files::open_save(saves[0])).world.tick >= seen);
    CHECK(cli_json({"verify", files::files_in(window.game.home / "data/gabion/replays", ".replay").at(0)})["ok"] ==
          true);
}

TEST_CASE("in the window a latecomer watches until the host seats them") {
    const std::string port = fmt::to_string(free_udp_port());
    const Window host({"sandbox", "--size", "64", "--host", "--port", port});
    host.act("search --sync --name Gabion");
    // Space starts the game, and only a game that has started can be saved.
    REQUIRE(eventually(60, [&] {
        host.act("key space sleep 1 key F5 sleep 0.5");
        return std::filesystem::exists(host.quick_save());
    }));
    Process late(cli_words({"join", "127.0.0.1:" + port, "--bind", "127.0.0.1", "--json"}));
    REQUIRE(has_said(late, "You are watching"));
    REQUIRE(eventually(60, [&] {
        host.click("450 155");
        return late.errors().find("has been given a seat on side 1") != std::string::npos;
    }));
    late.signal(SIGTERM);
    CHECK(ending_of(late)["net"]["side"] == 1);
}
TEST_CASE("a click on a replay's timeline goes there both ways") {
    const Scratch folder;
    cli_json(
        {"run", "skirmish", "--size", "64", "--bot", "steady", "--ticks", "2400", "--record", folder / "a.replay"});
    const Window window({folder / "a.replay"});
    window.peek();
    window.act("key space");
    // The track is the last row but one of its panel.
    const render::Pixel middle(kWindowSize.x / 2 + render::kCentreShift,
                               kWindowSize.y - render::kScreenMargin - 2 * render::kTrackHeight);
    for (const int tick : {1800, 600}) {
        window.click(as_words(middle + render::Pixel(render::kTrackWidth * (render::real(tick) / 2400 - 0.5F), 0)));
        REQUIRE(window.comes_to([&](const Game& game) { return std::abs(game.world.tick.value - tick) < 10; }));
        const Game shown = window.peek();
        CHECK(cli_json({"inspect", folder / "a.replay", "--tick",
                        fmt::to_string(shown.world.tick.value)})["checksum"] == hex(world_checksum(shown.world)));
    }
}

/// Esc is left out, since its menu leads out of the game.
void flail(std::uint64_t seed, int moves) {
    const std::string port = fmt::to_string(free_udp_port());
    const Scratch folder;
    Process host(
        cli_words({"host", "sandbox", "--size", "64", "--bind", "127.0.0.1", "--port", port, "--players", "2"}));
    Window window({"--join", "127.0.0.1:" + port, "--record", folder / "a.replay"});
    REQUIRE(window.comes_to([](const Game& game) { return game.world.tick > 0_ticks; }));
    const auto keys = split(
        "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 ctrl+4 Tab Delete comma period F1 F2 F3 F6 F9 End "
        "Home Next Prior BackSpace backslash slash semicolon minus",
        ' ');
    const Dice dice(seed);
    std::uint32_t rolls = 0;
    const auto below = [&](std::size_t count) {
        return dice.roll({}, rolls++, Purpose::queue).below(static_cast<int>(count));
    };
    const auto anywhere = [&] {
        const int x = below(1280);
        return fmt::format("mousemove {} {} sleep 0.03 ", x, below(720));
    };
    for (int left = moves; left > 0; left -= 20) {
        std::string script;
        for (int move = 0; move < 20; ++move) {
            script += anywhere();
            const int button = 1 + below(4) % 3;
            const int kind = below(5);
            if (kind < 2) script += fmt::format("key {} ", keys[below(keys.size())]);
            if (kind == 2) script += fmt::format("click {} ", 1 + below(5));
            if (kind > 2) script += fmt::format("mousedown {} sleep 0.03 {}mouseup {} ", button, anywhere(), button);
        }
        window.act(script + "sleep 0.1");
    }
    const Ended ended = window.close();
    REQUIRE_MESSAGE(ended.status == 0, ended.err);
    const Json verdict = cli_json({"verify", folder / "a.replay"});
    CHECK(verdict["checksums"] > 3);
    CHECK(verdict["repairs"].empty());
    const ReplayRecords replay(contents(folder / "a.replay"));
    CHECK(std::count_if(replay.records.begin(), replay.records.end(), [](const persist::Record& record) {
              return record.kind == persist::RecordKind::turn &&
                     !must(persist::decode<Turn>(record.payload)).orders.empty();
          }) > 3);
}

TEST_CASE("random clicks and keys neither crash nor desync") { flail(1, 400); }

TEST_CASE("random clicks and keys over many seeds" * doctest::test_suite("soak") * doctest::skip()) {
    for (std::uint64_t seed = 2; seed <= 9; ++seed) flail(seed, 1000);
}

/// Plays six seconds of two lines of riflemen, with the wind turned off. Returns for how long anything is heard.
render::Seconds time_heard(Side second_line, const char* driver) {
    constexpr int kRate = 22'050;
    const Scratch folder;
    folder.write("gabion/settings.toml", "ambience_pct = 0\n");
    const std::string wave = folder.write("heard.wav", "");
    const std::string setup = folder.write(
        "alsoft.conf",
        fmt::format("[general]\nchannels = mono\nsample-type = float32\nfrequency = {}\n[wave]\nfile = {}\n", kRate,
                    wave));
    std::string units;
    for (int y = 3; y < 20; y += 2) {
        units += fmt::format("{{ kind = 'rifleman', at = [10, {}], drafted = true, health = 9999 }},", y);
        units += fmt::format("{{ kind = 'rifleman', at = [30, {}], drafted = true, health = 9999, side = {} }},", y,
                             second_line.value);
    }
    Window window({write_field(folder, fmt::format("unit = [{}]", units), "")},
                  {fmt::format("ALSOFT_DRIVERS={}", driver), "ALSOFT_CONF=" + setup, "XDG_CONFIG_HOME=" + folder / ""});
    REQUIRE(window.comes_to([](const Game& game) { return game.world.tick > kSecond * 6; }));
    const Ended ended = window.close();
    CHECK(ended.status == 0);
    CHECK(ended.err == "");

    const std::string bytes = contents(wave);
    const std::size_t data = bytes.find("data");
    if (data == std::string::npos) return {};
    // The samples follow the chunk's name and length.
    std::vector<float> samples((bytes.size() - data - 8) / sizeof(float));
    std::memcpy(samples.data(), bytes.data() + data + 8, samples.size() * sizeof(float));
    const auto audible =
        std::count_if(samples.begin(), samples.end(), [](float each) { return std::abs(each) > 0.0005F; });
    return render::Seconds(render::real(audible) / kRate);
}

TEST_CASE("a battle is heard and the same field at peace is silent") {
    // The bell of an alert lasts under a second.
    CHECK(time_heard(kBlue, "wave").count() > 1.5F);
    CHECK(time_heard(kRed, "wave").count() == 0);
}

TEST_CASE("no audio device is no error") { CHECK(time_heard(kBlue, "none").count() == 0); }

TEST_CASE("damaged settings are set aside and the defaults apply") {
    const Screen screen;
    const Scratch folder;
    const std::string damaged = "volume_pct = 7000\n";
    folder.write("gabion/settings.toml", damaged);
    const Ended ended =
        Process({kGame, "--screenshot", folder / "a.png"}, {screen.setting(), "XDG_CONFIG_HOME=" + folder / ""}).wait();
    CHECK(ended.refused("settings.damaged-1.toml", 0));
    CHECK(contents(folder / "gabion/settings.damaged-1.toml") == damaged);
    CHECK(must(files::read_heightmap(folder / "a.png")).width == render::Settings{}.width);
}

}  // namespace
}  // namespace gabion::test
