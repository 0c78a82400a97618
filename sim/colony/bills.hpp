// What a colony wants made, and which of it comes first.
#pragma once

#include <span>

#include "sim/game/game.hpp"

namespace gabion::colony {

/// The player's, or else the recipe's own standing order.
[[nodiscard]] Bill bill_for(const Game& game, Side side, Ref<RecipeDef> recipe);
Bill& edit_bill(Game& game, Side side, Ref<RecipeDef> recipe);

/// A side's bills, weighed against its stock and against the kit that has been chosen and is not yet to be had.
class Demand {
public:
    Demand(const Game& game, Side side, std::span<const std::int64_t> stock);

    /// How many more of the recipe's output are wanted.
    [[nodiscard]] std::int64_t shortfall(const RecipeDef& recipe) const;
    /// The first of its inputs that there is too little of, if any.
    [[nodiscard]] Ref<ItemDef> lacking_input(const RecipeDef& recipe) const;
    /// Of those that the station has the makings for: the highest priority, and then the farthest from being met.
    [[nodiscard]] Ref<RecipeDef> next_at(Ref<StructureDef> station) const;
    /// Counts a batch that is being made.
    void expect(const RecipeDef& recipe);

private:
    [[nodiscard]] Fixed share_met(const RecipeDef& recipe) const;

    const Game& game_;
    Side side_;
    std::span<const std::int64_t> stock_;
    /// For each item, how many people wait for one; for each recipe, how many are being made.
    std::vector<std::int32_t> awaited_;
    std::vector<std::int32_t> coming_;
};

}  // namespace gabion::colony
