#include "sim/commands/nights.hpp"

#include "sim/ai/places.hpp"
#include "sim/space/goods.hpp"
#include "sim/space/sky.hpp"

namespace gabion::commands {
namespace {

/// Time enough to get to the trench.
constexpr Tick kNotice = kSecond * 15;

bool is_night_unfinished(const Context& game) {
    return game.world.scenario.victory == Victory::beacon &&
           space::nights_begun(game.world, game.rules) > game.world.scenario.dawns;
}

}  // namespace

Status check_kind(const Context& game, Side side, const order::Choose& choose) {
    const std::vector<Ref<OfferDef>>& offers = game.world.colony(side).offers;
    return std::find(offers.begin(), offers.end(), choose.offer) != offers.end() ? Status()
                                                                                 : fail("That is not on offer.");
}

void apply_kind(Context& game, Side side, const order::Choose& choose) {
    Colony& colony = game.world.colony(side);
    const OfferDef& offer = game.rules[choose.offer];
    colony.offers.clear();
    ai::muster(game, offer.recruits, side, colony.home);
    for (const Goods& goods : offer.goods) space::make_goods(game, colony.home, goods);
    game.announce(side, colony.home, offer.name + ": delivered.");
}

Status check_kind(const Context& game, Side /*side*/, const order::CallNight& /*call*/) {
    const World& world = game.world;
    if (is_night_unfinished(game)) {
        bool beaten = !world.scenario.latest_waves.empty() &&
                      world.scenario.latest_waves.back().night > world.scenario.dawns &&
                      (world.scenario.waves.empty() || world.scenario.waves.back().night > world.scenario.dawns + 1);
        for (const Unit& unit : world.units) beaten = beaten && (unit.side != kRaiders || !unit.able());
        return beaten && space::darkness(world, game.rules) > Fixed{} ? Status() : fail("This night is not over yet.");
    }
    if (world.scenario.waves.empty()) return fail("No attack is expected.");
    return world.scenario.waves.back().at - world.clock() <= kNotice ? fail("They are nearly here already.") : Status();
}

void apply_kind(Context& game, Side /*side*/, const order::CallNight& /*call*/) {
    Scenario& scenario = game.world.scenario;
    if (!is_night_unfinished(game)) {
        scenario.skipped += scenario.waves.back().at - kNotice - game.world.clock();
        return;
    }
    for (Tick left = game.tuning().day_length; left > 0_ticks && space::darkness(game.world, game.rules) > Fixed{};
         left -= kSecond)
        scenario.skipped += kSecond;
}

Status check_kind(const Context& game, Side side, const order::PlayOn& /*play_on*/) {
    const bool won = game.world.scenario.victory == Victory::beacon && game.world.colony(side).outcome == Outcome::won;
    return won ? Status() : fail("Only a game of nights that has been won can be played on.");
}

void apply_kind(Context& game, Side side, const order::PlayOn& /*play_on*/) {
    game.world.scenario.endless = true;
    game.world.colony(side).outcome = Outcome::running;
}

}  // namespace gabion::commands
