// Opens what the command line or the menu has asked for.
#pragma once

#include "app/game/game_controller.hpp"
#include "app/game/launch.hpp"

namespace gabion::game {

/// A replay, a game to join, or a scenario or save to play alone or to host.
[[nodiscard]] Result<std::unique_ptr<GameController>> open_controller(const LaunchOptions& launch);
/// Plays alone from that state.
[[nodiscard]] std::unique_ptr<GameController> resume_alone(Game game, Side side, const LaunchOptions& launch);

}  // namespace gabion::game
