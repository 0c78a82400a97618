// Pictures that face the eye: smoke, glare and streaks.
#pragma once

#include "render/world/stage.hpp"

namespace gabion::render {

/// It is lit by the sky, and fades where it meets the ground.
void add_cloud(const Stage& stage, Vec3 middle, Metres radius, Radians turn, Tint tint);
/// It adds its light to what is behind.
void add_glow(const Stage& stage, Vec3 middle, Metres radius, Tint tint);
/// It fades from its head to its tail, and is never thinner than a pixel or two.
void add_streak(const Stage& stage, Vec3 tail, Vec3 head, Metres width, Tint tint);
/// A soft shadow under something that moves, where the shadow map has none for it.
void add_blob_shadow(const Stage& stage, Vec3 foot, Metres radius, Metres height);

}  // namespace gabion::render
