#include "render/world/daylight.hpp"

#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/seepage.hpp"

namespace gabion::render {
namespace {

Vec3 direction(Radians heading, Radians elevation) {
    return {toward(heading) * std::cos(elevation), std::sin(elevation)};
}

Daylight night() {
    return {.to_sun = direction(140 * kDegree, 48 * kDegree),
            .sun = {0.2F, 0.25F, 0.31F},
            .sky = {0.31F, 0.38F, 0.6F},
            .bounce = {0.24F, 0.3F, 0.44F},
            .mist = blend(kNight, Tint::of(0x9fb4d6), 0.5F),
            .backdrop = kNight.lit(0.8F),
            .gloom = 1};
}

/// `progress` runs from 0 at dawn to 1 at dusk.
Daylight day(float progress) {
    const float height = std::sin(progress * kTurn / 2);
    const float golden = 1 - ease(0.1F, 0.75F, height);
    // The sun is never quite behind a camera that looks north for long, nor so low that all is in shadow.
    const Radians heading = blend(-20.F, 200.F, progress) * kDegree;
    const Radians elevation = blend(19.F, 54.F, height) * kDegree;
    const Tint sun = blend(Tint{0.68F, 0.63F, 0.5F}, Tint{1.12F, 0.78F, 0.42F}, golden);
    return {.to_sun = direction(heading, elevation),
            .sun = sun,
            .sky = blend(Tint{0.58F, 0.64F, 0.74F}, Tint{0.57F, 0.57F, 0.72F}, golden),
            .bounce = blend(Tint{0.52F, 0.5F, 0.44F}, Tint{0.52F, 0.44F, 0.42F}, golden),
            .mist = blend(kFog.lit(1.04F), Tint::of(0xead8c4), golden),
            .backdrop = blend(Tint::of(0x4b565a), Tint::of(0x54494f), golden)};
}

Daylight overcast(Daylight light) {
    light.sun = light.sun.lit(0.22F);
    light.sky = blend(light.sky, Tint{0.72F, 0.77F, 0.83F}, 0.7F);
    light.backdrop = blend(light.backdrop, Tint::of(0x454d55), 0.7F);
    return light;
}

}  // namespace

Daylight underground_light() {
    return {.to_sun = direction(120 * kDegree, 70 * kDegree),
            .sun = {0.12F, 0.12F, 0.14F},
            .sky = {0.6F, 0.6F, 0.68F},
            .bounce = {0.42F, 0.4F, 0.42F},
            .mist = kFog.lit(0.6F),
            .backdrop = kInk.lit(0.6F),
            .gloom = 0.55F};
}

Daylight daylight_of(const Game& game) {
    const Tuning& tuning = game.tuning();
    const float gloom = real(darkness(game.world, game.rules));
    const float length = std::max(real(tuning.dusk - tuning.dawn), 0.01F);
    const Daylight fair = day(std::clamp(real(time_of_day(game.world, game.rules) - tuning.dawn) / length, 0.F, 1.F));
    const Daylight light = terrain::is_raining(game) ? overcast(fair) : fair;
    const Daylight dark = night();
    // The sun has gone out by the time that the moon takes its place, so no shadow jumps.
    const bool is_moonlit = gloom > 0.65F;
    return {.to_sun = is_moonlit ? dark.to_sun : light.to_sun,
            .sun = is_moonlit ? dark.sun.lit(ease(0.65F, 1, gloom)) : light.sun.lit(1 - ease(0, 0.65F, gloom)),
            .sky = blend(light.sky, dark.sky, gloom * gloom),
            .bounce = blend(light.bounce, dark.bounce, gloom * gloom),
            .mist = blend(light.mist, dark.mist, gloom),
            .backdrop = blend(light.backdrop, dark.backdrop, gloom),
            .gloom = gloom};
}

}  // namespace gabion::render
