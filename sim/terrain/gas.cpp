#include "sim/terrain/gas.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::terrain {
namespace {

/// Whether it is a place that has gas of its own, and is not a wall or a curtain.
bool takes_gas(const Game& game, Place place) {
    if (!place.is_under()) return game.caches.tiles.airy[place] != 0;
    const Hollow* gallery = game.caches.tiles.gallery(place);
    return gallery != nullptr && gallery->is_airy;
}

Millimetres gas_level(const Game& game, Place basin) {
    return game.ground(basin) + Millimetres{game.world.land.gas[basin]};
}

/// What the wind carries from one tile to the next: some of the gas that is above the ground on either side.
Millimetres drift(const Game& game, Place from, Place to) {
    if (from.is_under() || to.is_under()) return {};
    const TilePos way = to.tile() - from.tile();
    const Angle wind = game.world.sky.wind;
    const Fixed following =
        (cos(wind) * way.x + sin(wind) * way.y) * share(wind_speed(game.world, game.rules), Speed{1000});
    const Millimetres lee = game.ground(game.world.bounds().clamp(from.tile() - way));
    // A voxel's step is how a gentle slope is stored, and is no shelter.
    const Millimetres lip = std::max({game.ground(from), game.ground(to) - kVoxelHeight, lee - kVoxelHeight});
    return std::max(0_mm, gas_level(game, from) - lip) * (std::max(Fixed{}, following) * game.tuning().gas_drift);
}

void spread_gas(const Game& game, Place from, std::vector<std::pair<Place, Millimetres>>& gains) {
    const Millimetres depth{game.world.land.gas[from]};
    Millimetres left = depth;
    const auto give = [&](Place to) {
        if (!takes_gas(game, to)) return;
        const Millimetres room = game.ceiling(to) - gas_level(game, to);
        const Millimetres fall = std::max(0_mm, gas_level(game, from) - gas_level(game, to));
        const Millimetres flow =
            std::clamp(std::min({fall / 8 + drift(game, from, to), depth / 4, room / 4}), 0_mm, left);
        left -= flow;
        if (flow > 0_mm) gains.emplace_back(to, flow);
    };
    if (takes_gas(game, from)) game.caches.tiles.for_each_beside(from, give);
    const Millimetres decay = std::min(left, 1_mm + left * game.tuning().gas_decay);
    gains.emplace_back(from, left - decay - depth);
}

}  // namespace

void flow_gas(Game& game) {
    const PlaceField<GridMm>& gas = game.world.land.gas;
    if (!gas.is_used()) return;
    std::vector<std::pair<Place, Millimetres>> gains;
    for (const TileRect area : game.caches.unrest.gassy.take()) {
        for (const Place place : PlacesIn(area)) {
            if (gas[place] > 0) spread_gas(game, place, gains);
        }
        gas.under.for_each_in(area, [&](TilePos tile, GridMm /*depth*/) { spread_gas(game, beneath(tile), gains); });
    }
    // Losses come first, so that no place is over its limit on the way.
    std::stable_partition(gains.begin(), gains.end(), [](const auto& gain) { return gain.second < 0_mm; });
    for (const auto& [basin, gain] : gains) set_gas(game, basin, Millimetres{gas[basin]} + gain);
}

void release_gas(Game& game, Place centre, Millimetres radius, Millimetres depth) {
    const auto can_pass = [&](Place /*from*/, Place to) { return takes_gas(game, to) && within(centre, to, radius); };
    for (const Place place : flood(game, game.basin(centre), radius / kTileSide, SIZE_MAX, can_pass)) {
        const Millimetres wanted = depth - depth * share(distance(centre, place), std::max(radius, kTileSide)) / 2;
        const Millimetres room = game.ceiling(place) - game.ground(place);
        set_gas(game, place, std::max(Millimetres{game.world.land.gas[place]}, std::min(wanted, room)));
    }
}

}  // namespace gabion::terrain
