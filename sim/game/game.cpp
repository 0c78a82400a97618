#include "sim/game/game.hpp"

#include <numeric>

#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"

namespace gabion {

std::int64_t count_earth(const Land& land) {
    const std::vector<GridMm>& debris = land.debris.cells;
    return std::accumulate(debris.begin(), debris.end(), land.voxels.count() * kVoxelHeight.value);
}

std::int64_t count_water(const Land& land) {
    std::int64_t sum = std::accumulate(land.water.top.cells.begin(), land.water.top.cells.end(), std::int64_t{0});
    for (const SparseCell<GridMm>& cell : land.water.under.entries) sum += cell.value;
    return sum;
}

Caches::Caches(const World& world, const Rules& rules)
    : dice(world.seed),
      tiles(world, rules),
      drives(rules.vehicles.rows.size()),
      units(world.bounds()),
      piles(world.bounds()),
      plans(world.bounds()),
      plans_at(world.bounds()),
      stock(rules.items.rows.size(), piles),
      work(kWorkCategoryCount, plans),
      ledger(count_items(world, rules)),
      earth(count_earth(world.land)),
      water(count_water(world.land)),
      bodies(PlaceGrid<std::uint32_t>::filled(world.bounds())),
      units_at(world.bounds()),
      lamps(PlaceGrid<std::uint16_t>::filled(world.bounds())),
      hulls(lamps),
      hashes(world.bounds()),
      unrest(world.bounds()) {
    for (const Vehicle& vehicle : world.vehicles) {
        if (!drives[vehicle.kind.value]) drives[vehicle.kind.value].emplace(world, rules, tiles, vehicle.kind);
        for (const TilePos tile : hull_tiles(world, rules, vehicle)) ++hulls[tile];
    }
    for (const Structure& piece : world.structures) count_structure(rules, piece, 1);
    for (const SmokeSource& flare : world.flares) add_light(on_top(flare.tile), rules[flare.weapon].light, 1);
    fit_locked_routes(world, rules);
    for (const GaitDef& gait : rules.gaits.rows) routes.emplace_back(world, rules, tiles, rules.gaits.ref(gait));
    for (const Unit& unit : world.units) {
        units.insert({unit.id.index, unit.tile(), unit.side});
        count_body(unit, unit.place(), 1);
        ++headcount[unit.side.value];
    }
    contacts.gather(world, rules, headcount, Executor::serial());
    for (const Pile& pile : world.piles) {
        for (ChunkIndex* index : {&piles, &stock[pile.goods.kind.value]})
            index->insert({pile.id.index, pile.place, {}});
    }
    for (const Plan& plan : world.plans) {
        const ChunkIndex::Entry entry{plan.id.index, plan.place, plan.side};
        plans.insert(entry);
        plans_at.insert(plan.id.index, plan.place);
        if (!plan.parked) work[static_cast<std::size_t>(plan.category)].insert(entry);
    }
}

void Caches::count_structure(const Rules& rules, const Structure& piece, std::int32_t change) {
    if (rules[piece.kind].door) doors[piece.owner.user().value] += change;
    if (rules[piece.kind].fires && change > 0) emplacements.insert(piece.id);
    if (rules[piece.kind].fires && change < 0) emplacements.erase(piece.id);
    add_light(piece.place, rules[piece.kind].light, change);
}

void Caches::add_light(Place place, Millimetres reach, std::int32_t change) {
    if (reach == 0_mm) return;
    for (const Place lit : PlacesIn(TileRect::around(place, reach / kTileSide).clipped(lamps.bounds()), place.storey)) {
        if (within(place, lit, reach)) lamps.set(lit, static_cast<std::uint16_t>(lamps[lit] + change));
    }
}

void Caches::fit_locked_routes(const World& world, const Rules& rules) {
    const std::int32_t all_doors = std::accumulate(doors.begin(), doors.end(), 0);
    for (Side side; side <= kLastSide; ++side.value) {
        std::vector<RouteMap>& maps = locked_routes[side.value];
        if (all_doors == doors[side.value] || (side != kRaiders && !world.colony(side).present)) {
            maps.clear();
        } else if (maps.empty()) {
            for (const GaitDef& gait : rules.gaits.rows)
                maps.emplace_back(world, rules, tiles, rules.gaits.ref(gait), side);
        }
    }
}

bool Game::breaks_doors(const Unit& unit) const {
    for (Side owner; owner <= kLastSide; ++owner.value) {
        if (caches.doors[owner.value] > 0 && world.relation(unit.side, owner) == Relation::neutral) return false;
    }
    return unit.able() && (unit.drafted || unit.side == kRaiders);
}

void Game::tell(Side concerned, Place place, notice::Any what) {
    events.emplace_back(event::Notice{Owner::of(concerned).colony(), on_surface(place), std::move(what)});
}

void Game::tell_everybody(Place place, notice::Any what) {
    events.emplace_back(event::Notice{std::nullopt, on_surface(place), std::move(what)});
}

void Game::refresh_routes() {
    caches.fit_locked_routes(world, rules);
    for (std::vector<RouteMap>& maps : caches.locked_routes) {
        for (RouteMap& map : maps) map.refresh(world, rules, caches.tiles);
    }
    for (RouteMap& map : caches.routes) map.refresh(world, rules, caches.tiles);
    for (std::optional<RouteMap>& map : caches.drives) {
        if (map) map->refresh(world, rules, caches.tiles);
    }
}

std::vector<std::string_view> Game::audit() const {
    const Caches fresh(world, rules);
    std::vector<std::string_view> stale;
    const auto compare = [&](std::string_view name, auto Caches::* cache) {
        if (!(caches.*cache == fresh.*cache)) stale.push_back(name);
    };
    compare("dice", &Caches::dice);
    compare("tiles", &Caches::tiles);
    compare("routes", &Caches::routes);
    compare("locked_routes", &Caches::locked_routes);
    compare("doors", &Caches::doors);
    compare("emplacements", &Caches::emplacements);
    compare("plans_at", &Caches::plans_at);
    compare("units", &Caches::units);
    compare("piles", &Caches::piles);
    compare("plans", &Caches::plans);
    compare("bodies", &Caches::bodies);
    compare("units_at", &Caches::units_at);
    compare("lamps", &Caches::lamps);
    compare("drives", &Caches::drives);
    compare("hulls", &Caches::hulls);
    compare("contacts", &Caches::contacts);
    compare("stock", &Caches::stock);
    compare("work", &Caches::work);
    compare("ledger", &Caches::ledger);
    compare("earth", &Caches::earth);
    compare("water", &Caches::water);
    compare("headcount", &Caches::headcount);
    if (ChunkHashes kept = caches.hashes, afresh = fresh.hashes; kept.sum(world.land) != afresh.sum(world.land))
        stale.emplace_back("hashes");
    return stale;
}

}  // namespace gabion
