// What a colonist does next, by needs and priorities.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// Gives an undrafted colonist a job, unless the present one should be kept.
void seek_work(Game& game, Unit& worker);

/// Starts a job for which even a drafted soldier leaves the line and comes back: an empty gun, starvation, and for
/// the barber a casualty close by. True while the soldier has such a job.
bool start_urgent_job(Game& game, Unit& soldier);

/// One tick of the job of somebody who has arrived.
void do_work(Game& game, Unit& worker);

/// Whether the worker can be set to whatever is there: a casualty, a plan or a pile.
[[nodiscard]] Verdict check_do_now(const Game& game, const Unit& worker, Place place);
void do_now(Game& game, Unit& worker, Place place);

}  // namespace gabion::colony
