#include "sim/colony/sites.hpp"

#include "sim/colony/enclosure.hpp"
#include "sim/colony/servicing.hpp"
#include "sim/space/nearby.hpp"
#include "sim/terrain/earthworks.hpp"
#include "sim/terrain/roads.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::colony {
namespace {

bool is_chore_done(const Context& game, const Plan& plan) {
    const Structure* piece = game.world.structures.find(plan.piece);
    if (piece == nullptr) return true;
    const StructureDef& def = game.rules[piece->kind];
    if (plan.work == Work::repair) return piece->health >= def.health;
    // Stoked this far ahead, it lasts out a night in which nobody can see to it.
    if (plan.work == Work::stoke) return piece->due - game.world.tick > def.cycle * 3 / 2;
    return plan.work == Work::farm && piece->due > game.world.tick;
}

std::span<const Goods> makings(const Context& game, const Plan& plan) {
    if (plan.work == Work::build) return game.rules[plan.structure].cost;
    if (plan.work == Work::craft) return game.rules[plan.recipe].inputs;
    if (plan.work == Work::fill && !terrain::has_spoil_near(game, plan.tile))
        return game.rules[game.tuning().spoil].yield;
    if (const auto service = plan.work == Work::service ? service_for(game, plan) : std::nullopt;
        service && service->part)
        return game.rules[service->part].cost;
    if (plan.work == Work::stoke && game.world.structures.holds(plan.piece))
        return game.rules[game.world.structures[plan.piece].kind].fuel;
    return {};
}

/// The footing that the tile will have after the plan's next step.
GridMm footing_after(const Context& game, const Plan& plan, Millimetres base) {
    const GridMm now = game.caches.tiles.footing[plan.tile];
    if (now == space::kBlocked) return now;
    if (plan.work == Work::build) {
        const StructureDef& def = game.rules[plan.structure];
        if (def.blocks) return space::kBlocked;
        return def.slot == Slot::floor ? narrow(base + def.height) : now;
    }
    const bool floored = game.piece(plan.tile, Slot::floor) != nullptr;
    return plan.work == Work::dig && !floored ? static_cast<GridMm>(now - kVoxelHeight.value) : now;
}

/// A floor waits for the pillar planned under it, and anything else for the floor planned under that.
bool awaits_footing(const Context& game, const Plan& plan) {
    const auto layer = [&](const Plan& each) {
        const StructureDef& def = game.rules[each.structure];
        if (def.slot == Slot::structure && def.bears) return 0;
        return def.slot == Slot::floor ? 1 : 2;
    };
    return space::plan_at(game, plan.tile, [&](const Plan& other) {
               return other.work == Work::build && layer(other) < layer(plan);
           }) != nullptr;
}

/// Shallow digging is done from inside the cut, which is also the quickest to walk along.
bool can_work_from_inside(const Context& game, const Plan& plan, const GaitDef& gait) {
    if (plan.work == Work::dig)
        return height_of(game.world.land.grade[plan.tile] - plan.level) <= gait.climb - gait.step;
    if (plan.work == Work::build)
        return game.rules[plan.structure].slot == Slot::fitting || game.rules[plan.structure].slot == Slot::roof;
    return plan.work != Work::take_down;
}

std::optional<TilePos> choose_stand(const Context& game, const Plan& plan, const Unit& worker, const Enclosure& shut) {
    std::optional<TilePos> best;
    std::tuple<bool, bool, bool, std::int32_t> best_rank;
    const auto consider = [&](TilePos tile) {
        if (!can_work_from(game, worker, tile, plan.tile) || shut.holds(tile) || game.world.land.fire[tile] > 0) return;
        const bool taken = space::unit_at(game, tile, [&](const Unit& other) {
                               return other.id != worker.id && !other.moving();
                           }) != nullptr;
        const bool in_the_way = tile != plan.tile && space::plan_at(game, tile, [](const Plan& other) {
                                                         return other.work == Work::build;
                                                     }) != nullptr;
        const std::tuple rank{taken, in_the_way, tile != plan.tile, tiles_squared(tile, worker.tile())};
        if (!best || rank < best_rank) std::tie(best, best_rank) = std::pair{tile, rank};
    };
    if (can_work_from_inside(game, plan, game.rules[game.rules[worker.kind].gait])) consider(plan.tile);
    for (const TilePos side : kSides) consider(plan.tile + side);
    return best;
}

}  // namespace

const Structure* removable(const Context& game, TilePos tile, Work work, Side side) {
    const Structure* highest = nullptr;
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(tile, slot);
        if (piece == nullptr || game.rules[piece->kind].plant != (work == Work::cut)) continue;
        if ((piece->side != side && piece->side != kRaiders) || game.rules[piece->kind].vital) continue;
        if (highest == nullptr || piece->base >= highest->base) highest = piece;
    }
    return highest;
}

bool is_finished(const Context& game, const Plan& plan) {
    const Land& land = game.world.land;
    switch (plan.work) {
        case Work::dig:
            return game.level(plan.tile) < plan.level ||
                   (game.level(plan.tile) == plan.level && land.debris[plan.tile] == 0);
        case Work::fill: return !game.sunken(plan.tile);
        case Work::build: return game.piece(plan.tile, game.rules[plan.structure].slot) != nullptr;
        case Work::cut:
            return land.vines[plan.tile] == 0 && removable(game, plan.tile, plan.work, plan.side) == nullptr;
        case Work::take_down: return removable(game, plan.tile, plan.work, plan.side) == nullptr;
        case Work::road: return terrain::is_graded(game, {plan.tile, plan.level, plan.paves});
        case Work::service: return !service_for(game, plan);
        case Work::douse: return land.fire[plan.tile] == 0;
        case Work::bury: return !game.world.corpses.holds(plan.corpse);
        default: return is_chore_done(game, plan);
    }
}

std::vector<Goods> missing_goods(const Context& game, const Plan& plan) {
    std::vector<Goods> missing;
    for (Goods needed : makings(game, plan)) {
        for (const Goods& delivered : plan.delivered)
            needed.count -= delivered.kind == needed.kind ? delivered.count : 0;
        if (needed.count > 0) missing.push_back(needed);
    }
    return missing;
}

Site survey(const Context& game, const Plan& plan, const Unit& worker) {
    if (!choose_stand(game, plan, worker, {})) return {Stall::unreachable, {}};
    Millimetres base;
    if (plan.work == Work::build) {
        const auto moves_earth = [](const Plan& other) { return other.work == Work::dig || other.work == Work::fill; };
        if (space::plan_at(game, plan.tile, moves_earth) != nullptr) return {Stall::awaits_digging, {}};
        const auto footing = terrain::base_for(game, game.rules[plan.structure], plan.tile);
        if (!footing || awaits_footing(game, plan)) return {Stall::unsupported, {}};
        base = *footing;
    }
    const GridMm after = footing_after(game, plan, base);
    const bool displaces = plan.work == Work::build && after != game.caches.tiles.footing[plan.tile];
    const bool parked_on = game.caches.hulls[plan.tile] > 0 && plan.work == Work::build &&
                           (displaces || game.rules[plan.structure].vehicle);
    if (parked_on || (displaces && space::unit_at(game, plan.tile, [&](const Unit& unit) {
                                       return unit.id != worker.id && !unit.moving();
                                   }) != nullptr)) {
        return {Stall::occupied, {}};
    }
    const Enclosure shut(game, worker, plan.tile, after);
    const auto stand = choose_stand(game, plan, worker, shut);
    if (!stand) return {Stall::would_trap, {}};
    return {shut.traps(game, worker, plan) ? Stall::would_trap : Stall::none, *stand, shut.holds(worker.tile())};
}

std::string explain_stall(const Context& game, const Plan& plan) {
    switch (plan.stall) {
        case Stall::none: break;
        case Stall::unreachable: return "nobody can get to it";
        case Stall::lacks_goods: {
            std::string lacks;
            for (const Goods& goods : missing_goods(game, plan))
                lacks +=
                    cat(lacks.empty() ? "it lacks " : " and ", goods.count, ' ', lowered(game.rules[goods.kind].name));
            return lacks;
        }
        case Stall::unsupported: return "it has nothing to rest on yet";
        case Stall::awaits_digging: return "the digging comes first";
        case Stall::occupied: return "somebody is standing there";
        case Stall::would_trap: return "it would cut off a colonist or other work";
    }
    return {};
}

}  // namespace gabion::colony
