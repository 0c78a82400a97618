#include "net/session.hpp"

#include "sim/persist/turns.hpp"

namespace gabion::net {

void Session::issue(Command command) {
    if (phase_ != Phase::playing) return;
    note_issue();
    submit(std::move(command));
}

Side Session::side() const {
    const auto player = std::find_if(match_.roster.begin(), match_.roster.end(),
                                     [&](const Player& each) { return each.seat == seat_; });
    return player != match_.roster.end() ? player->side : kFirstSide;
}

void Session::start_recording() {
    recorder_.emplace();
    if (has_game()) recording_ = recorder_->begin(game());
}

void Session::begin(Context game, Match match, Seat seat) {
    simulation_ = std::make_unique<Simulation>(std::move(game));
    match_ = std::move(match);
    seat_ = seat;
    phase_ = Phase::playing;
    if (recorder_) start_recording();
}

void Session::compare(const Checksum& own, const Checksum& hosts) {
    ++compared_;
    if (own != hosts && std::exchange(agreed_, false)) mismatch_ = own.tick;
}

std::vector<Checksum> Session::run(const Turn& turn, const std::vector<Checksum>* hosts) {
    std::vector<Checksum> own = persist::play_turn(*simulation_, turn);
    for (std::size_t i = 0; hosts != nullptr && i < own.size(); ++i)
        compare(own[i], i < hosts->size() ? (*hosts)[i] : Checksum{});
    if (recorder_) recording_ += recorder_->add_turn(turn, hosts != nullptr ? *hosts : own, game().world, agreed_);
    if (turn.ticks > 0) last_step_ = now_;
    for (const Order& order : turn.orders) {
        if (order.seat != seat_ || issued_.empty()) continue;
        delays_.push_back(now_ - issued_.front());
        issued_.pop_front();
    }
    return own;
}

void Session::stop(Phase phase, std::string failure) {
    if (phase_ == Phase::ended || phase_ == Phase::failed) return;
    if (recorder_ && has_game()) recording_ += recorder_->finish(game().world, agreed_);
    phase_ = phase;
    failure_ = std::move(failure);
}

}  // namespace gabion::net
