#include "sim/map/tiles.hpp"

#include "sim/rules/tuning.hpp"

namespace gabion {

Tiles::Tiles(const World& world, const Rules& rules) {
    const auto size = [&]<class T>(Grid<T>& grid) {
        grid = Grid<T>::filled(world.land.grade.width, world.land.grade.height);
    };
    std::apply([&](auto&... grid) { (size(grid), ...); },
               std::tie(top, soil, ground, built, opaque, dam, airy, footing, drag, fertility, slots));
    for (const Structure& structure : world.structures) {
        slots[structure.place][static_cast<std::size_t>(rules[structure.kind].slot)] = structure.id.index + 1;
    }
    const Grid<Voxels::Top> columns = world.land.voxels.tops();
    for (const TilePos tile : world.bounds()) refresh_heights(world, rules, tile, columns[tile]);
    for (const TilePos tile : world.bounds()) refresh_fertility(world, rules, tile);
}

void Tiles::refresh(const World& world, const Rules& rules, TilePos tile) {
    refresh_heights(world, rules, tile, world.land.voxels.top(tile));
    for (const TilePos near : TileRect::around(tile, 1).clipped(world.bounds())) refresh_fertility(world, rules, near);
}

void Tiles::refresh_heights(const World& world, const Rules& rules, TilePos tile, Voxels::Top column) {
    const Millimetres rock = height_of(column.level);
    top[tile] = narrow(rock);
    soil[tile] = column.material;
    ground[tile] = static_cast<GridMm>(top[tile] + world.land.debris[tile]);

    // Vines stand on debris that moves without notice, so they are given all the room that they could need.
    built[tile] =
        world.land.vines[tile] > 0 ? narrow(rock + Millimetres{kDeepestDebris} + rules.tuning->vine_height) : GridMm{0};
    opaque[tile] = built[tile];
    dam[tile] = 0;
    airy[tile] = -1;
    Fixed speed = slots[tile][static_cast<std::size_t>(Slot::floor)] != 0 ? kOne : rules[column.material].speed;
    for (const std::uint32_t entry : slots[tile]) {
        if (entry == 0) continue;
        const Structure* structure = &world.structures.slots[entry - 1];
        const StructureDef& def = rules[structure->kind];
        const GridMm peak = narrow(structure->base + def.height);
        built[tile] = std::max(built[tile], peak);
        if (def.screen == Screen::obstruction) opaque[tile] = std::max(opaque[tile], peak);
        if (def.speed < kOne) speed = std::min(speed, def.speed);
        if ((!def.blocks && !def.door) || structure->base > rock || def.screen == Screen::open) continue;
        dam[tile] = peak;
        if (def.screen == Screen::obstruction) airy[tile] = 0;
    }

    drag[tile] = static_cast<std::uint8_t>((kOne / speed * kPlainDrag + kOne / 2).of(1));

    refresh_footing(world, rules, tile);
}

void Tiles::refresh_footing(const World& world, const Rules& rules, TilePos tile) {
    const Structure* floor = piece(world, tile, Slot::floor);
    const Structure* standing = piece(world, tile, Slot::structure);
    Millimetres height = Millimetres{top[tile]} + kVoxelHeight * (world.land.debris[tile] >> kDebrisBandBits);
    if (floor != nullptr) height = std::max(height, floor->base + rules[floor->kind].height);
    const bool under_floor = floor != nullptr && standing != nullptr && standing->base < floor->base;
    footing[tile] = standing != nullptr && rules[standing->kind].blocks && !under_floor ? kBlocked : narrow(height);
}

void Tiles::refresh_fertility(const World& world, const Rules& rules, TilePos tile) {
    const Tuning& tuning = *rules.tuning;
    const auto height = [&](TilePos step) { return Millimetres{top[world.bounds().clamp(tile + step)]}; };
    const Millimetres eastward = (height({1, 0}) - height({-1, 0})) / 2;
    const Millimetres southward = (height({0, 1}) - height({0, -1})) / 2;
    const Fixed steepness = share(std::max(abs(eastward), abs(southward)), tuning.grass_steepest);
    // Ground that falls toward the south-east turns its back on the light.
    const Fixed shade = share(std::max(0_mm, -(eastward + southward)), kTileSide) * tuning.grass_shade;
    const bool covered =
        dam[tile] != 0 || piece(world, tile, Slot::floor) != nullptr || piece(world, tile, Slot::roof) != nullptr;
    const Fixed vigour =
        covered || (world.land.marks[tile] & kDug) != 0 ? Fixed{} : std::max(Fixed{}, kOne - steepness - shade);
    fertility[tile] = static_cast<std::uint8_t>((vigour * rules[soil[tile]].fertility).of(kFullGrown));
}

}  // namespace gabion
