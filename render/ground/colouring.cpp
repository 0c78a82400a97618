#include "render/ground/colouring.hpp"

#include "sim/game/seasons.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {

namespace {

constexpr std::int32_t kMudSteps = 5;

std::int32_t mud_step(const Game& game, TilePos tile) {
    return (game.world.land.mud[on_top(tile)] * kMudSteps + kFullMud / 2) / kFullMud;
}

}  // namespace

std::int64_t colour_stamp(const Game& game, TilePos tile) {
    const std::int32_t wet = mud_step(game, tile) * 4 + game.world.land.wading[on_top(tile)];
    return floored(growth_at(game, tile) * 8) + (game.level(tile) << 4) + (wet << 12) +
           (std::int64_t{game.world.settlement.season.value} << 20);
}

Tint section_colour(const Game& game, TilePos tile, Tint earth) {
    const Tint plain = earth.lit(0.55F).with_alpha(0);
    const Structure* piece = game.piece(on_top(tile), Slot::structure);
    if (game.wading(on_top(tile)) != Wading::dry) return blend(plain, kWater.faded(0), 0.45F);
    if (piece != nullptr && !game.rules[piece->kind].plant) return blend(plain, kText.faded(0), 0.3F);
    return game.sunken(tile) ? plain.lit(0.6F) : plain;
}

Tint earth_colour(const Rules& rules, Voxel material) {
    if (!material) return kRubble.with_alpha(0.9F);
    const MaterialDef& def = rules[material];
    // Earth in the open is paler than the table's, which is that of a fresh cut.
    if (def.loose)
        return blend(tint_of(def.colour), kRubble, 0.15F)
            .lit(1.14F)
            .with_alpha(material == rules.tuning->spoil ? 0.6F : 0.3F);
    return tint_of(def.colour).with_alpha(1);
}

Tint road_colour(const Rules& rules) {
    return blend(earth_colour(rules, rules.tuning->road), Tint::of(0xc4a572), 0.65F).opaque();
}

GroundColour ground_colour(const Game& game, TilePos tile) {
    constexpr Tint kLushGrass = Tint::of(0x5c7f43);
    constexpr Tint kMud = Tint::of(0x4d3a27).with_alpha(0.15F);
    const Land& land = game.world.land;
    const Voxel soil = game.caches.tiles.soil[tile];
    const Point at = corner_of(tile);
    const float growth = growth_at(game, tile);
    const float rubble = ease(0.03F, 0.3F, metres({land.debris[tile]}));
    // Ground that has lain open is weathered, whatever lies under it.
    const Tint earth = earth_colour(game.rules, soil);
    const Tint weathered = blend(earth, Tint::of(0x8a7650).with_alpha(earth.alpha), game.sunken(tile) ? 0.15F : 0.45F);
    Tint bare = blend(weathered, earth_colour(game.rules, {}), rubble * 0.75F);

    const float drift = mottle(at / 11.F, 1) * 0.65F + mottle(at / 3.5F, 2) * 0.35F;
    const float dryness = std::clamp((drift - 0.45F) * 1.1F + (0.9F - growth) * 0.75F, -0.5F, 0.9F);
    Tint sward = dryness > 0 ? blend(kGrass, kDryGrass, dryness) : blend(kGrass, kLushGrass, -2 * dryness);
    // Slow ground is wet, and dark.
    if (soil) sward = blend(sward, bare, std::clamp((1 - real(game.rules[soil].speed)) * 1.1F, 0.F, 0.6F));
    const float scorch = (land.marks[tile] & kScorched) != 0 ? (1 - growth) * (game.sunken(tile) ? 1 : 0.7F) : 0;
    const float mud = real(mud_step(game, tile)) / kMudSteps;
    if (const SeasonDef* season = season_now(game)) {
        const Tint seasonal = tint_of(season->tint).lit(0.86F + 0.1F * drift);
        sward = blend(sward, seasonal, real(season->tinting));
        // Trenches and ice stay dark, so that they can be read against the snow.
        const bool is_open_ground = !game.sunken(tile) && soil != game.tuning().ice && soil != game.tuning().road;
        if (season->has_snow && is_open_ground)
            bare = blend(bare, seasonal.with_alpha(0.1F), real(season->tinting) * 0.8F);
    }
    return {blend(bare, kMud, mud * 0.85F), blend(sward, kMud, mud * 0.6F).lit(1.06F).with_alpha(scorch),
            std::min(1.F, growth * 2.4F) * (1 - rubble) * (1 - 0.85F * mud * mud)};
}

float openness_at(const Game& game, TilePos tile, Metres height) {
    const Tiles& tiles = game.caches.tiles;
    const auto skyline = [&](TilePos other) {
        other = game.world.bounds().clamp(other);
        const Metres ground = metres({tiles.ground[other]});
        // A structure seldom fills its tile, so it counts for less than its height.
        return ground + std::clamp(metres({tiles.built[other]}) - ground, 0.F, 1.6F) * 0.4F - height;
    };
    float hidden = 0;
    for (std::size_t way = 0; way < kAround.size(); ++way) {
        const TilePos step = kAround[way];
        const float reach = way < kSides.size() ? 0.8F : 1.3F;
        const float slope = std::max({0.F, skyline(tile + step) / reach, skyline(tile + step + step) / (reach + 1)});
        hidden += slope / (1 + slope);
    }
    const float overhead = std::clamp(metres({tiles.built[tile]}) - height, 0.F, 1.F) * 0.35F;
    return std::max(0.15F, 1 - hidden * 0.15F - overhead);
}

}  // namespace gabion::render
