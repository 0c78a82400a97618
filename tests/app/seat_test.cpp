// Seats, passwords and sleeping hosts, with real processes on loopback.
#include <csignal>
#include <thread>

#include "app/files/folders.hpp"
#include "tests/support/evening.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

Json stopped(Process& process) {
    process.signal(SIGTERM);
    return ending_of(process);
}

TEST_CASE("a rival's second copy only watches a started versus") {
    const Evening evening{"versus"};
    const Process host(evening.host({}));
    Process rival(evening.join());
    REQUIRE(has_said(rival, "Player 2 has joined"));
    Process copy(evening.join());
    REQUIRE(has_said(copy, "Player 3 "));
    CHECK(stopped(copy)["net"].at("side").is_null());
    CHECK(stopped(rival)["net"]["side"] == 2);
}

TEST_CASE("two players who share a user folder keep their own seats") {
    const Evening evening;
    const Process host(evening.host({}));
    const Words rejoin = cli_words({"rejoin", "--bind", "127.0.0.1", "--json"});
    for (const std::string name : {"Ada", "Bob"}) {
        Process player(evening.join({"--name", name}), evening.home());
        REQUIRE(has_said(player, name + " has joined"));
        player.signal(SIGKILL);
        player.wait();
    }
    CHECK(Process(rejoin, evening.home()).wait().refused("give your name: Ada, Bob"));
    for (const auto& [name, seat] : {std::pair<std::string, int>{"Bob", 2}, {"Ada", 1}}) {
        Process player(rejoin + Words{"--name", name}, evening.home());
        REQUIRE(has_said(player, name + " has joined"));
        CHECK(stopped(player)["net"]["seat"] == seat);
    }
}

TEST_CASE("a password is the same however it was saved, and its game is not hosted again without one unasked") {
    const Evening evening;
    const std::string save = evening.folder / "a.save";
    const std::string plain = evening.folder.write("plain", "caf\u00e9\n");
    Process host(evening.host({"--password-file", plain, "--ticks", "20", "--save", save}));
    Process guest(evening.join({"--password-file", evening.folder.write("odd", "\ufeffcafe\u0301\r\n")}));
    CHECK(ending_of(guest)["tick"] == 20);
    ending_of(host);

    cli_json({"run", save, "--ticks", "1", "--save", save});
    const Words again{"host", save, "--bind", "127.0.0.1", "--port", evening.port, "--players", "1", "--ticks", "1"};
    CHECK(cli(again).refused("had a password"));
    CHECK(cli(again + Words{"--password-file", plain}).status == 0);
    CHECK(cli(again + Words{"--no-password"}).status == 0);
}

TEST_CASE("a stopped host wakes to follow its successor") {
    const Evening evening;
    Process host(evening.host({"--players", "3", "--ticks", "600", "--patience", "0"}));
    Process first(evening.join());
    Process second(evening.join());
    REQUIRE(has_said(host, "Player 2 has joined"));
    REQUIRE(has_said(host, "Player 3 has joined"));
    std::this_thread::sleep_for(std::chrono::seconds(2));
    host.signal(SIGSTOP);
    // Long enough for one that was awake to count as cut off.
    std::this_thread::sleep_for(std::chrono::seconds(14));
    host.signal(SIGCONT);
    const Json woken = ending_of(host);
    CHECK(woken["net"]["host_changes"] == 1);
    CHECK(woken["checksum"] == ending_of(first)["checksum"]);
    CHECK(woken["checksum"] == ending_of(second)["checksum"]);
}

TEST_CASE("of two players a killed host rejoins its guest") {
    const Evening evening;
    Process host(evening.host({"--ticks", "200"}), evening.home());
    Process guest(evening.join());
    REQUIRE(has_said(guest, "has joined"));
    REQUIRE(eventually(30, [&] {
        return files::read_file(evening.folder / "data/gabion/seats/1.seat").value_or("").find("127.0.0.1") !=
               std::string::npos;
    }));
    host.signal(SIGKILL);
    host.wait();
    Process back(cli_words({"rejoin", "--bind", "127.0.0.1", "--json"}), evening.home());
    const Json rejoined = ending_of(back);
    CHECK(rejoined["net"]["seat"] == 0);
    CHECK(rejoined["tick"] == 200);
    CHECK(rejoined["checksum"] == ending_of(guest)["checksum"]);
}

TEST_CASE("a guest with no user folder is told that neither the seat nor the game is kept") {
    const Evening evening;
    evening.folder.write("data", "a file, where a folder should be");
    Process host(evening.host({}));
    Process guest(evening.join({"--patience", "0"}), evening.home());
    REQUIRE(has_said(guest, "has joined"));
    host.signal(SIGKILL);
    const Ended ended = guest.wait();
    CHECK(ended.refused("the game is not saved"));
    CHECK(ended.err.find("token is not kept") != std::string::npos);
    CHECK(ended.err.find("is saved") == std::string::npos);
}

}  // namespace
}  // namespace gabion::test
