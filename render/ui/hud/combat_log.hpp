// Down the left: the wounds and deaths of the player's fights, and a count of the misses.
#pragma once

#include "render/ui/hud/hud_context.hpp"
#include "sim/describe/combat_log.hpp"

namespace gabion::render {

void show_combat_log(const HudContext& hud, const describe::CombatLog& log);

}  // namespace gabion::render
