#include "sim/game/edit.hpp"

#include "sim/game/nearby.hpp"

namespace gabion {
namespace {

void mark_drives(Game& game, TilePos tile) {
    for (std::optional<RouteMap>& map : game.caches.drives) {
        if (map) map->mark_stale(tile);
    }
}

void mark_routes(Game& game, TilePos tile) {
    for (RouteMap& map : game.caches.routes) map.mark_stale(tile);
    for (std::vector<RouteMap>& maps : game.caches.locked_routes) {
        for (RouteMap& map : maps) map.mark_stale(tile);
    }
    mark_drives(game, tile);
}

/// After any change to the height of the ground.
void stir(Game& game, TilePos tile) {
    game.caches.hashes.mark(tile);
    game.caches.unrest.stir_debris({tile, tile});
    game.caches.unrest.stir_water({tile, tile});
}

enum class Underside : std::uint8_t { solid, deck, gallery };

Underside underside_of(const Game& game, TilePos tile) {
    if (!game.caches.tiles.has(beneath(tile))) return Underside::solid;
    return game.is_underground(beneath(tile)) ? Underside::gallery : Underside::deck;
}

/// Moves a structure to the other storey of its tile, or destroys it if its slot there is taken.
void change_storey(Game& game, Id<Structure> id) {
    Structure& piece = game.world.structures[id];
    const Slot slot = game.rules[piece.kind].slot;
    const Place to = other_storey(piece.place);
    if (game.piece(to, slot) != nullptr) return remove_structure(game, id);
    game.caches.count_structure(game.rules, piece, -1);
    game.caches.tiles.set_slot(piece.place, slot, 0);
    piece.place = to;
    game.caches.tiles.set_slot(to, slot, id.index + 1);
    game.caches.count_structure(game.rules, piece, 1);
    game.caches.tiles.refresh(game.world, game.rules, to);
    for (Store& store : game.world.stores) store.storey = store.crate == id ? to.storey : store.storey;
}

/// Moves the units and structures at a place that are lower than `below` to the other storey.
void change_storey(Game& game, Place from, Millimetres below) {
    for (const Slot slot : kSlots) {
        if (const Structure* piece = game.piece(from, slot); piece != nullptr && piece->base < below)
            change_storey(game, piece->id);
    }
    while (const Unit* found =
               unit_at(game, from, [&](const Unit& unit) { return unit.at.z < below && !unit.vehicle; })) {
        Unit& unit = game.world.units[found->id];
        move_unit(game, unit, unit.at, other_storey(from).storey);
        if (unit.moving()) unit.walk = {Pace::awaiting_route, unit.walk.goal, {}};
    }
}

void change_storey_of_goods(Game& game, Place from) {
    const auto shift = [&](Place& place) { place = place == from ? other_storey(from) : place; };
    game.caches.piles.for_each_in(
        {from, from}, [&](const ChunkIndex::Entry& entry) { shift(game.world.piles.slots[entry.slot].place); });
    for (Corpse& corpse : game.world.corpses) shift(corpse.place);
}

/// The place under the tile is gone, so all that was in it is now on top.
void lift_contents(Game& game, TilePos tile) {
    Land& land = game.world.land;
    change_storey(game, beneath(tile), kOpenSky);
    change_storey_of_goods(game, beneath(tile));
    const Millimetres water{land.water[beneath(tile)]};
    move_water(game, beneath(tile), -water);
    move_water(game, on_top(tile), water);
    set_gas(game, on_top(tile), {land.gas[on_top(tile)] + land.gas[beneath(tile)]});
    land.gas.under.erase(tile);
    land.wading.under.erase(tile);
    land.galleries.erase(tile);
}

void reshaped(Game& game, TilePos tile) {
    const Underside before = underside_of(game, tile);
    game.caches.tiles.refresh(game.world, game.rules, tile);
    const Underside after = underside_of(game, tile);
    if (before != after && before != Underside::solid) lift_contents(game, tile);
    if (before != after && after == Underside::deck) change_storey(game, on_top(tile), game.ceiling(beneath(tile)));
    stir(game, tile);
    mark_routes(game, tile);
    game.pending.disturbed.push_back(tile);
}

Store crate_store(const Rules& rules, const Structure& crate) {
    Store store{{}, crate.owner.user(), crate.place, crate.place, kTopStore, {}, crate.id, crate.place.storey};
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

void replace_column(Game& game, TilePos tile, const VoxelColumn& column) {
    game.world.land.voxels.set_column(tile, column);
    reshaped(game, tile);
}

Voxel hollow_out(Game& game, TilePos tile, Level level, Side digger) {
    VoxelColumn column = game.world.land.voxels.column(tile);
    GABION_ASSERT(level > 0 && level + 1 < game.level(tile));
    const Voxel removed = std::exchange(column[level], Voxel{});
    game.world.land.voxels.set_column(tile, column);
    reshaped(game, tile);
    game.world.land.galleries.entry(tile);
    reveal_gallery(game, tile, digger);
    return removed;
}

Millimetres remove_roof(Game& game, TilePos tile) {
    Land& land = game.world.land;
    const Millimetres thickness = game.top(tile) - game.ceiling(beneath(tile));
    VoxelColumn column = land.voxels.column(tile);
    std::fill(column.begin() + game.level(beneath(tile)), column.end(), Voxel{});
    land.voxels.set_column(tile, column);
    land.marks[tile] |= kCratered;
    land.grass[tile] = 0;
    reshaped(game, tile);
    return thickness;
}

bool reveal_gallery(Game& game, TilePos tile, Side side) {
    Gallery* gallery = game.world.land.galleries.find(tile);
    if (gallery == nullptr || gallery->is_known_to(side)) return false;
    for (Side ally; ally <= kLastSide; ++ally.value)
        gallery->known_to |= static_cast<std::uint8_t>(game.world.friendly(side, ally) ? 1U << ally.value : 0U);
    return true;
}

Millimetres shift_debris(Game& game, TilePos tile, Millimetres change) {
    GridMm& debris = game.world.land.debris[tile];
    const GridMm before = debris;
    debris = static_cast<GridMm>(std::clamp<std::int32_t>(before + change.value, 0, kDeepestDebris));
    game.caches.tiles.ground[tile] = static_cast<GridMm>(game.caches.tiles.top[tile] + debris);
    if (debris != before) stir(game, tile);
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
    game.caches.hashes.mark(tile);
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
    game.caches.tiles.set_slot(place, def.slot, structure.id.index + 1);
    game.caches.count_structure(game.rules, structure, 1);
    reshaped(game, place);
    if (def.is_deck && underside_of(game, place) == Underside::deck) change_storey_of_goods(game, place);
    return structure;
}

void remove_structure(Game& game, Id<Structure> id) {
    const Structure structure = game.world.structures[id];
    game.world.structures.remove(id);
    game.caches.count_structure(game.rules, structure, -1);
    for (const Store& store : game.world.stores) {
        if (store.crate == id) game.world.stores.remove(store.id);
    }
    game.caches.tiles.set_slot(structure.place, game.rules[structure.kind].slot, 0);
    reshaped(game, structure.place);
}

void set_sluice(Game& game, Id<Structure> id, bool open) {
    Structure& sluice = game.world.structures[id];
    sluice.is_open = open;
    game.caches.tiles.refresh(game.world, game.rules, sluice.place);
    stir(game, sluice.place);
}

Millimetres shift_water(Game& game, Place place, Millimetres change) {
    const Place basin = game.basin(place);
    const Millimetres depth{game.world.land.water[basin]};
    const Millimetres deepest = std::min(Millimetres{kDeepestWater}, game.ceiling(basin) - game.ground(basin));
    const Millimetres shifted = std::clamp(change, -depth, std::max(0_mm, deepest - depth));
    move_water(game, basin, shifted);
    game.caches.water += shifted.value;
    return shifted;
}

void move_water(Game& game, Place basin, Millimetres change) {
    if (change == 0_mm) return;
    PlaceField<GridMm>& water = game.world.land.water;
    water.set(game.world.bounds(), basin, narrow(Millimetres{water[basin]} + change));
    game.caches.hashes.mark(basin);
    game.caches.unrest.stir_water({basin, basin});
}

void set_gas(Game& game, Place basin, Millimetres depth) {
    game.world.land.gas.set(game.world.bounds(), basin, narrow(std::clamp(depth, 0_mm, {kDeepestGas})));
    game.caches.hashes.mark(basin);
    game.caches.unrest.gassy.add(basin);
}

void set_wading(Game& game, Place place, Wading band) {
    const auto [lower, higher] = std::minmax({game.wading(place), band});
    if (lower == higher) return;
    game.world.land.wading.set(game.world.bounds(), place, static_cast<std::uint8_t>(band));
    game.caches.hashes.mark(place);
    if (higher == Wading::deep)
        mark_routes(game, place);
    else
        mark_drives(game, place);
}

void set_mire(Game& game, TilePos tile, Mire band) {
    if (game.mire(on_top(tile)) == band) return;
    game.world.land.mire.set(game.world.bounds(), on_top(tile), static_cast<std::uint8_t>(band));
    game.caches.hashes.mark(tile);
    mark_drives(game, tile);
}

void set_fire(Game& game, TilePos tile, std::int32_t rounds) {
    game.world.land.fire[tile] = static_cast<std::uint8_t>(rounds);
    game.caches.hashes.mark(tile);
    game.caches.unrest.burning.add(tile);
}

void move_unit(Game& game, Unit& unit, Position to, Storey storey) {
    const Place from = unit.place();
    unit.at = to;
    unit.storey = storey;
    if (unit.place() == from) return;
    game.caches.units.move({unit.id.index, unit.tile(), unit.side}, from);
    game.caches.count_body(unit, from, -1);
    game.caches.count_body(unit, unit.place(), 1);
}

void disarm_into(Game& game, Unit& unit, Side side) {
    for (const Goods& goods : belongings(game.rules, unit)) drop_goods(game, unit.place(), goods);
    unit.arms.clear();
    unit.worn.clear();
    unit.kit.clear();
    unit.carrying = {};
    unit.orders.clear();
    unit.job = {};
    unit.aim = {};
    unit.band = {};
    unit.raiding = unit.routed = unit.has_quit = unit.has_post = false;
    unit.halt();
    --game.caches.headcount[unit.side.value];
    game.caches.units.erase(unit.id.index, unit.place());
    unit.side = side;
    ++game.caches.headcount[side.value];
    game.caches.units.insert({unit.id.index, unit.place(), side});
}

void remove_unit(Game& game, Id<Unit> id) {
    const Place place = game.world.units[id].place();
    for (const Goods& goods : belongings(game.rules, game.world.units[id])) add_to_ledger(game, goods, -1);
    --game.caches.headcount[game.world.units[id].side.value];
    game.caches.units.erase(id.index, place);
    game.caches.count_body(game.world.units[id], place, -1);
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
