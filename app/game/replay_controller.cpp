#include "app/game/replay_controller.hpp"

#include "app/files/user_dirs.hpp"
#include "render/ui/widgets/wording.hpp"

namespace gabion::game {

void ReplayController::update(net::Time now) {
    // A slow frame is made up for, and a long stall is not.
    last_turn_ = std::max(last_turn_, now - 5 * net::kTurnTime);
    if (match_.paused) last_turn_ = now - net::kTurnTime;
    for (; !match_.paused && now - last_turn_ >= net::kTurnTime; last_turn_ += net::kTurnTime) {
        for (std::int32_t tick = 0; tick < match_.speed && !match_.paused; ++tick)
            match_.paused = !playback_.advance(workers_);
    }
}

bool ReplayController::fast_forward(Tick until, net::Time /*now*/) {
    return playback_.game().world.tick < until && playback_.advance(workers_);
}

void ReplayController::apply_requests(render::Requests& requests) {
    for (const MatchRequest& wanted : requests.match_requests) {
        if (const auto* pause = std::get_if<match_request::Pause>(&wanted)) match_.paused = pause->paused;
        if (const auto* set = std::get_if<match_request::SetSpeed>(&wanted)) match_.speed = set->speed;
    }
    if (requests.vantage) vantage_ = requests.vantage->side;
    if (requests.seek) playback_.seek(*requests.seek, workers_);
}

void ReplayController::save(runner::SaveRequest request) {
    notifications_.push_back(
        runner::news_of_save(runner::write_save_now(request, persist::copy_to_save(playback_.game(), {}))));
}

render::FrameEvents ReplayController::take_frame_events() {
    return {playback_.simulation().take_events(), playback_.take_chat()};
}

render::Frame ReplayController::frame(net::Time now) const {
    const persist::ReplayIndex& index = playback_.index();
    return {.game = playback_.game(),
            .match = match_,
            .seat = kNoSeat,
            .side = vantage_.value_or(kFirstSide),
            .turn_fraction = fraction_of_turn(now - last_turn_),
            .world_generation = playback_.world_generation(),
            .watches = true,
            .sees_all = !vantage_,
            .replay = render::Timeline{.first = index.first_tick(),
                                       .last = index.last_tick(),
                                       .battles = index.battles,
                                       .repairs = index.repairs,
                                       .verdict = verdict(),
                                       .first_bad = playback_.first_mismatch()}};
}

std::string ReplayController::verdict() const {
    if (const auto tick = playback_.first_mismatch())
        return fmt::format("First bad tick: {}, at {}", tick->value, render::duration_text(*tick));
    const std::string_view ending = playback_.ending() == persist::ReplayEnding::whole ? "" : ". Its end is missing";
    if (playback_.is_approximate()) return fmt::format("Approximate: recorded under older rules{}", ending);
    return fmt::format("Verified. Checksums so far: {}{}", playback_.checksums_checked(), ending);
}

}  // namespace gabion::game
