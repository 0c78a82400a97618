#include "sim/colony/enclosure.hpp"

#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

/// Ground of this size or reach is taken to be the open world.
constexpr std::size_t kOpenGround = 500;
constexpr std::int32_t kOpenReach = 24;

}  // namespace

bool can_work_from(const Game& game, const Unit& worker, Place stand, Place site) {
    return game.standable(stand) && game.routes(worker).connects(worker.place(), stand) &&
           abs(game.surface(stand) - game.ground(site)) <= game.tuning().work_reach;
}

Enclosure::Enclosure(const Game& game, const Unit& worker, Place place, GridMm footing) {
    const Tiles& tiles = game.caches.tiles;
    const GaitDef& gait = game.rules[game.rules[worker.kind].gait];
    const auto passable = [&](Place a, Place b, GridMm changed) {
        const GridMm from = a == place ? changed : tiles.footing[a];
        const GridMm to = b == place ? changed : tiles.footing[b];
        if (from == kBlocked || to == kBlocked) return false;
        const Millimetres rise{std::abs(from - to)};
        return rise <= gait.climb || rise <= climb_between(game.world, game.rules, tiles, gait, a, b).most;
    };
    std::vector<Place> seeds{place};
    bool loses_a_way = false;
    for (const TilePos side : kSides) {
        if (!game.on_map(place + side) || !passable(place, place + side, tiles.footing[place])) continue;
        seeds.push_back(place + side);
        loses_a_way = loses_a_way || !passable(place, place + side, footing);
    }
    if (!loses_a_way) return;

    std::vector<std::vector<Place>> pockets;
    std::vector<Place> seen;
    bool found_open_ground = false;
    for (const Place seed : seeds) {
        if (std::find(seen.begin(), seen.end(), seed) != seen.end()) continue;
        std::vector<Place> ground =
            flood(game, seed, kOpenReach, kOpenGround, [&](Place a, Place b) { return passable(a, b, footing); });
        seen.insert(seen.end(), ground.begin(), ground.end());
        const bool open = ground.size() >= kOpenGround || std::any_of(ground.begin(), ground.end(), [&](Place each) {
                              return steps_between(seed, each) == kOpenReach;
                          });
        found_open_ground = found_open_ground || open;
        if (!open) pockets.push_back(std::move(ground));
    }
    if (!found_open_ground) {
        // The tile itself comes first, so on a tie it is not the one that counts as the outside.
        pockets.erase(std::max_element(pockets.begin(), pockets.end(), [&](const auto& a, const auto& b) {
            return std::pair(a.size(), a[0] != place) < std::pair(b.size(), b[0] != place);
        }));
    }
    for (const std::vector<Place>& pocket : pockets) lost_.insert(lost_.end(), pocket.begin(), pocket.end());
    std::sort(lost_.begin(), lost_.end());
}

bool Enclosure::traps(const Game& game, const Unit& worker, const Plan& plan) const {
    const auto strands = [&](const Plan& other) {
        if (other.side != plan.side || is_chore(other.work) || other.place == plan.place) return false;
        return std::none_of(kSides.begin(), kSides.end(), [&](TilePos side) {
            return !holds(other.place + side) && can_work_from(game, worker, other.place + side, other.place);
        });
    };
    return std::any_of(lost_.begin(), lost_.end(), [&](Place place) {
        if (unit_at(game, place, [&](const Unit& unit) { return unit.side == worker.side && unit.id != worker.id; }) !=
            nullptr)
            return true;
        return std::any_of(kSides.begin(), kSides.end(), [&](TilePos side) {
            return game.on_map(place + side) && can_work_from(game, worker, place, place + side) &&
                   plan_at(game, place + side, strands) != nullptr;
        });
    });
}

}  // namespace gabion::colony
