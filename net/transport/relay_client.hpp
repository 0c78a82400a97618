// This machine's place in a room of a relay.
#pragma once

#include "net/transport/relay_packet.hpp"
#include "net/transport/server_contact.hpp"

namespace gabion::net {

class RelayClient {
public:
    void start(const Address& relay, const RoomId& room, bool is_confined);
    void update(Time now, const SendDatagram& send);
    /// Takes a datagram from the relay. Returns it if it carries another member's data.
    [[nodiscard]] std::optional<RelayPacket> receive(std::string_view bytes);
    void forward(UdpEndpoint to, std::string_view bytes, const SendDatagram& send) const;
    void leave(const SendDatagram& send) const;

    [[nodiscard]] const ServerContact& contact() const { return contact_; }
    /// The others in the room, as the relay sees them.
    [[nodiscard]] const std::vector<UdpEndpoint>& members() const { return members_; }

private:
    ServerContact contact_{Time(4000)};
    RoomId room_{};
    std::uint64_t cookie_ = 0;
    std::vector<UdpEndpoint> members_;
};

}  // namespace gabion::net
