// Real processes over ENet, on loopback.
#include <csignal>
#include <thread>

#include "app/files/user_dirs.hpp"
#include "tests/support/evening.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

TEST_CASE("a late joiner with the password outlives a killed host") {
    const Evening evening;
    const Words password{"--password-file", evening.folder.write("password", "open sesame\n")};
    Process host(evening.host(password + Words{"--ticks", "1600", "--speed", "8"}));
    Process early(evening.join(password));
    REQUIRE(has_said(host, "Player 2 has joined"));
    CHECK(Process(evening.join()).wait().refused("needs a password"));
    Process late(evening.join(password + Words{"--record", evening.folder / "late.replay"}));
    REQUIRE(has_said(early, "Player 3 has joined"));
    REQUIRE(has_said(late, "Player 3 has joined"));
    host.signal(SIGKILL);
    const Json first = ending_of(early);
    const Json second = ending_of(late);
    for (const Json& seat : {first, second}) {
        CHECK(seat["tick"] == 1600);
        CHECK(seat["net"]["host_changes"] == 1);
        CHECK(seat["net"]["first_mismatch"].is_null());
        CHECK(seat["checksum"] == cli_json({"verify", evening.folder / "late.replay"})["checksum"]);
    }
}

TEST_CASE("a drilled desync is reported and repaired") {
    const Evening evening;
    Process host(evening.host({"--ticks", "600", "--speed", "10"}));
    Process guest(evening.join({"--drill-desync", "100", "--record", evening.folder / "guest.replay"}));
    const Json joined = ending_of(guest);
    CHECK(joined["checksum"] == ending_of(host)["checksum"]);
    CHECK(joined["net"]["resyncs"] == 1);
    const std::string report = joined["net"]["desync_reports"].at(0);
    CHECK(must(files::read_file(report)).find("units[0].health 101 / 100") != std::string::npos);
    CHECK(cli({"diff", files::Path(report).replace_extension(".here.save"),
               files::Path(report).replace_extension(".host.save")})
              .status == 1);
    CHECK(cli_json({"verify", evening.folder / "guest.replay"})["repairs"].size() == 1);
}

TEST_CASE("a token outlives its program and rejoin takes the seat back") {
    const Evening evening;
    const Words home{"XDG_DATA_HOME=" + evening.folder / "data"};
    Process host(evening.host({"--ticks", "200"}));
    Process first(evening.join(), home);
    REQUIRE(eventually(30, [&] {
        return files::read_file(evening.folder / "data/gabion/seats/1.seat").value_or("").find(evening.port) !=
               std::string::npos;
    }));
    first.signal(SIGKILL);
    first.wait();
    Process second(cli_words({"rejoin", "--bind", "127.0.0.1", "--json"}), home);
    const Json rejoined = ending_of(second);
    CHECK(rejoined["net"]["seat"] == 1);
    CHECK(rejoined["checksum"] == ending_of(host)["checksum"]);
    CHECK(Process(cli_words({"rejoin", "--bind", "127.0.0.1"}), home).wait().refused("no game to go back to"));
}

TEST_CASE("one who can reach nobody gets a save and may go on alone") {
    const Evening evening;
    Process host(evening.host({"--ticks", "100"}));
    Process guest(evening.join({"--patience", "0", "--alone"}));
    REQUIRE(has_said(guest, "has joined"));
    host.signal(SIGKILL);
    CHECK(ending_of(guest)["tick"] == 100);
    CHECK(guest.errors().find("Saved as \"Cut off") != std::string::npos);
}

TEST_CASE("peers with C and German and Turkish locales agree") {
    const Evening evening;
    const Words locales{"LOCPATH=" + evening.folder / ""};
    for (const std::string name : {"de_DE", "tr_TR"})
        REQUIRE(Process({"localedef", "-i", name, "-f", "UTF-8", evening.folder / (name + ".UTF-8")}).wait().status ==
                0);
    REQUIRE(Process({"locale", "decimal_point"}, locales + Words{"LC_ALL=de_DE.UTF-8"}).wait().out == ",\n");
    Process host(evening.host({"--players", "3", "--ticks", "2600", "--speed", "40"}),
                 locales + Words{"LC_ALL=tr_TR.UTF-8"});
    Process german(evening.join(), locales + Words{"LC_ALL=de_DE.UTF-8"});
    Process plain(evening.join(), {"LC_ALL=C"});
    const Json hosted = ending_of(host);
    CHECK(hosted["net"]["first_mismatch"].is_null());
    CHECK(ending_of(german)["checksum"] == hosted["checksum"]);
    CHECK(ending_of(plain)["checksum"] == hosted["checksum"]);
}

TEST_CASE("the console chats and saves under any name and starts the game") {
    const Evening evening;
    const std::string script = evening.folder.write("script", "hello %s\n/save ../up\n/nonsense\n/start\n");
    Process host(Words{"sh", "-c", R"(exec "$@" <"$0")", script} +
                 evening.host({"--players", "0", "--console", "--ticks", "10"}));
    CHECK(ending_of(host)["tick"] == 10);
    CHECK(host.errors().find("Host: hello %s") != std::string::npos);
    CHECK(host.errors().find("/who") != std::string::npos);
    const files::Path save = host.home / "data/gabion/saves/%2E.%2Fup.save";
    CHECK(std::filesystem::exists(save));
    CHECK(files::title_of(save) == "../up");
}

TEST_CASE("a full disk or a kill during a save leaves the last one whole") {
    const Scratch folder;
    const Words saving = cli_words({"run", "sandbox", "--size", "64", "--ticks", "1", "--save", folder / "a.save"});
    REQUIRE(Process(saving).wait().status == 0);
    const std::string before = must(files::read_file(folder / "a.save"));
    const Words again = saving + Words{"--seed", "9"};
    CHECK(Process(Words{"sh", "-c", "ulimit -f 8; exec \"$@\"", "sh"} + again).wait().refused("cannot write"));
    CHECK(must(files::read_file(folder / "a.save")) == before);
    for (int attempt = 0; attempt < 30; ++attempt) {
        Process doomed(again);
        std::this_thread::sleep_for(std::chrono::milliseconds(attempt));
        doomed.signal(SIGKILL);
        doomed.wait();
        CHECK(persist::read_save(must(files::read_file(folder / "a.save"))).has_value());
    }
}

TEST_CASE("a modded replay plays on an unmodded install") {
    const Scratch folder;
    const Json modded = cli_json({"run", "skirmish", "--size", "64", "--bot", "steady", "--ticks", "2600", "--mod",
                                  "long-rifle", "--record", folder / "a.replay"});
    CHECK(cli_json({"verify", folder / "a.replay"})["checksum"] == modded["checksum"]);
}

TEST_CASE("memory filled with different bytes beforehand changes nothing") {
    const auto play = [](const std::string& byte) {
        return Process(cli_words({"run", "skirmish", "--size", "64", "--bot", "steady", "--ticks", "2600"}),
                       {"MALLOC_PERTURB_=" + byte})
            .wait()
            .out;
    };
    CHECK(play("1").starts_with("Tick 2600"));
    CHECK(play("1") == play("170"));
}

}  // namespace
}  // namespace gabion::test
