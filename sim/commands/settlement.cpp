#include "sim/commands/settlement.hpp"

#include "sim/colony/job_choice.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/colony/trade.hpp"
#include "sim/game/chronicle.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/neighbours.hpp"
#include "sim/game/research.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::commands {
namespace {

template <class Change>
void for_each_life(Game& game, const Squad& squad, Change change) {
    for (const Id<Unit> id : squad) {
        if (Life* life = game.world.settlement.life_of(id)) change(*life);
    }
}

/// What the colony hands over, and what it gets.
std::pair<Goods, Goods> exchange_of(const Game& game, const order::Trade& trade) {
    const Goods goods{trade.item, trade.count};
    const Ref<ItemDef> money = game.tuning().money;
    if (trade.sell) return {goods, {money, colony::selling_price(game, goods)}};
    return {{money, colony::asking_price(game, goods)}, goods};
}

}  // namespace

Verdict check_feature(const Game& game, Side side, Feature feature) {
    return side == kFirstSide && game.world.settlement.has(feature) ? Verdict() : refuse(RefusalCause::feature_off);
}

Verdict check_kind(const Game& game, Side side, const order::Study& study) {
    GABION_TRY(check_feature(game, side, Feature::research));
    if (is_researched(game.world, study.project)) return refuse(RefusalCause::already_known, study.project);
    const Ref<ResearchDef> rival = ruled_out_by(game, study.project);
    return rival ? refuse(RefusalCause::fork_taken, rival) : Verdict();
}

void apply_kind(Game& game, Side /*side*/, const order::Study& study) {
    game.world.settlement.research.goal = study.project;
}

Verdict check_kind(const Game& game, Side side, const order::Schedule& schedule) {
    GABION_TRY(check_feature(game, side, Feature::lives));
    const bool is_in_day = std::max(schedule.first_hour, schedule.last_hour) < kHoursInDay;
    return is_in_day ? Verdict() : refuse_over(RefusalCause::bad_hour, kHoursInDay - 1);
}

void apply_kind(Game& game, Side /*side*/, const order::Schedule& schedule) {
    const std::size_t span = (kHoursInDay + schedule.last_hour - schedule.first_hour) % kHoursInDay;
    for_each_life(game, schedule.units, [&](Life& life) {
        for (std::size_t hour = 0; hour <= span; ++hour)
            life.schedule[(schedule.first_hour + hour) % kHoursInDay] = schedule.routine;
    });
}

Verdict check_kind(const Game& game, Side side, const order::Allow& /*allow*/) {
    return check_feature(game, side, Feature::lives);
}

void apply_kind(Game& game, Side /*side*/, const order::Allow& allow) {
    const TileRect area = TileRect::spanning(allow.from, allow.to);
    for_each_life(game, allow.units, [&](Life& life) {
        life.is_confined = area.area() < game.world.bounds().area();
        life.low = area.low;
        life.high = area.high;
        Unit& unit = game.world.units[life.unit];
        if (unit.drafted || unit.vehicle || !unit.able() || (life.allows(unit.place()) && !unit.moving())) return;
        colony::stop_work(game, unit);
        if (const Place inside = on_top(area.clamp(unit.place())); game.routes(unit).connects(unit.place(), inside))
            unit.head_for(inside);
    });
}

Verdict check_kind(const Game& game, Side side, const order::Temper& /*temper*/) {
    return check_feature(game, side, Feature::director);
}

void apply_kind(Game& game, Side /*side*/, const order::Temper& temper) {
    game.world.settlement.director.temperament = temper.temperament;
}

Verdict check_kind(const Game& game, Side side, const order::Trade& trade) {
    constexpr std::int32_t kLargestDeal = 1000;
    const Caravan& caravan = game.world.settlement.caravan;
    if (side != kFirstSide || !caravan.has_arrived) return refuse(RefusalCause::no_caravan);
    if (trade.count < 1 || trade.count > kLargestDeal) return refuse_over(RefusalCause::bad_deal, kLargestDeal);
    const auto [given, got] = exchange_of(game, trade);
    if (!game.tuning().money || given.kind == got.kind || given.count == 0 || got.count == 0 ||
        got.count > kLargestPile)
        return refuse(RefusalCause::not_for_sale, trade.item);
    if (const std::int32_t left = colony::wares_left(caravan, got.kind); left < got.count)
        return refuse({.cause = RefusalCause::sold_out, .subject = got.kind, .limit = left});
    return colony::check_can_pay(game, side, {&given, 1});
}

void apply_kind(Game& game, Side side, const order::Trade& trade) {
    Caravan& caravan = game.world.settlement.caravan;
    const auto [given, got] = exchange_of(game, trade);
    colony::pay(game, side, {&given, 1});
    make_goods(game, game.world.colony(side).home, got);
    if (colony::wares_left(caravan, given.kind) == 0) caravan.wares.push_back({given.kind, 0});
    for (Goods& goods : caravan.wares) {
        if (goods.kind == given.kind) goods.count = std::min(kLargestPile, goods.count + given.count);
        if (goods.kind == got.kind) goods.count -= got.count;
    }
    std::erase_if(caravan.wares, [](const Goods& goods) { return goods.count == 0; });
    const std::int32_t rate = game.tuning().trade_per_goodwill;
    const std::int32_t before = caravan.turnover;
    caravan.turnover = std::min(kLargestPile, before + (trade.sell ? got : given).count);
    change_goodwill(game, caravan.faction, caravan.turnover / rate - before / rate);
}

Verdict check_kind(const Game& game, Side side, const order::Release& release) {
    const Unit* prisoner = game.world.units.find(release.unit);
    if (side != kFirstSide || prisoner == nullptr || game.world.settlement.captive(release.unit) == nullptr)
        return refuse(RefusalCause::not_a_prisoner);
    return prisoner->downed ? refuse(RefusalCause::prisoner_down) : Verdict();
}

void apply_kind(Game& game, Side side, const order::Release& release) {
    const Unit& prisoner = game.world.units[release.unit];
    std::erase_if(game.world.settlement.captives, [&](const Captive& each) { return each.unit == release.unit; });
    change_goodwill(game, prisoner.faction, game.tuning().mercy_goodwill / (release.ransom ? 4 : 1));
    if (release.ransom && game.tuning().money)
        make_goods(game, game.world.colony(side).home, {game.tuning().money, colony::ransom_for(game, prisoner)});
    chronicle(game, prisoner.place(),
              {.what = release.ransom ? Happening::ransom : Happening::release,
               .who = prisoner.identity(),
               .faction = prisoner.faction});
}

}  // namespace gabion::commands
