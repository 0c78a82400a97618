// Roads: Bézier curves through the player's nodes, and the bed that is graded for them.
//
// A curve runs at the height of the untouched land around it, smoothed. A tile's level is a weighted mean over every
// curve that passes near, so it does not depend on which was laid first, and curves that meet have no step between.
#pragma once

#include <span>

#include "sim/game/game.hpp"
#include "sim/world/refusal.hpp"

namespace gabion::terrain {

/// Each runs from its lesser end, so a road is the same whichever end it was drawn from.
[[nodiscard]] std::vector<Stretch> stretches_through(std::span<const TilePos> nodes);
/// Points along the curve, about half a tile apart.
[[nodiscard]] std::vector<Position> curve_of(const Stretch& stretch);
/// Whether the stretch has any bearing on the tile.
[[nodiscard]] bool passes_near(const Rules& rules, const Stretch& stretch, TilePos tile);

struct RoadTile {
    TilePos tile;
    Level level = 0;
    /// Otherwise it is the verge, which is only graded.
    bool paved = false;
};

/// The tiles that those stretches bear on, as they and the roads already laid would have them. It fails if the road
/// is too steep to grade.
[[nodiscard]] OrRefusal<std::vector<RoadTile>> survey_road(const Game& game, std::span<const Stretch> stretches);
/// What the roads already laid ask of one tile, if they pave it.
[[nodiscard]] std::optional<RoadTile> paving_at(const Game& game, TilePos tile);

/// Whether nothing is left to do there, or something built is in the way.
[[nodiscard]] bool is_graded(const Game& game, const RoadTile& wanted);
[[nodiscard]] Tick grading_step_time(const Game& game, const RoadTile& wanted);
/// All that is left, for a worker of the usual speed.
[[nodiscard]] Tick grading_time(const Game& game, const RoadTile& wanted);
/// Fells what grows there, or moves one voxel, or lays the surface.
void grade_step(Game& game, const RoadTile& wanted);

}  // namespace gabion::terrain
