#include "sim/commands/works.hpp"

#include "sim/colony/foreman.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/colony/sites.hpp"
#include "sim/commands/transport.hpp"
#include "sim/space/edit.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/nearby.hpp"

namespace gabion::commands {
namespace {

constexpr std::string_view kPlanned = "That is already planned.";

const Plan* plan_for(const Context& game, Side side, TilePos tile, Work work) {
    return space::plan_at(game, tile, [&](const Plan& plan) { return plan.side == side && plan.work == work; });
}

Plan new_plan(const Context& game, Side side, Work work, TilePos tile) {
    Plan plan;
    plan.author = game.agenda.author;
    plan.side = side;
    plan.work = work;
    plan.tile = tile;
    return plan;
}

/// Digging and filling undo each other, so the later order stands.
void drop_earthwork(Context& game, Side side, TilePos tile) {
    for (const Work work : {Work::dig, Work::fill, Work::road}) {
        if (const Plan* plan = plan_for(game, side, tile, work)) colony::abandon_plan(game, plan->id);
    }
}

Level dig_level(const Context& game, const order::Dig& dig, TilePos tile) {
    Millimetres depth = dig.depth == 0_mm ? game.tuning().trench_depth : dig.depth;
    if (dig.ramp) {
        const TileRect area = TileRect::spanning(dig.from, dig.to);
        const std::int32_t along =
            area.width() >= area.height() ? std::abs(tile.x - dig.from.x) : std::abs(tile.y - dig.from.y);
        const std::int32_t length = std::max(area.width(), area.height());
        depth = depth * (along + 1) / length;
    }
    return std::max(1, game.world.land.grade[tile] - std::max(1, nearest_level(depth)));
}

}  // namespace

Status check_whole(const Context& game, const order::Dig& dig) {
    if (dig.depth != 0_mm && (dig.depth < kVoxelHeight / 2 || dig.depth > game.tuning().deepest_dig)) {
        return fail("A cut is from ", metres_text(kVoxelHeight), " to ", metres_text(game.tuning().deepest_dig),
                    " m deep, not ", metres_text(dig.depth), '.');
    }
    return {};
}

Status check_whole(const Context& game, const order::Build& build) {
    if (!game.rules[build.structure].buildable)
        return fail("A ", lowered(game.rules[build.structure].name), " cannot be built.");
    return build.facing < kAround.size() ? Status() : fail("A facing is from 0 to 7.");
}

std::string_view refusal(const Context& game, Side side, const order::Dig& dig, TilePos tile) {
    if (const Structure* piece = game.piece(tile, Slot::structure); piece != nullptr && game.rules[piece->kind].vital)
        return "That would bring down the beacon.";
    Plan wanted = new_plan(game, side, Work::dig, tile);
    wanted.level = dig_level(game, dig, tile);
    if (colony::is_finished(game, wanted)) return "It is already that deep.";
    const Plan* planned = plan_for(game, side, tile, Work::dig);
    return planned != nullptr && planned->level == wanted.level && planned->keep_spoil == dig.keep_spoil ? kPlanned
                                                                                                         : "";
}

void apply_on(Context& game, Side side, const order::Dig& dig, TilePos tile) {
    drop_earthwork(game, side, tile);
    Plan plan = new_plan(game, side, Work::dig, tile);
    plan.level = dig_level(game, dig, tile);
    plan.keep_spoil = dig.keep_spoil;
    colony::post_plan(game, plan);
}

std::string_view refusal(const Context& game, Side side, const order::Fill& /*fill*/, TilePos tile) {
    if (const auto road = terrain::paving_at(game, tile)) {
        if (terrain::is_graded(game, *road)) return "The road is sound here.";
        return plan_for(game, side, tile, Work::road) != nullptr ? kPlanned : "";
    }
    if (!game.sunken(tile)) return "There is no hole to fill.";
    return plan_for(game, side, tile, Work::fill) != nullptr ? kPlanned : "";
}

void apply_on(Context& game, Side side, const order::Fill& /*fill*/, TilePos tile) {
    if (const auto road = terrain::paving_at(game, tile)) return plan_road(game, side, *road);
    drop_earthwork(game, side, tile);
    colony::post_plan(game, new_plan(game, side, Work::fill, tile));
}

std::string_view refusal(const Context& game, Side /*side*/, const order::Build& build, TilePos tile) {
    const StructureDef& def = game.rules[build.structure];
    if (build.hollow && TileRect::spanning(build.from, build.to).inner().contains(tile))
        return "That is inside the walls.";
    if (def.vehicle && tile != build.to) return "One vehicle is built at a time.";
    if (def.vehicle && space::treading(game, game.rules[def.vehicle]).obstacle(tile) != space::Obstacle::none)
        return "It needs level ground, with room all round.";
    if (game.piece(tile, def.slot) != nullptr) return "Something is already there.";
    const auto same_slot = [&](const Plan& plan) {
        return plan.work == Work::build && game.rules[plan.structure].slot == def.slot;
    };
    if (space::plan_at(game, tile, same_slot) != nullptr) return "Something is already planned there.";
    const auto clashes = [&](const StructureDef& other) {
        return (def.blocks && other.slot == Slot::fitting) || (other.blocks && def.slot == Slot::fitting);
    };
    if (const Structure* fitting = game.piece(tile, Slot::fitting);
        fitting != nullptr && clashes(game.rules[fitting->kind]))
        return "Something is in the way.";
    if (space::plan_at(game, tile, [&](const Plan& plan) {
            return plan.work == Work::build && clashes(game.rules[plan.structure]);
        }) != nullptr)
        return "Something is already planned there.";
    const Structure* standing = game.piece(tile, Slot::structure);
    const bool rests_on_it = standing != nullptr && def.span > 0 && game.rules[standing->kind].bears;
    if (standing != nullptr && def.slot != Slot::roof && !rests_on_it) return "Something is in the way.";
    if (def.needs_soil && game.rules[game.caches.tiles.soil[tile]].fertility < kOne / 2)
        return "Nothing will grow in that ground.";
    if (def.revets && !game.sunken(tile) &&
        space::plan_at(game, tile, [](const Plan& plan) { return plan.work == Work::dig; }) == nullptr) {
        return "That goes in a trench.";
    }
    return "";
}

void apply_on(Context& game, Side side, const order::Build& build, TilePos tile) {
    Plan plan = new_plan(game, side, Work::build, tile);
    plan.structure = build.structure;
    plan.facing = build.facing;
    colony::post_plan(game, plan);
}

std::string_view refusal(const Context& game, Side side, const order::Cut& /*cut*/, TilePos tile) {
    if (colony::is_finished(game, new_plan(game, side, Work::cut, tile))) return "There is nothing to cut.";
    return plan_for(game, side, tile, Work::cut) != nullptr ? kPlanned : "";
}

void apply_on(Context& game, Side side, const order::Cut& /*cut*/, TilePos tile) {
    colony::post_plan(game, new_plan(game, side, Work::cut, tile));
}

std::string_view refusal(const Context& game, Side side, const order::TakeDown& /*take_down*/, TilePos tile) {
    if (colony::is_finished(game, new_plan(game, side, Work::take_down, tile)))
        return "There is nothing of yours to take down.";
    return plan_for(game, side, tile, Work::take_down) != nullptr ? kPlanned : "";
}

void apply_on(Context& game, Side side, const order::TakeDown& /*take_down*/, TilePos tile) {
    colony::post_plan(game, new_plan(game, side, Work::take_down, tile));
}

std::string_view refusal(const Context& game, Side side, const order::Cancel& /*cancel*/, TilePos tile) {
    return space::plan_at(game, tile, [&](const Plan& plan) { return plan.side == side && !is_chore(plan.work); }) ==
                   nullptr
               ? "There is no plan to cancel."
               : "";
}

void apply_on(Context& game, Side side, const order::Cancel& /*cancel*/, TilePos tile) {
    if (plan_for(game, side, tile, Work::road) != nullptr)
        std::erase_if(game.world.roads,
                      [&](const Stretch& stretch) { return terrain::passes_near(game.rules, stretch, tile); });
    while (const Plan* plan =
               space::plan_at(game, tile, [&](const Plan& each) { return each.side == side && !is_chore(each.work); }))
        colony::abandon_plan(game, plan->id);
}

}  // namespace gabion::commands
