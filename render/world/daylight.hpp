// The light of the hour: the sun or the moon, the sky, and the colour of the air.
#pragma once

#include "render/paint/palette.hpp"
#include "sim/game/game.hpp"

namespace gabion::render {

struct Daylight {
    /// Toward the sun by day, and the moon by night.
    Vec3 to_sun = kUp;
    Tint sun;
    /// From above, and back from the ground.
    Tint sky;
    Tint bounce;
    Tint mist;
    /// What lies beyond the map's edge.
    Tint backdrop;
    /// 0 by day and 1 by night.
    float gloom = 0;

    /// On something that is lit from no side in particular.
    [[nodiscard]] Tint overall() const { return (sky + sun * 0.7F).opaque(); }
};

[[nodiscard]] Daylight daylight_of(const Game& game);
/// For the view of the under level, which is dim at any hour, so that its lamps tell.
[[nodiscard]] Daylight underground_light();

}  // namespace gabion::render
