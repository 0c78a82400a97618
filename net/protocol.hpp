// What peers say to one another. A message's tag never changes, and neither does the layout of Hello or Refusal.
#pragma once

#include <variant>

#include "net/secrets.hpp"
#include "sim/world/wish.hpp"

namespace gabion::net {

constexpr std::uint32_t kProtocolVersion = 2;

enum class Standing : std::uint8_t { hosting, following, searching, finished };
GABION_NAMES(Standing, "hosting", "following", "searching", "finished");

namespace message {

// Both ends of every link open with these three, each in answer to the one before.

struct Hello {
    std::uint32_t protocol = 0;
    std::uint32_t rules = 0;
    GABION_TAGGED(1, protocol, rules);
};

struct Challenge {
    Nonce nonce{};
    /// Of the password, if there is one.
    Salt salt{};
    GABION_TAGGED(3, nonce, salt);
};

struct Proof {
    Key key{};
    Signature answer{};
    GABION_TAGGED(4, key, answer);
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
struct Pulse {
    std::uint64_t match = 0;
    std::uint32_t epoch = 0;
    /// The end of his log.
    std::uint32_t turn = 0;
    std::uint64_t trail = 0;
    Standing standing = Standing::searching;
    /// He is in step and hears a majority, so he could host.
    bool fit = false;
    Seat vote = kNoSeat;
    /// The match that this one was split from by a player who went on alone, or 0.
    std::uint64_t split_from = 0;
    GABION_TAGGED(6, match, epoch, turn, trail, standing, fit, vote, split_from);
};

struct Join {
    std::string name;
    bool spectate = false;
    Signature password{};
    /// The match that he means, or 0 for any, and how much of it he has.
    std::uint64_t match = 0;
    std::uint32_t epoch = 0;
    std::uint32_t turn = 0;
    std::uint64_t trail = 0;
    /// Where he finds the host, and where his own network finds him.
    std::string your_address{};
    std::string my_address{};
    GABION_TAGGED(7, name, spectate, password, match, epoch, turn, trail, your_address, my_address);
};

/// The answer of one who is not the host. It is empty if he knows of none.
struct Redirect {
    std::vector<std::string> addresses;
    GABION_TAGGED(8, addresses);
};

// From the host.

struct Welcome {
    Seat seat;
    /// Whether he held that seat already, and his last command that was closed.
    bool returning = false;
    std::uint32_t sequence = 0;
    std::uint32_t epoch = 0;
    /// Either the turns that lead on from that trail follow, or an offer does.
    bool resumes = false;
    std::uint64_t trail = 0;
    /// To be named in his reports of progress.
    std::uint32_t visit = 0;
    /// Whom to ask if the host goes before the snapshot has come.
    std::vector<std::string> others;
    std::uint64_t match = 0;
    GABION_TAGGED(10, seat, returning, sequence, epoch, resumes, trail, visit, others, match);
};

/// A snapshot of the turn that the stream has reached.
struct Offer {
    std::uint32_t visit = 0;
    std::uint32_t size = 0;
    GABION_TAGGED(11, visit, size);
};

/// Sent reliably.
struct SnapshotPart {
    std::uint32_t visit = 0;
    std::string bytes;
    GABION_TAGGED(12, visit, bytes);
};

struct ClosedTurn {
    Turn turn{};
    /// Those that fall due in it. The last turn of a match has one more, of the final world.
    std::vector<Checksum> checksums{};
    /// The whole match, if it has changed.
    std::vector<Match> match{};
    std::vector<Remark> remarks{};
    GABION_TAGGED(13, turn, checksums, match, remarks);
};

/// Never repeated.
struct Probe {
    /// The host's clock, in milliseconds. It wraps.
    std::uint16_t sent_at = 0;
    /// Each seat's round trip, in milliseconds.
    std::vector<std::uint16_t> latencies;
    GABION_TAGGED(14, sent_at, latencies);
};

/// From a survivor with a longer log.
struct Relay {
    std::uint64_t follows_trail = 0;
    ClosedTurn closed;
    GABION_TAGGED(15, follows_trail, closed);
};

// From a guest. Who sent it is known from the link.

struct Request {
    std::uint32_t sequence = 0;
    Command command;
    GABION_TAGGED(20, sequence, command);
};

struct Ask {
    Wish wish;
    GABION_TAGGED(21, wish);
};

/// Never repeated.
struct Progress {
    std::uint32_t visit = 0;
    std::uint32_t snapshot_bytes = 0;
    /// The last turn run, or 0 while he waits for a snapshot.
    std::uint32_t turn = 0;
    /// The last probe's time, moved on by how long he has had it; 0 if none has come.
    std::uint16_t echo = 0;
    GABION_TAGGED(22, visit, snapshot_bytes, turn, echo);
};

/// Asks for a snapshot.
struct Mismatch {
    Tick tick;
    GABION_TAGGED(23, tick);
};

/// Never repeated. The host passes it on to allies.
struct Point {
    Pointer pointer;
    GABION_TAGGED(24, pointer);
};

}  // namespace message

using Message = std::variant<message::Hello, message::Challenge, message::Proof, message::Refusal, message::Farewell,
                             message::Pulse, message::Join, message::Redirect, message::Welcome, message::Offer,
                             message::SnapshotPart, message::ClosedTurn, message::Probe, message::Relay,
                             message::Request, message::Ask, message::Progress, message::Mismatch, message::Point>;

}  // namespace gabion::net
