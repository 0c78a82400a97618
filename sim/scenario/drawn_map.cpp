#include "sim/scenario/drawn_map.hpp"

#include <ranges>

#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/tags.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/seepage.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::scenario {
namespace {

VoxelColumn drawn_column(const Rules& rules, const Patch& patch, Level ground) {
    const Level top = drawn_top(patch, ground);
    VoxelColumn column;
    std::fill_n(column.begin(), top, patch.material ? patch.material : rules.tuning->scene_soil);
    std::fill_n(column.begin(), kLowestDrawn, rules.tuning->scene_rock);
    if (patch.gallery) {
        const Level floor = std::clamp(ground - nearest_level(*patch.gallery), 1, top - kGalleryLevels - 1);
        std::fill_n(column.begin() + floor, kGalleryLevels, Voxel{});
    }
    return column;
}

/// All but the voxels. What is drawn low counts as dug, and what is drawn high as a hill.
void draw_surface(Land& land, TilePos tile, const Patch& patch, Level ground) {
    const Level top = drawn_top(patch, ground);
    if (patch.gallery) land.galleries.entry(tile).known_to = static_cast<std::uint8_t>(1U << patch.side.value);
    land.grade[tile] = static_cast<std::uint8_t>(std::max(top, ground));
    land.marks[tile] = top < ground ? kDug : 0;
    land.debris[tile] = narrow(patch.debris);
    land.grass[tile] = patch.grass;
    land.vines[tile] = patch.vines;
}

Millimetres drawn_water(const Game& game, const Patch& patch, Place place) {
    return std::max(patch.water, game.world.land.water_table - game.ground(place));
}

void erect(Game& game, const Patch& patch, Ref<StructureDef> kind, Place place, Millimetres base) {
    const Id<Structure> id = place_structure(game, kind, Owner::of(patch.side), place, base, patch.facing).id;
    for (const Index<Tag> tag : patch.tags) give_tag(game.world, tag, id);
}

/// Builds what is drawn from the ground up, and each span once there is something for it to rest on.
Status raise_structures(Game& game, const Setup& setup) {
    // For each tile with any left to build, how many of its list are up.
    std::vector<std::pair<TilePos, std::size_t>> waiting;
    const auto patch = [&](TilePos tile) -> const Patch& { return setup.legend[setup.drawing[tile]]; };
    for (const TilePos tile : game.world.bounds()) {
        if (!patch(tile).structures.empty()) waiting.emplace_back(tile, 0);
    }
    for (bool progress = true; progress;) {
        progress = false;
        for (auto& [tile, built] : waiting) {
            const Ref<StructureDef> kind = patch(tile).structures[built];
            const auto base = terrain::base_for(game, game.rules[kind], on_top(tile));
            if (!base || game.piece(on_top(tile), game.rules[kind].slot) != nullptr) continue;
            erect(game, patch(tile), kind, on_top(tile), *base);
            ++built;
            progress = true;
        }
        std::erase_if(waiting, [&](const auto& entry) { return entry.second == patch(entry.first).structures.size(); });
    }
    if (waiting.empty()) return {};
    const auto [tile, built] = waiting.front();
    return fail("the {} at {}, {} has no room or nothing to rest on", game.rules[patch(tile).structures[built]].id,
                tile.x, tile.y);
}

Status furnish_underside(Game& game, const Setup& setup) {
    for (const Place place : PlacesIn(game.world.bounds(), Storey::under)) {
        const Patch& patch = setup.legend[setup.drawing[place]];
        for (const Ref<StructureDef> kind : patch.under) {
            const auto base = terrain::base_for(game, game.rules[kind], place);
            if (!base || game.piece(place, game.rules[kind].slot) != nullptr)
                return fail("the {} under {}, {} has no gallery or deck to stand in, or no room there",
                            game.rules[kind].id, place.x, place.y);
            erect(game, patch, kind, place, *base);
        }
    }
    return {};
}

void pour_fluids(Game& game, const Setup& setup) {
    Land& land = game.world.land;
    for (const Place place : PlacesIn(land.bounds())) {
        const Patch& patch = setup.legend[setup.drawing[place]];
        terrain::thicken_fog(game, place, patch.fog);
        shift_water(game, place, drawn_water(game, patch, place));
        if (patch.gallery) shift_water(game, beneath(place), patch.under_water);
        if (patch.gas > 0_mm) set_gas(game, place, patch.gas);
        if (patch.mud > 0) terrain::set_mud(game, place, patch.mud);
        if (patch.spring > 0_mm)
            land.springs.push_back({place, patch.spring, height_of(land.grade[place]) + kTileSide});
    }
}

}  // namespace

Level drawn_top(const Patch& patch, Level ground) {
    const Level lowest = patch.gallery ? kGalleryLevels + 2 : kLowestDrawn;
    return std::clamp(ground + nearest_level(patch.height), lowest, kHighestDrawn);
}

Land draw_land(const Rules& rules, const Setup& setup) {
    Land land = Land::empty(setup.drawing.width, setup.drawing.height);
    for (const TilePos tile : land.bounds()) {
        const Patch& patch = setup.legend[setup.drawing[tile]];
        const Level ground = setup.heights.cells.empty() ? kSceneGrade : setup.heights[tile];
        land.voxels.set_column(tile, drawn_column(rules, patch, ground));
        draw_surface(land, tile, patch, ground);
    }
    land.datum = setup.heights.cells.empty() ? kSceneGrade : 0;
    land.water_table = setup.water_table;
    land.voxels.compact();
    return land;
}

Status furnish_drawn_map(Game& game, const Setup& setup) {
    GABION_TRY(raise_structures(game, setup));
    GABION_TRY(furnish_underside(game, setup));
    pour_fluids(game, setup);
    return {};
}

void redraw_tile(Game& game, TilePos tile, const Patch& patch, Level ground) {
    const Place place = on_top(tile);
    for (const Slot slot : std::views::reverse(kSlots)) {
        if (const Structure* piece = game.piece(place, slot)) remove_structure(game, piece->id);
    }
    draw_surface(game.world.land, tile, patch, ground);
    replace_column(game, tile, drawn_column(game.rules, patch, ground));
    shift_water(game, place, drawn_water(game, patch, place) - Millimetres{game.world.land.water[place]});
    for (const Ref<StructureDef> kind : patch.structures) {
        const auto base = terrain::base_for(game, game.rules[kind], place);
        if (base && game.piece(place, game.rules[kind].slot) == nullptr)
            place_structure(game, kind, Owner::of(patch.side), place, *base, patch.facing);
    }
    game.pending = {};
}

}  // namespace gabion::scenario
