// What a caravan asks and pays.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// In money, for so many. It never pays more than it asks, so no round trip gains.
[[nodiscard]] std::int32_t asking_price(const Game& game, const Goods& goods);
[[nodiscard]] std::int32_t selling_price(const Game& game, const Goods& goods);
[[nodiscard]] std::int32_t ransom_for(const Game& game, const Unit& prisoner);
[[nodiscard]] std::int32_t wares_left(const Caravan& caravan, Ref<ItemDef> item);

}  // namespace gabion::colony
