#include "app/game/live_controller.hpp"

#include <thread>

namespace gabion::game {

void LiveController::update(net::Time now) {
    runner_->update(now);
    if (session_.has_game() && std::exchange(is_always_ready_, false))
        std::ignore = session_.ask(match_request::Ready{});
}

bool LiveController::fast_forward(Tick until, net::Time now) {
    if (session_.has_stopped() || session_.phase() == net::Session::Phase::stranded ||
        (has_game() && session_.game().world.tick >= until))
        return false;
    if (session_.is_host()) {
        if (session_.match().paused) std::ignore = session_.ask(match_request::Pause{false});
        runner_->bot().play_seat(session_);
        session_.close_turn();
        runner_->tidy(now);
    } else {
        update(now);
        std::this_thread::sleep_for(net::Time(2));
    }
    return true;
}

void LiveController::apply_requests(render::Requests& requests) {
    for (Command& command : requests.commands) session_.issue(std::move(command));
    for (const MatchRequest& wanted : requests.match_requests) {
        if (const Status asked = session_.ask(wanted); !asked) notifications_.push_back({asked.error(), true});
    }
    if (requests.pointer) session_.point(std::move(*requests.pointer));
    if (requests.vantage) vantage_ = requests.vantage->side;
    if (requests.go_on_alone) session_.go_on_alone();
    if (requests.map_port) runner_->map_port();
    session_.send_now();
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

std::vector<runner::Notification> LiveController::take_notifications() {
    for (runner::Notification& notification : runner_->take_notifications())
        notifications_.push_back(std::move(notification));
    return std::exchange(notifications_, {});
}

Result<Fixed> LiveController::download() const {
    if (!session_.failure().empty()) return fail(session_.failure());
    return session_.download().value_or(has_game() ? kOne : Fixed{});
}

render::Frame LiveController::frame(net::Time now) const {
    using Phase = net::Session::Phase;
    const Phase phase = session_.phase();
    const Player* own = session_.match().find(session_.seat());
    const bool watches = own != nullptr && own->role == Role::spectator;
    render::Frame frame{.game = session_.game(),
                        .match = session_.match(),
                        .seat = session_.seat(),
                        .side = watches ? vantage_.value_or(kFirstSide) : session_.side(),
                        .turn_fraction = fraction_of_turn(now - session_.figures().last_step),
                        .world_generation = session_.figures().world_generation,
                        .watches = watches,
                        .sees_all = (watches && !vantage_) || session_.game().world.scenario.sandbox,
                        .stoppage = phase == Phase::ended ? "the host has ended the game" : session_.failure()};
    if (session_.is_online())
        frame.net = render::NetStatus{.pointers = session_.pointers(),
                                      .latencies = session_.latencies(),
                                      .invitations = runner_->invitations(),
                                      .router = runner_->router(),
                                      .is_searching = phase == Phase::searching,
                                      .is_stranded = phase == Phase::stranded,
                                      .download = session_.download(),
                                      .is_saved = runner_->is_saved()};
    return frame;
}

}  // namespace gabion::game
