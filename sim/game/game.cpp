#include "sim/game/game.hpp"

#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"

namespace gabion {

Caches::Caches(const World& world, const Rules& rules)
    : dice(world.seed),
      tiles(world, rules),
      drives(rules.vehicles.rows.size()),
      units(world.bounds()),
      piles(world.bounds()),
      plans(world.bounds()),
      stock(rules.items.rows.size(), piles),
      work(kWorkCategoryCount, plans),
      ledger(count_items(world, rules)),
      bodies(Grid<std::uint32_t>::filled(tiles.top.width, tiles.top.height)),
      occupants(bodies),
      lamps(Grid<std::uint16_t>::filled(bodies.width, bodies.height)),
      hulls(lamps) {
    for (const Vehicle& vehicle : world.vehicles) {
        if (!drives[vehicle.kind.value]) drives[vehicle.kind.value].emplace(world, rules, tiles, vehicle.kind);
        for (const TilePos tile : hull_tiles(world, rules, vehicle)) ++hulls[tile];
    }
    for (const Structure& piece : world.structures) add_light(rules, piece, 1);
    for (const GaitDef& gait : rules.gaits.rows) routes.emplace_back(world, rules, tiles, rules.gaits.ref(gait));
    for (const Unit& unit : world.units) {
        units.insert({unit.id.index, unit.tile(), unit.side});
        count_body(unit, unit.tile(), 1);
        ++headcount[unit.side.value];
    }
    contacts.gather(world, rules, headcount);
    for (const Pile& pile : world.piles) {
        for (ChunkIndex* index : {&piles, &stock[pile.goods.kind.value]})
            index->insert({pile.id.index, pile.place, {}});
    }
    for (const Plan& plan : world.plans) {
        for (ChunkIndex* index : {&plans, &work[static_cast<std::size_t>(plan.category)]})
            index->insert({plan.id.index, plan.place, plan.side});
    }
}

void Caches::add_light(const Rules& rules, const Structure& lamp, std::int32_t change) {
    const Millimetres reach = rules[lamp.kind].light;
    if (reach == 0_mm) return;
    for (const TilePos tile : TileRect::around(lamp.place, reach / kTileSide).clipped(lamps.bounds())) {
        if (within(lamp.place, tile, reach)) lamps[tile] = static_cast<std::uint16_t>(lamps[tile] + change);
    }
}

void Game::tell(Side concerned, Place place, notice::Any what) {
    events.emplace_back(event::Notice{Owner::of(concerned).colony(), on_surface(place), std::move(what)});
}

void Game::tell_everybody(Place place, notice::Any what) {
    events.emplace_back(event::Notice{std::nullopt, on_surface(place), std::move(what)});
}

void Game::refresh_routes() {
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
    compare("units", &Caches::units);
    compare("piles", &Caches::piles);
    compare("plans", &Caches::plans);
    compare("bodies", &Caches::bodies);
    compare("occupants", &Caches::occupants);
    compare("lamps", &Caches::lamps);
    compare("drives", &Caches::drives);
    compare("hulls", &Caches::hulls);
    compare("contacts", &Caches::contacts);
    compare("stock", &Caches::stock);
    compare("work", &Caches::work);
    compare("ledger", &Caches::ledger);
    compare("headcount", &Caches::headcount);
    return stale;
}

}  // namespace gabion
