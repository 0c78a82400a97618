#include "sim/scenario/nights.hpp"

#include "sim/space/sky.hpp"

namespace gabion::scenario {
namespace {

void withdraw_raiders(Context& game) {
    Colony& raiders = game.world.colony(kRaiders);
    raiders.morale = {};
    // No officer talks them round before they are off the map.
    raiders.last_loss = game.world.tick + kSecond * 90;
    for (Unit& unit : game.world.units) {
        if (unit.side != kRaiders || unit.downed) continue;
        unit.routed = true;
        unit.orders.clear();
    }
    for (std::uint8_t& dread : game.world.land.dread.cells) dread /= 2;
}

void make_offers(const Context& game, Colony& colony) {
    colony.offers.clear();
    for (std::uint32_t bounty = 0; bounty < kNamesOf<Bounty>.size(); ++bounty) {
        std::vector<Ref<OfferDef>> choices;
        for (const OfferDef& offer : game.rules.offers.rows) {
            if (offer.bounty == static_cast<Bounty>(bounty)) choices.push_back(game.rules.offers.ref(offer));
        }
        if (!choices.empty())
            colony.offers.push_back(choices[game.roll(0, Purpose::offer, bounty).below(std::ssize(choices))]);
    }
}

void raise_another_night(Context& game) {
    constexpr std::int32_t kLargestWave = 2000;
    Scenario& scenario = game.world.scenario;
    const std::int32_t turn = game.roll(0, Purpose::offer, 8).below(4);
    for (Wave wave : scenario.latest_waves) {
        const Tick after_dusk =
            wave.night > 0 ? std::max(0_ticks, wave.at - space::nightfall(game.world, game.rules, wave.night)) : Tick{};
        wave.night = scenario.dawns + 1;
        wave.at = space::nightfall(game.world, game.rules, wave.night) + after_dusk;
        wave.from = static_cast<Edge>((static_cast<std::int32_t>(wave.from) + turn) % 4);
        for (Amount<UnitDef>& raiders : wave.raiders)
            raiders.count =
                std::min(kLargestWave, raiders.count + (game.tuning().endless_growth * raiders.count + kOne / 2).of(1));
        scenario.waves.insert(scenario.waves.begin(), std::move(wave));
    }
}

}  // namespace

bool is_wave_on_its_way(const World& world) {
    const std::vector<Wave>& latest = world.scenario.latest_waves;
    return !latest.empty() && world.clock() - latest.back().at < kSecond * 60;
}

std::vector<Wave> next_attack(const Scenario& scenario) {
    const auto next = scenario.waves.rbegin();
    if (scenario.waves.empty()) return {};
    return {next, std::find_if(next + 1, scenario.waves.rend(),
                               [&](const Wave& wave) { return wave.night == 0 || wave.night != next->night; })};
}

void keep_nights(Context& game) {
    World& world = game.world;
    Scenario& scenario = world.scenario;
    if (scenario.victory != Victory::beacon || !is_due(world.tick, kSecond) ||
        space::darkness(world, game.rules) > Fixed{})
        return;
    if (scenario.endless && scenario.waves.empty()) raise_another_night(game);
    if (space::nights_begun(world, game.rules) <= scenario.dawns) return;
    scenario.dawns = space::nights_begun(world, game.rules);
    withdraw_raiders(game);
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        Colony& colony = world.colony(side);
        if (!colony.present) continue;
        make_offers(game, colony);
        game.announce(side, colony.home, cat("Dawn. Night ", scenario.dawns, " is over."));
    }
}

}  // namespace gabion::scenario
