#include "sim/colony/sites.hpp"

#include "sim/colony/enclosure.hpp"
#include "sim/colony/plans.hpp"
#include "sim/game/nearby.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/terrain/support.hpp"
#include "sim/terrain/water.hpp"

namespace gabion::colony {

namespace {

/// Whether somebody is there who will not step aside for the worker.
bool is_held(const Game& game, const Unit& worker, Place place) {
    return unit_at(game, place, [&](const Unit& other) {
               return other.id != worker.id && !other.moving() && !other.downed && (other.drafted || other.job);
           }) != nullptr;
}

/// Whether the place is too deep in water to work in, or would be once the digging let the water through.
bool is_flooded(const Game& game, const Plan& plan, Place stand) {
    if (game.wading(stand) >= Wading::waist) return true;
    if (plan.work != WorkKind::dig) return false;
    const Millimetres floor = std::max(game.surface(stand), game.top(plan.place) - kVoxelHeight);
    const Millimetres at_lip = terrain::flood_depth(game, plan.place, floor);
    return at_lip > 0_mm && at_lip + floor - game.surface(stand) >= game.tuning().waist_deep;
}

/// Whether the worker has a way to the site or to a place beside it. Every idle worker asks this of every plan that
/// waits, so it comes before the costlier tests.
bool can_get_near(const Game& game, const Unit& worker, Place site) {
    const RouteMap& routes = game.routes(worker);
    const auto own = routes.label(worker.place());
    const auto has_way_to = [&](TilePos tile) {
        if (!game.on_map(tile)) return false;
        const auto places = game.caches.tiles.places_of(tile);
        return std::any_of(places.begin(), places.end(), [&](Place place) { return routes.label(place) == own; });
    };
    return has_way_to(site) ||
           std::any_of(kSides.begin(), kSides.end(), [&](TilePos side) { return has_way_to(site + side); });
}

/// A worker who is in a fit place stays there.
std::optional<Place> choose_stand(const Game& game, const Plan& plan, const Unit& worker, const Enclosure& shut) {
    std::optional<Place> best;
    std::tuple<bool, bool, bool, bool, std::int32_t> best_rank;
    const bool is_at_work = worker.job.plan == plan.id && plan.progress > 0_ticks;
    const auto consider = [&](Place place) {
        if (!can_work_from(game, worker, place, plan.place) || shut.holds(place) ||
            sight::is_hazardous(game, worker.side, place))
            return;
        if (is_flooded(game, plan, place)) return;
        const auto builds = [](const Plan& other) { return other.work == WorkKind::build; };
        const bool in_the_way = place != plan.place && plan_at(game, place, builds) != nullptr;
        const std::tuple rank{is_held(game, worker, place), !is_at_work || place != worker.place(), in_the_way,
                              place != plan.place, tiles_squared(place, worker.place())};
        if (!best || rank < best_rank) std::tie(best, best_rank) = std::pair{place, rank};
    };
    if (work_type(plan.work).is_worked_from_inside(game, plan, game.rules[game.rules[worker.kind].gait]))
        consider(plan.place);
    for (const Place place : stands_beside(game, plan)) consider(place);
    return best;
}

Aftermath aftermath_of(const Game& game, const Plan& plan, const StepOutlook& outlook) {
    Aftermath after{{{plan.place, outlook.footing}},
                    terrain::would_fall(game, {plan.place, outlook.lowers_ground, outlook.removes})};
    for (const Id<Structure> id : after.gone) {
        const Structure& piece = game.world.structures[id];
        if (game.rules[piece.kind].slot != Slot::floor) continue;
        Aftermath::Change& change = piece.place == plan.place ? after.changes.front() : after.changes.emplace_back();
        change = {piece.place, narrow(game.ground(piece.place))};
    }
    return after;
}

/// Whether the step would bring down something that is waiting to be taken down properly.
bool wastes_salvage(const Game& game, const Plan& plan, const Aftermath& after) {
    return std::any_of(after.gone.begin(), after.gone.end(), [&](Id<Structure> id) {
        const Plan* other = find_plan(game, plan.side, WorkKind::take_down, game.world.structures[id].place);
        return other != nullptr && other->place != plan.place && !other->parked;
    });
}

}  // namespace

const Structure* removable(const Game& game, const Plan& plan) {
    const Structure* highest = nullptr;
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(plan.place, slot);
        if (piece == nullptr || game.rules[piece->kind].plant != (plan.work == WorkKind::cut)) continue;
        const bool is_anothers = piece->owner != kNobody && piece->owner.colony() != plan.side;
        if (is_anothers || game.rules[piece->kind].vital) continue;
        if (highest == nullptr || piece->base >= highest->base) highest = piece;
    }
    return highest;
}

boost::container::static_vector<Place, 8> stands_beside(const Game& game, const Plan& plan) {
    boost::container::static_vector<Place, 8> stands;
    const Place site = plan.place;
    const Millimetres floor = game.caches.tiles.has(site) ? game.ground(site) : height_of(plan.level);
    for (const TilePos side : kSides) {
        if (!game.on_map(site + side)) continue;
        for (const Place stand : game.caches.tiles.places_of(site + side)) {
            const bool is_level = abs(game.surface(stand) - floor) <= kTunnelReach;
            if (site.is_under() || stand.is_under() ? is_level : is_within_work_reach(game, stand, site))
                stands.push_back(stand);
        }
    }
    return stands;
}

Site survey(const Game& game, const Plan& plan, const Unit& worker) {
    if (!can_get_near(game, worker, plan.place)) return {Stall::unreachable};
    if (!choose_stand(game, plan, worker, {})) {
        const auto stands = stands_beside(game, plan);
        const auto is_cut_off_by_water = [&](Place stand) {
            return can_work_from(game, worker, stand, plan.place) && is_flooded(game, plan, stand);
        };
        return {std::any_of(stands.begin(), stands.end(), is_cut_off_by_water) ? Stall::would_flood
                                                                               : Stall::unreachable};
    }
    const WorkType& type = work_type(plan.work);
    if (const Stall first = type.prerequisite(game, plan); first != Stall::none) return {first};
    const StepOutlook outlook = type.outlook(game, plan, worker);
    if (outlook.stall != Stall::none) return {outlook.stall};

    const Aftermath after = aftermath_of(game, plan, outlook);
    const Enclosure shut(game, worker, after);
    const auto stand = choose_stand(game, plan, worker, shut);
    if (!stand || wastes_salvage(game, plan, after) || shut.strands_work(game, worker, plan))
        return {Stall::would_trap};
    if (std::vector<Id<Unit>> captives = shut.captives(game, worker); !captives.empty()) {
        if (shut.holds(worker.place())) captives.push_back(worker.id);
        return {Stall::would_trap, *stand, std::move(captives)};
    }
    return {is_held(game, worker, *stand) ? Stall::occupied : Stall::none, *stand};
}

}  // namespace gabion::colony
