// An attack that the director has begun, stage by stage.
//
//     warning --> probe ... probe --> guns, assault ... guns, assault --> withdrawal
//
// Each stage is an ordinary wave, announced a while before it comes. A probe goes to a side of the colony that the
// faction has not seen lately, and what it finds is remembered from one attack to the next. An assault falls on the
// side that seemed weakest. The raiders fight as their bands and their doctrine have them, so a siege is dug as any is.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

/// In a faction's points. It follows the people and the weapons in their hands, and never stores or furniture.
[[nodiscard]] std::int32_t attack_budget(const Game& game);
/// How many tiles of trench and pieces of defence lie on that side of home.
[[nodiscard]] std::int32_t defences_toward(const Game& game, Edge edge);

/// It takes the place of any that is under way.
void begin_offensive(Game& game, Ref<AttackDef> plan, Ref<FactionDef> faction);
/// Once a second.
void advance_offensive(Game& game);

}  // namespace gabion::scenario
