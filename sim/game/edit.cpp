#include "sim/game/edit.hpp"

#include "sim/game/nearby.hpp"

namespace gabion {
namespace {

void mark_routes(Game& game, TilePos tile) {
    for (RouteMap& map : game.caches.routes) map.mark_stale(tile);
    for (std::vector<RouteMap>& maps : game.caches.locked_routes) {
        for (RouteMap& map : maps) map.mark_stale(tile);
    }
    for (std::optional<RouteMap>& map : game.caches.drives) {
        if (map) map->mark_stale(tile);
    }
}

void reshaped(Game& game, TilePos tile) {
    game.caches.tiles.refresh(game.world, game.rules, tile);
    mark_routes(game, tile);
    game.pending.disturbed.push_back(tile);
}

Store crate_store(const Rules& rules, const Structure& crate) {
    Store store{{}, crate.owner.user(), crate.place, crate.place, kTopStore, {}, crate.id};
    for (const ItemDef& item : rules.items.rows) store.refuses.push_back(rules.items.ref(item));
    for (const Goods& goods : rules[crate.kind].stocks) std::erase(store.refuses, goods.kind);
    return store;
}

}  // namespace

Voxel remove_voxel(Game& game, TilePos tile, std::uint8_t mark) {
    if (const Structure* piece = game.piece(on_top(tile), Slot::structure);
        piece != nullptr && game.rules[piece->kind].vital)
        return {};
    Land& land = game.world.land;
    const Level level = game.level(tile);
    VoxelColumn column = land.voxels.column(tile);
    const Voxel removed = std::exchange(column[level - 1], Voxel{});
    if (std::none_of(column.begin(), column.end(), [](Voxel voxel) { return static_cast<bool>(voxel); })) return {};
    land.voxels.set_column(tile, column);
    if (level <= land.grade[tile]) land.marks[tile] |= mark;
    land.grass[tile] = 0;
    reshaped(game, tile);
    return removed;
}

bool add_voxel(Game& game, TilePos tile, Voxel material) {
    Land& land = game.world.land;
    const Level level = game.level(tile);
    if (level == kDepth) return false;
    VoxelColumn column = land.voxels.column(tile);
    column[level] = material;
    land.voxels.set_column(tile, column);
    if (level + 1 >= land.grade[tile]) land.marks[tile] = 0;
    land.grass[tile] = 0;
    reshaped(game, tile);
    return true;
}

Millimetres shift_debris(Game& game, TilePos tile, Millimetres change) {
    GridMm& debris = game.world.land.debris[tile];
    const GridMm before = debris;
    debris = static_cast<GridMm>(std::clamp<std::int32_t>(before + change.value, 0, kDeepestDebris));
    game.caches.tiles.ground[tile] = static_cast<GridMm>(game.caches.tiles.top[tile] + debris);
    if (before >> kDebrisBandBits != debris >> kDebrisBandBits) debris_band_changed(game, tile);
    return {debris - before};
}

void debris_band_changed(Game& game, TilePos tile) {
    game.caches.tiles.refresh_footing(game.world, game.rules, tile);
    mark_routes(game, tile);
}

void set_vines(Game& game, TilePos tile, std::int32_t growth) {
    std::uint8_t& vines = game.world.land.vines[tile];
    const bool came_or_went = (vines > 0) != (growth > 0);
    vines = static_cast<std::uint8_t>(std::clamp<std::int32_t>(growth, 0, kFullGrown));
    if (came_or_went) game.caches.tiles.refresh(game.world, game.rules, tile);
}

const Structure& place_structure(Game& game, Ref<StructureDef> kind, Owner owner, Place place, Millimetres base,
                                 std::uint8_t facing) {
    const StructureDef& def = game.rules[kind];
    GABION_ASSERT(game.piece(place, def.slot) == nullptr);
    Structure fresh{
        .id = {}, .kind = kind, .owner = owner, .place = place, .base = base, .facing = facing, .health = def.health};
    if (!def.fuel.empty()) fresh.fuel_until(game.world.tick + def.cycle * 2);
    const Structure& structure = game.world.structures.add(fresh);
    if (!def.stocks.empty()) game.world.stores.add(crate_store(game.rules, structure));
    Id<Structure>& beacon = game.world.colony(owner.user()).beacon;
    if (def.vital && !game.world.structures.holds(beacon)) beacon = structure.id;
    game.caches.tiles.slots[place][static_cast<std::size_t>(def.slot)] = structure.id.index + 1;
    game.caches.count_structure(game.rules, structure, 1);
    reshaped(game, place);
    return structure;
}

void remove_structure(Game& game, Id<Structure> id) {
    const Structure structure = game.world.structures[id];
    game.world.structures.remove(id);
    game.caches.count_structure(game.rules, structure, -1);
    for (const Store& store : game.world.stores) {
        if (store.crate == id) game.world.stores.remove(store.id);
    }
    game.caches.tiles.slots[structure.place][static_cast<std::size_t>(game.rules[structure.kind].slot)] = 0;
    reshaped(game, structure.place);
}

void move_unit(Game& game, Unit& unit, Position to) {
    const TilePos from = unit.tile();
    unit.at = to;
    if (unit.tile() == from) return;
    game.caches.units.move({unit.id.index, unit.tile(), unit.side}, from);
    game.caches.count_body(unit, from, -1);
    game.caches.count_body(unit, unit.tile(), 1);
}

void remove_unit(Game& game, Id<Unit> id) {
    const TilePos tile = game.world.units[id].tile();
    for (const Goods& goods : belongings(game.rules, game.world.units[id])) add_to_ledger(game, goods, -1);
    --game.caches.headcount[game.world.units[id].side.value];
    game.caches.units.erase(id.index, tile);
    game.caches.count_body(game.world.units[id], tile, -1);
    game.world.units.remove(id);
}

void add_plan(Game& game, const Plan& plan) {
    Plan& added = game.world.plans.add(plan);
    game.caches.plans.insert({added.id.index, added.place, added.side});
    game.caches.plans_at.insert(added.id.index, added.place);
    added.parked = true;
    set_parked(game, added, plan.parked);
}

void set_parked(Game& game, Plan& plan, bool parked) {
    if (std::exchange(plan.parked, parked) == parked) return;
    ChunkIndex& work = game.caches.work[static_cast<std::size_t>(plan.category)];
    if (parked)
        work.erase(plan.id.index, plan.place);
    else
        work.insert({plan.id.index, plan.place, plan.side});
}

void set_category(Game& game, Plan& plan, WorkCategory category) {
    if (plan.category == category) return;
    const bool was_parked = plan.parked;
    set_parked(game, plan, true);
    plan.category = category;
    set_parked(game, plan, was_parked);
}

void remove_plan(Game& game, Id<Plan> id) {
    Plan& plan = game.world.plans[id];
    set_parked(game, plan, true);
    game.caches.plans.erase(id.index, plan.place);
    game.caches.plans_at.erase(id.index, plan.place);
    game.world.plans.remove(id);
}

}  // namespace gabion
