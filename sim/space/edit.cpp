#include "sim/space/edit.hpp"

#include "sim/space/character.hpp"
#include "sim/space/nearby.hpp"

namespace gabion::space {
namespace {

void mark_routes(Context& game, TilePos tile) {
    for (RouteMap& map : game.caches.routes) map.mark_stale(tile);
    for (std::optional<RouteMap>& map : game.caches.drives) {
        if (map) map->mark_stale(tile);
    }
}

void reshaped(Context& game, TilePos tile) {
    game.caches.tiles.refresh(game.world, game.rules, tile);
    mark_routes(game, tile);
    game.agenda.disturbed.push_back(tile);
}

Store crate_store(const Rules& rules, const Structure& crate) {
    Store store{{}, crate.side, crate.tile, crate.tile, kTopStore, {}, crate.id};
    for (const ItemDef& item : rules.items.rows) store.refuses.push_back(rules.items.ref(item));
    for (const Goods& goods : rules[crate.kind].stocks) std::erase(store.refuses, goods.kind);
    return store;
}

Ref<NameDef> unused_name(const Context& game, const Unit& unit) {
    const std::size_t count = game.rules.names.rows.size();
    if (count == 0) return {};
    const auto first =
        static_cast<std::size_t>(game.roll(unit.id.index, Purpose::name).below(std::ssize(game.rules.names.rows)));
    if (game.world.units.size() > count * 8) return Ref<NameDef>::at(first);
    std::vector<bool> taken(count);
    for (const Unit& other : game.world.units) {
        if (other.name) taken[other.name.value] = true;
    }
    std::size_t tried = 0;
    while (tried < count && taken[(first + tried) % count]) ++tried;
    return Ref<NameDef>::at((first + tried) % count);
}

}  // namespace

Voxel remove_voxel(Context& game, TilePos tile, std::uint8_t mark) {
    if (const Structure* piece = game.piece(tile, Slot::structure); piece != nullptr && game.rules[piece->kind].vital)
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

bool add_voxel(Context& game, TilePos tile, Voxel material) {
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

Millimetres shift_debris(Context& game, TilePos tile, Millimetres change) {
    GridMm& debris = game.world.land.debris[tile];
    const GridMm before = debris;
    debris = static_cast<GridMm>(std::clamp<std::int32_t>(before + change.value, 0, kDeepestDebris));
    game.caches.tiles.ground[tile] = static_cast<GridMm>(game.caches.tiles.top[tile] + debris);
    if (before >> kDebrisBandBits != debris >> kDebrisBandBits) debris_band_changed(game, tile);
    return {debris - before};
}

void debris_band_changed(Context& game, TilePos tile) {
    game.caches.tiles.refresh_footing(game.world, game.rules, tile);
    mark_routes(game, tile);
}

void set_vines(Context& game, TilePos tile, std::int32_t growth) {
    std::uint8_t& vines = game.world.land.vines[tile];
    const bool came_or_went = (vines > 0) != (growth > 0);
    vines = static_cast<std::uint8_t>(std::clamp<std::int32_t>(growth, 0, kFullGrown));
    if (came_or_went) game.caches.tiles.refresh(game.world, game.rules, tile);
}

const Structure& place_structure(Context& game, Ref<StructureDef> kind, Side side, TilePos tile, Millimetres base,
                                 std::uint8_t facing) {
    const StructureDef& def = game.rules[kind];
    GABION_ASSERT(game.piece(tile, def.slot) == nullptr);
    const Structure& structure = game.world.structures.add(
        {{}, kind, side, tile, base, facing, def.health, def.fuel.empty() ? Tick{} : game.world.tick + def.cycle * 2});
    if (!def.stocks.empty()) game.world.stores.add(crate_store(game.rules, structure));
    if (def.vital && !game.world.structures.holds(game.world.colony(side).beacon))
        game.world.colony(side).beacon = structure.id;
    game.caches.tiles.slots[tile][static_cast<std::size_t>(def.slot)] = structure.id.index + 1;
    game.caches.shed_light(game.rules, structure, 1);
    reshaped(game, tile);
    return structure;
}

void remove_structure(Context& game, Id<Structure> id) {
    const Structure structure = game.world.structures[id];
    game.world.structures.remove(id);
    game.caches.shed_light(game.rules, structure, -1);
    for (const Store& store : game.world.stores) {
        if (store.crate == id) game.world.stores.remove(store.id);
    }
    game.caches.tiles.slots[structure.tile][static_cast<std::size_t>(game.rules[structure.kind].slot)] = 0;
    reshaped(game, structure.tile);
}

Unit& spawn_unit(Context& game, Ref<UnitDef> kind, Side side, TilePos tile) {
    const UnitDef& def = game.rules[kind];
    Unit& unit = game.world.units.add({});
    unit.kind = kind;
    unit.side = side;
    unit.at = game.on_surface(tile);
    unit.health = def.health;
    if (def.has_name) unit.name = unused_name(game, unit);
    unit.character = roll_character(game, unit);
    unit.hold.moved_at = game.world.tick;
    for (const Goods& goods : def.wears) unit.worn.push_back(goods.kind);
    sort_layers(game.rules, unit);
    for (const auto& [weapon, sets] : def.arms) {
        const bool rationed = side != kRaiders && game.rules[weapon].delivery != Delivery::thrown;
        const std::int32_t rounds =
            (rationed ? game.world.scenario.issue : kOne).of(std::int64_t{game.rules[weapon].rounds} * sets);
        const std::int32_t loaded = std::min(rounds, game.rules[weapon].magazine);
        unit.arms.push_back({weapon, loaded, rounds - loaded});
    }
    for (const Goods& goods : belongings(game.rules, unit)) {
        tally(game, goods, 1);
        unit.kit.push_back(goods.kind);
    }
    unit.priorities = usual_priorities(unit);
    if (def.has_needs)
        unit.needs = {kOne / 5 + game.roll(unit.id.index, Purpose::character, 16).fraction() / 5,
                      kOne * 3 / 10 + game.roll(unit.id.index, Purpose::character, 17).fraction() / 8};
    ++game.caches.headcount[side.value];
    game.caches.units.insert({unit.id.index, tile, side});
    game.caches.count_body(unit, tile, 1);
    return unit;
}

void move_unit(Context& game, Unit& unit, Position to) {
    const TilePos from = unit.tile();
    unit.at = to;
    if (unit.tile() == from) return;
    game.caches.units.move({unit.id.index, unit.tile(), unit.side}, from);
    game.caches.count_body(unit, from, -1);
    game.caches.count_body(unit, unit.tile(), 1);
}

void remove_unit(Context& game, Id<Unit> id) {
    const TilePos tile = game.world.units[id].tile();
    for (const Goods& goods : belongings(game.rules, game.world.units[id])) tally(game, goods, -1);
    --game.caches.headcount[game.world.units[id].side.value];
    game.caches.units.erase(id.index, tile);
    game.caches.count_body(game.world.units[id], tile, -1);
    game.world.units.remove(id);
}

void add_plan(Context& game, const Plan& plan) {
    const Index::Entry entry{game.world.plans.add(plan).id.index, plan.tile, plan.side};
    game.caches.plans.insert(entry);
    game.caches.work[static_cast<std::size_t>(plan.trade)].insert(entry);
}

void set_trade(Context& game, Plan& plan, Trade trade) {
    game.caches.work[static_cast<std::size_t>(std::exchange(plan.trade, trade))].erase(plan.id.index, plan.tile);
    game.caches.work[static_cast<std::size_t>(trade)].insert({plan.id.index, plan.tile, plan.side});
}

void remove_plan(Context& game, Id<Plan> id) {
    game.caches.plans.erase(id.index, game.world.plans[id].tile);
    game.caches.work[static_cast<std::size_t>(game.world.plans[id].trade)].erase(id.index, game.world.plans[id].tile);
    game.world.plans.remove(id);
}

}  // namespace gabion::space
