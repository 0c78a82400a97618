#include "render/world/props.hpp"

#include "render/world/particles.hpp"
#include "render/world/structures.hpp"
#include "sim/game/sky.hpp"

namespace gabion::render {
namespace {

/// What is lit is seen as by day, so the light is still plain at the edge of its reach.
constexpr float kLightSpill = 1.3F;

Point wind_of(const Game& game) {
    return toward(radians(game.world.sky.wind)) * (0.4F + real(wind_speed(game.world, game.rules).value) / 3000);
}

void add_flames(const Stage& stage, const Model& model, const Transform& place, float phase) {
    const float time = stage.frame.now().count() + phase * 10;
    for (float tongue = 0; const Solid& solid : model.on(Joint::flame)) {
        tongue += 1.7F;
        const float leap = 1 + 0.2F * std::sin(time * (8 + tongue) + tongue) + 0.1F * std::sin(time * 21 + tongue);
        const Transform flicker =
            yawing(time * 1.5F) * pitching(0.1F * std::sin(time * 6 + tongue)) * scaling({1, 1, leap});
        add_solid(stage.lists.things, solid, place * about(model.pivot(Joint::flame), flicker),
                  {.detail = stage.detail()});
    }
}

void add_rising_smoke(const Stage& stage, Vec3 from, std::int32_t puffs, Tint tint, float phase) {
    for (std::int32_t puff = 0; puff < puffs; ++puff) {
        const float age = std::fmod(stage.frame.now().count() * 0.3F + phase + real(puff) / real(puffs) + 1, 1.F);
        const Vec3 at = from + Vec3(wind_of(stage.game) * age * age * 2.5F, age * 2.8F);
        add_cloud(stage, at, 0.25F + 0.7F * age, phase * 9 + real(puff) + age,
                  tint.faded(ease(0, 0.15F, age) * (1 - age)));
    }
}

void add_lamp(const Stage& stage, const Structure& piece) {
    const StructureDef& def = stage.game.rules[piece.kind];
    const Model* model = stage.looks.of(piece.kind);
    const Metres reach = metres(def.light) * kLightSpill;
    Vec3 at(middle_of(piece.place), metres(stage.game.top_of(piece)));
    const bool is_out = !def.fuel.empty() && piece.fuelled_until() <= stage.game.world.tick;
    if (is_out || !stage.camera.sees(at, reach + 2) || !stage.relief.shows(piece) ||
        (stage.game.is_underground(piece.place) && !stage.relief.is_open_to_view(piece.place)))
        return;
    const float phase = scatter(piece.place.x, piece.place.y);
    const float flicker = def.fuel.empty() ? 1 : 1.1F + 0.05F * std::sin(stage.frame.now().count() * 11 + phase);
    if (model != nullptr) {
        const Transform place = lay_out_structure(stage.relief, *model, piece).front().transform;
        at = transformed(place, model->pivot(Joint::flame, kUp * model->size.z));
        add_flames(stage, *model, place, phase);
    }
    stage.lists.lights.push_back({at, reach, flicker});
    add_glow(stage, at + kUp * 0.15F, def.fuel.empty() ? 0.9F : 1.7F,
             kFlame.faded(flicker * (0.1F + 0.45F * stage.daylight.gloom)));
    if (!def.fuel.empty()) add_rising_smoke(stage, at + kUp * 0.6F, 5, kRubble.lit(0.9F).faded(0.35F), phase);
}

void add_blaze(const Stage& stage, TilePos tile, bool is_crowded) {
    const Game& game = stage.game;
    const float size = std::min(1.F, 0.4F + 0.15F * real(game.world.land.fire[tile]));
    const float phase = scatter(tile.x, tile.y);
    const Vec3 foot = stage.relief.on_surface(middle_of(tile) + toward(phase * kTurn) * 0.2F);
    if (!stage.camera.sees(foot, 4) || stage.relief.is_cut_away(tile, game.top(tile))) return;
    const Metres burning = std::clamp(metres({game.caches.tiles.built[tile]}) - foot.z, 0.F, 2.F);
    stage.lists.lights.push_back({foot, 4.5F * size, 0.7F});
    add_flames(stage, stage.looks.named("fire"),
               translation(foot) * scaling(Vec3(Point(1 + burning * 0.3F), 1 + burning) * size), phase);
    if (is_crowded) return;
    add_glow(stage, foot + kUp * 0.4F, 1.1F * size, kEmber.faded(0.12F + 0.2F * stage.daylight.gloom));
    add_rising_smoke(stage, foot + kUp * (0.5F + burning), 2, kInk.lit(2).faded(0.45F), phase);
}

/// It sinks on its parachute for as long as it burns.
void add_flare(const Stage& stage, const SmokeSource& flare) {
    const WeaponDef& weapon = stage.game.rules[flare.weapon];
    const float left = std::clamp(
        (seconds(flare.until) - stage.frame.now()) / seconds(std::max(weapon.light_time, 1_ticks)), 0.F, 1.F);
    const float time = stage.frame.now().count();
    const Vec3 at = stage.relief.on_surface(middle_of(flare.tile)) + Vec3(toward(time * 1.3F) * 0.25F, 1.2F + 5 * left);
    stage.lists.lights.push_back({at, metres(weapon.light) * kLightSpill, 1.2F + 0.08F * std::sin(time * 23), 1});
    add_model(stage.lists.things, stage.looks.named("parachute"), translation(at), {.detail = stage.detail()});
    add_glow(stage, at, 2.2F + 0.2F * std::sin(time * 23), kText.faded(0.75F));
    add_rising_smoke(stage, at, 5, kFog.faded(0.5F), 0);
}

}  // namespace

void add_piles(const Stage& stage) {
    constexpr std::array kStack{Vec3(0, -0.17F, 0), Vec3(0, 0.17F, 0), Vec3(0, 0, 1)};
    if (stage.camera.zoom() < 7) return;
    stage.game.caches.piles.for_each_in(stage.camera.tiles(), [&](const ChunkIndex::Entry& entry) {
        const Pile& pile = stage.game.world.piles.slots[entry.slot];
        const Model* model = stage.looks.of(pile.goods.kind);
        const auto luck = [&](std::int32_t salt) {
            return scatter(entry.tile.x, entry.tile.y, pile.goods.kind.value * 8 + salt) - 0.5F;
        };
        Vec3 foot = stage.relief.on_floor(pile.place, middle_of(entry.tile) + Point(luck(0), luck(1)) * 0.15F);
        if (model == nullptr || !stage.camera.sees(foot, 1) || !stage.relief.is_open_to_view(pile.place)) return;
        if (const Structure* crate = stage.game.piece(pile.place, Slot::fitting))
            foot.z += std::min(metres(stage.game.rules[crate->kind].height), 0.4F) * 0.6F;
        // A heap grows with the number of loads in it.
        const std::int32_t load = stage.game.rules[pile.goods.kind].load;
        const std::int32_t copies =
            model->is_sprite() ? 1
                               : std::clamp((2 * pile.goods.count + load - 1) / load, 1, std::min(3, pile.goods.count));
        const Transform place = placement(foot, model->is_sprite() ? 0 : luck(2) * 1.2F);
        for (std::int32_t copy = 0; copy < copies; ++copy) {
            const Vec3 offset = copies == 1 ? Vec3() : kStack[copy] * Vec3(1, 1, model->size.z * 0.8F);
            add_model(stage.lists.things, *model, place * placement(offset, luck(3 + copy) * 0.3F),
                      {.detail = stage.detail(), .prominence = 0.3F});
        }
    });
}

void add_flags(const Stage& stage) {
    for (const SalvagePoint& point : stage.game.world.scenario.points) {
        const Tint tint = point.holder == kNobody ? kFaintText : tint_of(point.holder.user());
        const Transform place =
            placement(stage.relief.on_surface(middle_of(point.place)), radians(stage.game.world.sky.wind));
        add_model(stage.lists.things, stage.looks.named("flag"), place, {.side = tint, .prominence = 1, .sway = 0.3F});
    }
}

void add_fires(const Stage& stage) {
    constexpr std::int32_t kLampsBeyond = 16;
    constexpr std::int32_t kMostSmoking = 120;
    constexpr std::int32_t kMostBlazes = 2000;
    const World& world = stage.game.world;
    for (const SmokeSource& flare : world.flares) add_flare(stage, flare);
    const TileRect near = stage.camera.tiles(kLampsBeyond);
    for (const Structure& piece : world.structures) {
        if (near.contains(piece.place) && stage.game.rules[piece.kind].light > 0_mm) add_lamp(stage, piece);
    }
    std::int32_t blazes = 0;
    for (const TilePos tile : stage.camera.tiles(3)) {
        if (world.land.fire[tile] > 0 && ++blazes <= kMostBlazes) add_blaze(stage, tile, blazes > kMostSmoking);
    }
}

}  // namespace gabion::render
