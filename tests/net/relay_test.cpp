// The relay's rules, with its datagrams carried by hand.
#include <random>

#include <doctest/doctest.h>

#include "net/relay/relay_server.hpp"

namespace gabion::test {
namespace {

using net::RelayPacket;
using net::UdpEndpoint;
using PacketKind = RelayPacket::Kind;

struct HandRelay {
    explicit HandRelay(net::RelayLimits limits = {})
        : server([this](UdpEndpoint to, std::string_view bytes) { sent.emplace_back(to, bytes); }, limits) {}

    /// Returns the relay's answer.
    PacketKind enter(UdpEndpoint from, std::uint8_t room) {
        server.receive(from, RelayPacket{PacketKind::enter, 0, {room}}.bytes(), now);
        cookies[from] = RelayPacket::read(sent.back().second)->cookie;
        server.receive(from, RelayPacket{PacketKind::enter, cookies[from], {room}}.bytes(), now);
        return RelayPacket::read(sent.back().second)->kind;
    }

    bool carries(UdpEndpoint from, UdpEndpoint to, const std::string& payload = "hello") {
        sent.clear();
        server.receive(from, RelayPacket{PacketKind::data, cookies[from], {}, {to}, payload}.bytes(), now);
        if (sent.empty()) return false;
        const RelayPacket packet = RelayPacket::read(sent[0].second).value();
        CHECK((sent[0].first == to && packet.endpoints[0] == from && packet.payload == payload));
        return true;
    }

    std::vector<std::pair<UdpEndpoint, std::string>> sent;
    std::map<UdpEndpoint, std::uint64_t> cookies;
    net::Time now{0};
    net::RelayServer server;
};

constexpr UdpEndpoint kAda{1, 1};
constexpr UdpEndpoint kBob{2, 1};
constexpr UdpEndpoint kEve{3, 1};

TEST_CASE("a relay forwards only between peers that both asked for one room") {
    HandRelay relay;
    relay.enter(kAda, 1);
    CHECK_FALSE(relay.carries(kAda, kBob));
    CHECK_FALSE(relay.carries(kBob, kAda));
    relay.enter(kBob, 1);
    relay.enter(kEve, 2);
    CHECK(relay.carries(kAda, kBob));
    CHECK(relay.carries(kBob, kAda));
    CHECK_FALSE(relay.carries(kEve, kAda));
    CHECK_FALSE(relay.carries(kAda, kEve));
    // Somebody who forges Bob's address has not seen his cookie.
    relay.cookies[kBob] = relay.cookies[kEve];
    CHECK_FALSE(relay.carries(kBob, kAda));
    relay.server.forget_silent(net::RelayServer::kForgetAfter + net::Time(1));
    CHECK_FALSE(relay.carries(kAda, kBob));
}

TEST_CASE("a relay never answers a stranger with more than it was sent") {
    HandRelay relay;
    relay.enter(kAda, 0);
    std::mt19937 dice(4);
    int answers = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
        std::string bytes(dice() % 40, '\0');
        if (trial % 2 == 0) std::generate(bytes.begin(), bytes.end(), [&] { return static_cast<char>(dice()); });
        if (!bytes.empty()) bytes[0] = static_cast<char>(0x9f + dice() % 8);
        relay.sent.clear();
        relay.server.receive(kEve, bytes, {});
        REQUIRE(relay.sent.size() <= 1);
        if (relay.sent.empty()) continue;
        ++answers;
        REQUIRE((relay.sent[0].first == kEve && relay.sent[0].second.size() <= bytes.size()));
    }
    CHECK(answers > 10);
}

TEST_CASE("a relay limits games, packets and bytes for each address") {
    HandRelay relay({.games = 4, .games_each = 2, .packets = {50}, .bytes = {5000}});
    CHECK(relay.enter({1, 1}, 1) == PacketKind::members);
    CHECK(relay.enter({1, 2}, 2) == PacketKind::members);
    CHECK(relay.enter({1, 3}, 3) == PacketKind::full);
    CHECK(relay.enter({4, 1}, 3) == PacketKind::members);
    CHECK(relay.enter({5, 1}, 4) == PacketKind::members);
    CHECK(relay.enter({6, 1}, 5) == PacketKind::full);
    REQUIRE(relay.enter(kBob, 1) == PacketKind::members);
    const auto carried = [&](UdpEndpoint from, UdpEndpoint to, std::size_t size) {
        int count = 0;
        for (int each = 0; each < 100; ++each) count += relay.carries(from, to, std::string(size, 'x')) ? 1 : 0;
        return count;
    };
    CHECK(carried(kAda, kBob, 10) == 50);
    CHECK(carried(kBob, kAda, 1000) == 5);
    relay.now += net::Time(1000);
    CHECK(carried(kBob, kAda, 1000) == 5);
}

}  // namespace
}  // namespace gabion::test
