#include "net/playthrough.hpp"

#include "sim/persist/checksum.hpp"
#include "sim/persist/turns.hpp"

namespace gabion::net {

void Playthrough::load(persist::Restored restored) {
    constexpr std::size_t kMostDifferences = 50;
    if (!has_game()) {
        simulation_ = std::make_unique<Simulation>(std::move(restored.game));
        match_ = std::move(restored.match);
        if (wants_recording_) start_recording();
        return;
    }
    const bool continues = match_.turn == restored.match.turn && match_.trail == restored.match.trail;
    if (out_of_step_) {
        desyncs_.push_back({*out_of_step_, restored.game.world.tick,
                            persist::diff(game(), restored.game, kMostDifferences),
                            persist::write_save(game(), match_).value_or(""),
                            persist::write_save(restored.game, restored.match).value_or("")});
        ++figures.resyncs;
        if (recorder_) recorder_->note_repair(*out_of_step_);
    }
    figures.host_changes += match_.epoch != restored.match.epoch ? 1 : 0;
    ++figures.era;
    *simulation_ = Simulation(std::move(restored.game));
    match_ = std::move(restored.match);
    out_of_step_.reset();
    is_sure_ = true;
    if (recorder_) recorder_->add_keyframe(game(), !continues);
}

void Playthrough::take_over() {
    if (std::exchange(out_of_step_, std::nullopt) && recorder_) recorder_->add_keyframe(game(), true);
}

void Playthrough::compare(const Checksum& own, const Checksum& hosts) {
    ++figures.checksums_compared;
    if (own != hosts && !out_of_step_) out_of_step_ = own.tick;
    if (!figures.first_mismatch) figures.first_mismatch = out_of_step_;
    is_sure_ = !out_of_step_;
}

std::vector<Checksum> Playthrough::run(const Turn& turn, const std::vector<Checksum>* hosts, Time now) {
    std::vector<Checksum> checksums;
    if (turn.ticks > 0) figures.last_step = now;
    if (turn.ticks == 0 && turn.orders.empty()) return checksums;
    // It is run and recorded in stretches that end at each checksum, since only there can a guest trust a keyframe.
    Turn stretch = turn;
    for (std::int32_t left = turn.ticks;; stretch.orders.clear()) {
        stretch.ticks = static_cast<std::uint8_t>(
            std::min(left, (persist::kChecksumPeriod - game().world.tick % persist::kChecksumPeriod).value));
        const std::size_t first_event = game().events.size();
        std::vector<Checksum> due = persist::play_turn(*simulation_, stretch);
        is_sure_ = hosts == nullptr;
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

void Playthrough::record(const Turn& turn, std::span<const Checksum> checksums, std::size_t first_event) {
    if (!recorder_) return;
    recorder_->add_turn(turn, checksums);
    if (is_sure_) recorder_->offer_keyframe(game());
    const std::vector<Event>& events = game().events;
    if (std::any_of(events.begin() + static_cast<std::ptrdiff_t>(first_event), events.end(), [](const Event& event) {
            return event.kind == Event::Kind::shot || event.kind == Event::Kind::blow ||
                   event.kind == Event::Kind::blast;
        }))
        recorder_->note_fighting(game().world.tick);
}

void Playthrough::follow(const Log::Entry& entry, Time now) {
    const std::vector<Checksum>& hosts = entry.closed.checksums;
    run(entry.closed.turn, &hosts, now);
    show(entry);
    if (match_.over)
        compare({game().world.tick, persist::checksum(game().world)}, hosts.empty() ? Checksum{} : hosts.back());
}

void Playthrough::show(const Log::Entry& entry) {
    constexpr std::size_t kMostUnread = 1000;
    const std::uint32_t epoch = match_.epoch;
    entry.apply_to(match_);
    figures.host_changes += match_.epoch != epoch ? 1 : 0;
    for (const Remark& remark : entry.closed.remarks) {
        if (remarks_.size() < kMostUnread) remarks_.push_back(remark);
        if (recorder_) recorder_->add_remark(remark);
    }
}

void Playthrough::start_recording() {
    wants_recording_ = true;
    if (has_game()) recorder_.emplace(game());
}

void Playthrough::abandon_recording() {
    wants_recording_ = false;
    recorder_.reset();
}
void Playthrough::finish_recording() {
    if (!recorder_) return;
    if (is_sure_) recorder_->add_keyframe(game());
    recorder_->finish();
    recording_ += recorder_->take();
    recorder_.reset();
}

std::string Playthrough::take_recording() { return recorder_ ? recorder_->take() : std::exchange(recording_, {}); }

}  // namespace gabion::net
