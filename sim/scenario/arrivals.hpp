// Bringing on those who come during a game: waves, and whoever a trigger spawns.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

struct Force {
    std::vector<Amount<UnitDef>> units;
    std::vector<Amount<VehicleDef>> vehicles;
};

/// What the faction sends for so many points. It is always somebody, however few they are.
[[nodiscard]] Force raise_force(const Rules& rules, Ref<FactionDef> faction, std::int32_t points);
/// Times the game's difficulty, and never none.
[[nodiscard]] std::int32_t raiders_at(const Rules& rules, Ref<DifficultyDef> difficulty, std::int32_t written);

/// Returns where it came in.
TilePos bring_on(Game& game, const Wave& wave);
/// Adds it to the waves to come. Its `at` is counted from now.
void schedule_wave(Game& game, Wave wave);
void spawn_in_area(Game& game, const action::Spawn& spawn);
Squad spawn_raiders(Game& game, std::span<const Amount<UnitDef>> raiders, TilePos tile);

}  // namespace gabion::scenario
