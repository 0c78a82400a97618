// A replay in the window.
#pragma once

#include "app/game/game_controller.hpp"
#include "app/platform/worker_pool.hpp"
#include "sim/persist/replay.hpp"

namespace gabion::game {

class ReplayController final : public GameController {
public:
    explicit ReplayController(persist::Playback playback) : playback_(std::move(playback)) {}

    void update(net::Time now) override;
    bool fast_forward(Tick until, net::Time now) override;
    void apply_requests(render::Requests& requests) override;
    void save(runner::SaveRequest request) override;
    void leave(net::Time /*now*/) override {}
    [[nodiscard]] render::FrameEvents take_frame_events() override;
    [[nodiscard]] std::vector<runner::Notification> take_notifications() override {
        return std::exchange(notifications_, {});
    }

    [[nodiscard]] render::Frame frame(net::Time now) const override;

private:
    [[nodiscard]] std::string verdict() const;

    platform::WorkerPool workers_;
    persist::Playback playback_;
    Match match_{.started = true};
    net::Time last_turn_{0};
    std::vector<runner::Notification> notifications_;
};

}  // namespace gabion::game
