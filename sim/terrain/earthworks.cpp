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

/// The ground as it is. A forecast stands in for it with the same two functions.
struct PresentGround {
    const Game& game;

    [[nodiscard]] std::optional<Millimetres> floor(TilePos tile) const { return cut_floor(game, tile); }
    [[nodiscard]] Millimetres height(TilePos tile) const { return game.ground(tile); }
};

struct ForecastGround {
    const Game& game;
    const std::map<TilePos, Level>& cuts;
    std::map<TilePos, Millimetres> banks{};

    [[nodiscard]] std::optional<Millimetres> floor(TilePos tile) const {
        return cuts.contains(tile) ? height_of(cuts.at(tile)) : cut_floor(game, tile);
    }
    [[nodiscard]] Millimetres height(TilePos tile) const {
        return banks.contains(tile) ? banks.at(tile) : game.ground(tile);
    }
};

/// The deepest floor of any cut on or around the tile.
template <class Ground>
std::optional<Millimetres> lowest_cut_near(const Ground& ground, TilePos tile) {
    std::optional<Millimetres> lowest;
    for (const TilePos near : ground.game.near(tile, 1)) {
        if (const auto floor = ground.floor(near)) lowest = std::min(lowest.value_or(*floor), *floor);
    }
    return lowest;
}

/// The lowest bank of the cut that has room for another voxel of spoil.
template <class Ground>
std::optional<TilePos> bank_with_room(const Ground& ground, TilePos tile) {
    const Game& game = ground.game;
    std::optional<TilePos> lowest;
    for (const TilePos side : kSides) {
        const TilePos bank = tile + side;
        if (!game.on_map(bank) || !is_bare(game, bank) || ground.floor(bank)) continue;
        const Millimetres floor = lowest_cut_near(ground, bank).value_or(game.top(tile));
        if (ground.height(bank) + kVoxelHeight > floor + game.tuning().parapet) continue;
        if (!lowest || ground.height(bank) < ground.height(*lowest)) lowest = bank;
    }
    return lowest;
}

bool raise_parapet(Game& game, TilePos tile) {
    const auto bank = bank_with_room(PresentGround{game}, tile);
    return bank && add_voxel(game, *bank, game.tuning().spoil);
}

/// Whether that much more debris would stay on the tile.
bool would_rest(const Game& game, TilePos tile, Millimetres depth) {
    return std::all_of(kSides.begin(), kSides.end(), [&](TilePos side) {
        return !game.on_map(tile + side) ||
               game.ground(tile) + depth - game.ground(tile + side) <= game.tuning().repose;
    });
}

std::optional<TilePos> parapet_near(const Game& game, TilePos tile) {
    return nearest_place(game, on_top(tile), 2, [&](TilePos each) {
        return game.level(each) > game.world.land.grade[each] && is_bare(game, each);
    });
}

/// Takes a voxel's worth from near the tile, and returns how much it got.
Millimetres gather_spoil(Game& game, TilePos tile) {
    if (const auto parapet = parapet_near(game, tile); parapet && game.world.land.debris[tile] < kVoxelHeight.value)
        return remove_voxel(game, *parapet, 0) ? kVoxelHeight : 0_mm;
    Millimetres wanted = kVoxelHeight;
    for (std::int32_t ring = 0; ring <= kShovelReach; ++ring) {
        for_each_on_ring(tile, ring, [&](TilePos near) {
            if (game.on_map(near)) wanted += shift_debris(game, near, -wanted);
        });
    }
    return kVoxelHeight - wanted;
}

}  // namespace

bool spread_spoil(Game& game, TilePos tile, Millimetres depth) {
    constexpr std::size_t kEnoughRoom = 12;
    constexpr std::int32_t kFarthestThrow = 12;
    constexpr Millimetres kHandful = 50_mm;
    std::vector<TilePos> room;
    for (std::int32_t ring = 2; ring <= kFarthestThrow && room.size() < kEnoughRoom; ++ring) {
        for_each_on_ring(tile, ring, [&](TilePos each) {
            if (game.on_map(each) && !cut_floor(game, each) && would_rest(game, each, kHandful) &&
                is_bare(game, each) && !lowest_cut_near(PresentGround{game}, each))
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

void bag_voxel(Game& game, Place place, const MaterialDef& material) {
    account_earth(game, -kVoxelHeight);
    for (const Goods& goods : material.yield) make_goods(game, place, goods);
}

void note_find(Game& game, Voxel material, TilePos tile, Side digger) {
    if (!game.rules[material].remark.empty() || !game.rules[material].wakes.empty())
        game.pending.finds.push_back({material, tile, digger});
}

Tick spadeful_time(const Game& game, TilePos tile) {
    return game.world.land.debris[tile] > 0 ? game.tuning().shovel_time
                                            : game.rules[game.caches.tiles.soil[tile]].dig_time;
}

void dig_spadeful(Game& game, TilePos tile, Place bank, Side digger, bool keep_spoil) {
    if (game.world.land.debris[tile] > 0) {
        // With nowhere to throw it, it is bagged, to the nearest whole voxel.
        const Millimetres depth = -shift_debris(game, tile, -kVoxelHeight);
        if (spread_spoil(game, tile, depth)) return;
        const bool fills_a_bag = depth * 2 >= kVoxelHeight;
        account_earth(game, (fills_a_bag ? kVoxelHeight : 0_mm) - depth);
        if (fills_a_bag) bag_voxel(game, bank, game.rules[game.tuning().spoil]);
        return;
    }
    const Voxel dug = remove_voxel(game, tile, kDug);
    if (!dug) return;
    const MaterialDef& material = game.rules[dug];
    game.events.emplace_back(event::Spadeful{game.on_surface(on_top(tile)), dug});
    note_find(game, dug, tile, digger);
    if (keep_spoil || !material.loose || (!raise_parapet(game, tile) && !spread_spoil(game, tile, kVoxelHeight)))
        bag_voxel(game, bank, material);
}

std::map<TilePos, Millimetres> forecast_parapet(const Game& game, const std::map<TilePos, Level>& cuts) {
    ForecastGround ground{game, cuts};
    Level deepest = 0;
    for (const auto& [tile, floor] : cuts) deepest = std::max(deepest, game.level(tile) - floor);
    for (Level layer = 1; layer <= deepest; ++layer) {
        for (const auto& [tile, floor] : cuts) {
            const Level level = game.level(tile) - layer;
            const Voxel dug = level >= floor ? game.world.land.voxels.column(tile)[level] : Voxel{};
            const auto bank = dug && game.rules[dug].loose ? bank_with_room(ground, tile) : std::nullopt;
            if (bank) ground.banks.insert_or_assign(*bank, ground.height(*bank) + kVoxelHeight);
        }
    }
    return std::move(ground.banks);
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

void fill_spadeful(Game& game, TilePos tile) {
    const Millimetres gathered = has_spoil_near(game, tile) ? gather_spoil(game, tile) : 0_mm;
    account_earth(game, (add_voxel(game, tile, game.tuning().spoil) ? kVoxelHeight : 0_mm) - gathered);
}

}  // namespace gabion::terrain
