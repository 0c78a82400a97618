// What a colonist does next, by needs and priorities.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// The next job for an undrafted colonist who has none.
[[nodiscard]] JobSearch seek_work(const Game& game, const Unit& worker);
/// A meal or a sleep that cannot wait for the end of the job in hand.
[[nodiscard]] std::optional<JobChoice> choose_pressing_need(const Game& game, const Unit& worker);
/// What even a drafted soldier leaves the line for, and comes back from: an empty gun, or starvation.
[[nodiscard]] std::optional<JobChoice> choose_urgent_job(const Game& game, const Unit& soldier);
/// Whether the job's plan is gone, or its worker has long been held up on the way.
[[nodiscard]] bool has_lapsed(const Game& game, const Unit& worker);

/// One tick of the job of somebody who has arrived.
void do_work(Game& game, Unit& worker);

/// Whether the worker can be set to whatever is there: a casualty, a plan or a pile.
[[nodiscard]] Verdict check_do_now(const Game& game, const Unit& worker, Place place);
void do_now(Game& game, Unit& worker, Place place);

}  // namespace gabion::colony
