// Who of a squad goes where.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::commands {

/// The window draws these before the click.
using Places = std::vector<std::pair<Id<Unit>, TilePos>>;
[[nodiscard]] Places places_for(const Context& game, const order::Move& move);
[[nodiscard]] Places places_for(const Context& game, const order::FormLine& line);

/// Those who can take an order: sorted, and each once.
[[nodiscard]] Squad living(const Context& game, Squad squad);

}  // namespace gabion::commands
