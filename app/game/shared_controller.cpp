#include "app/game/shared_controller.hpp"

namespace gabion::game {

SharedController::SharedController(std::unique_ptr<runner::GameRunner> runner, bool is_always_ready)
    : thread_(std::move(runner)), is_always_ready_(is_always_ready) {
    update({});
}

void SharedController::update(net::Time now) {
    runner::SessionThread::Delivery delivery = thread_.take();
    chat_.insert(chat_.end(), delivery.chat.begin(), delivery.chat.end());
    if (!delivery.status) return;
    if (delivery.game) {
        copy_ = Simulation(std::move(*delivery.game));
        ++copies_taken_;
    }
    for (const Turn& turn : delivery.turns) {
        for (const Order& order : turn.orders) copy_->execute(order);
        for (std::int32_t tick = 0; tick < turn.ticks; ++tick) copy_->step(workers_);
        if (turn.ticks > 0) stepped_at_ = now;
    }
    status_ = std::move(*delivery.status);
    status_.world_generation = copies_taken_;
    const Player* own = status_.match.find(status_.seat);
    if (!is_always_ready_ || own == nullptr || own->ready || status_.match.started || now < next_ready_at_) return;
    next_ready_at_ = now + net::Time(1000);
    thread_.post([](runner::GameRunner& runner) { std::ignore = runner.session().ask(match_request::Ready{}); });
}

void SharedController::apply_requests(render::Requests& requests) {
    if (requests.vantage) vantage_ = requests.vantage->side;
    thread_.post([requests, round = status_.match.round](runner::GameRunner& runner) {
        // What was asked of one game is not done to the next.
        if (runner.session().match().round == round) pass_on(requests, runner);
    });
}

void SharedController::open_to_internet(const render::Settings& settings) {
    thread_.post([stun = settings.stun_server, relay = settings.relay](runner::GameRunner& runner) {
        if (const Status asked = runner.internet().open(stun, relay); !asked)
            runner.notify({fmt::format("Under Settings, {}.", asked.error()), true});
    });
}

void SharedController::save(runner::SaveRequest request) {
    thread_.post([request = std::move(request)](runner::GameRunner& runner) { runner.save(request); });
}

bool SharedController::finish_saving() { return thread_.finish_saving(); }

void SharedController::leave(net::Time /*now*/) { thread_.leave(); }

std::vector<runner::Notification> SharedController::take_notifications() { return thread_.take_notifications(); }

}  // namespace gabion::game
