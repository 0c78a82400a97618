#include "sim/space/context.hpp"

#include "sim/space/goods.hpp"
#include "sim/space/hulls.hpp"

namespace gabion {

Caches::Caches(const World& world, const Rules& rules)
    : dice(world.seed),
      tiles(world, rules),
      drives(rules.vehicles.rows.size()),
      units(world.bounds()),
      piles(world.bounds()),
      plans(world.bounds()),
      stock(rules.items.rows.size(), piles),
      work(kTradeCount, plans),
      ledger(space::count_items(world, rules)),
      bodies(Grid<std::uint32_t>::filled(tiles.top.width, tiles.top.height)),
      occupants(bodies),
      lamps(Grid<std::uint16_t>::filled(bodies.width, bodies.height)),
      hulls(lamps) {
    for (const Vehicle& vehicle : world.vehicles) {
        if (!drives[vehicle.kind.value]) drives[vehicle.kind.value].emplace(world, rules, tiles, vehicle.kind);
        for (const TilePos tile : space::hull_tiles(world, rules, vehicle)) ++hulls[tile];
    }
    for (const Structure& piece : world.structures) shed_light(rules, piece, 1);
    for (const GaitDef& gait : rules.gaits.rows) routes.emplace_back(world, rules, tiles, rules.gaits.ref(gait));
    for (const Unit& unit : world.units) {
        units.insert({unit.id.index, unit.tile(), unit.side});
        count_body(unit, unit.tile(), 1);
        ++headcount[unit.side.value];
    }
    contacts.gather(world, rules, headcount);
    for (const Pile& pile : world.piles) {
        for (space::Index* index : {&piles, &stock[pile.goods.kind.value]})
            index->insert({pile.id.index, pile.tile, {}});
    }
    for (const Plan& plan : world.plans) {
        for (space::Index* index : {&plans, &work[static_cast<std::size_t>(plan.trade)]})
            index->insert({plan.id.index, plan.tile, plan.side});
    }
}

void Caches::shed_light(const Rules& rules, const Structure& lamp, std::int32_t change) {
    const Millimetres reach = rules[lamp.kind].light;
    if (reach == 0_mm) return;
    for (const TilePos tile : TileRect::around(lamp.tile, reach / kTileSide).clipped(lamps.bounds())) {
        if (within(lamp.tile, tile, reach)) lamps[tile] = static_cast<std::uint16_t>(lamps[tile] + change);
    }
}

void Context::refresh_routes() {
    for (space::RouteMap& map : caches.routes) map.refresh(world, rules, caches.tiles);
    for (std::optional<space::RouteMap>& map : caches.drives) {
        if (map) map->refresh(world, rules, caches.tiles);
    }
}

std::vector<std::string_view> Context::audit() const {
    const Caches fresh(world, rules);
    std::vector<std::string_view> stale;
    const auto compare = [&](std::string_view name, auto Caches::*cache) {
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
