// Hauling by wagon: gathering what lies about a place, and taking it to the stockpiles.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::vehicles {

[[nodiscard]] std::int32_t capacity_of(const Rules& rules, const Vehicle& vehicle);
[[nodiscard]] std::vector<Goods> cargo_of(const Vehicle& vehicle);
/// Whether the driver can cart goods from about that place.
[[nodiscard]] Verdict check_can_cart(const Game& game, const Unit& driver, Place source);
/// The driver's next step: drives, or loads or unloads a little. False when nothing is left to do.
bool cart(Game& game, Unit& driver, Place source);
/// Sends a colonist who has just set out to haul to an idle wagon instead, if that would be quicker.
void consider_carting(Game& game, Unit& hauler);

}  // namespace gabion::vehicles
