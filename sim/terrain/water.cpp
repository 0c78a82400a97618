#include "sim/terrain/water.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/seasons.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/edge_sweep.hpp"
#include "sim/terrain/pools.hpp"
#include "sim/terrain/seepage.hpp"

namespace gabion::terrain {
namespace {

Millimetres depth_in(const Game& game, Place basin) { return {game.world.land.water[basin]}; }
Millimetres level_of(const Game& game, Place basin) { return bed_of(game, basin) + depth_in(game, basin); }

/// A gallery has up to eight edges, so each carries an eighth at most: of the fall, of the depth and of the room left.
Millimetres flow_between(const Game& game, Place from, Place to) {
    constexpr std::int32_t kMostEdges = 8;
    if (std::min(game.ceiling(from), game.ceiling(to)) <= std::max(bed_of(game, from), bed_of(game, to))) return {};
    const Millimetres fall = level_of(game, from) - level_of(game, to);
    return std::max(0_mm, std::min({fall, depth_in(game, from), game.ceiling(to) - level_of(game, to)})) / kMostEdges;
}

void flow_through_galleries(Game& game, const ChunkSet& chunks) {
    std::vector<std::pair<Place, Millimetres>> gains;
    for (const auto& [tile, hollow] : game.caches.tiles.hollows.entries) {
        if (!hollow.is_gallery || !chunks.has_chunk(chunk_of(tile))) continue;
        const Place here = beneath(tile);
        game.caches.tiles.for_each_beside(here, [&](Place next) {
            // An edge between two galleries is taken once, from the lesser.
            if (next.is_under() && (!game.is_underground(next) || next < here)) return;
            const Millimetres flow = flow_between(game, here, next) - flow_between(game, next, here);
            if (flow != 0_mm) gains.insert(gains.end(), {{here, -flow}, {next, flow}});
        });
    }
    for (const auto& [basin, gain] : gains) move_water(game, basin, gain);
}

void run_springs(Game& game) {
    for (const Spring& spring : game.world.land.springs) {
        const Place place = on_top(spring.tile);
        shift_water(game, place, std::clamp(spring.level - level_of(game, place), 0_mm, spring.flow));
    }
}

/// A pump takes what it can from its own place, and the rest evenly from those beside it.
void run_pumps(Game& game) {
    for (const Structure& pump : game.world.structures) {
        const Millimetres rate = game.rules[pump.kind].pumps;
        if (rate == 0_mm) continue;
        const Millimetres spare = rate + shift_water(game, pump.place, -rate);
        std::vector<Place> wet;
        game.caches.tiles.for_each_beside(pump.place, [&](Place next) {
            if (depth_in(game, game.basin(next)) > 0_mm) wet.push_back(next);
        });
        for (const Place next : wet) shift_water(game, next, -spare / static_cast<std::int32_t>(wet.size()));
    }
}

void drain_off_the_map(Game& game, TileRect area) {
    const TileRect inland = game.world.bounds().inner();
    if (inland.contains(area.low) && inland.contains(area.high)) return;
    for (const Place place : PlacesIn(area)) {
        if (!inland.contains(place))
            shift_water(game, place, std::min(0_mm, game.world.land.water_table - level_of(game, place)));
    }
}

}  // namespace

void advance_water(Game& game) {
    const Land& land = game.world.land;
    const bool is_second = is_due(game.world.tick, kSecond, 11);
    seep(game);
    if (is_second && !is_frozen(game)) run_springs(game);
    if (!land.water.is_used()) return;
    if (is_second) run_pumps(game);
    flow_water(game);

    Unrest& unrest = game.caches.unrest;
    if (!is_second || unrest.unlevelled.empty()) return;
    unrest.unlevelled.add_all(unrest.flowing);
    level_pools(game, unrest.unlevelled.runs());
    unrest.unlevelled.add_all(unrest.flowing);
    for (const TileRect area : unrest.unlevelled.take()) {
        if (land.has_open_edges) drain_off_the_map(game, area);
        update_wading(game, area);
    }
    unrest.seeping.add_all(unrest.flowing);
}

void flow_water(Game& game) {
    Unrest& unrest = game.caches.unrest;
    if (unrest.flowing.empty()) return;
    Grid<GridMm>& water = game.world.land.water.top;
    const Tiles& tiles = game.caches.tiles;
    const auto row = [&](TilePos first) { return WaterRow{&water[first], &tiles.ground[first], &tiles.weir[first]}; };
    const auto flows = [&](TilePos from, TilePos to, std::int32_t count, GridMm* out) {
        Sweeps<>::water_flows(row(from), row(to), count, out);
    };
    const auto move = [&](TilePos first, std::int32_t count, const GridMm* north, const GridMm* south,
                          const GridMm* sideways) {
        Sweeps<>::move_water(north, south, sideways, count, &water[first]);
    };
    ChunkSet swept = std::exchange(unrest.flowing, sweep_edges(unrest.flowing, game.world.bounds(), flows, move));
    swept.add_all(unrest.flowing);
    game.caches.hashes.mark_all(unrest.flowing);
    flow_through_galleries(game, swept);
    swept.add_all(unrest.flowing);
    unrest.unlevelled.add_all(swept);
    unrest.seeping.add_all(swept);
}

void update_wading(Game& game, TileRect area) {
    const Tuning& tuning = game.tuning();
    const std::array<Millimetres, 5> starts{0_mm, tuning.shallow, tuning.waist_deep, tuning.deep, kOpenSky * 2};
    std::array<Millimetres, 4> ends{};
    std::transform(starts.begin(), starts.end() - 1, ends.begin(), [](Millimetres start) { return start * 4 / 5; });
    const auto update = [&](Place place, Millimetres depth) {
        const std::uint8_t before = game.world.land.wading[place];
        std::uint8_t band = before;
        while (depth >= starts[band + 1]) ++band;
        while (depth < ends[band]) --band;
        if (band != before) set_wading(game, place, Wading{band});
    };
    const Grid<GridMm>& water = game.world.land.water.top;
    for (const Place place : PlacesIn(area))
        update(place, game.caches.tiles.built[place] == 0 ? Millimetres{water[place]} : game.water_at(place));
    game.caches.tiles.hollows.for_each_in(
        area, [&](TilePos tile, const Hollow& /*hollow*/) { update(beneath(tile), game.water_at(beneath(tile))); });
}

Millimetres flood_depth(const Game& game, TilePos tile, Millimetres floor, Millimetres ceiling) {
    Millimetres deepest;
    if (!game.world.land.water.is_used()) return deepest;
    for (const TilePos step : {TilePos{}, kSides[0], kSides[1], kSides[2], kSides[3]}) {
        if (!game.on_map(tile + step)) continue;
        for (const Place next : game.caches.tiles.places_of(tile + step)) {
            const Place basin = game.basin(next);
            // A puddle is soon spent.
            if (depth_in(game, basin) >= game.tuning().shallow && bed_of(game, basin) < ceiling &&
                game.ceiling(basin) > floor)
                deepest = std::max(deepest, level_of(game, basin) - floor);
        }
    }
    return deepest;
}

}  // namespace gabion::terrain
