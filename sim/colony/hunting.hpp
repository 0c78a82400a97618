// Hunting game: getting within a clear shot of an animal, lying in wait, and taking the shot.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// The nearest animal that nobody else is after, for somebody with a loaded gun.
[[nodiscard]] std::optional<JobChoice> choose_hunt(const Game& game, const Unit& hunter);
/// False when the job is over.
bool keep_hunting(Game& game, Unit& hunter);

}  // namespace gabion::colony
