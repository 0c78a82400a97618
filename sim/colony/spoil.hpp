// Carrying the bags of earth out of a gallery, and tipping them in the open.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// The nearest heap of them that lies in a gallery, and not in a stockpile.
[[nodiscard]] std::optional<JobChoice> choose_spoil(const Game& game, const Unit& worker, bool only_full_loads);
/// For one who has arrived. False when the job is over.
bool keep_tipping(Game& game, Unit& worker);

}  // namespace gabion::colony
