// Wounds and deaths in words, each with its cause and its author.
#pragma once

#include <string>

#include "sim/game/game.hpp"

namespace gabion::describe {

/// The unit's own name, or its kind's.
[[nodiscard]] const std::string& name_of_unit(const Rules& rules, const Identity& unit);
/// Such as "Crake's rifle", "a rifleman's grenade" or "fire".
[[nodiscard]] std::string cause(const Rules& rules, const Cause& what);
/// Such as "was killed by fire" or "bled to death from Crake's rifle".
[[nodiscard]] std::string manner_of_death(const Rules& rules, const Cause& what);

// Lines of the combat log.
[[nodiscard]] std::string wound(const Rules& rules, const event::Wound& hurt);
[[nodiscard]] std::string death(const Rules& rules, const Identity& victim, const Cause& what);

/// What the night before the latest dawn came to, a sentence to a line.
[[nodiscard]] std::vector<std::string> dawn_report(const Game& game, Side side);

}  // namespace gabion::describe
