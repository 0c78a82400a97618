// One machine's part in a match. It runs closed turns and nothing else, whether it hosts, joins or plays alone.
#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "net/wire.hpp"
#include "sim/persist/replay.hpp"
#include "sim/simulation.hpp"

namespace gabion::net {

class Session {
public:
    enum class Phase : std::uint8_t { joining, playing, ended, failed };

    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    /// Reads the network, runs the turns that are due, and writes.
    virtual void update(Time now) = 0;
    virtual void set_pace(std::uint8_t speed, bool paused) = 0;
    /// Gives up the seat. A host ends the match for all.
    virtual void leave() = 0;
    /// Whether the match is over and everyone who could be told has been.
    [[nodiscard]] virtual bool is_done() const = 0;
    /// Sends a command for this seat's side.
    void issue(Command command);

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const std::string& failure() const { return failure_; }
    /// There is none until a guest has loaded the snapshot.
    [[nodiscard]] bool has_game() const { return simulation_ != nullptr; }
    [[nodiscard]] Simulation& simulation() { return *simulation_; }
    [[nodiscard]] const Context& game() const { return simulation_->game(); }
    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] Seat seat() const { return seat_; }
    [[nodiscard]] Side side() const;
    /// When the last turn with any ticks ran, for drawing between ticks.
    [[nodiscard]] Time last_step() const { return last_step_; }
    [[nodiscard]] bool has_commands_in_flight() const { return !issued_.empty(); }

    /// Records from the first moment that there is a game.
    void start_recording();
    /// The bytes to append to the replay since the last call.
    [[nodiscard]] std::string take_recording() { return std::exchange(recording_, {}); }

    [[nodiscard]] Traffic traffic() const { return transport_ ? transport_->traffic() : Traffic{}; }
    /// For each command, from its issue to its effect here.
    [[nodiscard]] const std::vector<Time>& order_delays() const { return delays_; }
    [[nodiscard]] std::int32_t checksums_compared() const { return compared_; }
    /// The first tick at which a guest's world differed from the host's.
    [[nodiscard]] std::optional<Tick> first_mismatch() const { return mismatch_; }

protected:
    explicit Session(std::unique_ptr<Transport> transport) : transport_(std::move(transport)) {}

    virtual void submit(Command command) = 0;
    void begin(Context game, Match match, Seat seat);
    /// Runs and records a turn. A guest passes the host's checksums, and they are compared with its own.
    std::vector<Checksum> run(const Turn& turn, const std::vector<Checksum>* hosts);
    void compare(const Checksum& own, const Checksum& hosts);
    /// Ends the recording too.
    void stop(Phase phase, std::string failure = {});
    void note_issue() { issued_.push_back(now_); }

    std::unique_ptr<Transport> transport_;
    Match match_;
    Time now_{0};
    std::optional<Tick> mismatch_;

private:
    std::unique_ptr<Simulation> simulation_;
    Phase phase_ = Phase::joining;
    std::string failure_;
    Seat seat_;
    Time last_step_{0};
    std::optional<persist::Recorder> recorder_;
    std::string recording_;
    std::deque<Time> issued_;
    std::vector<Time> delays_;
    std::int32_t compared_ = 0;
    bool agreed_ = true;
};

}  // namespace gabion::net
