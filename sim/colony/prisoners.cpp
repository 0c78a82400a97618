#include "sim/colony/prisoners.hpp"

#include "sim/colony/medical.hpp"
#include "sim/colony/rooms.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/game/chronicle.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/research.hpp"
#include "sim/people/character.hpp"
#include "sim/people/lives.hpp"
#include "sim/people/spawn.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::colony {
namespace {

bool can_be_taken(const Game& game, const Unit& unit) {
    return unit.side == kRaiders && unit.downed && !unit.is_buried && !unit.vehicle && game.rules[unit.kind].works;
}

void capture(Game& game, const Unit& warden, Unit& raider) {
    // He gives up what his body would have yielded, so that sparing him is neither richer nor poorer.
    drop_goods(game, raider.place(), std::exchange(raider.carrying, {}));
    for (const Goods& goods : belongings(game.rules, raider)) add_to_ledger(game, goods, -1);
    raider.arms.clear();
    raider.worn.clear();
    for (const Goods& goods : game.rules[raider.kind].loot) make_goods(game, raider.place(), goods);
    disarm_into(game, raider, kVisitors);
    raider.drafted = true;
    raider.bleeding = 0;
    raider.injury = Injury::treated;
    game.world.settlement.captives.push_back({raider.id, {}, game.world.tick});
    chronicle(
        game, raider.place(),
        {.what = Happening::capture, .who = raider.identity(), .whom = warden.identity(), .faction = raider.faction});
}

void win_over(Game& game, const Unit& warden, Unit& prisoner) {
    constexpr std::int32_t kGratitude = 30;
    const Ref<FactionDef> faction = prisoner.faction;
    std::erase_if(game.world.settlement.captives, [&](const Captive& each) { return each.unit == prisoner.id; });
    disarm_into(game, prisoner, warden.side);
    people::enlist_as(game, prisoner, game.tuning().settler);
    people::begin_life(game, prisoner);
    chronicle(game, prisoner.place(),
              {.what = Happening::won_over, .who = prisoner.identity(), .whom = warden.identity(), .faction = faction});
    people::change_regard(game, prisoner, warden, kGratitude);
}

/// A meal counts for twice as much as words alone, and a good room for as much again.
void visit(Game& game, Unit& warden, Unit& prisoner, Captive& captive) {
    const bool has_meal = warden.carrying.kind && game.rules[warden.carrying.kind].nourishes > Fixed{};
    if (has_meal) add_to_ledger(game, std::exchange(warden.carrying, {}), -1);
    const Fixed lodging = kOne + survey_room(game, prisoner.place()).quality();
    const Fixed gain =
        game.tuning().persuasion * by_research(game, warden.side, Boon::persuasion) * lodging / (has_meal ? 1 : 2);
    prisoner.bleeding = 0;
    captive.visited = game.world.tick;
    captive.trust = std::min(kOne, captive.trust + gain);
    if (captive.trust == kOne && !prisoner.downed && game.tuning().settler) win_over(game, warden, prisoner);
}

}  // namespace

std::optional<JobChoice> choose_warding(const Game& game, const Unit& warden) {
    const Settlement& settlement = game.world.settlement;
    if (!settlement.has_lives || warden.side != kFirstSide) return std::nullopt;
    if (game.caches.headcount[kRaiders.value] == 0 && settlement.captives.empty()) return std::nullopt;
    const GoodsFinder reach(game, warden);
    const auto is_open = [&](const Unit& unit) {
        return !is_tended(game, unit) && reach.is_safe(unit.place()) &&
               game.routes(warden).connects(warden.place(), unit.place());
    };
    const auto fallen = game.caches.units.nearest(warden.place(), kAnywhere, [&](const ChunkIndex::Entry& each) {
        return each.side == kRaiders && can_be_taken(game, game.world.units.slots[each.slot]) &&
               is_open(game.world.units.slots[each.slot]);
    });
    if (fallen) {
        const Unit& raider = game.world.units.slots[fallen->slot];
        return JobChoice{{.personal = PersonalJob::ward, .patient = raider.id}, raider.place()};
    }
    for (const Captive& captive : settlement.captives) {
        const Unit* prisoner = game.world.units.find(captive.unit);
        if (prisoner == nullptr || game.world.tick < captive.visited + game.tuning().visit_period ||
            !is_open(*prisoner))
            continue;
        const Job job{.personal = PersonalJob::ward, .patient = prisoner->id};
        const Pile* meal = reach.nearest_where([](const ItemDef& item) { return item.nourishes > Fixed{}; });
        return meal != nullptr ? fetching(game, warden, job, *meal, 1) : JobChoice{job, prisoner->place()};
    }
    return std::nullopt;
}

bool keep_warding(Game& game, Unit& warden) {
    constexpr std::int32_t kSpeakingDistance = 2;
    Unit* ward = game.world.units.find(warden.job.patient);
    Captive* captive = game.world.settlement.captive(warden.job.patient);
    if (ward == nullptr || (captive == nullptr && !can_be_taken(game, *ward))) return false;
    if (warden.job.pile) pick_up(game, warden, 1);
    if (steps_between(warden.place(), ward->place()) > kSpeakingDistance) {
        warden.head_for(ward->place());
        return game.routes(warden).connects(warden.place(), ward->place());
    }
    warden.job.progress += 1_ticks;
    if (warden.job.progress < game.tuning().dress_time) return true;
    if (captive != nullptr)
        visit(game, warden, *ward, *captive);
    else
        capture(game, warden, *ward);
    return false;
}

}  // namespace gabion::colony
