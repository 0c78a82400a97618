// A game is never lost, and what is written harms nothing else.
#include <csignal>
#include <fstream>
#include <set>

#include "app/files/folders.hpp"
#include "app/files/user_dirs.hpp"
#include "app/runner/game_runner.hpp"
#include "sim/persist/codec.hpp"
#include "tests/support/evening.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

namespace fs = std::filesystem;

Words short_run() { return {"run", "sandbox", "--size", "64", "--ticks", "1"}; }

TEST_CASE("a game keeps three automatic saves, and leaves another game's alone") {
    const Scratch home;
    setenv("XDG_DATA_HOME", (home / "").c_str(), 1);
    for (const std::uint64_t seed : {1, 2}) {
        const auto table = runner::GameRunner::alone({Scene("..", {.seed = seed}).game(), {}}, {.speed = 100},
                                                     {.autosaves = true}, {});
        for (int turn = 0; turn <= 24 * 5; ++turn) {
            table->tidy(net::Time(turn * 2000));
            table->finish_saving();
            table->session().close_turn();
        }
    }
    std::map<std::uint64_t, std::set<int>> kept;
    for (const files::Path& save : files::list_user_files(files::UserDir::saves)) {
        const World world = must(files::open_save(save)).world;
        kept[world.seed].insert(world.tick.value);
    }
    unsetenv("XDG_DATA_HOME");
    CHECK(kept[1] == std::set{7200, 9600, 12'000});
    CHECK(kept[2] == kept[1]);
}

TEST_CASE("a hang-up or a doubled signal saves the game, asked or not") {
    for (const int number : {SIGHUP, SIGTERM, SIGINT}) {
        for (const bool is_asked : {true, false}) {
            const Evening evening{"sandbox"};
            const std::string save = evening.folder / "a.save";
            Process host(evening.host(is_asked ? Words{"--save", save} : Words{}));
            const Process guest(evening.join());
            REQUIRE(has_said(host, "has joined"));
            for (int burst = 0; burst < 2000; ++burst) host.signal(number);
            const Json ended = ending_of(host);
            const auto list_user_files = files::files_in(host.home / "data/gabion/saves", ".save");
            REQUIRE(list_user_files.size() == (is_asked ? 0 : 1));
            CHECK(cli_json({"inspect", is_asked ? save : list_user_files[0].string()})["checksum"] ==
                  ended["checksum"]);
        }
    }
}

TEST_CASE("a closed pipe saves the game") {
    const Evening evening{"sandbox"};
    const Words host = evening.host({"--players", "1", "--ticks", "100", "--save", evening.folder / "a.save"});
    Process(Words{"sh", "-c", "(sleep 0.3; \"$@\") 2>&1 | true", "sh"} + host).wait();
    CHECK(files::open_save(evening.folder / "a.save").has_value());
}

TEST_CASE("a replay that cannot be written costs only the replay") {
    const Scratch folder;
    const Words run = cli_words({"run", "sandbox", "--size", "64", "--ticks", "9000", "--record", folder / "a.replay",
                                 "--save", folder / "a.save"});
    CHECK(Process(in_shell("ulimit -f 200", run)).wait().refused("the replay is incomplete"));
    CHECK(cli_json({"inspect", folder / "a.save"})["tick"] == 9000);
    CHECK(cli({"verify", folder / "a.replay"}).refused("truncated", 1));
}

TEST_CASE("a save whose folder has gone goes among the player's") {
    const Evening evening{"sandbox"};
    fs::create_directory(evening.folder / "stick");
    Process host(evening.host({"--players", "1", "--save", evening.folder / "stick/a.save"}));
    REQUIRE(has_said(host, "Hosting"));
    fs::remove(evening.folder / "stick");
    host.signal(SIGTERM);
    CHECK(host.wait().refused("the game is saved as"));
    CHECK(files::files_in(host.home / "data/gabion/saves", ".save").size() == 1);
}

TEST_CASE("an output replaces only an empty file or one of its kind") {
    const Scratch folder;
    cli_json(short_run() + Words{"--save", folder.write("a.save", ""), "--record", folder / "a.replay"});
    cli_json(short_run() + Words{"--save", folder / "a.save", "--record", folder / "a.replay"});
    folder.write("weapons.csv", "id,damage\n");
    for (const auto& [flag, name] :
         {std::pair{"--record", "a.save"}, {"--save", "a.replay"}, {"--save", "weapons.csv"}}) {
        const std::string before = contents(folder / name);
        CHECK(cli(short_run() + Words{flag, folder / name}).refused("would replace"));
        CHECK(contents(folder / name) == before);
    }
}

TEST_CASE("a replaced save keeps its permissions, and a dead program's draft is cleared away") {
    const Scratch folder;
    const std::string save = folder.write("a.save", "");
    const std::string draft = folder.write(".gabion-1.tmp", "half a save");
    const fs::perms mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(save, mode);
    cli_json(short_run() + Words{"--save", save});
    CHECK(fs::status(save).permissions() == mode);
    CHECK_FALSE(fs::exists(draft));
}

TEST_CASE("a save's name past the limit is refused, and the user folders are private") {
    const Evening evening{"sandbox"};
    const std::string script =
        evening.folder.write("script", fmt::format("/save {}\n/save short\n/leave\n", std::string(81, 'a')));
    Process host(in_shell("", evening.host({"--players", "0", "--console"}), "<" + script));
    CHECK(host.wait().refused("at most 80 bytes", 0));
    CHECK(files::files_in(host.home / "data/gabion/saves", ".save").size() == 1);
    for (const char* folder : {"data/gabion", "data/gabion/saves"})
        CHECK(fs::status(host.home / folder).permissions() == fs::perms::owner_all);
}

TEST_CASE("a replay larger than the memory allowed verifies") {
    const Scratch folder;
    cli_json(short_run() + Words{"--record", folder / "short.replay"});
    ReplayRecords replay(contents(folder / "short.replay"));
    // Sets of tables that no keyframe names stand for the hours of a long game.
    replay.records.pop_back();
    std::ofstream file(folder / "long.replay", std::ios::binary);
    file << replay.bytes();
    const persist::Record filler{persist::RecordKind::rules, std::string(8 * files::kMegabyte, 'x')};
    std::size_t number = replay.records.size();
    for (; number < 140; ++number) file << persist::write_record(filler, number);
    file << persist::write_record({}, number) << std::flush;
    CHECK(Process(in_shell(kMemoryCap, cli_words({"verify", folder / "long.replay"}))).wait().status == 0);
}

TEST_CASE("tables that are small as written and large as stored are saved, replayed and sent") {
    const Evening evening{"sandbox"};
    std::string table = fmt::format("id,parent,description\nlong,,{}\n", std::string(2000, 'x'));
    for (int row = 0; row < 8500; ++row) table += fmt::format("r{},long,\n", row);
    evening.folder.write("mod/traits.csv", table);
    Process host(evening.host({"--mod", evening.folder / "mod", "--ticks", "20", "--save", evening.folder / "a.save",
                               "--record", evening.folder / "a.replay"}));
    REQUIRE(has_said(host, "Hosting on"));
    Process guest(evening.join());
    const Json checksum = ending_of(guest)["checksum"];
    ending_of(host);
    CHECK(cli_json({"inspect", evening.folder / "a.save"})["checksum"] == checksum);
    CHECK(cli_json({"verify", evening.folder / "a.replay"})["checksum"] == checksum);

    for (int row = 8500; row < 30'000; ++row) table += fmt::format("r{},long,\n", row);
    evening.folder.write("mod/traits.csv", table);
    CHECK(cli({"check", evening.folder / "mod"}).refused("limit of 48 MB", 1));
}

}  // namespace
}  // namespace gabion::test
