// The real window, under Xvfb, driven by xdotool.
#include <csignal>
#include <set>

#include "app/files/folders.hpp"
#include "app/files/picture.hpp"
#include "app/files/settings_file.hpp"
#include "sim/persist/checksum.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/screen.hpp"

namespace gabion::test {
namespace {

int trench_tiles(const Context& game) {
    int dug = 0;
    for (const TilePos tile : game.world.bounds()) dug += game.level(tile) + 4 == game.world.land.grade[tile] ? 1 : 0;
    return dug;
}

int own_units(const Context& game, const std::function<bool(const Unit&)>& is_so) {
    int count = 0;
    for (const Unit& unit : game.world.units) count += unit.side == kRed && is_so(unit) ? 1 : 0;
    return count;
}

bool has_alarm(const Context& game) { return game.world.colony(kRed).alarm; }

TEST_CASE("a trench dragged with the mouse is in the saved game") {
    const Window window({"sandbox"});
    const int before = trench_tiles(window.peek());
    window.act("key l sleep 0.4");
    window.drag("800 230", "800 490");
    window.act("key 3");
    REQUIRE(window.comes_to([&](const Context& game) { return trench_tiles(game) >= before + 9; }));
    const Context saved = window.peek();
    const TilePos middle = saved.world.colony(kRed).home + TilePos{5, 0};
    for (const TilePos tile : TileRect{middle - TilePos{0, 4}, middle + TilePos{0, 4}})
        CHECK(saved.level(tile) + 4 == saved.world.land.grade[tile]);
}

TEST_CASE("the tutorial is finished by doing what it says") {
    const Window window({"tutorial"});
    const auto at = [](int x, int y) { return cat(640 + (x - 27) * 32, ' ', 360 + (y - 14) * 32); };
    // A lesson stays up for a moment after it is done.
    const std::string read = "sleep 2";
    window.peek();
    window.drag(at(21, 12), at(25, 17));
    window.act(read + " key l sleep 0.4");
    window.drag(at(29, 12), at(29, 17));
    window.act("key 3");
    REQUIRE(window.comes_to([](const Context& game) { return trench_tiles(game) == 6; }));
    window.act("key Tab sleep 0.4");
    window.drag(at(30, 12), at(30, 17));
    REQUIRE(window.comes_to([](const Context& game) { return game.world.plans.size() == 0; }));
    window.click(at(29, 14), 3);
    window.click(at(29, 14), 3);
    REQUIRE(window.comes_to([](const Context& game) {
        return own_units(game, [&](const Unit& unit) {
                   return unit.drafted && !unit.moving() && game.sunken(unit.tile());
               }) == 4;
    }));
    for (const StanceOrder wanted : {StanceOrder::kneeling, StanceOrder::automatic}) {
        window.act(read);
        REQUIRE(window.comes_to([&](const Context& game) {
            if (own_units(game, [&](const Unit& unit) { return unit.stance_order == wanted; }) == 4) return true;
            window.act("key z sleep 0.5");
            return false;
        }));
    }
    window.act(cat(read, " mousemove ", at(42, 14), " keydown ctrl sleep 5 keyup ctrl sleep 1 key 3"));
    REQUIRE(window.comes_to([](const Context& game) { return game.world.scenario.waves.empty(); }));
    REQUIRE(window.comes_to([](const Context& game) { return game.caches.contacts.strength[kRaiders.value] == 0; }));
    window.act(cat(read, " key r ", read));
    // A loaded game takes up the lessons where they were.
    window.peek();
    window.act("key F9 sleep 3 key y sleep 0.4");
    window.drag(at(20, 13), at(22, 15));
    window.act("key 3");
    CHECK(eventually(90, [&] {
        return files::read_file(window.game.home / "config/gabion/settings.toml")
                   .value_or("")
                   .find("tutorial_done = true") != std::string::npos;
    }));
}

TEST_CASE("a quick load goes back to the quick save") {
    const Window window({"skirmish", "--size", "64"});
    window.peek();
    window.act("key f sleep 0.5");
    REQUIRE(window.comes_to(has_alarm));
    const std::string kept = contents(window.quick_save());
    window.act("key f sleep 0.5");
    REQUIRE(window.comes_to(std::not_fn(has_alarm)));
    window.act("sleep 1");
    REQUIRE(files::write_file(window.quick_save(), kept).has_value());
    window.act("key F9 sleep 2");
    CHECK(has_alarm(window.peek()));
}

TEST_CASE("an order given in a joiner's window takes effect in the host's") {
    const std::string port = cat(free_udp_port());
    const Window host({"skirmish", "--size", "64", "--host", "--port", port});
    const std::string opened = "search --sync --name Gabion sleep 4";
    host.act(opened);
    const Window guest({"--join", "127.0.0.1:" + port});
    // Whoever comes after the start only watches.
    REQUIRE(eventually(60, [&] { return std::filesystem::exists(guest.game.home / "data/gabion/seats/1.seat"); }));
    guest.act(opened);
    // Ready, and then start.
    guest.act("key space sleep 1");
    host.act("key space");
    REQUIRE(guest.comes_to([](const Context& game) { return game.world.tick > 0_ticks; }));
    guest.act("key f");
    CHECK(host.comes_to(has_alarm));
    guest.act("key space sleep 2");
    CHECK(persist::checksum(host.peek().world) == persist::checksum(guest.peek().world));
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
    const std::string port = cat(free_udp_port());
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
    window.act("key space sleep 0.5");
    for (const auto& [x, tick] : {std::pair{870, 1800}, {490, 600}}) {
        window.click(cat(x, " 668"));
        const Context shown = window.peek();
        CHECK(std::abs(shown.world.tick.value - tick) < 150);
        CHECK(cli_json({"inspect", folder / "a.replay", "--tick", cat(shown.world.tick.value)})["checksum"] ==
              hex(persist::checksum(shown.world)));
    }
}

/// Esc is left out, since its menu leads out of the game.
void flail(std::uint64_t seed, int moves) {
    const std::string port = cat(free_udp_port());
    const Scratch folder;
    Process host(
        cli_words({"host", "sandbox", "--size", "64", "--bind", "127.0.0.1", "--port", port, "--players", "2"}));
    Window window({"--join", "127.0.0.1:" + port, "--record", folder / "a.replay"});
    REQUIRE(window.comes_to([](const Context& game) { return game.world.tick > 0_ticks; }));
    const auto keys = split(
        "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 ctrl+4 Tab Delete comma period F1 F2 F3 F6 F9",
        ' ');
    const Dice dice(seed);
    std::uint32_t rolls = 0;
    const auto below = [&](std::size_t count) {
        return dice.roll({}, rolls++, Purpose::queue).below(static_cast<int>(count));
    };
    const auto anywhere = [&] {
        const int x = below(1280);
        return cat("mousemove ", x, ' ', below(720), " sleep 0.03 ");
    };
    for (int left = moves; left > 0; left -= 20) {
        std::string script;
        for (int move = 0; move < 20; ++move) {
            script += anywhere();
            const int button = 1 + below(4) % 3;
            const int kind = below(5);
            if (kind < 2) script += cat("key ", keys[below(keys.size())], ' ');
            if (kind == 2) script += cat("click ", 1 + below(5), ' ');
            if (kind > 2) script += cat("mousedown ", button, " sleep 0.03 ", anywhere(), "mouseup ", button, ' ');
        }
        window.act(script + "sleep 0.1");
    }
    window.game.signal(SIGTERM);
    const Ended ended = window.game.wait();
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

TEST_CASE("a battle is heard and no audio device is no error") {
    const Scratch folder;
    const std::string setup = folder.write("alsoft.conf", cat("[wave]\nfile = ", folder / "heard.wav", '\n'));
    for (const char* driver : {"wave", "none"}) {
        Window window({"battle"}, {cat("ALSOFT_DRIVERS=", driver), "ALSOFT_CONF=" + setup});
        REQUIRE(window.comes_to([](const Context& game) { return game.world.tick > kSecond * 4; }));
        window.game.signal(SIGTERM);
        const Ended ended = window.game.wait();
        CHECK(ended.status == 0);
        CHECK(ended.err == "");
    }
    const std::string heard = contents(folder / "heard.wav");
    CHECK(std::count(heard.begin(), heard.end(), '\0') < std::ssize(heard) * 3 / 4);
}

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
