// Shots in words, for the cursor and gabion-cli.
#pragma once

#include "sim/combat/bullet.hpp"

namespace gabion::describe {

/// The preview, a cause to a line.
[[nodiscard]] std::vector<std::string> shot_odds(const Game& game, const combat::Shot& shot,
                                                 const combat::ShotTrace& seen);
/// A chance as a percentage with up to two decimals.
[[nodiscard]] std::string percent(Fixed chance);

}  // namespace gabion::describe
