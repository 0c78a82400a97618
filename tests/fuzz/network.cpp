// Invites and replies, STUN responses and the relay's packets.
#include "net/protocol/invite.hpp"
#include "net/relay/relay_server.hpp"
#include "net/transport/stun.hpp"
#include "sim/persist/codec.hpp"
#include "tests/fuzz/target.hpp"

namespace gabion::fuzz {
namespace {

constexpr net::UdpEndpoint kSomewhere{0x7f000001, 4000};

/// Hands the relay the packet with a true cookie, so that it gets past that check.
void send_as_member(net::RelayServer& relay, std::string_view bytes, net::UdpEndpoint from, std::uint64_t cookie,
                    net::Time now) {
    auto packet = net::RelayPacket::read(bytes);
    if (!packet) return;
    packet->cookie = cookie;
    relay.receive(from, packet->bytes(), now);
}

}  // namespace

/// After a 'b' come an invite's fields as bytes, which are given a true check. Anything else is taken as pasted.
Target invites() {
    const net::Invite invite{.direct = {kSomewhere}, .outside = {kSomewhere}, .relay = {kSomewhere}};
    return {{invite.text(), net::Reply::to({}, kSomewhere).text(), 'b' + persist::encode(invite)},
            [](std::string_view input) {
                const auto fields = persist::decode<net::Invite>(input.substr(1));
                const std::string text = input[0] == 'b' && fields ? fields->text() : std::string(input);
                std::ignore = net::looks_like_invite(text);
                std::ignore = net::Reply::parse(text, {});
                if (const auto read = net::Invite::parse(text))
                    GABION_ASSERT(net::Invite::parse(read->text()) == *read);
            }};
}

/// The input is tried as it is, and as the attributes of a response whose header is right.
Target stun() {
    using namespace std::string_literals;
    return {{"\0\x20\0\x08\0\x01\x12\x34\x5e\x12\xa4\x43"s}, [](std::string_view input) {
                std::string header = net::stun_request({});
                header[0] = 1;
                header[2] = static_cast<char>(input.size() >> 8U);
                header[3] = static_cast<char>(input.size());
                std::ignore = net::read_stun_response(input, {});
                std::ignore = net::read_stun_response(header.append(input), {});
            }};
}

/// The input is pieces: a byte for the sender and the wait before it, one for the length, and a datagram.
Target relay() {
    using Kind = net::RelayPacket::Kind;
    std::string talk;
    for (const Kind kind : {Kind::enter, Kind::enter, Kind::data, Kind::members, Kind::leave}) {
        const std::string bytes = net::RelayPacket{kind, 0, {}, {kSomewhere}, "hello"}.bytes();
        for (const char sender : {'\0', '\1'})
            talk += fmt::format("{}{}{}", sender, static_cast<char>(bytes.size()), bytes);
    }
    return {{talk}, [](std::string_view input) {
                std::map<net::UdpEndpoint, std::uint64_t> cookies;
                net::RelayServer server(
                    [&](net::UdpEndpoint to, std::string_view bytes) {
                        const auto packet = net::RelayPacket::read(bytes);
                        GABION_ASSERT(packet.has_value());
                        if (packet->kind == Kind::challenge) cookies[to] = packet->cookie;
                    },
                    {.games = 3, .games_each = 2, .members_each = 3});
                for (net::Time now{0}; input.size() >= 2;) {
                    const auto choice = static_cast<unsigned char>(input[0]);
                    const std::string_view bytes = input.substr(2, static_cast<unsigned char>(input[1]));
                    const net::UdpEndpoint from{kSomewhere.ip + (choice >> 2U & 1U),
                                                static_cast<std::uint16_t>(kSomewhere.port + (choice & 3U))};
                    server.forget_silent(now += net::Time(1000 * (choice >> 3U)));
                    server.receive(from, bytes, now);
                    send_as_member(server, bytes, from, cookies[from], now);
                    input.remove_prefix(2 + bytes.size());
                }
            }};
}

}  // namespace gabion::fuzz
