// What a trigger does.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

void perform(Game& game, const TriggerAction& action);

/// Takes the first option of each question whose time is up.
void close_questions(Game& game);
void keep_revealing(Game& game);

}  // namespace gabion::scenario
