// What peers say to one another. A message's tag never changes, and neither does the layout of Hello or Refusal.
#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "sim/match/match.hpp"
#include "sim/match/match_request.hpp"

namespace gabion::net {

constexpr std::uint32_t kProtocolVersion = 2;

/// Turns count from 1, so a message gives 0 for a machine that has no game.
constexpr std::uint32_t kFirstTurn = 1;
constexpr std::uint32_t kNoTurn = 0;
/// In a Join: whichever match the receiver hosts.
constexpr std::uint64_t kAnyMatch = 0;

/// An X25519 public key that is made for one link.
using EphemeralKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;

enum class PeerState : std::uint8_t { hosting, following, searching, finished };
GABION_NAMES(PeerState, "hosting", "following", "searching", "finished");

namespace message {

// Both ends of every link open with these three, each in answer to the one before.

struct Hello {
    std::uint32_t protocol = 0;
    std::uint32_t rules = 0;
    GABION_TAGGED(1, protocol, rules);
};

struct Challenge {
    EphemeralKey ephemeral_key{};
    /// Of the password, if there is one.
    Salt salt{};
    GABION_TAGGED(3, ephemeral_key, salt);
};

struct Proof {
    Key key{};
    Signature signature{};
    GABION_TAGGED(4, key, signature);
};

// Between any two peers.

/// The link closes after it.
struct Refusal {
    std::string reason;
    GABION_TAGGED(2, reason);
};

struct Farewell {
    GABION_TAGGED(5);
};

/// Sent every so often, and never repeated. Elections are made of nothing else.
struct Heartbeat {
    std::uint64_t match = 0;
    std::uint32_t epoch = 0;
    /// The end of the sender's log.
    std::uint32_t turn = 0;
    std::uint64_t log_hash = 0;
    PeerState state = PeerState::searching;
    /// The sender is in step and hears a majority.
    bool can_host = false;
    Seat vote = kNoSeat;
    /// The match that this one was split from by a player who went on alone, or 0.
    std::uint64_t split_from = 0;
    GABION_TAGGED(6, match, epoch, turn, log_hash, state, can_host, vote, split_from);
};

/// Asks for a seat. The host answers with a Welcome or a Refusal, and any other peer with a Redirect or a Refusal.
struct Join {
    std::string name;
    bool spectate = false;
    Signature password{};
    /// The match that the sender means, and the end of the sender's log of it.
    std::uint64_t match = kAnyMatch;
    std::uint32_t epoch = 0;
    std::uint32_t turn = kNoTurn;
    std::uint64_t log_hash = 0;
    /// The address at which the sender reached the receiver, and the sender's address on its own network.
    std::string your_address{};
    std::string my_address{};
    /// Where a STUN server or a relay has seen the sender, if one has.
    std::string my_outside_address{};
    /// A hash of this link's keys with the invite's secret; zeros if the sender has no invite.
    std::array<std::uint8_t, 16> invite{};
    GABION_TAGGED(7, name, spectate, password, match, epoch, turn, log_hash, your_address, my_address,
                  my_outside_address, invite);

    [[nodiscard]] bool has_game() const { return turn != kNoTurn; }
};

/// The host's addresses, from a peer that is not the host. It is empty if that peer knows of no host.
struct Redirect {
    std::vector<std::string> addresses;
    /// The host's, for which the sender vouches.
    Key key{};
    GABION_TAGGED(8, addresses, key);
};

// From the host.

struct Welcome {
    Seat seat;
    /// Whether the client held that seat already.
    bool returning = false;
    /// Of the seat's last command that was closed.
    std::uint32_t sequence = 0;
    std::uint32_t epoch = 0;
    /// If set, the turns that continue from `log_hash` follow. Otherwise a SnapshotOffer does.
    bool resumes = false;
    std::uint64_t log_hash = 0;
    /// The client quotes it in each Progress. It rises with each Welcome from one host.
    std::uint32_t transfer_id = 0;
    /// Other players' addresses, to be asked if the host goes before the snapshot has come.
    std::vector<std::string> others;
    std::uint64_t match = 0;
    std::uint32_t round = 0;
    /// Those of the other players, for which the host vouches.
    std::vector<Key> keys{};
    GABION_TAGGED(10, seat, returning, sequence, epoch, resumes, log_hash, transfer_id, others, match, round, keys);
};

/// A snapshot of the turn that the stream has reached. With a size of 0 it is still being packed: the turns that follow
/// are to be held, and another offer will give its size.
struct SnapshotOffer {
    std::uint32_t transfer_id = 0;
    std::uint32_t size = 0;
    GABION_TAGGED(11, transfer_id, size);
};

/// Sent reliably.
struct SnapshotChunk {
    std::uint32_t transfer_id = 0;
    std::string bytes;
    GABION_TAGGED(12, transfer_id, bytes);
};

struct ClosedTurn {
    Turn turn{};
    /// Those that fall due in it. The last turn of a match has one more, of the final world.
    std::vector<Checksum> checksums{};
    /// The whole match, if it has changed.
    std::vector<Match> match{};
    std::vector<ChatMessage> chat{};
    GABION_TAGGED(13, turn, checksums, match, chat);
};

/// Never repeated.
struct LatencyPing {
    /// The host's clock, in milliseconds. It wraps.
    std::uint16_t sent_at = 0;
    /// Each seat's round trip, in milliseconds.
    std::vector<std::uint16_t> latencies;
    GABION_TAGGED(14, sent_at, latencies);
};

/// From a survivor with a longer log.
struct Relay {
    std::uint64_t follows_log_hash = 0;
    ClosedTurn closed;
    GABION_TAGGED(15, follows_log_hash, closed);
};

// From a client. The link shows which.

struct SubmitCommand {
    std::uint32_t sequence = 0;
    Command command;
    GABION_TAGGED(20, sequence, command);
};

struct SubmitRequest {
    MatchRequest request;
    GABION_TAGGED(21, request);
};

/// Never repeated.
struct Progress {
    std::uint32_t transfer_id = 0;
    std::uint32_t snapshot_bytes = 0;
    /// The last turn run, or `kNoTurn` while the client waits for a snapshot.
    std::uint32_t turn = kNoTurn;
    /// The last LatencyPing's time, plus how long the client has held it; 0 if none has come.
    std::uint16_t echo = 0;
    GABION_TAGGED(22, transfer_id, snapshot_bytes, turn, echo);

    [[nodiscard]] bool has_game() const { return turn != kNoTurn; }
};

/// Asks for a snapshot.
struct Mismatch {
    Tick tick;
    GABION_TAGGED(23, tick);
};

/// Never repeated. The host passes it on to allies.
struct PointerUpdate {
    Pointer pointer;
    GABION_TAGGED(24, pointer);
};

// A mod's art, which a client fetches from the host block by block.

struct ArtRequest {
    std::string hash;
    std::uint32_t offset = 0;
    std::uint8_t chunks = 0;
    GABION_TAGGED(25, hash, offset, chunks);
};

/// Sent reliably.
struct ArtChunk {
    /// The start of the hash.
    std::string hash;
    std::uint32_t offset = 0;
    std::string bytes;
    GABION_TAGGED(26, hash, offset, bytes);
};

}  // namespace message

using Message = std::variant<message::Hello, message::Challenge, message::Proof, message::Refusal, message::Farewell,
                             message::Heartbeat, message::Join, message::Redirect, message::Welcome,
                             message::SnapshotOffer, message::SnapshotChunk, message::ClosedTurn, message::LatencyPing,
                             message::Relay, message::SubmitCommand, message::SubmitRequest, message::Progress,
                             message::Mismatch, message::PointerUpdate, message::ArtRequest, message::ArtChunk>;

}  // namespace gabion::net
