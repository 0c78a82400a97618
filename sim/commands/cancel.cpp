#include "sim/commands/cancel.hpp"

#include "sim/colony/plans.hpp"
#include "sim/game/nearby.hpp"
#include "sim/terrain/roads.hpp"

namespace gabion::commands {

namespace {

const Plan* ordered_plan_at(const Game& game, Side side, Place place) {
    return plan_at(game, place, [&](const Plan& plan) { return plan.side == side && !is_chore(plan.work); });
}

class CancelRules final : public colony::AreaOrder<order::Cancel> {
public:
    [[nodiscard]] std::optional<TileRefusal> check_tile(const Game& game, Side side, const order::Cancel& /*command*/,
                                                        Place place) const override {
        if (ordered_plan_at(game, side, place) == nullptr) return TileRefusal::nothing_to_cancel;
        return std::nullopt;
    }

    void apply_to_tile(Game& game, Side side, const order::Cancel& /*command*/, Place place) const override {
        if (colony::find_plan(game, side, WorkKind::road, place) != nullptr)
            std::erase_if(game.world.roads,
                          [&](const Stretch& stretch) { return terrain::passes_near(game.rules, stretch, place); });
        while (const Plan* plan = ordered_plan_at(game, side, place)) colony::abandon_plan(game, plan->id);
    }
};

}  // namespace

const colony::AreaOrder<order::Cancel>& cancel_rules() {
    static const CancelRules kRules;
    return kRules;
}

}  // namespace gabion::commands
