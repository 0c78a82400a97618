// What the settlement knows, and what that lets it do.
#pragma once

#include "sim/game/game.hpp"

namespace gabion {

[[nodiscard]] bool is_researched(const World& world, Ref<ResearchDef> project);

/// Whether the scenario has it at all, now or after research.
[[nodiscard]] inline bool is_in_scenario(const Game& game, const Availability& availability) {
    return game.world.settlement.has(availability.with);
}
/// Why it cannot be built or made yet, if it cannot.
[[nodiscard]] Verdict check_available(const Game& game, const Availability& availability);
[[nodiscard]] inline bool is_available(const Game& game, const Availability& availability) {
    const bool awaits_research = availability.research && game.world.settlement.has_research &&
                                 !is_researched(game.world, availability.research);
    return is_in_scenario(game, availability) && !awaits_research;
}

/// A finished project that rules this one out, or one that it needs.
[[nodiscard]] Ref<ResearchDef> ruled_out_by(const Game& game, Ref<ResearchDef> project);
/// The next step toward the goal. With no goal it is the quickest project that closes no fork, if there is one left.
[[nodiscard]] Ref<ResearchDef> project_in_hand(const Game& game);
[[nodiscard]] Tick work_done_on(const World& world, Ref<ResearchDef> project);
/// Adds to the project in hand. What is left over from finishing it goes to the next.
void advance_research(Game& game, Tick work);

/// 1, and what the side's finished projects add to it.
[[nodiscard]] Fixed by_research(const Game& game, Side side, Boon boon);

}  // namespace gabion
