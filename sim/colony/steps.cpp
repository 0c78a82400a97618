#include "sim/colony/steps.hpp"

#include "sim/colony/enclosure.hpp"
#include "sim/colony/hauling.hpp"
#include "sim/colony/servicing.hpp"
#include "sim/colony/sites.hpp"
#include "sim/space/edit.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/nearby.hpp"
#include "sim/terrain/earthworks.hpp"
#include "sim/terrain/roads.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::colony {
namespace {

void use_up(Context& game, Plan& plan) {
    for (const Goods& goods : std::exchange(plan.delivered, {})) space::tally(game, goods, -1);
}

bool is_wanted(const Context& game, Side side, const MaterialDef& material) {
    const std::vector<Ref<ItemDef>>& short_of = game.world.colony(side).short_of;
    return std::any_of(material.yield.begin(), material.yield.end(), [&](const Goods& yield) {
        return std::find(short_of.begin(), short_of.end(), yield.kind) != short_of.end();
    });
}

/// He brings out any loose goods that the wall would bury or shut in.
void clear_site(Context& game, const Unit& worker, const Plan& plan) {
    const Enclosure shut(game, worker, plan.tile, space::kBlocked);
    std::vector<Goods> saved;
    for (const TilePos tile : shut.tiles()) {
        if (tile != plan.tile && store_at(game, plan.side, tile) != nullptr) continue;
        while (const Pile* pile = space::pile_at(game, tile, [](const Pile& /*any*/) { return true; }))
            saved.push_back(space::take_goods(game, pile->id, kLargestPile));
    }
    for (const Goods& goods : saved) space::drop_goods(game, worker.tile(), goods);
}

void strip_or_bury(Context& game, Corpse& corpse) {
    constexpr std::int32_t kFarthestGrave = 6;
    if (!corpse.kit.empty()) {
        for (const Goods& goods : std::exchange(corpse.kit, {})) space::drop_goods(game, corpse.tile, goods);
        return;
    }
    const auto is_spare = [&](TilePos tile) {
        return game.caches.tiles.built[tile] == 0 && game.level(tile) == game.world.land.grade[tile] &&
               space::plan_at(game, tile, [](const Plan& plan) { return !is_chore(plan.work); }) == nullptr;
    };
    // A grave belongs to nobody, so nobody mends it.
    if (const auto plot = space::nearest_tile(game, corpse.tile, kFarthestGrave, is_spare);
        plot && corpse.side != kRaiders)
        space::place_structure(game, game.tuning().grave, kRaiders, *plot, game.top(*plot));
    game.world.corpses.remove(corpse.id);
}

void finish_chore(Context& game, const Unit& worker, Plan& plan, Structure& piece) {
    const StructureDef& def = game.rules[piece.kind];
    use_up(game, plan);
    if (plan.work == Work::repair) {
        piece.health = std::min(def.health, piece.health + std::max(Health{1}, def.health * game.tuning().repair_step));
    } else if (plan.work == Work::stoke) {
        piece.due = std::max(piece.due, game.world.tick) + def.cycle;
    } else if (plan.work == Work::craft) {
        space::make_goods(game, worker.tile(), game.rules[plan.recipe].output);
        plan.piece = {};
    } else if (piece.due == 0_ticks) {
        piece.due = game.world.tick + def.cycle;
    } else {
        for (const Goods& goods : def.crop) space::make_goods(game, worker.tile(), goods);
        piece.due = {};
        plan.piece = {};
    }
}

/// The plan is left as the new vehicle's first service, which finds nothing to do.
void roll_out(Context& game, Plan& plan) {
    if (game.world.vehicles.size() >= kMostVehicles) return;
    const Vehicle& vehicle =
        space::spawn_vehicle(game, game.rules[plan.structure].vehicle, plan.side, plan.tile, angle_of(plan.facing));
    game.announce(plan.side, plan.tile, cat("The ", lowered(game.rules[vehicle.kind].name), " is ready."));
    use_up(game, plan);
    plan.work = Work::service;
    plan.vehicle = vehicle.id;
}

}  // namespace

Tick usual_step_time(const Context& game, const Plan& plan) {
    const Tuning& tuning = game.tuning();
    switch (plan.work) {
        case Work::dig: return terrain::spadeful_time(game, plan.tile);
        case Work::fill: return tuning.shovel_time;
        case Work::build: return game.rules[plan.structure].work;
        case Work::craft: return game.rules[plan.recipe].work;
        case Work::douse: return tuning.douse_time;
        case Work::farm:
        case Work::stoke: return tuning.tend_time;
        case Work::road: return terrain::grading_step_time(game, {plan.tile, plan.level, plan.paves});
        case Work::service: return tuning.service_time;
        case Work::bury: return tuning.bury_time;
        default: break;
    }
    const Structure* piece = plan.work == Work::repair ? game.world.structures.find(plan.piece)
                                                       : removable(game, plan.tile, plan.work, plan.side);
    return piece != nullptr ? game.rules[piece->kind].work : tuning.cut_time;
}

void finish_step(Context& game, const Unit& worker, Plan& plan) {
    switch (plan.work) {
        case Work::dig:
            terrain::dig_spadeful(
                game, plan.tile, worker.tile(), plan.side,
                plan.keep_spoil || is_wanted(game, plan.side, game.rules[game.caches.tiles.soil[plan.tile]]));
            break;
        case Work::fill:
            if (terrain::has_spoil_near(game, plan.tile))
                terrain::gather_spoil(game, plan.tile);
            else
                use_up(game, plan);
            space::add_voxel(game, plan.tile, game.tuning().spoil);
            break;
        case Work::road: terrain::grade_step(game, {plan.tile, plan.level, plan.paves}); break;
        case Work::service:
            carry_out_service(game, plan);
            use_up(game, plan);
            break;
        case Work::build:
            if (game.rules[plan.structure].vehicle) {
                roll_out(game, plan);
            } else if (const auto base = terrain::base_for(game, game.rules[plan.structure], plan.tile)) {
                if (game.rules[plan.structure].blocks) clear_site(game, worker, plan);
                space::place_structure(game, plan.structure, plan.side, plan.tile, *base, plan.facing);
                use_up(game, plan);
            }
            break;
        case Work::cut:
        case Work::take_down:
            if (const Structure* piece = removable(game, plan.tile, plan.work, plan.side))
                terrain::dismantle(game, piece->id);
            else
                space::set_vines(game, plan.tile, 0);
            break;
        case Work::douse:
            game.world.land.fire[plan.tile] = 0;
            game.world.land.grass[plan.tile] = 0;
            break;
        case Work::bury: strip_or_bury(game, game.world.corpses[plan.corpse]); break;
        default: finish_chore(game, worker, plan, game.world.structures[plan.piece]);
    }
    plan.progress = {};
}

}  // namespace gabion::colony
