#include <csignal>

#include "sim/persist/codec.hpp"
#include "sim/persist/replay.hpp"
#include "tests/support/process.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

Json play_skirmish(Words more) {
    more.insert(more.begin(), {"run", "skirmish", "--size", "64", "--bot", "steady"});
    return cli_json(more);
}

TEST_CASE("a run that is saved and resumed ends on the checksum of the unbroken run") {
    const Scratch folder;
    const Json unbroken = play_skirmish({"--ticks", "2600", "--save", folder / "whole.save", "--audit"});
    play_skirmish({"--ticks", "1913", "--save", folder / "half.save"});
    const Json resumed =
        cli_json({"run", folder / "half.save", "--ticks", "687", "--bot", "steady", "--save", folder / "rest.save"});
    CHECK(resumed["checksum"] == unbroken["checksum"]);
    CHECK(cli_json({"diff", folder / "whole.save", folder / "rest.save"})["differences"].empty());
    CHECK(cli({"diff", folder / "whole.save", folder / "half.save"}).refused("differ", 1));
}

TEST_CASE("a skirmish ends and its modded replay verifies without the mod") {
    const Scratch folder;
    const Json end =
        play_skirmish({"--record", folder / "a.replay", "--mod", fmt::format("{}/mods/long-rifle", GABION_SOURCE)});
    CHECK(end["outcome"] != "running");
    CHECK(cli_json({"verify", folder / "a.replay"})["ticks"] == end["tick"]);
    CHECK(cli_json({"inspect", folder / "a.replay"})["checksum"] == end["checksum"]);
    CHECK(cli_json({"inspect", folder / "a.replay", "--tick", "77", "--field", "fog_mm"})["values"].size() == 64 * 64);
}

TEST_CASE("a replay with one command altered fails verify at the next checksum") {
    const Scratch folder;
    play_skirmish({"--ticks", "3000", "--record", folder / "true.replay"});
    ReplayRecords replay(contents(folder / "true.replay"));
    int tick = 0;
    int altered_at = -1;
    for (persist::Record& record : replay.records) {
        if (record.kind == persist::RecordKind::turn) {
            Turn turn = must(persist::decode<Turn>(record.payload));
            auto* move = turn.orders.empty() ? nullptr : std::get_if<order::Move>(&turn.orders.front().command);
            if (move != nullptr && altered_at < 0) {
                move->to.x -= 4;
                altered_at = tick;
            }
            tick += turn.ticks;
            record.payload = persist::encode(turn);
        }
    }
    REQUIRE(altered_at > 0);
    const Ended verdict = cli({"verify", folder.write("forged.replay", replay.bytes()), "--json"});
    const int next_checksum = altered_at / 20 * 20 + 20;
    CHECK(verdict.refused(fmt::format("tick {}", next_checksum), 1));
    CHECK(verdict.json()["first_mismatch"] == next_checksum);
}

TEST_CASE("a host and a joiner with bots end on one checksum and both replays verify") {
    const Scratch folder;
    const std::string port = fmt::to_string(free_udp_port());
    Process host(cli_words({"host", "skirmish", "--size", "64", "--bind", "127.0.0.1", "--port", port, "--players", "2",
                            "--ticks", "3000", "--speed", "25", "--bot", "steady", "--record", folder / "host.replay",
                            "--json"}),
                 {"LC_ALL=C"});
    const Json joined = cli_json(
        {"join", "127.0.0.1:" + port, "--bind", "127.0.0.1", "--bot", "steady", "--record", folder / "guest.replay"});
    const Json hosted = host.wait().json();
    CHECK(joined["checksum"] == hosted["checksum"]);
    CHECK(joined["tick"] == 3000);
    CHECK(joined["net"]["checksums_compared"] >= 150);
    for (const Json& seat : {hosted, joined}) {
        CHECK(seat["net"]["first_mismatch"].is_null());
        CHECK(seat["net"]["orders"] > 0);
    }
    for (const char* name : {"host.replay", "guest.replay"})
        CHECK(cli_json({"verify", folder / name})["checksum"] == hosted["checksum"]);
}

TEST_CASE("the replay of a killed recorder plays as far as it goes") {
    const Scratch folder;
    Process host(
        cli_words({"host", "sandbox", "--size", "64", "--bind", "127.0.0.1", "--port", fmt::to_string(free_udp_port()),
                   "--players", "1", "--speed", "10", "--ticks", "20000", "--record", folder / "a.replay"}));
    const auto verify = [&] { return cli({"verify", folder / "a.replay", "--json"}); };
    REQUIRE(eventually(60, [&] {
        const Ended ended = verify();
        return ended.status == 1 && ended.json()["checksums"] > 3;
    }));
    host.signal(SIGKILL);
    host.wait();
    CHECK(verify().refused("truncated", 1));
    CHECK(verify().json()["first_mismatch"].is_null());
}

TEST_CASE("a port in use and an unreachable host are named") {
    const std::string port = fmt::to_string(free_udp_port());
    const Words hosting{"host", "sandbox", "--size", "64", "--bind", "127.0.0.1", "--port", port};
    {
        const Process first(cli_words(hosting));
        REQUIRE(eventually(30, [&] { return first.errors().starts_with("Hosting"); }));
        CHECK(cli(hosting).refused("in use"));
    }
    CHECK(cli({"join", "127.0.0.1:" + port, "--bind", "127.0.0.1"}).refused("127.0.0.1:" + port));
}

TEST_CASE("a missing or cut or corrupt or too-new file is refused and nothing is harmed") {
    const Scratch folder;
    play_skirmish({"--ticks", "5", "--save", folder / "good.save"});
    const std::string good = must(files::read_file(folder / "good.save"));
    std::string flipped = good;
    flipped[good.size() / 2] ^= 1;
    const std::string newer =
        persist::write_header({persist::FileKind::save, 999, 1}) + good.substr(persist::Header::kSize);
    const auto resume = [&](const std::string& path) {
        return cli({"run", path, "--save", folder / "good.save", "--record", folder / "no.replay"});
    };
    CHECK(resume(folder / "absent.save").refused("absent.save"));
    CHECK(resume(folder.write("a.save", good.substr(0, 900))).refused("truncated"));
    CHECK(resume(folder.write("b.save", flipped)).refused("corrupt"));
    CHECK(resume(folder.write("c.save", newer)).refused("newer version"));
    CHECK(resume(folder.write("d.save", "")).refused("empty"));
    CHECK(cli({"verify", folder / "good.save"}).refused("a save, not a replay"));
    CHECK(cli({"run", folder / "good.save", "--record", folder / "good.save"}).refused("would replace"));
    const std::string scene = folder.write("scene.TOML", "map = '..'");
    CHECK(cli({"run", scene, "--save", scene}).refused("would replace"));
    CHECK(must(files::read_file(folder / "good.save")) == good);
    CHECK_FALSE(std::filesystem::exists(folder / "no.replay"));
}

TEST_CASE("a malformed scene or table is refused with its line") {
    const Scratch folder;
    const auto run = [&](const std::string& text) {
        return cli({"run", folder.write("s.toml", text), "--ticks", "1"});
    };
    CHECK(run("map = '''\n..").refused("not valid TOML"));
    CHECK(run("map = '''\n...\n..\n'''").refused("row 1 of the map is 2 tiles wide"));
    CHECK(run("map = '.X'").refused("not in the legend"));
    CHECK(run("map = '..'\n[[unit]]\nkind = 'colonst'\nat = [0, 0]")
              .refused("s.toml:3: units has no row \"colonst\"; did you mean \"colonist\""));
    CHECK(run("map = '..'\n[[unit]]\nkind = 'colonist'\nat = [2, 0]").refused("s.toml:4"));
    folder.write("mod/weapons.csv", "id,damage\nrifle,lots\n");
    CHECK(cli({"run", "skirmish", "--mod", folder / "mod"}).refused("weapons.csv:2, column damage"));
    const Ended checked = cli({"check", folder / "mod", "--json"});
    CHECK(checked.status == 1);
    CHECK(checked.json()["problems"][0]["line"] == 2);
}

TEST_CASE("a scene's orders are carried out and it can be probed") {
    const Scratch folder;
    const std::string scene = GABION_SOURCE "/tests/scenes/outpost.toml";
    const Json end = cli_json({"run", scene, "--ticks", "4000", "--audit", "--save", folder / "a.save"});
    CHECK(end["structures"]["plank_wall"] == 2);
    CHECK(end["items"]["timber"] == 14);
    const Json ground = cli_json({"inspect", folder / "a.save", "--field", "ground_mm"})["values"];
    CHECK(ground[5] == ground[14 + 2]);
    const Json shot =
        cli_json({"shot", scene, "--from", "4,1", "--to", "12,1", "--target-stance", "kneeling", "--exact"});
    CHECK(shot["chance"] == 0.25);
    CHECK(shot["tiles"].size() == 9);
    const Json routes = cli_json({"route", scene, "--pairs", folder.write("pairs", "10 1 12 1\n0 0 11 1\n")})["routes"];
    CHECK(routes[0].size() == 5);
    CHECK(routes[1].is_null());
}

}  // namespace
}  // namespace gabion::test
