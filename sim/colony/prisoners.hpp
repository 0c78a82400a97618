// Taking raiders who are left lying on the field, and visiting them until they are won over.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// A raider to take prisoner, or else a prisoner who is due a visit and a meal.
[[nodiscard]] std::optional<JobChoice> choose_warding(const Game& game, const Unit& warden);
/// False when the job is over.
bool keep_warding(Game& game, Unit& warden);

}  // namespace gabion::colony
