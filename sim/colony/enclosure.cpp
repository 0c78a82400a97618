#include "sim/colony/enclosure.hpp"

#include "sim/colony/sites.hpp"
#include "sim/core/lists.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

/// Ground of this size or reach is taken to be the open world.
constexpr std::size_t kOpenGround = 500;
constexpr std::int32_t kOpenReach = 24;

/// Where one gait could step, given what has changed.
struct Footings {
    const Game& game;
    const GaitDef& gait;
    const Aftermath& after;

    [[nodiscard]] GridMm at(Place place) const {
        for (const Aftermath::Change& change : after.changes) {
            if (change.place == place) return change.footing;
        }
        return game.caches.tiles.footing[place];
    }

    [[nodiscard]] Millimetres climbable_at(Place place) const {
        Millimetres most;
        for (const Slot slot : {Slot::floor, Slot::fitting}) {
            const Structure* aid = game.piece(place, slot);
            if (aid != nullptr && std::find(after.gone.begin(), after.gone.end(), aid->id) == after.gone.end())
                most = std::max(most, game.rules[aid->kind].climb);
        }
        return gait.climb == gait.step ? 0_mm : most;
    }

    bool operator()(Place a, Place b) const {
        const GridMm from = at(a);
        const GridMm to = at(b);
        if (from == kBlocked || to == kBlocked) return false;
        const Millimetres rise{std::abs(from - to)};
        return rise <= gait.climb || rise <= std::max(climbable_at(a), climbable_at(b));
    }
};

/// The changed places and their neighbours, if any step between them would be lost.
std::vector<Place> parted_places(const Footings& before, const Footings& after) {
    std::vector<Place> seeds;
    bool loses_a_way = false;
    for (const Aftermath::Change& change : after.after.changes) {
        seeds.push_back(change.place);
        before.game.caches.tiles.for_each_beside(change.place, [&](Place next) {
            if (!before(change.place, next)) return;
            seeds.push_back(next);
            loses_a_way = loses_a_way || !after(change.place, next);
        });
    }
    return loses_a_way ? seeds : std::vector<Place>();
}

}  // namespace

bool is_within_work_reach(const Game& game, Place stand, Place site) {
    return site.is_under() || abs(game.surface(stand) - game.ground(site)) <= game.tuning().work_reach;
}

bool can_work_from(const Game& game, const Unit& worker, Place stand, Place site) {
    return game.standable(stand) && game.routes(worker).connects(worker.place(), stand) &&
           is_within_work_reach(game, stand, site);
}

Enclosure::Enclosure(const Game& game, const Unit& worker, const Aftermath& after) {
    const GaitDef& gait = game.rules[game.rules[worker.kind].gait];
    const Aftermath unchanged;
    const Footings footings{game, gait, after};
    for (const Aftermath::Change& change : after.changes) {
        const Millimetres drop{game.caches.tiles.footing[change.place] - change.footing};
        if (change.footing != kBlocked && drop > gait.step) lost_.push_back(change.place);
    }

    std::vector<std::vector<Place>> pockets;
    std::vector<Place> seen;
    bool found_open_ground = false;
    for (const Place seed : parted_places({game, gait, unchanged}, footings)) {
        if (std::find(seen.begin(), seen.end(), seed) != seen.end()) continue;
        std::vector<Place> ground = flood(game, seed, kOpenReach, kOpenGround, footings);
        seen.insert(seen.end(), ground.begin(), ground.end());
        const bool open = ground.size() >= kOpenGround || std::any_of(ground.begin(), ground.end(), [&](Place each) {
                              return steps_between(seed, each) == kOpenReach;
                          });
        found_open_ground = found_open_ground || open;
        if (!open) pockets.push_back(std::move(ground));
    }
    if (!found_open_ground && !pockets.empty()) {
        // The outside is the pocket with the most ground that nobody has dug. On a tie it is not the changed tile's.
        const auto rank = [&](const std::vector<Place>& pocket) {
            const auto undug = std::count_if(pocket.begin(), pocket.end(), [&](Place each) {
                return !game.sunken(each) && footings.at(each) != kBlocked;
            });
            return std::tuple(undug, pocket.size(), pocket.front() != after.changes.front().place);
        };
        pockets.erase(std::max_element(pockets.begin(), pockets.end(),
                                       [&](const auto& a, const auto& b) { return rank(a) < rank(b); }));
    }
    for (const std::vector<Place>& pocket : pockets) lost_.insert(lost_.end(), pocket.begin(), pocket.end());
    sort_unique(lost_);
}

std::vector<Id<Unit>> Enclosure::captives(const Game& game, const Unit& worker) const {
    std::vector<Id<Unit>> found;
    for (const Place place : lost_) {
        unit_at(game, place, [&](const Unit& unit) {
            if (!game.hostile(unit.side, worker.side) && unit.id != worker.id) found.push_back(unit.id);
            return false;
        });
    }
    return found;
}

bool Enclosure::strands_work(const Game& game, const Unit& worker, const Plan& plan) const {
    const auto strands = [&](const Plan& other) {
        if (other.side != plan.side || is_chore(other.work) || other.place == plan.place) return false;
        const auto stands = stands_beside(game, other);
        return std::none_of(stands.begin(), stands.end(), [&](Place stand) {
            return !holds(stand) && can_work_from(game, worker, stand, other.place);
        });
    };
    return std::any_of(lost_.begin(), lost_.end(), [&](Place place) {
        return std::any_of(kSides.begin(), kSides.end(), [&](TilePos side) {
            return game.on_map(place + side) && can_work_from(game, worker, place, place + side) &&
                   plan_at(game, place + side, strands) != nullptr;
        });
    });
}

}  // namespace gabion::colony
