// The game on this machine. It runs closed turns and nothing else, checks them against the host's, and records them.
#pragma once

#include <memory>
#include <optional>

#include "net/lockstep/turn_log.hpp"
#include "net/transport/time.hpp"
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

class TurnRunner {
public:
    /// `key` is this machine's. Chat that is not for its player is neither shown nor recorded.
    explicit TurnRunner(const Key& key) : key_(key) {}

    /// It must outlive this.
    void use_executor(Executor& executor) { executor_ = &executor; }
    /// Starts from a snapshot, or replaces the game with one.
    void load(persist::Restored restored);
    /// A client runs what the host has closed.
    void run_as_client(const TurnLog::Entry& entry, Time now);
    /// The host runs a turn first, for its checksums, and calls `apply_entry` once the turn is in the log.
    [[nodiscard]] std::vector<Checksum> run_as_host(const Turn& turn, Time now) { return run(turn, nullptr, now); }
    /// Takes up a closed turn's changes to the match, and its chat.
    void apply_entry(const TurnLog::Entry& entry);
    /// For a new host: this world is now the true one, even if it was out of step.
    void become_authoritative();
    /// For the host: a client's checksum has differed.
    void note_client_mismatch(Tick tick) { figures_.first_mismatch = figures_.first_mismatch.value_or(tick); }

    /// Records from the first moment that there is a game.
    void start_recording();
    /// The same, after what was recorded before the game was saved.
    void continue_recording(persist::ReplayPrefix prefix);
    void note_save() {
        if (recorder_ && is_verified_) recorder_->note_save(game());
    }
    void finish_recording();
    void abandon_recording();
    [[nodiscard]] std::string take_recording();
    /// Once after a new game from the lobby: the rest of the last game's recording. `take_recording` then gives the
    /// next.
    [[nodiscard]] std::optional<std::string> take_last_recording() {
        return std::exchange(last_recording_, std::nullopt);
    }
    [[nodiscard]] bool is_recording() const { return recorder_.has_value(); }
    /// From here on the turns that are run are kept for `take_turns`, so that a copy of the game can follow it.
    void keep_turns() { keeps_turns_ = true; }
    /// Those since the last call, or since the world was last replaced.
    [[nodiscard]] std::vector<Turn> take_turns() { return std::exchange(turns_, {}); }
    [[nodiscard]] std::vector<ChatMessage> take_chat() { return std::exchange(chat_, {}); }
    [[nodiscard]] std::vector<Desync> take_desyncs() { return std::exchange(desyncs_, {}); }

    [[nodiscard]] bool has_game() const { return simulation_ != nullptr; }
    [[nodiscard]] Simulation& simulation() { return *simulation_; }
    [[nodiscard]] const Game& game() const { return simulation_->game(); }
    /// As of the last turn run.
    [[nodiscard]] const Match& match() const { return match_; }
    /// Set from a mismatch until its repair.
    [[nodiscard]] std::optional<Tick> out_of_step() const { return out_of_step_; }

    struct Figures {
        /// When the last turn with any ticks ran, for drawing between ticks.
        Time last_step{0};
        /// Rises whenever the world is replaced and not stepped.
        std::uint32_t world_generation = 0;
        std::int32_t checksums_compared = 0;
        std::int32_t resyncs = 0;
        std::int32_t host_changes = 0;
        /// Here, or on a host also at any client.
        std::optional<Tick> first_mismatch;
    };
    [[nodiscard]] const Figures& figures() const { return figures_; }

private:
    std::vector<Checksum> run(const Turn& turn, const std::vector<Checksum>* hosts, Time now);
    void compare(const Checksum& own, const Checksum& hosts);
    void record(const Turn& turn, std::span<const Checksum> checksums, std::size_t first_event);

    Key key_;
    std::unique_ptr<Simulation> simulation_;
    Executor* executor_ = &Executor::serial();
    Match match_;
    Figures figures_;
    std::optional<Tick> out_of_step_;
    /// The world is the host's, and has not been stepped since that was last known.
    bool is_verified_ = true;
    bool wants_recording_ = false;
    std::optional<persist::Recorder> recorder_;
    std::string recording_;
    std::optional<std::string> last_recording_;
    bool keeps_turns_ = false;
    std::vector<Turn> turns_;
    std::vector<ChatMessage> chat_;
    std::vector<Desync> desyncs_;
};

}  // namespace gabion::net
