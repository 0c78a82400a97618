#include "sim/mapgen/waters.hpp"

#include "sim/game/edit.hpp"
#include "sim/mapgen/generate.hpp"

namespace gabion::mapgen {
namespace {

constexpr Millimetres kRiverDepth = 2000_mm;
constexpr Millimetres kFordDepth = 250_mm;
/// How far from the water the land begins to fall toward it.
constexpr Millimetres kValleyWidth = 14'000_mm;
constexpr Millimetres kStreamFlow = 70_mm;

Roll river_roll(const Dice& dice, std::int32_t thing, std::uint32_t index) {
    return dice.roll({}, static_cast<std::uint32_t>(thing), Purpose::river, index);
}

/// The river runs from west to east, north of the middle, and clear of the homes. This is its middle in each column.
std::vector<Millimetres> river_course(const Dice& dice, const MapPlan& layout) {
    const std::int32_t size = layout.kept_open.width;
    const Millimetres middle = kTileSide * size * (layout.homes.size() > 1 ? 41 : 24) / 100;
    const Millimetres swing = std::min(kTileSide * size / 28, 12'000_mm);
    std::vector<Millimetres> course;
    for (std::int32_t x = 0; x < size; ++x) {
        const auto bend = [&](std::int32_t wavelength, std::uint32_t index) {
            return sin({static_cast<Angle::Stored>(river_roll(dice, 0, index).bits + x * Fixed::kScale / wavelength)});
        };
        course.push_back(middle + swing * bend(70, 0) + swing * bend(29, 1) / 3);
    }
    return course;
}

/// `from_shore` is negative in the water.
void lower_toward_water(std::int32_t& height, Millimetres table, Millimetres from_shore, Millimetres deepest) {
    const Millimetres bank = table + kVoxelHeight;
    const Fixed out = share(std::clamp(from_shore, 0_mm, kValleyWidth), kValleyWidth);
    const Millimetres valley = bank + (Millimetres{height} - bank) * (out * out * (Fixed::whole(3) - out * 2));
    const Millimetres bed = table - std::min(deepest, -from_shore * 2 / 3);
    height = std::min(height, (from_shore < 0_mm ? bed : valley).value);
}

void line_bed(Land& land, const MapDef& map, TilePos tile, Level top) {
    VoxelColumn column = land.voxels.column(tile);
    std::fill(column.begin() + top, column.end(), Voxel{});
    column[top - 1] = map.riverbed ? map.riverbed : map.bedrock;
    land.voxels.set_column(tile, column);
    land.grade[tile] = static_cast<std::uint8_t>(top);
}

/// The tiles from a spring on the north side down to the river, by side steps. None if they would cross a clearing.
std::vector<TilePos> stream_course(const Land& land, const Dice& dice, const MapPlan& layout, std::int32_t number) {
    const TileRect country = land.bounds().inner();
    TilePos tile{river_roll(dice, number, 4).between(country.low.x, country.high.x),
                 river_roll(dice, number, 5).between(2, 8)};
    std::vector<TilePos> course;
    for (std::uint32_t step = 8; height_of(land.grade[tile]) >= land.water_table; ++step) {
        if (!country.contains(tile) || layout.kept_open[tile] == MapPlan::kClearing) return {};
        course.push_back(tile);
        const std::int32_t aside = step % 3 == 0 ? river_roll(dice, number, step).between(-1, 1) : 0;
        tile = tile + (aside != 0 ? TilePos{aside, 0} : TilePos{0, 1});
    }
    return course;
}

void cut_stream(Land& land, const MapDef& map, std::span<const TilePos> course) {
    if (course.empty()) return;
    std::vector<Level> beds;
    Level bed = kDepth;
    for (const TilePos tile : course) {
        for (const TilePos near : TileRect::around(tile, 1)) bed = std::min(bed, land.grade[near] - 1);
        beds.push_back(std::max(bed, nearest_level(land.water_table)));
    }
    for (std::size_t i = 0; i < course.size(); ++i) line_bed(land, map, course[i], beds[i]);
    land.springs.push_back({course.front(), kStreamFlow, height_of(beds.front() + 1)});
}

}  // namespace

Millimetres carve_waters(Relief& heights, const MapDef& map, const Dice& dice, const MapPlan& layout) {
    const Millimetres table = height_of(nearest_level(map.lowest) - 1);
    const auto lower = [&](TilePos tile, Millimetres from_shore, bool is_ford) {
        const std::uint8_t kept = layout.kept_open[tile];
        const Millimetres outside = kept == MapPlan::kClearing ? std::max(0_mm, from_shore) : from_shore;
        lower_toward_water(heights[tile], table, outside, is_ford || kept == MapPlan::kLane ? kFordDepth : kRiverDepth);
    };
    if (map.river_width > 0_mm) {
        const std::vector<Millimetres> course = river_course(dice, layout);
        std::vector<bool> is_ford(course.size());
        for (std::int32_t ford = 0; ford < map.fords; ++ford) {
            const std::int32_t stretch = heights.width / map.fords;
            const std::int32_t first = ford * stretch + river_roll(dice, ford, 2).below(std::max(1, stretch - 4));
            std::fill(is_ford.begin() + first, is_ford.begin() + std::min(first + 5, heights.width), true);
        }
        for (const TilePos tile : heights.bounds())
            lower(tile, abs(centre_of(tile, {}).y - course[tile.x]) - map.river_width / 2, is_ford[tile.x]);
    }
    const std::int32_t ponds =
        (heights.bounds().area() * map.ponds_per_hectare + kTilesPerHectare - 1) / kTilesPerHectare;
    for (std::int32_t pond = 0; pond < ponds; ++pond) {
        const TilePos centre = heights.tile(river_roll(dice, pond, 3).below(heights.bounds().area()));
        const Millimetres radius{river_roll(dice, pond, 6).between(2500, 5500)};
        const auto is_near = [&](TilePos home) {
            return within(home, centre, radius + kValleyWidth + kTileSide * kClearingRadius / 2);
        };
        if (std::any_of(layout.homes.begin(), layout.homes.end(), is_near)) continue;
        for (const TilePos tile :
             TileRect::around(centre, (radius + kValleyWidth) / kTileSide).clipped(heights.bounds()))
            lower(tile, distance(centre, tile) - radius, false);
    }
    return table;
}

void line_waters(Land& land, const MapDef& map, const Dice& dice, const MapPlan& layout) {
    for (const TilePos tile : land.bounds()) {
        if (height_of(land.grade[tile]) <= land.water_table) line_bed(land, map, tile, land.grade[tile]);
    }
    for (std::int32_t stream = 0; stream < map.streams && layout.symmetry == Symmetry::none; ++stream)
        cut_stream(land, map, stream_course(land, dice, layout, stream));
}

void flood_land(Game& game) {
    Land& land = game.world.land;
    if (land.water_table == 0_mm) return;
    for (const Place place : PlacesIn(land.bounds())) {
        const Millimetres depth = land.water_table - game.ground(place);
        if (depth <= 0_mm) continue;
        shift_water(game, place, depth);
        // The river comes in at the edges as fast as it is drawn off.
        if (!land.bounds().inner().contains(place)) land.springs.push_back({place, depth, land.water_table});
    }
}

}  // namespace gabion::mapgen
