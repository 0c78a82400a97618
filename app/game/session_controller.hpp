// What a game played alone and a shared one have in common in the window.
#pragma once

#include "app/game/game_controller.hpp"
#include "app/runner/session_status.hpp"

namespace gabion::game {

class SessionController : public GameController {
public:
    [[nodiscard]] bool has_game() const override { return status_.has_game; }
    [[nodiscard]] Result<Fixed> download() const override;
    [[nodiscard]] std::string reply() const override { return status_.access.reply; }
    [[nodiscard]] std::vector<std::filesystem::path> host_art() const override { return status_.host_art.sources; }
    [[nodiscard]] std::string replay() const override { return status_.replay_so_far; }

protected:
    static void pass_on(render::Requests requests, runner::GameRunner& runner);
    /// `since_step` is the time since the game last moved.
    [[nodiscard]] render::Frame frame_of(const Game& game, net::Time since_step) const;

    runner::SessionStatus status_;
};

}  // namespace gabion::game
