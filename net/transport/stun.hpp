// The binding request of STUN (RFC 8489), by which a machine behind NAT learns its outside address.
#pragma once

#include <array>

#include "net/transport/server_contact.hpp"

namespace gabion::net {

constexpr std::uint16_t kStunPort = 3478;

using StunTransaction = std::array<std::uint8_t, 12>;

[[nodiscard]] std::string stun_request(const StunTransaction& transaction);
/// Returns nothing unless the bytes are a successful response to that request, with an IPv4 address in it.
[[nodiscard]] std::optional<UdpEndpoint> read_stun_response(std::string_view bytes, const StunTransaction& transaction);

class StunClient {
public:
    void start(const Address& server, bool is_confined);
    void update(Time now, const SendDatagram& send);
    /// False if the datagram is not from the server.
    bool receive(UdpEndpoint from, std::string_view bytes);

    [[nodiscard]] const ServerContact& contact() const { return contact_; }

private:
    /// A router forgets a mapping after as little as 30 s, and people take longer than that to paste.
    ServerContact contact_{Time(12'000)};
    StunTransaction transaction_{};
};

}  // namespace gabion::net
