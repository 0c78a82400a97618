#include "sim/mapgen/generate.hpp"
#include "sim/mapgen/waters.hpp"

namespace gabion::mapgen {
namespace {

/// A crest runs wherever another layer of noise crosses its middle, with hollows between the crests.
void fold_into_ridges(Relief& heights, const MapDef& map, const Dice& dice) {
    const Relief folds = noise(dice, Purpose::relief, 1, heights.width, map.hill_tiles, 1);
    for (const TilePos tile : heights.bounds()) {
        const std::int32_t ridge = kNoisePeak - 2 * std::abs(folds[tile] - kNoisePeak / 2);
        heights[tile] += map.ridge_share.of(ridge - heights[tile]);
    }
}

void level_clearing(Relief& heights, TilePos home) {
    const std::int32_t middle = heights[home];
    const Millimetres outer = kTileSide * (2 * kClearingRadius);
    for (const TilePos tile : TileRect::around(home, 2 * kClearingRadius).clipped(heights.bounds())) {
        const Fixed out = std::min(kOne, share(distance(home, tile), outer));
        heights[tile] = middle + (out * out * (Fixed::whole(3) - out * 2)).of(heights[tile] - middle);
    }
}

/// Cuts the kept tiles down until none is more than a voxel above a kept neighbour, so all can be walked.
void grade_lanes(Grid<std::uint8_t>& grade, const Grid<std::uint8_t>& kept) {
    std::vector<TilePos> open;
    for (const TilePos tile : kept.bounds()) {
        if (kept[tile] != 0) open.push_back(tile);
    }
    for (std::size_t i = 0; i < open.size(); ++i) {
        const TilePos tile = open[i];
        for (const TilePos side : kSides) {
            const TilePos next = tile + side;
            if (!kept.bounds().contains(next) || kept[next] == 0 || grade[next] <= grade[tile] + 1) continue;
            grade[next] = static_cast<std::uint8_t>(grade[tile] + 1);
            open.push_back(next);
        }
    }
}

/// The layers of noise that decide what lies under each tile.
class Strata {
public:
    Strata(const MapDef& map, const Dice& dice, const Relief& heights)
        : map_(map),
          thickness_(noise(dice, Purpose::strata, 0, heights.width, 28, 2)),
          wetness_(noise(dice, Purpose::marsh, 0, heights.width, 16, 2)),
          rockiness_(noise(dice, Purpose::outcrop, 0, heights.width, 20, 3)),
          veins_(noise(dice, Purpose::ore, 0, heights.width, 24, 2)),
          vein_depth_(noise(dice, Purpose::ore, 1, heights.width, 40, 1)) {
        Relief lowness = heights;
        stretch(lowness, 0, 2 * kNoisePeak);
        for (const TilePos tile : heights.bounds()) {
            wetness_[tile] += lowness[tile];
            rockiness_[tile] = kNoisePeak - rockiness_[tile] - lowness[tile] / 6;
            // Veins follow the contour half way up the noise.
            veins_[tile] = std::abs(veins_[tile] - kNoisePeak / 2);
        }
        shows_below_ = map.ore_showing > Fixed{} ? quantile(vein_depth_, map.ore_showing) : 0;
        marsh_below_ = quantile(wetness_, map.marsh_share);
        outcrop_below_ = quantile(rockiness_, map.outcrop_share);
        const Level usual_height = nearest_level((map.lowest + map.highest) / 2);
        vein_below_ = quantile(veins_, map.ore_share * usual_height / kVeinThickness);
    }

    /// How far bare rock stands above the land here; 0 if it does not.
    [[nodiscard]] Level outcrop(TilePos tile) const {
        constexpr std::int32_t kNoisePerLevel = 1300;
        constexpr Level kTallest = 7;
        return rockiness_[tile] < outcrop_below_
                   ? std::min(kTallest, 1 + (outcrop_below_ - rockiness_[tile]) / kNoisePerLevel)
                   : 0;
    }

    [[nodiscard]] VoxelColumn column(TilePos tile, Level top, bool kept_open) const {
        const Fixed thickness = Fixed::ratio(thickness_[tile], kNoisePeak) * 2 / 3 + kOne * 2 / 3;
        const bool bare = !kept_open && outcrop(tile) > 0;
        const Level clay_top =
            bare ? top : std::max(1, top - std::max(1, nearest_level(map_.topsoil_depth * thickness)));
        const Level rock_top = bare ? top : std::max(1, clay_top - nearest_level(map_.subsoil_depth * thickness));
        VoxelColumn voxels;
        std::fill_n(voxels.begin(), top, !kept_open && wetness_[tile] < marsh_below_ ? map_.marsh : map_.topsoil);
        std::fill_n(voxels.begin(), clay_top, map_.subsoil);
        std::fill_n(voxels.begin(), rock_top, map_.bedrock);
        if (veins_[tile] < vein_below_) {
            const Level cover = std::max(0, vein_depth_[tile] * 14 / kNoisePeak - 5);
            // Only the heart of a vein breaks the surface.
            const bool shows = !kept_open && vein_depth_[tile] < shows_below_ && veins_[tile] * 3 < vein_below_;
            const Level vein_top = shows ? top : std::max(std::min(rock_top, kVeinThickness), rock_top - cover);
            std::fill(voxels.begin() + std::max(0, vein_top - kVeinThickness), voxels.begin() + vein_top, map_.ore);
        }
        return voxels;
    }

private:
    static constexpr Level kVeinThickness = 4;

    const MapDef& map_;
    Relief thickness_;
    Relief wetness_;
    Relief rockiness_;
    Relief veins_;
    Relief vein_depth_;
    std::int32_t marsh_below_ = 0;
    std::int32_t outcrop_below_ = 0;
    std::int32_t vein_below_ = 0;
    std::int32_t shows_below_ = 0;
};

/// A find that wakes something is never where a colony would dig its first trenches.
void bury_finds(Land& land, const Rules& rules, const MapDef& map, const Dice& dice, const MapPlan& layout) {
    constexpr std::int32_t kQuietRadius = 20;
    constexpr std::uint32_t kMostTries = 16;
    const auto is_near_a_home = [&](TilePos tile) {
        return std::any_of(layout.homes.begin(), layout.homes.end(),
                           [&](TilePos home) { return steps_between(home, tile) <= kQuietRadius; });
    };
    const auto tiles = std::ssize(land.grade.cells);
    for (const auto& [material, per_hectare] : map.finds_per_hectare) {
        const auto count = static_cast<std::int32_t>((tiles * per_hectare + kTilesPerHectare - 1) / kTilesPerHectare);
        for (std::int32_t each = 0; each < count; ++each) {
            const auto draw = [&, kind = material](std::uint32_t index) {
                return land.grade.tile(dice.roll({each}, kind.value, Purpose::find, index).below(tiles));
            };
            const bool wakes = !rules[material].wakes.empty();
            TilePos tile = draw(0);
            for (std::uint32_t index = 2; wakes && is_near_a_home(tile) && index < kMostTries; ++index)
                tile = draw(index);
            if (wakes && is_near_a_home(tile)) continue;
            VoxelColumn column = land.voxels.column(tile);
            column[land.grade[tile] - dice.roll({each}, material.value, Purpose::find, 1).between(2, 6)] = material;
            land.voxels.set_column(tile, column);
        }
    }
}

}  // namespace

Land shape_land(const Rules& rules, const MapDef& map, const Dice& dice, const MapPlan& layout,
                const std::optional<Heightmap>& picture) {
    const std::int32_t size = layout.kept_open.width;
    Relief heights = picture ? resampled(*picture, size) : noise(dice, Purpose::relief, 0, size, map.hill_tiles, 3);
    if (!picture && map.ridge_share > Fixed{}) fold_into_ridges(heights, map, dice);
    stretch(heights, map.lowest.value, map.highest.value);
    // Quarters are reflected whole, once they are finished.
    const auto source_of = [&](TilePos tile) {
        return layout.symmetry == Symmetry::thirds ? layout.source_of(tile) : tile;
    };
    const bool is_folded = layout.symmetry == Symmetry::thirds;
    Millimetres water_table = has_water(map) && is_folded ? carve_waters(heights, map, dice, layout) : 0_mm;
    const Relief unfolded = heights;
    for (const TilePos tile : heights.bounds()) heights[tile] = unfolded[source_of(tile)];
    if (!picture) {
        for (const TilePos home : layout.homes) level_clearing(heights, home);
    }
    if (has_water(map) && !is_folded) water_table = carve_waters(heights, map, dice, layout);
    const Strata strata(map, dice, heights);
    Land land = Land::empty(size, size);
    land.water_table = water_table;
    land.has_open_edges = true;
    for (const TilePos tile : land.bounds()) {
        // A picture's relief is the author's own, so outcrops show on it without rising from it.
        const Level crag = picture || layout.kept_open[tile] == MapPlan::kClearing || heights[tile] <= water_table.value
                               ? 0
                               : strata.outcrop(source_of(tile));
        land.grade[tile] = static_cast<std::uint8_t>(nearest_level({heights[tile]}) + crag);
    }
    grade_lanes(land.grade, layout.kept_open);
    for (const TilePos tile : land.bounds()) {
        land.voxels.set_column(
            tile, strata.column(source_of(tile), land.grade[tile], layout.kept_open[tile] == MapPlan::kClearing));
    }
    if (has_water(map)) line_waters(land, map, dice, layout);
    bury_finds(land, rules, map, dice, layout);
    land.voxels.compact();
    return land;
}

}  // namespace gabion::mapgen
