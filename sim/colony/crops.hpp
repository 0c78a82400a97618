// What the seasons, the soil and water do to crops, and what time does to food.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// By open water or a well.
[[nodiscard]] bool is_watered(const Game& game, const Structure& field);
/// How fast the field's crop grows now, as a share of its best.
[[nodiscard]] Fixed growth_of(const Game& game, const Structure& field);
/// Every few seconds, puts back the harvest of each field by what it has failed to grow. Frost kills what is out of
/// season.
void grow_crops(Game& game);

/// How fast goods spoil there, as a share of the usual.
[[nodiscard]] Fixed spoilage_at(const Game& game, Place place);
/// Takes a share off each pile that does not keep, so a pile needs no age and piles can be merged.
void spoil_food(Game& game);

}  // namespace gabion::colony
