// A live game in the window: played alone, hosted or joined.
#pragma once

#include "app/game/game_controller.hpp"

namespace gabion::game {

class LiveController final : public GameController {
public:
    LiveController(std::unique_ptr<runner::GameRunner> runner, bool is_always_ready)
        : runner_(std::move(runner)), session_(runner_->session()), is_always_ready_(is_always_ready) {}

    void update(net::Time now) override;
    bool fast_forward(Tick until, net::Time now) override;
    void apply_requests(render::Requests& requests) override;
    void save(runner::SaveRequest request) override { runner_->save(std::move(request)); }
    bool finish_saving() override { return runner_->finish_saving(); }

    void leave(net::Time now) override;
    [[nodiscard]] bool has_game() const override { return session_.has_game(); }
    [[nodiscard]] render::FrameEvents take_frame_events() override;
    [[nodiscard]] std::vector<runner::Notification> take_notifications() override;
    [[nodiscard]] Result<Fixed> download() const override;
    [[nodiscard]] render::Frame frame(net::Time now) const override;

private:
    std::unique_ptr<runner::GameRunner> runner_;
    net::Session& session_;
    bool is_always_ready_;
    std::vector<runner::Notification> notifications_;
};

}  // namespace gabion::game
