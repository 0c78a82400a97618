#include "sim/terrain/earthworks.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/debris.hpp"

namespace gabion::terrain {
namespace {

constexpr std::int32_t kShovelReach = 4;

/// The floor of the tile's cut, as dug or as planned; nothing if it has neither.
std::optional<Millimetres> cut_floor(const Game& game, TilePos tile) {
    const Plan* plan = plan_at(game, on_top(tile), [](const Plan& each) { return each.work == WorkKind::dig; });
    if (plan != nullptr) return std::min(height_of(plan->level), game.top(tile));
    return (game.world.land.marks[tile] & kDug) != 0 ? std::optional(game.top(tile)) : std::nullopt;
}

bool is_bare(const Game& game, TilePos tile) {
    return std::all_of(kSlots.begin(), kSlots.end(),
                       [&](Slot slot) { return game.piece(on_top(tile), slot) == nullptr; });
}

/// The deepest floor of any cut on or around the tile.
std::optional<Millimetres> lowest_cut_near(const Game& game, TilePos tile) {
    std::optional<Millimetres> lowest;
    for (const TilePos near : game.near(tile, 1)) {
        if (const auto floor = cut_floor(game, near)) lowest = std::min(lowest.value_or(*floor), *floor);
    }
    return lowest;
}

/// Packs a voxel of spoil onto the lowest bank of the cut that has room for it.
bool raise_parapet(Game& game, TilePos tile) {
    std::optional<TilePos> lowest;
    for (const TilePos side : kSides) {
        const TilePos bank = tile + side;
        if (!game.on_map(bank) || !is_bare(game, bank) || cut_floor(game, bank)) continue;
        const Millimetres floor = lowest_cut_near(game, bank).value_or(game.top(tile));
        if (game.ground(bank) + kVoxelHeight > floor + game.tuning().parapet) continue;
        if (!lowest || game.ground(bank) < game.ground(*lowest)) lowest = bank;
    }
    return lowest && add_voxel(game, *lowest, game.tuning().spoil);
}

/// Whether that much more debris would stay on the tile.
bool would_rest(const Game& game, TilePos tile, Millimetres depth) {
    return std::all_of(kSides.begin(), kSides.end(), [&](TilePos side) {
        return !game.on_map(tile + side) ||
               game.ground(tile) + depth - game.ground(tile + side) <= game.tuning().repose;
    });
}

/// Scatters spoil thinly, away from any cut and only where it will not slide back. False if there is nowhere near.
bool spread_spoil(Game& game, TilePos tile, Millimetres depth) {
    constexpr std::size_t kEnoughRoom = 12;
    constexpr std::int32_t kFarthestThrow = 12;
    constexpr Millimetres kHandful = 50_mm;
    std::vector<TilePos> room;
    for (std::int32_t ring = 2; ring <= kFarthestThrow && room.size() < kEnoughRoom; ++ring) {
        for_each_on_ring(tile, ring, [&](TilePos each) {
            if (game.on_map(each) && !cut_floor(game, each) && would_rest(game, each, kHandful) &&
                is_bare(game, each) && !lowest_cut_near(game, each))
                room.push_back(each);
        });
    }
    if (kHandful * static_cast<std::int32_t>(room.size()) < depth) return false;
    const Grid<GridMm>& debris = game.world.land.debris;
    for (; depth > 0_mm; depth -= kHandful) {
        const auto thinnest =
            std::min_element(room.begin(), room.end(), [&](TilePos a, TilePos b) { return debris[a] < debris[b]; });
        heap_debris(game, *thinnest, std::min(depth, kHandful));
        room.erase(thinnest);
    }
    return true;
}

std::optional<TilePos> parapet_near(const Game& game, TilePos tile) {
    return nearest_place(game, on_top(tile), 2, [&](TilePos each) {
        return game.level(each) > game.world.land.grade[each] && is_bare(game, each);
    });
}

}  // namespace

Tick spadeful_time(const Game& game, TilePos tile) {
    return game.world.land.debris[tile] > 0 ? game.tuning().shovel_time
                                            : game.rules[game.caches.tiles.soil[tile]].dig_time;
}

void dig_spadeful(Game& game, TilePos tile, TilePos bank, Side digger, bool keep_spoil) {
    const auto bag = [&](const MaterialDef& stuff) {
        for (const Goods& goods : stuff.yield) make_goods(game, on_top(bank), goods);
    };
    if (game.world.land.debris[tile] > 0) {
        // With nowhere to throw it, it is bagged, to the nearest whole voxel.
        const Millimetres depth = -shift_debris(game, tile, -kVoxelHeight);
        if (!spread_spoil(game, tile, depth) && depth * 2 >= kVoxelHeight) bag(game.rules[game.tuning().spoil]);
        return;
    }
    const Voxel dug = remove_voxel(game, tile, kDug);
    if (!dug) return;
    const MaterialDef& material = game.rules[dug];
    game.events.emplace_back(event::Spadeful{game.on_surface(on_top(tile)), dug});
    if (!material.remark.empty() || !material.wakes.empty()) game.pending.finds.push_back({dug, tile, digger});
    if (keep_spoil || !material.loose || (!raise_parapet(game, tile) && !spread_spoil(game, tile, kVoxelHeight)))
        bag(material);
}

bool level_spadeful(Game& game, TilePos a, TilePos b) {
    const auto [low, high] = game.surface(on_top(a)) < game.surface(on_top(b)) ? std::pair(a, b) : std::pair(b, a);
    if (game.world.land.debris[high] >= kVoxelHeight.value)
        shift_debris(game, high, -kVoxelHeight);
    else if (game.piece(on_top(high), Slot::floor) != nullptr || !remove_voxel(game, high, kCratered))
        return false;
    game.events.emplace_back(event::Spadeful{game.on_surface(on_top(high)), game.tuning().spoil});
    if (!add_voxel(game, low, game.tuning().spoil)) heap_debris(game, low, kVoxelHeight);
    return true;
}

bool has_spoil_near(const Game& game, TilePos tile) {
    Millimetres debris;
    for (const TilePos near : game.near(tile, kShovelReach)) debris += Millimetres{game.world.land.debris[near]};
    return debris >= kVoxelHeight || parapet_near(game, tile);
}

void gather_spoil(Game& game, TilePos tile) {
    if (const auto parapet = parapet_near(game, tile); parapet && game.world.land.debris[tile] < kVoxelHeight.value) {
        remove_voxel(game, *parapet, 0);
        return;
    }
    Millimetres wanted = kVoxelHeight;
    for (std::int32_t ring = 0; ring <= kShovelReach; ++ring) {
        for_each_on_ring(tile, ring, [&](TilePos near) {
            if (game.on_map(near)) wanted += shift_debris(game, near, -wanted);
        });
    }
}

}  // namespace gabion::terrain
