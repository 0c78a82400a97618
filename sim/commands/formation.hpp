// Who of a squad goes where.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::commands {

/// The window draws these before the click.
using Destinations = std::vector<std::pair<Id<Unit>, Place>>;
[[nodiscard]] Destinations destinations_for(const Game& game, const order::Move& move);
[[nodiscard]] Destinations destinations_for(const Game& game, const order::FormLine& line);

/// Those who can take an order: sorted, and each once.
[[nodiscard]] Squad able_units(const Game& game, Squad squad);

}  // namespace gabion::commands
