// Real programs in three homes behind NAT, with coturn and a relay on the internet between them. All of it is inside a
// network namespace of the test's own.
#include <csignal>
#include <fstream>

#include <sys/stat.h>

#include "tests/support/party.hpp"
#include "tests/support/process.hpp"

namespace gabion::test {
namespace {

constexpr const char* kServers = "198.51.100.1";

/// A router must drop what comes unasked: otherwise an early datagram makes an entry, and the port is mapped to
/// another.
std::string three_homes(std::string_view masquerade) {
    return fmt::format(R"(command -v turnserver; mount -t tmpfs none /run; ip addr add {servers}/32 dev lo
        echo 1 >/proc/sys/net/ipv4/ip_forward
        for n in 1 2 3; do
          ip netns add router$n; ip netns add home$n
          ip link add line$n type veth peer name wan netns router$n
          ip addr add 203.0.113.$((8 * n + 1))/30 dev line$n; ip link set line$n up
          ip -n router$n link add lan type veth peer name eth netns home$n
          ip -n router$n addr add 203.0.113.$((8 * n + 2))/30 dev wan; ip -n router$n link set wan up
          ip -n router$n addr add 192.168.$n.1/24 dev lan; ip -n router$n link set lan up
          ip -n router$n route add default via 203.0.113.$((8 * n + 1))
          ip -n home$n addr add 192.168.$n.2/24 dev eth; ip -n home$n link set eth up; ip -n home$n link set lo up
          ip -n home$n route add default via 192.168.$n.1
          nsenter --net=/run/netns/router$n sh -ec 'echo 1 >/proc/sys/net/ipv4/ip_forward
            nft "add table ip home; add chain ip home out {{ type nat hook postrouting priority 100; }}"
            nft "add rule ip home out oifname wan {masquerade}"
            nft "add chain ip home in {{ type filter hook input priority 0; }}; add rule ip home in iifname wan drop"'
        done)",
                       fmt::arg("servers", kServers), fmt::arg("masquerade", masquerade));
}

Words at_home(int home, const Words& words) {
    return Words{"nsenter", fmt::format("--net=/run/netns/home{}", home)} + words;
}

std::string line_in(const std::string& path) {
    REQUIRE_MESSAGE(eventually(30, [&] { return std::filesystem::exists(path); }), path);
    return std::string(trimmed(contents(path)));
}

struct Internet {
    Internet() { REQUIRE(mkfifo(console.c_str(), 0600) == 0); }

    [[nodiscard]] Words host(const Words& more) const {
        const Words words{"host",    "skirmish", "--size", "64",        "--players",     "3",
                          "--ticks", "140",      "--json", "--console", "--invite-file", folder / "invite"};
        return at_home(1, in_shell(":", cli_words(words + more), "0<>" + console));
    }
    [[nodiscard]] Words guest(int home, const Words& more = {}) const {
        return at_home(home, cli_words(Words{"join", line_in(folder / "invite"), "--bot", "steady", "--json"} + more));
    }

    Scratch folder;
    std::string console = folder / "console";
    Process stun{{"turnserver", "-n", "--stun-only", "--no-cli", "--no-tls", "--no-dtls", "--no-tcp", "--listening-ip",
                  kServers, "--log-file", "stdout", "--pidfile", folder / "pid", "--db", folder / "db"}};
    Process relay{cli_words({"relay", "--bind", kServers, "--seconds", "200", "--json"})};
};

/// Kills the host once the game has begun. The guests must finish it together, by that path.
void expect_to_outlive(const Process& host, Process& second, Process& third, std::string_view path) {
    REQUIRE_MESSAGE((has_said(host, "Player 2 has joined") && has_said(host, "Player 3 has joined")),
                    (host.errors() + second.errors() + third.errors()));
    // The guests need a moment to find each other.
    std::this_thread::sleep_for(3s);
    host.signal(SIGKILL);
    const std::array endings{ending_of(second), ending_of(third)};
    CHECK(endings[0]["checksum"] == endings[1]["checksum"]);
    for (const Json& ending : endings) {
        CHECK(ending["tick"] == 140);
        CHECK(ending["net"]["host_changes"] == 1);
        CHECK(ending["net"]["path"] == path);
    }
}

TEST_SUITE("namespace" * doctest::skip()) {
    TEST_CASE("replies through ordinary NATs") {
        const Internet internet;
        const Process host(internet.host({"--stun", kServers}));
        Process second(internet.guest(2, {"--stun", kServers, "--reply-file", internet.folder / "2"}));
        Process third(internet.guest(3, {"--stun", kServers, "--reply-file", internet.folder / "3"}));
        REQUIRE(has_said(second, "Send the host this reply"));
        CHECK(host.errors().find("has joined") == std::string::npos);
        for (const char* reply : {"2", "3"})
            std::ofstream(internet.console) << "/reply " << line_in(internet.folder / reply) << '\n';
        expect_to_outlive(host, second, third, "punched");
    }

    TEST_CASE("a relay and ordinary NATs") {
        const Internet internet;
        const Process host(internet.host({"--relay", kServers}));
        Process second(internet.guest(2));
        Process third(internet.guest(3));
        expect_to_outlive(host, second, third, "punched");

        // A host with no NAT is reached directly, and once it is open to the internet only with its invite.
        const std::string invite = internet.folder / "open";
        Process open(cli_words({"host", "skirmish", "--size", "64", "--bind", kServers, "--stun", kServers, "--ticks",
                                "10", "--invite-file", invite}));
        const std::string line = line_in(invite);
        CHECK(Process(at_home(2, cli_words({"join", kServers}))).wait().refused("needs an invite"));
        Process invited(at_home(2, cli_words({"join", line, "--json"})));
        CHECK(ending_of(invited)["net"]["path"] == "direct");
    }

    TEST_CASE("a relay and symmetric NATs") {
        Internet internet;
        const Process host(internet.host({"--stun", kServers, "--relay", kServers}));
        Process second(internet.guest(2));
        Process third(internet.guest(3));
        expect_to_outlive(host, second, third, "relayed");
        internet.relay.signal(SIGTERM);
        const Json carried = ending_of(internet.relay);
        CHECK(carried["games"] == 1);
        CHECK(carried["packets"] > 200);
    }
}

TEST_CASE("homes behind ordinary NATs meet by a reply, and outlive their host") {
    run_in_namespace(three_homes("masquerade"), "replies through ordinary NATs");
}

TEST_CASE("a relay introduces homes behind ordinary NATs, and then carries nothing that they need") {
    run_in_namespace(three_homes("masquerade"), "a relay and ordinary NATs");
}

TEST_CASE("homes behind symmetric NATs meet through a relay, and outlive their host") {
    run_in_namespace(three_homes("masquerade fully-random"), "a relay and symmetric NATs");
}

}  // namespace
}  // namespace gabion::test
