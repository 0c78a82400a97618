#include "sim/map/tiles.hpp"

#include "sim/rules/tuning.hpp"

namespace gabion {

Tiles::Tiles(const World& world, const Rules& rules) {
    const auto size = [&]<class T>(Grid<T>& grid) {
        grid = Grid<T>::filled(world.land.grade.width, world.land.grade.height);
    };
    std::apply([&](auto&... grid) { (size(grid), ...); },
               std::tie(top, soil, ground, built, opaque, dam, weir, airy, fertility));
    footing = PlaceGrid<GridMm>::filled(world.bounds(), kBlocked);
    drag = PlaceGrid<std::uint8_t>::filled(world.bounds(), kPlainDrag);
    slots = PlaceGrid<Slots>::filled(world.bounds());
    for (const Structure& structure : world.structures)
        set_slot(structure.place, rules[structure.kind].slot, structure.id.index + 1);
    const Grid<Voxels::Top> columns = world.land.voxels.tops();
    for (const TilePos tile : world.bounds()) refresh_heights(world, rules, tile, columns[tile]);
    for (const TilePos tile : world.bounds()) refresh_fertility(world, rules, tile);
}

void Tiles::refresh(const World& world, const Rules& rules, TilePos tile) {
    refresh_heights(world, rules, tile, world.land.voxels.top(tile));
    for (const TilePos near : TileRect::around(tile, 1).clipped(world.bounds())) refresh_fertility(world, rules, near);
}

void Tiles::set_slot(Place place, Slot slot, std::uint32_t entry) {
    Slots all = slots[place];
    all[static_cast<std::size_t>(slot)] = entry;
    slots.set(place, all);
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
    weir[tile] = 0;
    airy[tile] = -1;
    add_structures(world, rules, on_top(tile));
    refresh_hollow(world, rules, tile, column.is_hollow);
    refresh_footing(world, rules, tile);
}

void Tiles::refresh_hollow(const World& world, const Rules& rules, TilePos tile, bool has_gap) {
    const std::optional<Voxels::Gap> gap = has_gap ? world.land.voxels.gap(tile) : std::nullopt;
    const Structure* floor = piece(world, on_top(tile), Slot::floor);
    if (gap) {
        hollows.entry(tile) = {true, narrow(height_of(gap->floor)), narrow(height_of(gap->ceiling)),
                               gap->floor_material, gap->roof_material};
    } else if (floor != nullptr && rules[floor->kind].is_deck &&
               floor->base - Millimetres{top[tile]} >= rules.tuning->least_headroom) {
        hollows.entry(tile) = {.ceiling = narrow(floor->base), .soil = {}, .roof = {}};
        opaque[tile] = std::max(opaque[tile], narrow(floor->base));
    } else {
        if (hollows.find(tile) == nullptr) return;
        hollows.erase(tile);
        footing.under.erase(tile);
        drag.under.erase(tile);
        return;
    }
    add_structures(world, rules, beneath(tile));
}

void Tiles::add_structures(const World& world, const Rules& rules, Place place) {
    Hollow* own = gallery(place) != nullptr ? hollows.find(place) : nullptr;
    const Millimetres rock{own != nullptr ? own->floor : top[place]};
    const Slots& entries = slots[place];
    Fixed speed = entries[static_cast<std::size_t>(Slot::floor)] != 0
                      ? kOne
                      : rules[own != nullptr ? own->soil : soil[place]].speed;
    for (const std::uint32_t entry : entries) {
        if (entry == 0) continue;
        const Structure& structure = world.structures.slots[entry - 1];
        const StructureDef& def = rules[structure.kind];
        const GridMm peak = narrow(structure.base + def.height);
        const bool is_grounded = structure.base <= rock;
        const bool is_wall = (def.blocks || def.door) && is_grounded && def.screen != Screen::open;
        const bool is_airtight = (is_wall && def.screen == Screen::obstruction) || (def.stops_gas && is_grounded);
        if (def.speed < kOne) speed = std::min(speed, def.speed);
        if (def.holds_water && is_grounded && !structure.is_open) (own != nullptr ? own->weir : weir[place]) = peak;
        if (own != nullptr) {
            own->is_airy = own->is_airy && !is_airtight;
            continue;
        }
        built[place] = std::max(built[place], peak);
        if (def.screen == Screen::obstruction) opaque[place] = std::max(opaque[place], peak);
        if (is_wall) dam[place] = peak;
        if (is_airtight) airy[place] = 0;
    }
    drag.set(place, static_cast<std::uint8_t>((kOne / speed * kPlainDrag + kOne / 2).of(1)));
}

void Tiles::refresh_footing(const World& world, const Rules& rules, TilePos tile) {
    const Millimetres banded = Millimetres{top[tile]} + kVoxelHeight * (world.land.debris[tile] >> kDebrisBandBits);
    for (const Place place : places_of(tile)) {
        const Structure* floor = piece(world, place, Slot::floor);
        const Structure* standing = piece(world, place, Slot::structure);
        Millimetres height = gallery(place) != nullptr ? ground_at(place) : banded;
        if (floor != nullptr) height = std::max(height, floor->base + rules[floor->kind].height);
        const bool under_floor = floor != nullptr && standing != nullptr && standing->base < floor->base;
        const bool is_blocked = standing != nullptr && rules[standing->kind].blocks && !under_floor;
        const bool is_too_low = place.is_under() && ceiling(place) - height < rules.tuning->least_headroom;
        footing.set(place, is_blocked || is_too_low ? kBlocked : narrow(height));
    }
}

void Tiles::refresh_fertility(const World& world, const Rules& rules, TilePos tile) {
    const Tuning& tuning = *rules.tuning;
    const auto height = [&](TilePos step) { return Millimetres{top[world.bounds().clamp(tile + step)]}; };
    const Millimetres eastward = (height({1, 0}) - height({-1, 0})) / 2;
    const Millimetres southward = (height({0, 1}) - height({0, -1})) / 2;
    const Fixed steepness = share(std::max(abs(eastward), abs(southward)), tuning.grass_steepest);
    // Ground that falls toward the south-east turns its back on the light.
    const Fixed shade = share(std::max(0_mm, -(eastward + southward)), kTileSide) * tuning.grass_shade;
    const bool covered = dam[tile] != 0 || piece(world, on_top(tile), Slot::floor) != nullptr ||
                         piece(world, on_top(tile), Slot::roof) != nullptr;
    const Fixed vigour =
        covered || (world.land.marks[tile] & kDug) != 0 ? Fixed{} : std::max(Fixed{}, kOne - steepness - shade);
    fertility[tile] = static_cast<std::uint8_t>((vigour * rules[soil[tile]].fertility).of(kFullGrown));
}

}  // namespace gabion
