// Invites and replies as people pass them on, and what somebody on the path can and cannot do.
#include "net/transport/stun.hpp"
#include "tests/support/party.hpp"

namespace gabion::test {
namespace {

net::Invite sample_invite() {
    return {net::SigningKey(net::Token{1}).key(),
            {7, 8, 9},
            {{0xc0a80102, 27415}},
            {{0xcb00710a, 40000}},
            {{0xc6336401, 27417}}};
}

net::Invite invite_to(const net::Session& host) { return {host.key(), host.match().invite_secret}; }

TEST_CASE("an invite survives spaces, line breaks, quotation marks and letter case") {
    const std::string text = sample_invite().text();
    std::string mangled = " \"";
    for (std::size_t at = 0; at < text.size(); ++at) {
        mangled += at % 3 == 0 ? static_cast<char>(std::toupper(text[at])) : text[at];
        mangled += at % 17 == 5 ? "\r\n> " : (at % 7 == 0 ? "\u00a0 " : "");
    }
    for (const std::string& copy : {text, mangled + "\".\n"}) {
        CHECK(net::looks_like_invite(copy));
        CHECK(must(net::Invite::parse(copy)) == sample_invite());
    }
    for (const char* address : {"gabion-invite.example.org", "gabion:27415", "10.0.0.1", "gabion-invite:5"})
        CHECK_FALSE(net::looks_like_invite(address));
}

TEST_CASE("an invite with any one letter wrong, missing or doubled is called mistyped") {
    const std::string text = sample_invite().text();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '-') continue;
        std::vector<std::string> copies(3, text);
        copies[0][at] = text[at] == '0' ? '1' : '0';
        copies[1].erase(at, 1);
        copies[2].insert(at, 1, text[at]);
        if (at > 14) copies.push_back(text.substr(0, at));
        for (const std::string& copy : copies) {
            REQUIRE_MESSAGE(net::looks_like_invite(copy), copy);
            REQUIRE_FALSE(net::Invite::parse(copy));
            REQUIRE(says(net::Invite::parse(copy).error(), "mistyped"));
        }
    }
}

TEST_CASE("a reply is taken only for the invite that it answers") {
    const net::Invite invite = sample_invite();
    const std::string reply = net::Reply::to(invite.secret, {0xcb007112, 5}).text();
    CHECK(must(net::Reply::parse(reply, invite.secret)).outside.text() == "203.0.113.18:5");
    CHECK(says(net::Reply::parse(reply, {1}).error(), "another game's invite"));
    CHECK(says(net::Invite::parse(reply).error(), "that is the reply"));
    CHECK(says(net::Reply::parse(invite.text(), invite.secret).error(), "that is the invite"));
}

TEST_CASE("a STUN response is read past other attributes, and only whole and for its own request") {
    using namespace std::string_literals;
    const net::StunTransaction transaction{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    const std::string response = "\1\1\0\x18"s + net::stun_request(transaction).substr(4) + "\x80\x22\0\5hello\0\0\0"s +
                                 "\0\x20\0\x08\0\1\xa1\x47\xe1\x12\xa6\x43"s;
    CHECK(net::read_stun_response(response, transaction).value().text() == "192.0.2.1:32853");
    CHECK_FALSE(net::read_stun_response(response, {}));
    for (std::size_t size = 0; size < response.size(); ++size)
        CHECK_FALSE(net::read_stun_response(response.substr(0, size), transaction));
}

TEST_CASE("no reserved address is taken for one on the internet") {
    for (const char* ip :
         {"0.0.0.0", "192.0.0.2", "100.64.0.1", "172.31.0.1", "198.19.0.1", "224.0.0.1", "255.255.255.255"})
        CHECK_MESSAGE(!net::is_public(net::parse_ip(ip).value()), ip);
    for (const char* ip : {"192.0.3.9", "100.128.0.1", "172.32.0.1", "223.255.255.1"})
        CHECK_MESSAGE(net::is_public(net::parse_ip(ip).value()), ip);
}

TEST_CASE("an invite admits its holder to its own game alone, and a false host is refused") {
    Party party;
    party.open(paddock(), {});
    CHECK(knock(party, {.invite = invite_to(party[0])}) == "");
    CHECK(says(knock(party, {.invite = net::Invite{party[0].key(), {1}}}), "an earlier game"));
    // The machine that answers knows the secret, as any guest does, and lacks the host's key.
    const net::Invite to_another{party[1].key(), party[0].match().invite_secret};
    CHECK(says(knock(party, {.name = "Dupe", .invite = to_another}), "not that of the host who made this invite"));
    CHECK(party[0].match().roster.size() == 2);
}

TEST_CASE("the invite of a host who has handed the game on leads to the new one") {
    Party party;
    party.open(paddock(), {.players = 2});
    const net::Session& newcomer = party.join({.invite = invite_to(party[1])}, {}, "m1");
    REQUIRE(party.play_until([&] { return newcomer.has_game() || newcomer.has_stopped(); }));
    CHECK(newcomer.failure() == "");
}

TEST_CASE("a token's proof does not pass for a password's") {
    const net::SigningKey key(net::Token{3});
    const net::Signature proof = key.sign(net::Proves::token, {{1}, {2}});
    CHECK(net::verify_signature(proof, net::Proves::token, {{1}, {2}}, key.key()));
    CHECK_FALSE(net::verify_signature(proof, net::Proves::password, {{1}, {2}}, key.key()));
}

TEST_CASE("a changed, repeated or reflected payload has no effect") {
    Party party;
    party.open(paddock(), {.players = 2, .length = kSecond * 12});
    std::vector<std::pair<std::string, net::TransportEvent>> heard;
    party.network.set_tap([&](const std::string& from, const std::string& to, const net::TransportEvent& packet) {
        if (packet.bytes.empty()) return;
        net::TransportEvent changed = packet;
        changed.bytes[heard.size() % changed.bytes.size()] ^= 1;
        party.network.inject(to, changed);
        party.network.inject(to, {packet.kind, packet.link, packet.bytes.substr(0, heard.size() % 24)});
        party.network.inject(to, {net::TransportEvent::Kind::reliable, packet.link, packet.bytes});
        party.network.inject(from, packet);
        heard.emplace_back(to, packet);
    });
    REQUIRE(party[1].ask(match_request::Say{"once"}));
    party[1].issue(order::Alarm{});
    party.play(2s);
    party[1].issue(order::Alarm{false});
    party.play(1s);
    // More than the limit on a peer's packets.
    for (std::size_t count = 0; count < 12'000; ++count)
        party.network.inject(heard[count % heard.size()].first, heard[count % heard.size()].second);
    CHECK_FALSE(
        party.play_until([&] { return party[1].phase() != Phase::playing || party[0].match().playing() != 2; }, 4s));
    CHECK_FALSE(party[0].game().world.colony(kRed).alarm);
    CHECK(party[0].play().take_chat().size() == 1);
    party.expect_one_ending();
}

TEST_CASE("a forged disconnect costs only a reconnection") {
    for (const std::string victim : {"m0", "m1"}) {
        Party party;
        party.open(paddock(), {.players = 2, .length = kSecond * 30});
        bool is_forged = false;
        party.network.set_tap(
            [&](const std::string& /*from*/, const std::string& to, const net::TransportEvent& packet) {
                if (to == victim && !std::exchange(is_forged, true))
                    party.network.inject(to, {net::TransportEvent::Kind::closed, packet.link, {}});
            });
        party.play(1s);
        party[1].issue(order::Alarm{});
        CHECK_FALSE(party.play_until([&] { return party[0].match().playing() != 2; }, 12s));
        CHECK(party[0].game().world.colony(kRed).alarm);
        party.expect_one_ending();
        CHECK(party[1].figures().host_changes == 0);
    }
}

}  // namespace
}  // namespace gabion::test
