// Invites, a server, and what a capture or a shared replay gives away, with real programs on loopback.
#include "tests/support/evening.hpp"

#include <atomic>
#include <csignal>

#include "app/files/games.hpp"
#include "net/platform/udp_socket.hpp"
#include "tests/support/party.hpp"

namespace gabion::test {
namespace {

Words serving(const Evening& evening, const Words& more) {
    return cli_words(
        Words{"serve", evening.scenario, "--size", "64", "--bind", "127.0.0.1", "--port", evening.port, "--json"} +
        more);
}

TEST_CASE("a capture holds no chat, name or password in the clear, and an exported replay no chat") {
    const Evening evening;
    const Words password{"--password-file", evening.folder.write("password", "swordfish\n")};
    const std::string replay = evening.folder / "a.replay";
    Process host(evening.host(password + Words{"--name", "Hilda", "--ticks", "40", "--record", replay}));
    const net::UdpSocket tap;
    REQUIRE(tap.bind({.ip = net::kLoopbackIp}));
    const Words words = Words{"join",      fmt::format("127.0.0.1:{}", tap.port()),
                              "--bind",    "127.0.0.1",
                              "--name",    "Gunther",
                              "--console", "--drill-orders",
                              "100",       "--json"} +
                        password;
    Process guest(in_shell(":", cli_words(words), "<" + evening.folder.write("typed", "attack at dawn\n")));
    std::string capture;
    std::size_t largest = 0;
    std::atomic<bool> is_over = false;
    std::thread carrier([&] {
        const net::UdpEndpoint hosts{net::kLoopbackIp, static_cast<std::uint16_t>(std::stoi(evening.port))};
        for (net::UdpEndpoint guests; !is_over; tap.wait(20ms)) {
            while (const auto datagram = tap.receive(2000)) {
                if (datagram->from != hosts) guests = datagram->from;
                tap.send(datagram->from == hosts ? guests : hosts, datagram->bytes);
                capture += datagram->bytes;
                largest = std::max(largest, datagram->bytes.size());
            }
        }
    });
    const Ended ended = guest.wait();
    const std::string shown = host.wait().err;
    is_over = true;
    carrier.join();
    CHECK(ended.json()["net"]["orders"] > 5);
    CHECK(says(shown, "Gunther: attack at dawn"));
    CHECK((largest > 1000 && largest <= 1200));
    for (const char* secret : {"at dawn", "Gunther", "Hilda", "swordfish"})
        CHECK_MESSAGE(capture.find(secret) == std::string::npos, secret);

    const std::string copy = evening.folder / "b.replay";
    cli_json({"export", replay, "--out", copy});
    CHECK(contents(replay).find("at dawn") != std::string::npos);
    CHECK(contents(copy).find("at dawn") == std::string::npos);
    CHECK(cli_json({"verify", copy}) == cli_json({"verify", replay}));
    CHECK(cli({"export", replay, "--out", replay}).refused("itself"));
}

TEST_CASE("an invite stands wherever an address does, in however many pieces") {
    const Evening evening;
    const std::string file = evening.folder / "invite";
    Process host(evening.host({"--ticks", "10", "--invite-file", file}));
    REQUIRE(has_said(host, "Invite: "));
    CHECK((std::filesystem::status(file).permissions() & std::filesystem::perms::others_read) ==
          std::filesystem::perms::none);
    const std::string invite = contents(file);
    CHECK(cli({"join", invite.substr(0, 90), "--bind", "127.0.0.1"}).refused("mistyped"));
    CHECK(cli_json({"join", invite.substr(0, 51), invite.substr(51), "--bind", "127.0.0.1"})["net"]["path"] ==
          "direct");
    ending_of(host);
    CHECK(Process(evening.host({"--invite-file", evening.folder.write("notes", "mine")}))
              .wait()
              .refused("not an invite"));
}

TEST_CASE("a server pauses and saves when its players have gone") {
    const Evening evening;
    const std::string save = evening.folder / "a.save";
    Process server(serving(evening, {"--players", "1", "--save", save}));
    Process guest(evening.join());
    REQUIRE(has_said(server, "has joined"));
    guest.signal(SIGTERM);
    CHECK(ending_of(guest)["net"]["side"] == 1);
    REQUIRE(has_said(server, "Saved as"));
    const Tick saved_at = must(files::open_save(save)).world.tick;
    server.signal(SIGTERM);
    const Json ending = ending_of(server);
    CHECK(ending["tick"] == saved_at.value);
    CHECK(ending["net"]["side"].is_null());
}

TEST_CASE("players who stay go on to a rematch") {
    const Scratch folder;
    const Evening evening;
    const std::string scene = folder.write(
        "short.toml", "victory = 'last_standing'\nmap = '...'\nunit = [{ kind = 'rifleman', at = [0, 0] }]");
    const Words local{"--bind", "127.0.0.1", "--stay"};
    const Process host(cli_words(Words{"host", scene, "--port", evening.port, "--speed", "10"} + local));
    const Process guest(cli_words(Words{"join", "127.0.0.1:" + evening.port} + local));
    CHECK(eventually(60, [&] {
        const std::string said = guest.errors();
        return said.find("A new game") != said.rfind("A new game");
    }));
}

TEST_CASE("a server deals a new game to those who come after one has ended") {
    const Evening evening{"versus"};
    const Process server(serving(evening, {"--truce", "0", "--time-limit", "2", "--speed", "10", "--players", "1"}));
    for (int game = 0; game < 2; ++game) {
        Process guest(evening.join());
        const Json ending = ending_of(guest);
        CHECK(ending["tick"] == 40);
        CHECK(ending["net"]["checksums_compared"] > 0);
        REQUIRE(eventually(30, [&] {
            const std::string said = server.errors();
            return said.rfind("A new game") != std::string::npos && said.rfind("A new game") > said.rfind("has joined");
        }));
    }
}

}  // namespace
}  // namespace gabion::test
