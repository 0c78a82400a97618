// A settler's past, memories and bonds, in a scenario with lives. For anybody else these do nothing.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::people {

[[nodiscard]] inline const Life* life_of(const Game& game, const Unit& unit) {
    return game.world.settlement.life_of(unit.id);
}
[[nodiscard]] inline Life* life_of(Game& game, const Unit& unit) { return game.world.settlement.life_of(unit.id); }

/// Gives a colonist of the first side that past, or one that few of the others have.
void begin_life(Game& game, Unit& unit, Ref<PastDef> past = {});
/// Leaves the others to grieve, or not to. Call it while the unit is still there.
void mourn(Game& game, const Unit& dead, const Cause& cause);

/// Starts the memory, or starts its time again.
void remember(Game& game, const Unit& unit, Ref<MemoryDef> memory, Ref<NameDef> about = {});
/// The same for all that the occasion leaves.
void remember(Game& game, const Unit& unit, Occasion occasion, Ref<NameDef> about = {});

enum class Tie : std::uint8_t { acquaintance, friendship, rivalry };
[[nodiscard]] Tie tie_of(const Game& game, const Bond& bond);
/// A word between two, which brings them closer or drives them apart by how well they are matched.
void talk(Game& game, const Unit& one, const Unit& other);
/// Changes what each thinks of the other.
void change_regard(Game& game, const Unit& one, const Unit& other, std::int32_t change);

[[nodiscard]] Routine routine_now(const Game& game, const Unit& unit);
[[nodiscard]] bool is_broken_down(const Game& game, const Unit& unit);

}  // namespace gabion::people
