// Dragging casualties out of fire, dressing them, carrying them to a bed, and treating grave wounds.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// Whether a casualty must be moved at once: out of flames, out of water, or from under a creaking ceiling.
[[nodiscard]] bool is_in_peril(const Game& game, const Unit& casualty);
/// Whether the unit is down, and is buried, bleeding or not in a bed.
[[nodiscard]] bool needs_care(const Game& game, const Unit& patient);
[[nodiscard]] bool is_tended(const Game& game, const Unit& patient);
/// The nearest place that is neither burning nor open to the enemy. It is the casualty's own if there is no better.
[[nodiscard]] Place haven_for(const Game& game, const Unit& casualty);

struct CallForHelp {
    Id<Unit> helper;
    JobChoice choice;
};

/// Who should leave what he is doing for a casualty whom nobody is tending, and to do what.
[[nodiscard]] std::optional<CallForHelp> call_for_help(const Game& game, const Unit& patient);
/// What that helper could do for the casualty.
[[nodiscard]] std::optional<JobChoice> choose_care(const Game& game, const Unit& helper, const Unit& patient);
bool keep_doctoring(Game& game, Unit& doctor);
/// Moves a carried patient along with the carrier.
void bear_patient(Game& game, const Unit& doctor);

/// Somebody who is on his feet with a grave wound, or an effect that has a cure, fetches medicine for himself.
[[nodiscard]] std::optional<JobChoice> choose_dose(const Game& game, const Unit& unit);
bool keep_dosing(Game& game, Unit& unit);

}  // namespace gabion::colony
