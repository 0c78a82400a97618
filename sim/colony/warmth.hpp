// The cold, and getting out of it.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// From the worst to the best.
enum class Warmth : std::uint8_t { exposed, sheltered, mild, heated };

/// A room with a lit stove is heated. A dugout is mild, and so is the ground near a fire in the open.
[[nodiscard]] Warmth warmth_at(const Game& game, Place place);
[[nodiscard]] bool is_cold_season(const Game& game);

/// One second of growing colder or warmer, and of what the cold brings on.
void feel_the_cold(Game& game, Unit& unit, Life& life);

/// A place that is mild or heated, which the unit can and dare go to.
[[nodiscard]] std::optional<Place> nearest_warmth(const Game& game, const Unit& unit);
/// The way to the nearest warm place, for somebody who is chilled.
[[nodiscard]] std::optional<JobChoice> choose_warming(const Game& game, const Unit& unit);
/// False when the job is over.
[[nodiscard]] bool keep_warming(const Game& game, const Unit& unit);

}  // namespace gabion::colony
