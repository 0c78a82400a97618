// A settler's days: company, boredom, leisure and strain.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// Once a second for each settler who has a life. It also gives one to each who is new.
void update_lives(Game& game);

/// A pastime, for somebody who is bored or whose schedule says so; or the sulk that a breakdown is spent in.
[[nodiscard]] std::optional<JobChoice> choose_leisure(const Game& game, const Unit& unit);
[[nodiscard]] std::optional<JobChoice> choose_sulk(const Game& game, const Unit& unit);
/// False when the job is over.
bool keep_relaxing(Game& game, Unit& unit);

}  // namespace gabion::colony
