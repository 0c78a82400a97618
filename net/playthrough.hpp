// The game on this machine. It runs closed turns and nothing else, checks them against the host's, and records them.
#pragma once

#include <memory>
#include <optional>

#include "net/log.hpp"
#include "net/transport.hpp"
#include "sim/persist/inspect.hpp"
#include "sim/persist/replay.hpp"
#include "sim/persist/snapshot.hpp"
#include "sim/simulation.hpp"

namespace gabion::net {

/// What was found when this machine's world was replaced by the host's.
struct Desync {
    Tick noticed_at;
    Tick compared_at;
    std::vector<persist::Difference> differences;
    /// Both states, as saves.
    std::string own;
    std::string hosts;
};

class Playthrough {
public:
    /// Starts from a snapshot, or replaces the game with one.
    void load(persist::Restored restored);
    /// A guest runs what the host has closed.
    void follow(const Log::Entry& entry, Time now);
    /// The host runs a turn, for its checksums, and then shows it as closed.
    [[nodiscard]] std::vector<Checksum> lead(const Turn& turn, Time now) { return run(turn, nullptr, now); }
    void show(const Log::Entry& entry);
    /// As the new host, this world is the true one.
    void take_over();

    /// Records from the first moment that there is a game.
    void start_recording();
    void finish_recording();
    void abandon_recording();
    [[nodiscard]] std::string take_recording();
    [[nodiscard]] std::vector<Remark> take_remarks() { return std::exchange(remarks_, {}); }
    [[nodiscard]] std::vector<Desync> take_desyncs() { return std::exchange(desyncs_, {}); }

    [[nodiscard]] bool has_game() const { return simulation_ != nullptr; }
    [[nodiscard]] Simulation& simulation() { return *simulation_; }
    [[nodiscard]] const Context& game() const { return simulation_->game(); }
    /// As of the last turn run.
    [[nodiscard]] const Match& match() const { return match_; }
    /// Set from a mismatch until its repair.
    [[nodiscard]] std::optional<Tick> out_of_step() const { return out_of_step_; }

    struct Figures {
        /// When the last turn with any ticks ran, for drawing between ticks.
        Time last_step{0};
        /// Rises whenever the world is replaced and not stepped.
        std::uint32_t era = 0;
        std::int32_t checksums_compared = 0;
        std::int32_t resyncs = 0;
        std::int32_t host_changes = 0;
        /// Here, or on a host also at any guest.
        std::optional<Tick> first_mismatch;
    };
    Figures figures;

private:
    std::vector<Checksum> run(const Turn& turn, const std::vector<Checksum>* hosts, Time now);
    void compare(const Checksum& own, const Checksum& hosts);
    void record(const Turn& turn, std::span<const Checksum> checksums, std::size_t first_event);

    std::unique_ptr<Simulation> simulation_;
    Match match_;
    std::optional<Tick> out_of_step_;
    /// The world is the host's, and has not been stepped since that was last known.
    bool is_sure_ = true;
    bool wants_recording_ = false;
    std::optional<persist::Recorder> recorder_;
    std::string recording_;
    std::vector<Remark> remarks_;
    std::vector<Desync> desyncs_;
};

}  // namespace gabion::net
