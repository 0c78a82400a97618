// One link to another machine, and what is known of the peer at its far end.
#pragma once

#include <optional>

#include "net/link/channel.hpp"
#include "net/link/key_exchange.hpp"
#include "net/link/rate_limiter.hpp"
#include "net/link/signing_key.hpp"

namespace gabion::net {

struct Connection {
    LinkId link;
    Channel channel;
    Time opened_at;

    Address remote;
    /// This end was dialling that address when the link opened, whichever end's dial it was.
    bool was_dialled = false;

    // The mesh keeps these.

    KeyExchange key_exchange{};
    bool has_said_hello = false;
    /// The peer's half of the key exchange.
    std::optional<message::Challenge> challenge{};
    /// The peer's public key, once the peer has proved it.
    std::optional<Key> key{};
    /// Set when this end hangs up. Nothing more is read, and the link closes once what was sent has been acknowledged.
    std::optional<Time> closing_since{};
    /// The peer has closed the link. It is dropped only at the next flush, so that its last messages are still read.
    bool closed = false;

    // The session keeps these.

    std::optional<message::Heartbeat> heartbeat{};
    Time heartbeat_at{0};
    bool said_farewell = false;
    /// When the peer last asked for its seat with no game of its own, as a restarted program does.
    std::optional<Time> restarted_at{};
    /// The peer went on alone from this match while this machine slept, and this machine is to follow it.
    bool is_successor = false;
    /// When this machine last sent the peer a Join.
    std::optional<Time> asked_at{};
    RateLimiter joins{kJoinRate};
    RateLimiter art_chunks{kArtRate};
    std::uint32_t last_relayed_turn = 0;

    // These need the peer's challenge.

    [[nodiscard]] Transcript transcript_to_verify() const {
        return {.verifier = key_exchange.ephemeral_key(), .signer = challenge->ephemeral_key};
    }
    [[nodiscard]] Transcript transcript_to_sign() const {
        return {.verifier = challenge->ephemeral_key, .signer = key_exchange.ephemeral_key()};
    }
};

}  // namespace gabion::net
