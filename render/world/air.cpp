#include "render/world/air.hpp"

#include "render/world/particles.hpp"
#include "sim/game/sky.hpp"

namespace gabion::render {
namespace {

constexpr std::int32_t kLongestAirSide = 128;

Metres fog_top(const Game& game, TilePos tile) {
    return metres(game.ground(tile) + Millimetres{game.world.land.fog[tile]});
}

/// Fog that has settled has a level top. What stands well above the fog round it is a cloud, and is drawn as one.
void add_smoke(const Stage& stage, TilePos tile, Metres depth) {
    constexpr std::int32_t kCloudReach = 5;
    const Game& game = stage.game;
    Metres around = 1000;
    for (const TilePos side : kSides)
        around = std::min(
            around,
            fog_top(game, game.world.bounds().clamp(tile + TilePos{side.x * kCloudReach, side.y * kCloudReach})));
    const Metres excess = std::min(fog_top(game, tile) - around, depth - metres(base_fog(game.world, game.rules)));
    if (excess < 0.5F) return;
    const float time = stage.frame.now().count();
    const Metres radius = std::min(1.5F, 0.6F + depth * 0.3F);
    const std::int32_t puffs = 1 + floored(depth / 1.7F);
    for (std::int32_t puff = 0; puff < puffs; ++puff) {
        const auto luck = [&](std::int32_t salt) { return scatter(tile.x, tile.y, puff * 4 + salt); };
        const Point wander = toward(luck(0) * kTurn + time * 0.3F) * 0.4F;
        // The highest puff's top is the fog's.
        const Metres height = std::max(depth - radius * 0.6F - 1.7F * real(puffs - 1 - puff), radius * 0.3F);
        const Tint tint = kFog.lit(0.8F + 0.05F * height + 0.08F * luck(1)).faded(0.42F * ease(0.5F, 1.6F, excess));
        add_cloud(stage, {middle_of(tile) + wander, metres(game.ground(tile)) + height}, radius,
                  luck(2) * kTurn + time * (luck(3) - 0.5F) * 0.3F, tint);
    }
}

}  // namespace

void Air::update(const Stage& stage) {
    const World& world = stage.game.world;
    const float wind = 0.25F + real(wind_speed(world, stage.game.rules).value) / 4000;
    const Seconds now = stage.frame.now();
    drift_ += toward(radians(world.sky.wind)) * wind * (now - std::exchange(drifted_until_, now)).count();
    paint_fog(stage);
    paint_lamplight(stage);
}

void Air::paint_fog(const Stage& stage) {
    constexpr std::size_t kMostCloudCorners = 4000;
    const Game& game = stage.game;
    const std::size_t others = stage.lists.particles.vertices.size();
    fog_ = MapPicture::over(stage.camera.tiles(3), kLongestAirSide);
    for (const TilePos texel : fog_.texels.bounds()) {
        const TilePos tile = fog_.tile(texel);
        const Metres depth = stage.relief.is_cut_away(tile, game.top(tile)) ? 0 : metres({game.world.land.fog[tile]});
        const Point at = corner_of(tile);
        const float wisps = depth < 0.03F ? 0
                                          : 0.75F * mottle((at - drift_) / Point(7, 4.5F), 11) +
                                                0.35F * mottle((at - drift_ * 1.7F) / 2.3F, 12);
        fog_.texels[texel] = {byte_of((fog_top(game, tile) + 0.05F) / kFogScale),
                              byte_of(ease(0.03F, 0.25F, depth) * (0.2F + 0.8F * wisps)), 0, 0};
        if (depth > 0.9F && (texel.x + texel.y) % 2 == 0 &&
            stage.lists.particles.vertices.size() < others + kMostCloudCorners)
            add_smoke(stage, tile, depth);
    }
}

void Air::paint_lamplight(const Stage& stage) {
    lamplight_ = MapPicture::over(stage.camera.tiles(3), kLongestAirSide);
    // The sums of strength, of the way to the light times that, and of whiteness times that.
    auto sums = Grid<glm::vec4>::filled(lamplight_.texels.width, lamplight_.texels.height);
    const float need = 0.12F + 0.88F * stage.daylight.gloom;
    for (const Light& light : stage.lists.lights) {
        const Point at(light.at);
        const TileRect lit{lamplight_.texel(at - Point(light.radius)), lamplight_.texel(at + Point(light.radius))};
        for (const TilePos texel : lit.clipped(sums.bounds())) {
            const Point way = at - corner_of(lamplight_.tile(texel)) - Point(real(lamplight_.stride) / 2);
            const float out = length_of(way) / light.radius;
            const float strength = light.strength * (1 - ease(0.55F, 1, out)) * (1 - 0.55F * out);
            sums[texel] +=
                glm::vec4(1, way / std::hypot(length_of(way), 1.2F), light.whiteness) * std::max(strength, 0.F);
        }
    }
    for (const TilePos texel : sums.bounds()) {
        const glm::vec4 sum = sums[texel];
        const glm::vec4 mean = sum / std::max(sum.x, 0.001F);
        lamplight_.texels[texel] = {byte_of(need * std::min(1.F, sum.x / (0.7F + 0.45F * sum.x))),
                                    byte_of(0.5F + mean.y / 2), byte_of(0.5F + mean.z / 2), byte_of(mean.w)};
    }
}

}  // namespace gabion::render
