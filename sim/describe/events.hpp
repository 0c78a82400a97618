// Events in words, for the notices and the combat log.
#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world/event.hpp"

namespace gabion::describe {

[[nodiscard]] std::string notice_text(const Rules& rules, const notice::Any& what);
/// Such as "through a plank wall, hit Crake".
[[nodiscard]] std::string impacts(const Rules& rules, std::span<const event::AttackResolved::Impact> struck);
/// The same after the attacker's name.
[[nodiscard]] std::string attack(const Rules& rules, const event::AttackResolved& report);

}  // namespace gabion::describe
