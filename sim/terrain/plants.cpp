#include "sim/terrain/plants.hpp"

#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/sweeps.hpp"

namespace gabion::terrain {
namespace {

using PaddedRow = std::array<std::uint8_t, kLargestMap + 2>;

constexpr PaddedRow kCheckers = [] {
    PaddedRow row{};
    for (std::size_t x = 0; x < row.size(); x += 2) row[x] = 0xff;
    return row;
}();

bool hosts_vines(const Game& game, TilePos tile) {
    const Structure* host = game.on_map(tile) ? game.piece(on_top(tile), Slot::structure) : nullptr;
    return host != nullptr && game.rules[host->kind].hosts_vines;
}

void creep_from(Game& game, TilePos tile) {
    for (std::uint32_t way = 0; way < kSides.size(); ++way) {
        const TilePos next = tile + kSides[way];
        if (!game.on_map(next) || game.world.land.vines[next] > 0 || game.world.land.fire[next] > 0) continue;
        if (can_bear_vines(game, next) && game.roll(tile, Purpose::vines, way).under(game.tuning().vine_creep))
            set_vines(game, next, 1);
    }
}

}  // namespace

void grow_grass(Game& game) {
    Land& land = game.world.land;
    const Tuning& tuning = game.tuning();
    const std::int32_t sweep = game.world.tick / tuning.grass_period;
    const PaddedRow bare{};
    std::array<PaddedRow, 2> before{};
    for (std::int32_t y = 0; y < land.grass.height; ++y) {
        std::uint8_t* here = &before[y % 2][1];
        std::copy_n(land.grass.row(y), land.grass.width, here);
        const GrassRow row{&before[1 - y % 2][1],
                           here,
                           y + 1 < land.grass.height ? land.grass.row(y + 1) : bare.data(),
                           game.caches.tiles.fertility.row(y),
                           game.caches.dice.roll_row(game.world.tick, y, Purpose::grass),
                           &kCheckers[(y + sweep) % 2],
                           land.debris.row(y)};
        Sweeps<>::grow_grass(row, land.grass.width, static_cast<std::uint8_t>(tuning.grass_growth),
                             static_cast<std::uint8_t>(tuning.grass_seeds_at), narrow(tuning.grass_buried),
                             land.grass.row(y));
    }
}

void trample(Game& game, TilePos tile) {
    std::uint8_t& grass = game.world.land.grass[tile];
    grass = static_cast<std::uint8_t>(std::max(0, grass - game.tuning().trample));
}

void grow_vines(Game& game) {
    const Grid<std::uint8_t>& vines = game.world.land.vines;
    const Tick period = game.tuning().vine_period;
    for (std::int32_t y = (game.world.tick % period).value; y < vines.height; y += period.value) {
        for (std::int32_t x = 0; x < vines.width; ++x) {
            const std::int32_t growth = vines[{x, y}];
            if (growth == 0) continue;
            set_vines(game, {x, y}, growth + game.tuning().vine_growth);
            if (growth >= kFullGrown / 2) creep_from(game, {x, y});
        }
    }
}

bool can_bear_vines(const Game& game, TilePos tile) {
    return hosts_vines(game, tile) ||
           std::any_of(kSides.begin(), kSides.end(), [&](TilePos side) { return hosts_vines(game, tile + side); });
}

void drop_vines(Game& game, TilePos tile) {
    for (const TilePos near : game.near(tile, 1)) {
        if (near == tile || !can_bear_vines(game, near)) set_vines(game, near, 0);
    }
}

}  // namespace gabion::terrain
