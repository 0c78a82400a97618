// A game that the window runs itself: one played alone, or one that is run as fast as it will go for a screenshot.
#pragma once

#include "app/game/session_controller.hpp"

namespace gabion::game {

class LiveController final : public SessionController {
public:
    explicit LiveController(std::unique_ptr<runner::GameRunner> runner);

    void update(net::Time now) override;
    bool fast_forward(Tick until, net::Time now) override;
    void apply_requests(render::Requests& requests) override;
    void save(runner::SaveRequest request) override { runner_->save(std::move(request)); }
    bool finish_saving() override { return runner_->finish_saving(); }
    void leave(net::Time now) override;

    [[nodiscard]] render::FrameEvents take_frame_events() override;
    [[nodiscard]] std::vector<runner::Notification> take_notifications() override {
        return runner_->take_notifications();
    }
    [[nodiscard]] render::Frame frame(net::Time now) const override {
        return frame_of(session_.game(), now - session_.figures().last_step);
    }

private:
    std::unique_ptr<runner::GameRunner> runner_;
    net::Session& session_;
    bool has_said_ready_ = false;
};

}  // namespace gabion::game
