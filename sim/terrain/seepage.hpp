// What the weather and the soil do with water: rain, soaking, drying and mud.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::terrain {

/// Visits this tick's share of the map. Each tile is seen once in four seconds.
void seep(Game& game);
void set_mud(Game& game, TilePos tile, std::int32_t mud);
/// Adds that much mud, if the tile is wet and of a soil that makes any.
void churn(Game& game, TilePos tile, std::int32_t mud);

[[nodiscard]] inline bool is_raining(const Game& game) {
    return game.world.sky.weather && game.rules[game.world.sky.weather].rain > 0_mm;
}
[[nodiscard]] inline bool is_rained_on(const Game& game, Place place) {
    return is_raining(game) && !place.is_under() && game.piece(place, Slot::roof) == nullptr;
}

}  // namespace gabion::terrain
