#include "render/world/hazards.hpp"

#include "render/world/particles.hpp"
#include "sim/terrain/seepage.hpp"

namespace gabion::render {
namespace {

/// From 0 to 1 and round again, `rate` times a second.
float cycle(const Stage& stage, float rate, float phase) {
    return glm::fract(stage.frame.now().count() * rate + phase);
}

void add_gas_cloud(const Stage& stage, Place place) {
    constexpr Millimetres kFaintest = 60_mm;
    const Game& game = stage.game;
    const Millimetres gas{game.world.land.gas[game.basin(place)]};
    if (gas < kFaintest || !stage.relief.is_open_to_view(place)) return;
    const auto luck = [&](std::int32_t salt) { return scatter(place.x, place.y, 40 + salt); };
    const float time = stage.frame.now().count();
    const Metres depth = std::min(metres(gas), 2.F);
    const Vec3 at(middle_of(place) + toward(luck(0) * kTurn + time * 0.4F) * 0.2F,
                  metres(game.ground(place)) + 0.2F + depth * 0.8F);
    add_cloud(stage, at, 0.8F + 0.3F * depth, luck(1) * kTurn + time * (luck(2) - 0.5F) * 0.4F,
              kGas.lit(0.9F + 0.2F * luck(3)).faded(0.12F + 0.34F * ease(0, 0.8F, depth)));
}

}  // namespace

void add_rain(const Stage& stage) {
    const Game& game = stage.game;
    const bool snows = game.world.sky.weather && game.rules[game.world.sky.weather].snows;
    if ((!snows && !terrain::is_raining(game)) || stage.relief.storey() == Storey::under) return;
    // The drops repeat in a square that is fixed to the ground, so they stay put as the camera pans.
    const Metres side = stage.camera.orbit().distance * 1.2F;
    const Vec3 fall(toward(radians(game.world.sky.wind)) * 0.22F, -1);
    const Tint tint = kFog.under(blend(stage.daylight.overall(), kPlain, 0.3F)).faded(snows ? 1 : 0.42F);
    const std::int32_t drops = snows ? 700 : std::clamp(game.rules[game.world.sky.weather].rain.value * 7, 100, 1200);
    for (std::int32_t drop = 0; drop < drops; ++drop) {
        const Point own = Point(scatter(drop, 0), scatter(drop, 1)) - stage.camera.centre() / side;
        const Point lands = stage.camera.centre() + (glm::fract(own) - 0.5F) * side;
        if (!game.on_map(tile_at(lands))) continue;
        const Vec3 ground(lands, metres(game.surface(on_top(tile_at(lands)))));
        const Vec3 head = ground - fall * (side * 0.3F * (1 - cycle(stage, snows ? 0.2F : 1.5F, scatter(drop, 2))));
        add_streak(stage, head - fall * (side / (snows ? 160 : 45)), head, snows ? side / 400 : 0, tint);
    }
}

void add_gas(const Stage& stage) {
    constexpr std::size_t kMostCorners = 6000;
    if (!stage.game.world.land.gas.is_used()) return;
    const std::size_t most = stage.lists.particles.vertices.size() + kMostCorners;
    for (const TilePos tile : stage.camera.tiles(1)) {
        if (stage.lists.particles.vertices.size() < most) add_gas_cloud(stage, stage.relief.shown_place(tile));
    }
}

void add_trickles(const Stage& stage) {
    constexpr std::int32_t kStreams = 3;
    const Game& game = stage.game;
    game.world.land.galleries.for_each_in(stage.camera.tiles(1), [&](TilePos tile, const Gallery& gallery) {
        const Place place = beneath(tile);
        if (gallery.falls_at == 0_ticks || !stage.relief.is_open_to_view(place)) return;
        for (std::int32_t stream = 0; stream < kStreams; ++stream) {
            const auto luck = [&](std::int32_t salt) { return scatter(tile.x, tile.y, stream * 4 + salt); };
            const Vec3 floor(corner_of(tile) + Point(luck(0), luck(1)), metres(game.ground(place)));
            const float age = cycle(stage, 1.3F, luck(2));
            const Vec3 head = floor + kUp * (2 * (1 - age * age));
            add_streak(stage, head + kUp * 0.7F, head, 0.05F, kRubble.lit(1.5F));
            add_cloud(stage, floor + kUp * 0.2F, 0.25F + 0.25F * age, luck(3) * kTurn,
                      kRubble.lit(1.7F).faded(0.5F * (1 - age)));
        }
    });
}

}  // namespace gabion::render
