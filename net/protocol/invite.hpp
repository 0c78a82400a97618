// The two lines of text that friends pass by any chat: the host's invite, and a guest's reply.
//
// Each is a prefix and then hexadecimal digits: its fields, and a check of them. Spaces, line breaks, hyphens,
// quotation marks and the case of the letters count for nothing.
#pragma once

#include "net/transport/relay_packet.hpp"
#include "sim/match/match.hpp"

namespace gabion::net {

/// In bytes, as pasted.
constexpr std::size_t kLongestInvite = 2000;
constexpr std::size_t kMostInviteAddresses = 6;

struct Invite {
    Key host{};
    InviteSecret secret{};
    /// Where the host can be dialled with no help: on its own networks, and at a mapped port.
    std::vector<UdpEndpoint> direct{};
    /// Where its NAT shows it. At most one.
    std::vector<UdpEndpoint> outside{};
    /// At most one.
    std::vector<UdpEndpoint> relay{};
    GABION_FIELDS(host, secret, direct, outside, relay);
    bool operator==(const Invite&) const = default;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] static Result<Invite> parse(std::string_view text);
    [[nodiscard]] RoomId room() const;
};

struct Reply {
    /// Where the guest's NAT shows the guest.
    UdpEndpoint outside;
    /// It shows that the guest holds the invite.
    std::uint64_t seal = 0;
    GABION_FIELDS(outside, seal);

    [[nodiscard]] static Reply to(const InviteSecret& secret, UdpEndpoint outside);
    [[nodiscard]] std::string text() const;
    /// Fails also for a reply to another game's invite.
    [[nodiscard]] static Result<Reply> parse(std::string_view text, const InviteSecret& secret);
};

/// Whether the text is meant as an invite or a reply, and not as an address, however badly it was copied.
[[nodiscard]] bool looks_like_invite(std::string_view text);

using SecretHash = std::array<std::uint8_t, 16>;
/// BLAKE2b, keyed with the secret. Each use has a `purpose` of its own, so that no hash can stand in for another.
[[nodiscard]] SecretHash hash_with(std::span<const std::uint8_t> secret, std::string_view purpose,
                                   std::string_view bytes = {});

}  // namespace gabion::net
