#include "sim/colony/work/dig.hpp"

#include "sim/colony/plans.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/earthworks.hpp"
#include "sim/terrain/water.hpp"

namespace gabion::colony {

Level dig_level(const Game& game, const order::Dig& dig, TilePos tile) {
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

void plan_dig(Game& game, Side side, TilePos tile, Level level, bool keep_spoil) {
    abandon_earthwork(game, side, on_top(tile));
    Plan plan = new_plan(game, side, WorkKind::dig, on_top(tile));
    plan.level = level;
    plan.keep_spoil = keep_spoil;
    post_plan(game, plan);
}

bool yields_wanted_goods(const Game& game, Side side, const MaterialDef& material) {
    const std::vector<Ref<ItemDef>>& short_of = game.world.colony(side).short_of;
    return std::any_of(material.yield.begin(), material.yield.end(), [&](const Goods& yield) {
        return std::find(short_of.begin(), short_of.end(), yield.kind) != short_of.end();
    });
}

namespace {

class DigWork final : public WorkType, public AreaOrder<order::Dig> {
public:
    [[nodiscard]] WorkCategory category(const Game& game, const Plan& plan) const override {
        return game.rules[game.caches.tiles.soil[plan.place]].loose ? WorkCategory::dig : WorkCategory::mine;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        const Level level = game.level(plan.place);
        return level < plan.level || (level == plan.level && game.world.land.debris[plan.place] == 0);
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& plan) const override {
        return terrain::spadeful_time(game, plan.place);
    }

    void finish_step(Game& game, const Unit& worker, Plan& plan) const override {
        const MaterialDef& soil = game.rules[game.caches.tiles.soil[plan.place]];
        const bool keep_spoil = plan.keep_spoil || yields_wanted_goods(game, plan.side, soil);
        terrain::dig_spadeful(game, plan.place, worker.place(), plan.side, keep_spoil);
    }

    [[nodiscard]] bool is_worked_from_inside(const Game& game, const Plan& plan, const GaitDef& gait) const override {
        if (terrain::flood_depth(game, plan.place, height_of(plan.level)) >= game.tuning().waist_deep) return false;
        // Shallow digging is done from inside the cut, which is also the quickest to walk along.
        return height_of(game.world.land.grade[plan.place] - plan.level) <= gait.climb - gait.step;
    }

    [[nodiscard]] StepOutlook outlook(const Game& game, const Plan& plan, const Unit& /*worker*/) const override {
        return earthwork_outlook(game, plan.place, -1);
    }

    [[nodiscard]] Verdict check_whole(const Game& game, const order::Dig& command) const override {
        const Millimetres deepest = game.tuning().deepest_dig;
        if (command.depth == 0_mm || (command.depth >= kVoxelHeight / 2 && command.depth <= deepest)) return {};
        return refuse({.cause = RefusalCause::bad_depth, .amount = command.depth.value, .limit = deepest.value});
    }

    [[nodiscard]] std::optional<TileRefusal> check_tile(const Game& game, Side side, const order::Dig& command,
                                                        Place place) const override {
        const Structure* piece = game.piece(place, Slot::structure);
        if (piece != nullptr && game.rules[piece->kind].vital) return TileRefusal::holds_up_beacon;
        Plan wanted = new_plan(game, side, WorkKind::dig, place);
        wanted.level = dig_level(game, command, place);
        if (is_finished(game, wanted)) return TileRefusal::deep_enough;
        const Plan* planned = find_plan(game, side, WorkKind::dig, place);
        if (planned != nullptr && planned->level == wanted.level && planned->keep_spoil == command.keep_spoil)
            return TileRefusal::already_planned;
        return std::nullopt;
    }

    void apply_to_tile(Game& game, Side side, const order::Dig& command, Place place) const override {
        plan_dig(game, side, place, dig_level(game, command, place), command.keep_spoil);
    }
};

}  // namespace

const WorkType& dig_work() {
    static const DigWork kType;
    return kType;
}

}  // namespace gabion::colony
