#include "sim/colony/enclosure.hpp"

#include "sim/space/nearby.hpp"

namespace gabion::colony {
namespace {

/// Ground of this size or reach is taken to be the open world.
constexpr std::size_t kOpenGround = 500;
constexpr std::int32_t kOpenReach = 24;

}  // namespace

bool can_work_from(const Context& game, const Unit& worker, TilePos stand, TilePos site) {
    return game.standable(stand) && game.routes(worker).connects(worker.tile(), stand) &&
           abs(game.surface(stand) - game.ground(site)) <= game.tuning().work_reach;
}

Enclosure::Enclosure(const Context& game, const Unit& worker, TilePos tile, GridMm footing) {
    const space::Tiles& tiles = game.caches.tiles;
    const GaitDef& gait = game.rules[game.rules[worker.kind].gait];
    const auto passable = [&](TilePos a, TilePos b, GridMm changed) {
        const GridMm from = a == tile ? changed : tiles.footing[a];
        const GridMm to = b == tile ? changed : tiles.footing[b];
        if (from == space::kBlocked || to == space::kBlocked) return false;
        const Millimetres rise{std::abs(from - to)};
        return rise <= gait.climb || rise <= space::climb_between(game.world, game.rules, tiles, gait, a, b).most;
    };
    std::vector<TilePos> seeds{tile};
    bool loses_a_way = false;
    for (const TilePos side : kSides) {
        if (!game.on_map(tile + side) || !passable(tile, tile + side, tiles.footing[tile])) continue;
        seeds.push_back(tile + side);
        loses_a_way = loses_a_way || !passable(tile, tile + side, footing);
    }
    if (!loses_a_way) return;

    std::vector<std::vector<TilePos>> pockets;
    std::vector<TilePos> seen;
    bool found_open_ground = false;
    for (const TilePos seed : seeds) {
        if (std::find(seen.begin(), seen.end(), seed) != seen.end()) continue;
        std::vector<TilePos> ground = space::flood(game, seed, kOpenReach, kOpenGround,
                                                   [&](TilePos a, TilePos b) { return passable(a, b, footing); });
        seen.insert(seen.end(), ground.begin(), ground.end());
        const bool open = ground.size() >= kOpenGround || std::any_of(ground.begin(), ground.end(), [&](TilePos each) {
                              return steps_between(seed, each) == kOpenReach;
                          });
        found_open_ground = found_open_ground || open;
        if (!open) pockets.push_back(std::move(ground));
    }
    if (!found_open_ground) {
        // The tile itself comes first, so on a tie it is not the one that counts as the outside.
        pockets.erase(std::max_element(pockets.begin(), pockets.end(), [&](const auto& a, const auto& b) {
            return std::pair(a.size(), a[0] != tile) < std::pair(b.size(), b[0] != tile);
        }));
    }
    for (const std::vector<TilePos>& pocket : pockets) lost_.insert(lost_.end(), pocket.begin(), pocket.end());
    std::sort(lost_.begin(), lost_.end());
}

bool Enclosure::traps(const Context& game, const Unit& worker, const Plan& plan) const {
    const auto strands = [&](const Plan& other) {
        if (other.side != plan.side || is_chore(other.work) || other.tile == plan.tile) return false;
        return std::none_of(kSides.begin(), kSides.end(), [&](TilePos side) {
            return !holds(other.tile + side) && can_work_from(game, worker, other.tile + side, other.tile);
        });
    };
    return std::any_of(lost_.begin(), lost_.end(), [&](TilePos tile) {
        if (space::unit_at(game, tile, [&](const Unit& unit) {
                return unit.side == worker.side && unit.id != worker.id;
            }) != nullptr)
            return true;
        return std::any_of(kSides.begin(), kSides.end(), [&](TilePos side) {
            return game.on_map(tile + side) && can_work_from(game, worker, tile, tile + side) &&
                   space::plan_at(game, tile + side, strands) != nullptr;
        });
    });
}

}  // namespace gabion::colony
