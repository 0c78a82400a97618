// A relay: it introduces the machines that name the same room, and carries datagrams between them.
//
// It holds no key and no game. Until a sender has shown by a cookie that its address is its own, the relay keeps
// nothing about it and answers with no more bytes than it was sent. transport/relay_packet.hpp has the exchange.
#pragma once

#include <map>

#include "net/link/rate_limiter.hpp"
#include "net/transport/relay_packet.hpp"

namespace gabion::net {

struct RelayLimits {
    std::size_t games = 500;
    // The rest are for each IP address.
    std::size_t games_each = 8;
    std::size_t members_each = 32;
    Rate requests{200, Time(10'000)};
    Rate packets{8000, Time(4000)};
    /// Enough to send a large map to a full room, and after that half a megabyte a second.
    Rate bytes{32 << 20, Time(64'000)};
};

class RelayServer {
public:
    static constexpr Time kForgetAfter{20'000};

    struct Figures {
        std::uint64_t games = 0;
        std::uint64_t packets = 0;
        std::uint64_t bytes = 0;
        /// Packets that were over a limit, or for somebody not in the sender's room.
        std::uint64_t dropped = 0;
    };

    explicit RelayServer(SendDatagram send, RelayLimits limits = {});

    void receive(UdpEndpoint from, std::string_view bytes, Time now);
    /// Call about once a second.
    void forget_silent(Time now);
    [[nodiscard]] const Figures& figures() const { return figures_; }

private:
    struct Member {
        RoomId room;
        std::uint64_t cookie;
        Time heard_at;
    };

    /// It outlasts the address's members, so that leaving renews nothing.
    struct Budget {
        RateLimiter requests;
        RateLimiter packets;
        RateLimiter bytes;
        Time used_at;
    };

    [[nodiscard]] std::uint64_t cookie_for(UdpEndpoint address, const RoomId& room) const;
    [[nodiscard]] Budget& budget_of(Ipv4 ip, Time now);
    [[nodiscard]] bool has_room(UdpEndpoint address, const RoomId& room) const;
    void enter(UdpEndpoint from, const RelayPacket& packet, Time now);
    void forward(UdpEndpoint from, const RoomId& room, RelayPacket packet, Time now);
    void remove(UdpEndpoint address);
    void send_members(UdpEndpoint to);

    SendDatagram send_;
    RelayLimits limits_;
    std::array<std::uint8_t, 32> cookie_key_{};
    std::map<UdpEndpoint, Member> members_;
    std::map<RoomId, std::vector<UdpEndpoint>> rooms_;
    std::map<Ipv4, Budget> budgets_;
    Figures figures_;
};

/// Serves what is waiting on the socket, or what comes within `longest`.
void serve_datagrams(RelayServer& relay, const UdpSocket& socket, Time now, Time longest);

}  // namespace gabion::net
