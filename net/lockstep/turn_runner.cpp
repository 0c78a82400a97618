#include "net/lockstep/turn_runner.hpp"

#include "sim/match/chat.hpp"
#include "sim/world/checksum.hpp"

namespace gabion::net {

void TurnRunner::load(persist::Restored restored) {
    constexpr std::size_t kMostDifferences = 50;
    if (!has_game()) {
        simulation_ = std::make_unique<Simulation>(std::move(restored.game));
        match_ = std::move(restored.match);
        if (wants_recording_) start_recording();
        return;
    }
    const bool continues = match_.turn == restored.match.turn && match_.log_hash == restored.match.log_hash;
    const bool is_new_game = match_.round != restored.match.round && match_.id == restored.match.id;
    if (is_new_game) {
        finish_recording();
        last_recording_ = take_recording();
        figures_.last_step = {};
    } else if (out_of_step_) {
        desyncs_.push_back({*out_of_step_, restored.game.world.tick,
                            persist::diff(game(), restored.game, kMostDifferences),
                            persist::write_save(game(), match_).value_or(""),
                            persist::write_save(restored.game, restored.match).value_or("")});
        ++figures_.resyncs;
        if (recorder_) recorder_->note_repair(*out_of_step_);
    }
    figures_.host_changes += match_.epoch != restored.match.epoch ? 1 : 0;
    ++figures_.world_generation;
    *simulation_ = Simulation(std::move(restored.game));
    match_ = std::move(restored.match);
    out_of_step_.reset();
    is_verified_ = true;
    turns_.clear();
    if (recorder_) recorder_->add_keyframe(game(), !continues);
    if (is_new_game && wants_recording_) start_recording();
}

void TurnRunner::become_authoritative() {
    if (std::exchange(out_of_step_, std::nullopt) && recorder_) recorder_->add_keyframe(game(), true);
}

void TurnRunner::compare(const Checksum& own, const Checksum& hosts) {
    ++figures_.checksums_compared;
    if (own != hosts && !out_of_step_) out_of_step_ = own.tick;
    if (!figures_.first_mismatch) figures_.first_mismatch = out_of_step_;
    is_verified_ = !out_of_step_;
}

std::vector<Checksum> TurnRunner::run(const Turn& turn, const std::vector<Checksum>* hosts, Time now) {
    std::vector<Checksum> checksums;
    if (turn.ticks > 0) figures_.last_step = now;
    if (turn.ticks == 0 && turn.orders.empty()) return checksums;
    if (keeps_turns_) turns_.push_back(turn);
    // It is run and recorded in stretches that end at each checksum, since only there can a client trust a keyframe.
    Turn stretch = turn;
    for (std::int32_t left = turn.ticks;; stretch.orders.clear()) {
        stretch.ticks =
            static_cast<std::uint8_t>(std::min(left, (kChecksumPeriod - game().world.tick % kChecksumPeriod).value));
        const std::size_t first_event = game().events.size();
        std::vector<Checksum> due = simulation_->run_turn(stretch, *executor_);
        is_verified_ = hosts == nullptr;
        for (Checksum& own : due) {
            if (hosts != nullptr) {
                const Checksum theirs = checksums.size() < hosts->size() ? (*hosts)[checksums.size()] : Checksum{};
                compare(std::exchange(own, theirs), theirs);
            }
            checksums.push_back(own);
        }
        record(stretch, due, first_event);
        left -= stretch.ticks;
        if (left == 0) return checksums;
    }
}

void TurnRunner::record(const Turn& turn, std::span<const Checksum> checksums, std::size_t first_event) {
    if (!recorder_) return;
    recorder_->note_players(match_);
    recorder_->add_turn(turn, checksums);
    if (is_verified_) recorder_->offer_keyframe(game());
    const std::vector<Event>& events = game().events;
    const auto is_fighting = [](const Event& event) {
        return std::holds_alternative<event::ShotFired>(event) || std::holds_alternative<event::BlowStruck>(event) ||
               std::holds_alternative<event::Explosion>(event);
    };
    if (std::any_of(events.begin() + static_cast<std::ptrdiff_t>(first_event), events.end(), is_fighting))
        recorder_->note_fighting(game().world.tick);
}

void TurnRunner::run_as_client(const TurnLog::Entry& entry, Time now) {
    const std::vector<Checksum>& hosts = entry.closed.checksums;
    run(entry.closed.turn, &hosts, now);
    apply_entry(entry);
    if (match_.over)
        compare({game().world.tick, world_checksum(game().world)}, hosts.empty() ? Checksum{} : hosts.back());
}

void TurnRunner::apply_entry(const TurnLog::Entry& entry) {
    constexpr std::size_t kMostUnread = 1000;
    const std::uint32_t epoch = match_.epoch;
    entry.apply_to(match_);
    figures_.host_changes += match_.epoch != epoch ? 1 : 0;
    for (const ChatMessage& line : entry.closed.chat) {
        if (const Player* reader = match_.find(key_);
            reader != nullptr && !match_rules::is_for(line, *reader, game().world))
            continue;
        if (chat_.size() < kMostUnread) chat_.push_back(line);
        if (recorder_) recorder_->add_chat(line);
    }
}

void TurnRunner::start_recording() {
    wants_recording_ = true;
    if (has_game()) recorder_.emplace(game());
}

void TurnRunner::continue_recording(persist::ReplayPrefix prefix) {
    wants_recording_ = true;
    recorder_.emplace(game(), std::move(prefix));
}

void TurnRunner::abandon_recording() {
    wants_recording_ = false;
    recorder_.reset();
}

void TurnRunner::finish_recording() {
    if (!recorder_) return;
    note_save();
    if (is_verified_) recorder_->add_keyframe(game());
    recorder_->finish();
    recording_ += recorder_->take();
    recorder_.reset();
}

std::string TurnRunner::take_recording() { return recorder_ ? recorder_->take() : std::exchange(recording_, {}); }

}  // namespace gabion::net
