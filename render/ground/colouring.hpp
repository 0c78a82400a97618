// The colours of the ground, tile by tile.
#pragma once

#include "render/ground/relief.hpp"
#include "render/paint/mesh.hpp"

namespace gabion::render {

/// Slopes are lit as if they were this much steeper, so that a fold deep enough to hide a man can be seen.
constexpr float kSlopeEmphasis = 1.5F;

/// What a tile's top looks like, in a form that can be blended.
struct GroundColour {
    /// With its stoniness for alpha.
    Tint bare{0, 0, 0, 0};
    /// With how scorched the earth is for alpha.
    Tint sward{0, 0, 0, 0};
    float cover = 0;

    GroundColour operator+(const GroundColour& other) const {
        return {bare + other.bare, sward + other.sward, cover + other.cover};
    }
    GroundColour operator*(float factor) const { return {bare * factor, sward * factor, cover * factor}; }
};

/// From 0 to 1, in the steps at which the ground is meshed again.
[[nodiscard]] inline float growth_at(const Game& game, TilePos tile) {
    constexpr std::int32_t kSteps = 8;
    const std::int32_t step = (game.world.land.grass[tile] * kSteps + kFullGrown / 2) / kFullGrown;
    return real(step) / kSteps;
}

/// With its stoniness for alpha. No material is debris.
[[nodiscard]] Tint earth_colour(const Rules& rules, Voxel material);
[[nodiscard]] Tint road_colour(const Rules& rules);
[[nodiscard]] GroundColour ground_colour(const Game& game, TilePos tile);
/// Changes whenever the tile's colour would, or its level does.
[[nodiscard]] std::int64_t colour_stamp(const Game& game, TilePos tile);
/// Of earth that the cut-away passes through. What lay on top shows on it faintly, for miners to steer by.
[[nodiscard]] Tint section_colour(const Game& game, TilePos tile, Tint earth);
/// The share of the sky that a tile at that height is open to, past the ground and the structures round it.
[[nodiscard]] float openness_at(const Game& game, TilePos tile, Metres height);

}  // namespace gabion::render
