#include "sim/ai/routing.hpp"

#include "sim/ai/crowd.hpp"
#include "sim/ai/floundering.hpp"
#include "sim/path/wariness.hpp"

namespace gabion::ai {
namespace {

/// A comrade close by who has a long way still to go to about the same place.
const Unit* guide_for(const Game& game, const Unit& unit) {
    constexpr std::int32_t kNear = 12;
    const std::int32_t far = steps_between(unit.place(), unit.walk.goal);
    const Unit* guide = nullptr;
    std::int32_t least = far / 4;
    // A few are cheap to route, and should not come in single file.
    constexpr std::size_t kFewestToShare = 200;
    if (far < 4 * kNear || game.world.units.size() < kFewestToShare) return guide;
    game.caches.units.for_each_in(game.near(unit.place(), kNear), [&](const ChunkIndex::Entry& entry) {
        const Unit& other = game.world.units.slots[entry.slot];
        if (entry.side != unit.side || other.walk.pace != Pace::walking || std::ssize(other.walk.route) < 3 * kNear ||
            game.rules[other.kind].gait != game.rules[unit.kind].gait)
            return;
        if (const std::int32_t gap = steps_between(other.walk.goal, unit.walk.goal); gap < least)
            std::tie(guide, least) = std::pair(&other, gap);
    });
    return guide;
}

/// Finds the unit a way onto the guide's route and off it again, and takes the rest as it is.
std::optional<std::vector<Place>> follow(const Game& game, path::RouteFinder& finder, const Unit& unit,
                                         const Unit& guide, const path::Wariness& wary) {
    const std::vector<Place>& shared = guide.walk.route;
    const path::Traveller walker = path::on_foot(game, unit);
    const auto third = std::ssize(shared) / 3;
    const auto joins =
        shared.end() - 1 - std::min<std::ptrdiff_t>(third, 4 + 2 * steps_between(guide.place(), unit.place()));
    const auto leaves =
        shared.begin() + std::min<std::ptrdiff_t>(third, 4 + 2 * steps_between(guide.walk.goal, unit.walk.goal));
    // The ground may have changed since the guide set out.
    if (std::adjacent_find(leaves, joins + 1, [&](Place a, Place b) { return !walker.map.can_step(a, b); }) !=
        joins + 1)
        return std::nullopt;
    auto route = finder.find(game, walker, *leaves, unit.walk.goal, wary);
    const auto start = route ? finder.find(game, walker, unit.place(), *joins, wary) : std::nullopt;
    if (!start) return std::nullopt;
    route->insert(route->end(), leaves + 1, joins);
    route->insert(route->end(), start->begin(), start->end());
    return route;
}

struct PlannedWalk {
    Walk walk;
    std::int32_t effort = 0;
};

/// In a crowd, whoever is near the enemy will soon stop to fight, and the rest of a long route would be wasted.
bool goes_by_legs(const Game& game, const Unit& unit) {
    return is_crowded(game) && unit.is_ordered_to(UnitOrderKind::attack_move);
}

PlannedWalk plan_walk(const Game& game, path::RouteFinder& finder, const Unit& unit) {
    finder.take_effort();
    const path::Wariness wary = path::wariness_of(game, unit);
    const path::Extent extent = wary.enemy && goes_by_legs(game, unit) ? path::Extent::leg : path::Extent::whole;
    const Unit* guide = wary.is_near_fire || extent == path::Extent::leg ? nullptr : guide_for(game, unit);
    auto route = guide != nullptr ? follow(game, finder, unit, *guide, wary) : std::nullopt;
    if (!route) route = finder.find(game, path::on_foot(game, unit), unit.place(), unit.walk.goal, wary, extent);
    const bool is_on_course = route.has_value();
    if (!route) route = flounder_route(game, unit);
    if (!route) route = std::vector{unit.place()};
    if (route->size() > 1) route->pop_back();
    return {{Pace::walking, is_on_course ? unit.walk.goal : route->front(), std::move(*route)}, finder.take_effort()};
}

/// How many from the head of the queue are served together: as many as the budget is likely to cover. None of them can
/// follow another's new route, so outside a crowd it is one.
std::size_t batch_size(const Game& game, std::span<const std::uint32_t> queue, std::int32_t budget) {
    constexpr std::int32_t kEffortOfAStep = 4;
    std::size_t count = 0;
    while (count < queue.size() && budget > 0 && (count == 0 || is_crowded(game))) {
        const Unit& unit = game.world.units.slots[queue[count++]];
        budget -= kEffortOfAStep * steps_between(unit.place(), unit.walk.goal);
    }
    return count;
}

}  // namespace

void plan_routes(Game& game, std::vector<std::uint32_t> waiting, std::span<path::RouteFinder> finders,
                 Executor& executor) {
    constexpr std::size_t kRoutesToARange = 4;
    std::vector<Unit>& slots = game.world.units.slots;
    // The queue starts somewhere else each tick, so that nobody is always last.
    const auto first = static_cast<std::uint32_t>(game.roll(0, Purpose::queue).below(std::ssize(slots)));
    std::ranges::rotate(waiting, std::ranges::lower_bound(waiting, first));
    std::span<const std::uint32_t> queue = waiting;
    for (std::int32_t budget = game.tuning().route_nodes; !queue.empty() && budget > 0;) {
        std::vector<PlannedWalk> batch(batch_size(game, queue, budget));
        for_each_range(executor, batch.size(), kRoutesToARange, [&](WorkRange range) {
            for (std::size_t i = range.first; i < range.end; ++i)
                batch[i] = plan_walk(game, finders[range.worker], slots[queue[i]]);
        });
        for (PlannedWalk& planned : batch) {
            slots[queue.front()].walk = std::move(planned.walk);
            queue = queue.subspan(1);
            budget = std::max(0, budget - planned.effort);
        }
    }
}

}  // namespace gabion::ai
