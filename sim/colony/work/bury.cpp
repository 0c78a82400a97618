// Seeing to the dead: one step takes their kit, and the next buries them.
#include "sim/colony/plans.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {

namespace {

void strip_or_bury(Game& game, Corpse& corpse) {
    constexpr std::int32_t kFarthestGrave = 6;
    if (!corpse.kit.empty()) {
        for (const Goods& goods : std::exchange(corpse.kit, {})) drop_goods(game, corpse.place, goods);
        return;
    }
    const auto is_spare = [&](Place tile) {
        return game.caches.tiles.built[tile] == 0 && game.level(tile) == game.world.land.grade[tile] &&
               plan_at(game, tile, [](const Plan& plan) { return !is_chore(plan.work); }) == nullptr;
    };
    // A grave belongs to nobody, so nobody mends it.
    if (const auto plot = nearest_place(game, on_top(corpse.place), kFarthestGrave, is_spare);
        plot && corpse.side != kRaiders)
        place_structure(game, game.tuning().grave, kNobody, *plot, game.top(*plot));
    game.world.corpses.remove(corpse.id);
}

class BuryWork final : public WorkType {
public:
    [[nodiscard]] WorkCategory category(const Game& /*game*/, const Plan& /*plan*/) const override {
        return WorkCategory::haul;
    }

    [[nodiscard]] bool is_finished(const Game& game, const Plan& plan) const override {
        return !game.world.corpses.holds(plan.corpse);
    }

    [[nodiscard]] Tick step_time(const Game& game, const Plan& /*plan*/) const override {
        return game.tuning().bury_time;
    }

    void finish_step(Game& game, const Unit& /*worker*/, Plan& plan) const override {
        strip_or_bury(game, game.world.corpses[plan.corpse]);
    }
};

}  // namespace

const WorkType& bury_work() {
    static const BuryWork kType;
    return kType;
}

}  // namespace gabion::colony
