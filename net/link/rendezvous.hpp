// Meeting peers who are behind NAT.
//
// A NAT lets a datagram in only from where one has lately been sent, so two such peers meet only if both dial. This end
// learns whom to dial from a guest's reply, or from the relay, which lists everybody who holds the same invite. If that
// has not worked after a moment, it dials through the relay as well. The relay's list owes nothing to the host, so it
// serves as well after the host has gone.
#pragma once

#include <set>

#include "net/link/mesh.hpp"

namespace gabion::net {

enum class Path : std::uint8_t { direct, punched, relayed };
GABION_NAMES(Path, "direct", "punched", "relayed");

class Rendezvous {
public:
    explicit Rendezvous(Mesh& mesh) : mesh_(mesh) {}

    void update(Time now);
    /// Dials that address for `kPunchTime`, or until somebody there has answered.
    void punch(UdpEndpoint address) { replies_.insert_or_assign(address, now_ + kPunchTime); }
    /// Says that an address, this machine's or another's, can be reached with no punching.
    void note_open(const std::string& address) { open_.insert(address); }

    [[nodiscard]] Path path_of(const Connection& connection) const;
    /// Where a helper has seen this machine.
    [[nodiscard]] std::optional<UdpEndpoint> outside_address() const;
    /// Whether a helper has been started, which may have left this machine's NAT open to strangers.
    [[nodiscard]] bool uses_helpers() const;
    /// Whether this machine can be reached only if its player sends a reply.
    [[nodiscard]] bool needs_reply() const;

private:
    [[nodiscard]] bool is_linked(UdpEndpoint address);

    Mesh& mesh_;
    Time now_{0};
    Time next_round_at_{0};
    /// Until when each is dialled.
    std::map<UdpEndpoint, Time> replies_;
    /// Since when each member of the relay's room has had no link.
    std::map<UdpEndpoint, Time> unlinked_since_;
    /// Who was last found at each address that is being dialled.
    std::map<UdpEndpoint, Key> keys_;
    std::set<std::string> open_;
};

}  // namespace gabion::net
