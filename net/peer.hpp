// What a machine keeps whether it is the host or a guest, and so across a change from one to the other.
#pragma once

#include "net/door.hpp"
#include "net/mesh.hpp"
#include "net/outbox.hpp"
#include "net/playthrough.hpp"

namespace gabion::net {

struct Credentials {
    std::string name{};
    Token token = new_token();
    /// A host sets it, and a joiner proves it.
    std::string password{};
    bool spectates = false;
    /// While this machine hosts a game that has started, a newcomer watches until its player gives them a seat.
    bool seats_latecomers = false;
};

struct Peer {
    struct Sighted {
        Pointer pointer;
        Time at;
    };

    Peer(std::unique_ptr<Transport> transport, Credentials credentials)
        : self(std::move(credentials)), mesh(std::move(transport), self.token) {}

    [[nodiscard]] const Match& latest() const { return log.latest(); }
    /// The freshest pulse from that player in this match, if it is no older than that.
    [[nodiscard]] const message::Pulse* pulse_of(const Player& player, Time age);
    /// Runs the next turn of the log, if it has come.
    bool play_next();
    /// Answers one who asks a guest for a seat, or a host for a seat in another match.
    void redirect(Contact& caller, const message::Join& join, std::vector<std::string> addresses);

    Credentials self;
    Mesh mesh;
    Log log;
    Playthrough play;
    Outbox outbox;
    Door door;
    Time now{0};
    Seat seat = kNoSeat;
    std::map<Seat, Sighted> pointers;
    /// Each seat's round trip to the host, in milliseconds.
    std::vector<std::uint16_t> latencies;
    /// Why this machine's part has stopped short, if it has.
    std::string failure;
};

/// A later epoch, which no other seat could have chosen.
constexpr std::uint32_t epoch_after(std::uint32_t epoch, Seat host) {
    return static_cast<std::uint32_t>((epoch / kMostSeats + 1) * kMostSeats + host.value);
}

}  // namespace gabion::net
