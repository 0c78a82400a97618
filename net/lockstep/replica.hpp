// This machine's copy of the match: the closed turns, the game that they are run in, and its own seat's commands.
//
// It outlives any one host, and is what a client brings with it when it becomes the host.
#pragma once

#include <deque>
#include <future>

#include "net/lockstep/outbox.hpp"
#include "net/lockstep/turn_log.hpp"
#include "net/lockstep/turn_runner.hpp"

namespace gabion::net {

using PackedSnapshot = std::shared_future<std::string>;

class Replica {
public:
    /// `key` is the public key by which a roster knows this machine.
    explicit Replica(const Key& key) : key_(key), runner_(key) {}

    /// For the host: begins the log and the game, or begins them again with a new game.
    void start(Game game, Match match);
    /// For the host: runs a turn, and appends it to the log with as many lines off the front of `chat` as fit.
    const TurnLog::Entry& close_turn(Turn turn, std::deque<ChatMessage>& chat, Time now);
    /// For the host: the match, to be changed. The next closed turn carries it to the clients.
    [[nodiscard]] Match& amend_match() { return log_.amend(); }

    /// For the host: a snapshot of the game as it stands. It is packed on another thread if `pack_in_background` was
    /// called.
    [[nodiscard]] PackedSnapshot pack() const;
    void pack_in_background() { packs_in_background_ = true; }

    /// For a client: replaces the log and the game. It fails if the snapshot does not give this machine its seat.
    [[nodiscard]] Status load_snapshot(persist::Restored snapshot, Time now);
    /// For a client: adds a turn to the log, without running it.
    [[nodiscard]] Status append_turn(message::ClosedTurn closed) { return log_.append(std::move(closed)); }
    /// For a client. False if the next turn has not come.
    bool run_next_turn(Time now);
    /// For a client that becomes the host: runs the log to its end, and takes the resulting world as the true one.
    void become_authoritative(Time now);

    void set_seat(Seat seat) { seat_ = seat; }
    [[nodiscard]] Seat seat() const { return seat_; }
    /// The match at the end of the log. On a client that may be ahead of the game.
    [[nodiscard]] const Match& latest() const { return log_.latest(); }
    /// This machine's entry in the latest roster, or null.
    [[nodiscard]] const Player* own_player() const { return latest().find(key_); }
    [[nodiscard]] bool has_game() const { return runner_.has_game(); }
    [[nodiscard]] const World& world() const { return runner_.game().world; }
    [[nodiscard]] std::uint32_t turns_not_run() const { return latest().turn - runner_.match().turn; }

    [[nodiscard]] const TurnLog& log() const { return log_; }
    [[nodiscard]] TurnRunner& runner() { return runner_; }
    [[nodiscard]] const TurnRunner& runner() const { return runner_; }
    [[nodiscard]] Outbox& outbox() { return outbox_; }
    [[nodiscard]] const Outbox& outbox() const { return outbox_; }

private:
    void run_all_turns(Time now);

    Key key_;
    Seat seat_ = kNoSeat;
    TurnLog log_;
    TurnRunner runner_;
    Outbox outbox_;
    bool packs_in_background_ = false;
};

}  // namespace gabion::net
