// What is laid to go off later: tripwires and land mines, which an enemy sets off, and charges, which their side fires.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::combat {

/// Feet set off any trap, and a vehicle only a mine.
enum class Trap : std::uint8_t { any, mine };

/// Sets off the trap at the place, if it is one of the side's enemies'. Returns whose it was.
std::optional<Side> spring_trap(Game& game, Place place, Side side, Position at, std::uint32_t source,
                                Trap kind = Trap::any);

/// The side's charge on that tile: at the place itself, or else on the other storey.
[[nodiscard]] const Structure* charge_at(const Game& game, Side side, Place place);
/// Its burst, as it would be now.
[[nodiscard]] Blast blast_of(const Game& game, const Structure& charge);
/// It goes off when its weapon's fuse has burnt.
void fire_charge(Game& game, Id<Structure> id);

}  // namespace gabion::combat
