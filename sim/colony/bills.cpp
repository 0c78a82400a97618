#include "sim/colony/bills.hpp"

#include "sim/colony/kit.hpp"
#include "sim/game/research.hpp"

namespace gabion::colony {

Bill bill_for(const Game& game, Side side, Ref<RecipeDef> recipe) {
    for (const Bill& bill : game.world.colony(side).bills) {
        if (bill.recipe == recipe) return bill;
    }
    const RecipeDef& def = game.rules[recipe];
    const std::int32_t heads = game.world.settlement.has_lives ? game.caches.headcount[side.value] : 0;
    return {recipe, def.keep + std::min(kLargestPile / 2, def.keep_per_hundred * heads / 100)};
}

Bill& edit_bill(Game& game, Side side, Ref<RecipeDef> recipe) {
    std::vector<Bill>& bills = game.world.colony(side).bills;
    const auto known =
        std::find_if(bills.begin(), bills.end(), [&](const Bill& bill) { return bill.recipe == recipe; });
    return known != bills.end() ? *known : bills.emplace_back(bill_for(game, side, recipe));
}

Demand::Demand(const Game& game, Side side, std::span<const std::int64_t> stock)
    : game_(game), side_(side), stock_(stock), awaited_(stock.size()), coming_(game.rules.recipes.rows.size()) {
    for (const Unit& unit : game.world.units) {
        if (unit.side != side) continue;
        for (const Ref<ItemDef> item : unit.kit)
            awaited_[item.value] += is_equipped_with(game.rules, unit, item) ? 0 : 1;
    }
}

std::int64_t Demand::shortfall(const RecipeDef& recipe) const {
    if (!is_available(game_, recipe.availability)) return 0;
    const Bill bill = bill_for(game_, side_, game_.rules.recipes.ref(recipe));
    const std::size_t item = recipe.output.kind.value;
    const std::int64_t wanted = std::max<std::int64_t>(bill.make, bill.keep + awaited_[item] - stock_[item]);
    return std::max<std::int64_t>(0, wanted - coming_[bill.recipe.value]);
}

Ref<ItemDef> Demand::lacking_input(const RecipeDef& recipe) const {
    for (const Goods& input : recipe.inputs) {
        if (stock_[input.kind.value] < input.count) return input.kind;
    }
    return {};
}

Fixed Demand::share_met(const RecipeDef& recipe) const {
    const Bill bill = bill_for(game_, side_, game_.rules.recipes.ref(recipe));
    if (bill.make > coming_[bill.recipe.value]) return {};
    const Ref<ItemDef> item = recipe.output.kind;
    const std::int64_t wanted = bill.keep + awaited_[item.value];
    const Fixed met = Fixed::ratio(wanted - shortfall(recipe), wanted);
    // Grenades that were thrown are replaced unasked, but not while the pouches are bare.
    const Ref<WeaponDef> weapon = weapon_of(game_.rules, item);
    const bool is_top_up = bill.keep == 0 && weapon && game_.rules[weapon].delivery == Delivery::thrown;
    return is_top_up ? (kOne + met) / 2 : met;
}

Ref<RecipeDef> Demand::next_at(Ref<StructureDef> station) const {
    Ref<RecipeDef> best;
    std::pair<std::uint8_t, Fixed> best_rank;
    for (const RecipeDef& recipe : game_.rules.recipes.rows) {
        if (recipe.station != station || shortfall(recipe) == 0 || lacking_input(recipe)) continue;
        const Ref<RecipeDef> ref = game_.rules.recipes.ref(recipe);
        const std::pair rank(bill_for(game_, side_, ref).priority, share_met(recipe));
        if (!best || rank < best_rank) std::tie(best, best_rank) = std::pair(ref, rank);
    }
    return best;
}

void Demand::expect(const RecipeDef& recipe) { coming_[game_.rules.recipes.ref(recipe).value] += recipe.output.count; }

}  // namespace gabion::colony
