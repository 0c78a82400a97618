#include "sim/colony/plans.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"

namespace gabion::colony {

Plan new_plan(const Game& game, Side side, WorkKind work, Place place) {
    Plan plan;
    plan.author = game.pending.author;
    plan.side = side;
    plan.work = work;
    plan.place = place;
    return plan;
}

void post_plan(Game& game, Plan plan) {
    plan.category = work_type(plan.work).category(game, plan);
    add_plan(game, plan);
}

void abandon_plan(Game& game, Id<Plan> id) {
    const Plan plan = game.world.plans[id];
    remove_plan(game, id);
    for (const Goods& goods : plan.delivered) drop_goods(game, plan.place, goods);
}

void abandon_earthwork(Game& game, Side side, Place place) {
    for (const WorkKind work : {WorkKind::dig, WorkKind::fill, WorkKind::road}) {
        if (const Plan* plan = find_plan(game, side, work, place)) abandon_plan(game, plan->id);
    }
}

const Plan* find_plan(const Game& game, Side side, WorkKind work, Place place) {
    return plan_at(game, place, [&](const Plan& plan) { return plan.side == side && plan.work == work; });
}

std::optional<TileRefusal> check_unplanned(const Game& game, Side side, WorkKind work, Place place) {
    if (find_plan(game, side, work, place) != nullptr) return TileRefusal::already_planned;
    return std::nullopt;
}

std::vector<Goods> missing_goods(const Game& game, const Plan& plan) {
    std::vector<Goods> missing;
    for (Goods needed : work_type(plan.work).makings(game, plan)) {
        for (const Goods& delivered : plan.delivered)
            needed.count -= delivered.kind == needed.kind ? delivered.count : 0;
        if (needed.count > 0) missing.push_back(needed);
    }
    return missing;
}

void use_up_makings(Game& game, Plan& plan) {
    for (const Goods& goods : std::exchange(plan.delivered, {})) add_to_ledger(game, goods, -1);
}

}  // namespace gabion::colony
