#include "sim/colony/crops.hpp"

#include "sim/colony/rooms.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/seasons.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

constexpr Tick kGrowthPeriod = kSecond * 10;
constexpr Tick kSpoilagePeriod = kSecond * 20;

bool has_well_near(const Game& game, Place place) {
    constexpr std::int32_t kDeepestReach = 16;
    for (const Place near : PlacesIn(game.near(place, kDeepestReach))) {
        const Structure* well = game.caches.tiles.built[near] > 0 ? game.piece(near, Slot::structure) : nullptr;
        if (well != nullptr && game.rules[well->kind].waters > 0_mm &&
            within(place, near, game.rules[well->kind].waters))
            return true;
    }
    return false;
}

}  // namespace

bool is_watered(const Game& game, const Structure& field) {
    const Millimetres reach = game.tuning().irrigation_reach;
    for (const Place near : PlacesIn(game.near(field.place, reach / kTileSide))) {
        if (game.wading(near) != Wading::dry && within(field.place, near, reach)) return true;
    }
    return has_well_near(game, field.place);
}

Fixed growth_of(const Game& game, const Structure& field) {
    const SeasonDef* season = season_now(game);
    const StructureDef& def = game.rules[field.kind];
    if (season == nullptr) return kOne;
    if (!is_in_season(game, def)) return {};
    const bool likes_soil = !def.soil || game.caches.tiles.soil[field.place] == def.soil;
    const bool is_thirsty = season->dry_growth < kOne && !is_watered(game, field);
    return season->growth * (likes_soil ? kOne : game.tuning().wrong_soil) * (is_thirsty ? season->dry_growth : kOne);
}

void grow_crops(Game& game) {
    if (season_now(game) == nullptr) return;
    game.world.structures.for_each_due(game.world.tick, kGrowthPeriod, [&](Structure& field) {
        const StructureDef& def = game.rules[field.kind];
        if (def.crop.empty() || !field.is_sown()) return;
        if (is_frozen(game) && !is_in_season(game, def))
            field.clear_crop();
        else if (field.ripe_at() > game.world.tick)
            field.sow(field.ripe_at() + kGrowthPeriod * (kOne - growth_of(game, field)));
    });
}

Fixed spoilage_at(const Game& game, Place place) {
    if (game.is_underground(place)) return game.tuning().cellar_spoil;
    return by_season(game, &SeasonDef::spoilage) * (is_sheltered(game, place) ? game.tuning().sheltered_spoil : kOne);
}

void spoil_food(Game& game) {
    if (!game.world.settlement.has_spoilage) return;
    game.world.piles.for_each_due(game.world.tick, kSpoilagePeriod, [&](const Pile& pile) {
        const Tick keeps = game.rules[pile.goods.kind].keeps;
        if (keeps == 0_ticks) return;
        const Fixed lost = share(kSpoilagePeriod, keeps) * spoilage_at(game, pile.place) * pile.goods.count;
        const std::int32_t count = (lost + game.roll(pile.id.index, Purpose::spoilage).fraction()).of(1);
        if (count > 0) add_to_ledger(game, take_goods(game, pile.id, count), -1);
    });
}

}  // namespace gabion::colony
