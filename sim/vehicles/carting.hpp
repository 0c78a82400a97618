// Hauling by wagon: gathering what lies about a place, and taking it to the stockpiles.
#pragma once

#include "sim/space/context.hpp"

namespace gabion::vehicles {

[[nodiscard]] std::int32_t capacity_of(const Rules& rules, const Vehicle& vehicle);
[[nodiscard]] std::vector<Goods> cargo_of(const Vehicle& vehicle);
/// Why he cannot cart from about that tile, in a sentence; empty if he can.
[[nodiscard]] std::string why_not_cart(const Context& game, const Unit& driver, TilePos source);
/// The driver's next step: drives, or loads or unloads a little. False when nothing is left to do.
bool cart(Context& game, Unit& driver, TilePos source);
/// Sends a colonist who has just set out to haul to an idle wagon instead, if that would be quicker.
void consider_carting(Context& game, Unit& hauler);

}  // namespace gabion::vehicles
