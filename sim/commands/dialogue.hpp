// Commands that answer a scenario's script.
#pragma once

#include "sim/game/game.hpp"
#include "sim/world/refusal.hpp"

namespace gabion::commands {

[[nodiscard]] Verdict check_kind(const Game& game, Side side, const order::Answer& answer);
void apply_kind(Game& game, Side side, const order::Answer& answer);
[[nodiscard]] Verdict check_kind(const Game& game, Side side, const order::PassLesson& pass);
void apply_kind(Game& game, Side side, const order::PassLesson& pass);

/// Adds a line to the dialogue.
void add_message(Script& script, Message message);

}  // namespace gabion::commands
