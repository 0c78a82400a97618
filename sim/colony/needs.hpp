// Hunger and rest, and the beds that make rest better.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// Once a second, everybody grows hungrier, and more tired or less.
void update_needs(Game& game);

// Each `choose_` gives nothing if there is no call or no means, and each `keep_` is false when the job is over.
[[nodiscard]] std::optional<JobChoice> choose_meal(const Game& game, const Unit& unit);
bool keep_eating(Game& game, Unit& unit);
[[nodiscard]] std::optional<JobChoice> choose_sleep(const Game& game, const Unit& unit);
bool keep_sleeping(Game& game, Unit& unit);

[[nodiscard]] const Structure* bed_at(const Game& game, Place place);
/// The nearest free bed of the unit's side that it can get to, a sheltered one if there is any.
[[nodiscard]] const Structure* find_bed(const Game& game, const Unit& unit);

}  // namespace gabion::colony
