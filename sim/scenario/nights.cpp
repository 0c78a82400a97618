#include "sim/scenario/nights.hpp"

#include "sim/ai/bands.hpp"
#include "sim/game/sky.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::scenario {
namespace {

/// How long a wave is taken to need to reach the colony.
constexpr Tick kApproachTime = kSecond * 60;
/// Sets the roll for an endless night's direction apart from those for the offers.
constexpr std::uint32_t kDirectionRoll = 8;

void withdraw_raiders(Game& game) {
    for (Unit& unit : game.world.units) {
        if (unit.side == kRaiders && !unit.downed) ai::quit_field(unit);
    }
    for (std::uint8_t& dread : game.world.land.dread.cells)
        dread = static_cast<std::uint8_t>(game.tuning().dread_kept.of(dread));
    game.caches.hashes.mark_all(ChunkSet(game.world.bounds()));
}

void make_offers(const Game& game, Side side, Colony& colony) {
    colony.offers.clear();
    for (std::uint32_t bounty = 0; bounty < kNamesOf<Bounty>.size(); ++bounty) {
        if (static_cast<Bounty>(bounty) == Bounty::relief && !is_shattered(game, side)) continue;
        std::vector<Ref<OfferDef>> choices;
        for (const OfferDef& offer : game.rules.offers.rows) {
            if (offer.bounty == static_cast<Bounty>(bounty)) choices.push_back(game.rules.offers.ref(offer));
        }
        if (!choices.empty())
            colony.offers.push_back(choices[game.roll(0, Purpose::offer, bounty).below(std::ssize(choices))]);
    }
}

void raise_another_night(Game& game) {
    constexpr std::int32_t kLargestWave = 2000;
    Scenario& scenario = game.world.scenario;
    const std::int32_t turn = game.roll(0, Purpose::offer, kDirectionRoll).below(4);
    for (Wave wave : scenario.latest_waves) {
        const Tick after_dusk =
            wave.night > 0 ? std::max(0_ticks, wave.at - nightfall(game.world, game.rules, wave.night)) : Tick{};
        wave.night = scenario.dawns + 1;
        wave.at = nightfall(game.world, game.rules, wave.night) + after_dusk;
        wave.from = static_cast<Edge>((static_cast<std::int32_t>(wave.from) + turn) % 4);
        for (Amount<UnitDef>& raiders : wave.raiders)
            raiders.count =
                std::min(kLargestWave, raiders.count + (game.tuning().endless_growth * raiders.count + kOne / 2).of(1));
        scenario.waves.insert(scenario.waves.begin(), std::move(wave));
    }
}

}  // namespace

bool is_shattered(const Game& game, Side side) {
    return game.world.colony(side).fallen > 0 &&
           game.caches.contacts.strength[side.value] <= game.tuning().shattered_at;
}

std::int64_t score_of(const Game& game, Side side) {
    const Tuning& tuning = game.tuning();
    const Scenario& scenario = game.world.scenario;
    const Colony& colony = game.world.colony(side);
    const std::int64_t points =
        std::int64_t{scenario.dawns} * tuning.night_score + std::int64_t{colony.enemies_killed} * tuning.kill_score +
        std::int64_t{colony.outcome == Outcome::won ? game.caches.headcount[side.value] : 0} * tuning.life_score -
        std::int64_t{colony.fallen} * tuning.life_score;
    const Fixed difficulty = scenario.source.difficulty ? game.rules[scenario.source.difficulty].raiders : kOne;
    return std::max<std::int64_t>(0, (points * difficulty.value + Fixed::kScale / 2) / Fixed::kScale);
}

bool is_wave_on_its_way(const World& world) {
    const std::vector<Wave>& latest = world.scenario.latest_waves;
    return !latest.empty() && world.clock() - latest.back().at < kApproachTime;
}

std::vector<Wave> next_attack(const Scenario& scenario) {
    const auto next = scenario.waves.rbegin();
    if (scenario.waves.empty()) return {};
    return {next, std::find_if(next + 1, scenario.waves.rend(),
                               [&](const Wave& wave) { return wave.night == 0 || wave.night != next->night; })};
}

void advance_nights(Game& game) {
    World& world = game.world;
    Scenario& scenario = world.scenario;
    if (!scenario.has_dawns || !is_due(world.tick, kSecond) || darkness(world, game.rules) > Fixed{}) return;
    if (nights_begun(world, game.rules) <= scenario.dawns) {
        if (scenario.endless && scenario.waves.empty()) raise_another_night(game);
        return;
    }
    scenario.dawns = nights_begun(world, game.rules);
    withdraw_raiders(game);
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        Colony& colony = world.colony(side);
        if (!colony.present) continue;
        make_offers(game, side, colony);
        colony.last_night = std::exchange(colony.tally, {});
        game.tell(side, colony.home, notice::DawnBroke{scenario.dawns});
    }
}

}  // namespace gabion::scenario
