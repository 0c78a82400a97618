#include "sim/colony/trade.hpp"

#include "sim/game/research.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {

std::int32_t asking_price(const Game& game, const Goods& goods) { return game.rules[goods.kind].price * goods.count; }

std::int32_t selling_price(const Game& game, const Goods& goods) {
    return std::min(kOne, game.tuning().selling * by_research(game, kFirstSide, Boon::prices))
        .of(asking_price(game, goods));
}

std::int32_t ransom_for(const Game& game, const Unit& prisoner) {
    return std::min(kLargestPile, game.rules[prisoner.kind].cost * game.tuning().ransom_per_point);
}

std::int32_t wares_left(const Caravan& caravan, Ref<ItemDef> item) {
    for (const Goods& goods : caravan.wares) {
        if (goods.kind == item) return goods.count;
    }
    return 0;
}

}  // namespace gabion::colony
