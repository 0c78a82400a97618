#include "sim/commands/nights.hpp"

#include "sim/ai/places.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::commands {
namespace {

/// Time enough to get to the trench.
constexpr Tick kNotice = kSecond * 15;

bool is_night_unfinished(const Game& game) {
    return game.world.scenario.has_dawns && nights_begun(game.world, game.rules) > game.world.scenario.dawns;
}

}  // namespace

Verdict check_kind(const Game& game, Side side, const order::Choose& choose) {
    const std::vector<Ref<OfferDef>>& offers = game.world.colony(side).offers;
    if (std::find(offers.begin(), offers.end(), choose.offer) == offers.end())
        return refuse(RefusalCause::not_on_offer);
    return colony::check_can_pay(game, side, game.rules[choose.offer].costs);
}

Verdict check_kind(const Game& game, Side side, const order::Concede& /*concede*/) {
    const bool is_open = game.world.script.can_end && game.world.colony(side).outcome == Outcome::running;
    return is_open ? Verdict() : refuse(RefusalCause::game_over);
}

void apply_kind(Game& game, Side side, const order::Concede& /*concede*/) {
    Colony& colony = game.world.colony(side);
    colony.outcome = Outcome::lost;
    colony.has_conceded = true;
    colony.offers.clear();
}

void apply_kind(Game& game, Side side, const order::Choose& choose) {
    Colony& colony = game.world.colony(side);
    const OfferDef& offer = game.rules[choose.offer];
    colony.offers.clear();
    colony::pay(game, side, offer.costs);
    if (std::vector<Wave>& waves = game.world.scenario.waves; !waves.empty())
        waves.back().raiders.insert(waves.back().raiders.end(), offer.provokes.begin(), offer.provokes.end());
    ai::spawn_group(game, offer.recruits, side, colony.home);
    for (const Goods& goods : offer.goods) make_goods(game, colony.home, goods);
    game.tell(side, colony.home, notice::OfferDelivered{choose.offer});
}

Verdict check_kind(const Game& game, Side /*side*/, const order::CallNight& /*call*/) {
    const World& world = game.world;
    if (is_night_unfinished(game)) {
        bool beaten = !world.scenario.latest_waves.empty() &&
                      world.scenario.latest_waves.back().night > world.scenario.dawns &&
                      (world.scenario.waves.empty() || world.scenario.waves.back().night > world.scenario.dawns + 1);
        for (const Unit& unit : world.units) beaten = beaten && (unit.side != kRaiders || !unit.able());
        return beaten && darkness(world, game.rules) > Fixed{} ? Verdict() : refuse(RefusalCause::night_not_over);
    }
    if (world.scenario.waves.empty()) return refuse(RefusalCause::no_attack_expected);
    return world.scenario.waves.back().at - world.clock() <= kNotice ? refuse(RefusalCause::attack_is_near) : Verdict();
}

void apply_kind(Game& game, Side /*side*/, const order::CallNight& /*call*/) {
    Scenario& scenario = game.world.scenario;
    if (!is_night_unfinished(game)) {
        scenario.skipped += scenario.waves.back().at - kNotice - game.world.clock();
        return;
    }
    for (Tick left = game.tuning().day_length; left > 0_ticks && darkness(game.world, game.rules) > Fixed{};
         left -= kSecond)
        scenario.skipped += kSecond;
}

Verdict check_kind(const Game& game, Side side, const order::PlayOn& /*play_on*/) {
    const bool has_more = game.world.scenario.has_dawns || game.world.settlement.director.temperament;
    const bool won = has_more && game.world.colony(side).outcome == Outcome::won;
    return won ? Verdict() : refuse(RefusalCause::not_won);
}

void apply_kind(Game& game, Side side, const order::PlayOn& /*play_on*/) {
    game.world.scenario.endless = true;
    game.world.colony(side).outcome = Outcome::running;
}

}  // namespace gabion::commands
