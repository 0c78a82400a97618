#include "app/game/live_controller.hpp"

#include <thread>

namespace gabion::game {

LiveController::LiveController(std::unique_ptr<runner::GameRunner> runner)
    : runner_(std::move(runner)), session_(runner_->session()) {
    status_ = runner::status_of(*runner_);
}

void LiveController::update(net::Time now) {
    runner_->update(now);
    if (session_.has_game() && !std::exchange(has_said_ready_, true))
        std::ignore = session_.ask(match_request::Ready{});
    status_ = runner::status_of(*runner_);
}

bool LiveController::fast_forward(Tick until, net::Time now) {
    const bool awaits_art = !session_.has_stopped() && !status_.host_art.is_settled;
    if (session_.has_stopped() || session_.phase() == net::Session::Phase::stranded ||
        (has_game() && !awaits_art && (session_.game().world.tick >= until || session_.game().world.over())))
        return false;
    if (session_.is_host()) {
        if (session_.match().paused) std::ignore = session_.ask(match_request::Pause{false});
        runner_->bot().play_seat(session_);
        session_.close_turn();
        runner_->tidy(now);
        status_ = runner::status_of(*runner_);
    } else {
        update(now);
        std::this_thread::sleep_for(net::Time(2));
    }
    return true;
}

void LiveController::apply_requests(render::Requests& requests) {
    if (requests.vantage) vantage_ = requests.vantage->side;
    pass_on(requests, *runner_);
    status_ = runner::status_of(*runner_);
}

void LiveController::leave(net::Time now) {
    constexpr net::Time kPause{5};
    for (session_.leave(); !session_.is_done(); std::this_thread::sleep_for(kPause)) session_.update(now += kPause);
    runner_->tidy(now);
    runner_->finish_saving();
}

render::FrameEvents LiveController::take_frame_events() {
    return {session_.simulation().take_events(), session_.play().take_chat()};
}

}  // namespace gabion::game
