// Fog and lamplight over the ground in sight, as two small pictures that every vertex looks itself up in.
#pragma once

#include "render/world/stage.hpp"

namespace gabion::render {

/// The height that a full byte of the fog's picture stands for. common.glsl has the same.
constexpr Metres kFogScale = 25.5F;

class Air {
public:
    /// Call once all the frame's lights are in its lists. It adds the clouds of any smoke.
    void update(const Stage& stage);

    /// Red is the height of the fog's top, and green its density.
    [[nodiscard]] const MapPicture& fog() const { return fog_; }
    /// Red is the strength, green and blue the way toward the light, and alpha its whiteness.
    [[nodiscard]] const MapPicture& lamplight() const { return lamplight_; }

private:
    void paint_fog(const Stage& stage);
    void paint_lamplight(const Stage& stage);

    MapPicture fog_;
    MapPicture lamplight_;
    Point drift_{};
    Seconds drifted_until_{};
};

}  // namespace gabion::render
