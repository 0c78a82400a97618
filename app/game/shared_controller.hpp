// A hosted or joined game in the window. Its session runs on another thread, and the window follows with a copy.
#pragma once

#include "app/game/session_controller.hpp"
#include "app/runner/session_thread.hpp"

namespace gabion::game {

class SharedController final : public SessionController {
public:
    /// With `is_always_ready` the player agrees to every game of the lobby.
    SharedController(std::unique_ptr<runner::GameRunner> runner, bool is_always_ready);

    void update(net::Time now) override;
    bool fast_forward(Tick /*until*/, net::Time /*now*/) override { return false; }
    void apply_requests(render::Requests& requests) override;
    void open_to_internet(const render::Settings& settings) override;
    void save(runner::SaveRequest request) override;
    bool finish_saving() override;
    void leave(net::Time now) override;

    [[nodiscard]] render::FrameEvents take_frame_events() override {
        return {copy_->take_events(), std::exchange(chat_, {})};
    }
    [[nodiscard]] std::vector<runner::Notification> take_notifications() override;
    [[nodiscard]] render::Frame frame(net::Time now) const override {
        return frame_of(copy_->game(), now - stepped_at_);
    }

private:
    runner::SessionThread thread_;
    platform::WorkerPool workers_;
    std::optional<Simulation> copy_;
    std::uint32_t copies_taken_ = 0;
    net::Time stepped_at_{0};
    std::vector<ChatMessage> chat_;
    bool is_always_ready_;
    net::Time next_ready_at_{0};
};

}  // namespace gabion::game
