#include "sim/map/vehicle_terrain.hpp"

#include "sim/rules/tuning.hpp"

namespace gabion {

Fixed spare_pull(const Rules& rules, const VehicleDef& def, Kilograms mass, Speed speed, Fixed ground_speed) {
    const std::int64_t pace = std::max(speed, kCrawl).value;
    const Fixed pull = Fixed::ratio(std::int64_t{def.power.value} * 1'000'000,
                                    std::int64_t{mass.value} * rules.tuning->gravity.value * pace);
    const Fixed felt = kOne + (ground_speed - kOne) * def.feels_ground;
    return std::min(pull, def.grip) - def.rolling * pace / kCrawl.value / (felt * felt);
}

Speed top_speed(const Rules& rules, const VehicleDef& def, Kilograms mass) {
    constexpr Speed kNotch{100};
    Speed speed = kCrawl;
    while (speed < kFastestVehicle && spare_pull(rules, def, mass, speed + kNotch, kOne) >= Fixed{}) speed += kNotch;
    return speed;
}

GridMm VehicleTerrain::firm(TilePos tile) const {
    tile = world.bounds().clamp(tile);
    if (tiles.built[tile] == 0) return tiles.footing[tile];
    const Structure* piece = tiles.piece(world, on_top(tile), Slot::structure);
    if (piece == nullptr) return tiles.footing[tile];
    if (rules[piece->kind].door) return kBlocked;
    return tiles.footing[tile] == kBlocked && crushes(*piece) ? narrow(piece->base) : tiles.footing[tile];
}

GridMm VehicleTerrain::tread(TilePos tile) const {
    GridMm height = firm(tile);
    if (!def.tracked || height == kBlocked) return height;
    for (const TilePos way : {TilePos{1, 0}, {0, 1}, {1, 1}, {1, -1}})
        height = std::max(height, std::min(firm(tile - way), firm(tile + way)));
    return height;
}

/// A cliff near by is no slope, so the rise is followed only as far as it could be driven.
Millimetres VehicleTerrain::rise_toward(TilePos tile, TilePos way) const {
    const GridMm start = tread(tile);
    GridMm height = start;
    for (std::int32_t step = 0; step < half_length(); ++step) {
        tile = tile + way;
        const GridMm next = tread(tile);
        if (next == kBlocked || std::abs(next - height) > def.step.value) break;
        height = next;
    }
    return {height - start};
}

Fixed VehicleTerrain::wet_speed(TilePos tile) const {
    const Tuning& tuning = *rules.tuning;
    const std::array by_mire{kOne, tuning.muddy_wheels, tuning.bog_wheels};
    const Fixed by_water = Wading{world.land.wading[on_top(tile)]} == Wading::dry ? kOne : tuning.shallow_speed;
    return std::min(by_mire[world.land.mire[on_top(tile)]], by_water);
}

Obstacle VehicleTerrain::obstacle(TilePos tile) const {
    const GridMm middle = tread(tile);
    for (const TilePos under : TileRect::around(tile, half_width())) {
        const GridMm height = tread(under);
        if (height == kBlocked || middle == kBlocked) return Obstacle::structure;
        if (Millimetres{std::abs(height - middle)} >
            def.step * (std::abs(under.x - tile.x) + std::abs(under.y - tile.y)))
            return Obstacle::step;
    }
    if (Wading{world.land.wading[on_top(tile)]} >= Wading::waist) return Obstacle::water;
    const Fixed ground_speed =
        tiles.piece(world, on_top(tile), Slot::floor) != nullptr ? kOne : rules[tiles.soil[tile]].speed;
    const Fixed steepest = spare_pull(rules, def, def.mass + def.payload, kCrawl, ground_speed * wet_speed(tile));
    if (steepest <= Fixed{}) return Obstacle::mire;
    for (const TilePos way : {TilePos{1, 0}, {0, 1}}) {
        const Millimetres rise = abs(rise_toward(tile, way) - rise_toward(tile, TilePos{} - way));
        // One voxel's step is how the gentlest of slopes is stored.
        if (rise > kVoxelHeight + 10_mm && rise > kTileSide * (2 * half_length()) * steepest) return Obstacle::slope;
    }
    return Obstacle::none;
}

}  // namespace gabion
