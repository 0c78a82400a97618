#include "sim/scenario/offensives.hpp"

#include "sim/ai/bands.hpp"
#include "sim/core/lists.hpp"
#include "sim/game/chronicle.hpp"
#include "sim/game/fronts.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/neighbours.hpp"
#include "sim/game/research.hpp"
#include "sim/game/sky.hpp"
#include "sim/people/lives.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/arrivals.hpp"

namespace gabion::scenario {
namespace {

constexpr std::int32_t kLargestBudget = 100'000;

Fixed easing(const Game& game) {
    const Tick recent = game.tuning().day_length * game.tuning().event_rest_days;
    Fixed left = kOne;
    for (const Epitaph& fallen : game.world.colony(kFirstSide).roll) {
        if (game.world.tick < fallen.fell + recent) left = left * (kOne - game.tuning().grief_relief);
    }
    return left;
}

Edge choose_edge(const Game& game, const Offensive& offensive, bool is_probe) {
    const std::array<std::int32_t, 4> seen = neighbour_of(game, offensive.faction).defences;
    // A side that nobody has seen is taken to be half as strong as the strongest.
    const std::int32_t guess = *std::max_element(seen.begin(), seen.end()) / 2;
    const auto rank = [&](std::uint32_t edge) {
        const bool is_unseen = seen[edge] < 0;
        const bool is_just_probed = offensive.stage > 0 && static_cast<Edge>(edge) == offensive.from;
        const std::int32_t reluctance =
            is_probe ? (is_just_probed ? 2 : (is_unseen ? 0 : 1)) : (is_unseen ? guess : seen[edge]);
        return std::pair(reluctance, game.roll(edge, Purpose::director, 1).bits);
    };
    return static_cast<Edge>(std::ranges::min({0U, 1U, 2U, 3U}, {}, rank));
}

/// Outposts see an enemy coming sooner.
Tick warning_of(const Game& game, const AttackDef& plan) {
    const Fixed lookouts = game.world.settlement.outposts.empty() ? Fixed{} : kOne / 2;
    return plan.warning * (by_research(game, kFirstSide, Boon::warning) + lookouts);
}

void announce_stage(Game& game, Offensive& offensive) {
    constexpr Tick kGunsAhead = kSecond * 20;
    const AttackDef& plan = game.rules[offensive.plan];
    const bool is_probe = offensive.stage < plan.probes;
    offensive.from = choose_edge(game, offensive, is_probe);
    Force force = raise_force(game.rules, offensive.faction,
                              (is_probe ? plan.probe_strength : plan.assault_strength).of(offensive.budget));
    Wave wave{.at = warning_of(game, plan),
              .from = offensive.from,
              .title = game.rules[offensive.faction].name,
              .raiders = std::move(force.units),
              .weather = {},
              .vehicles = std::move(force.vehicles),
              .faction = offensive.faction};
    if (!is_probe && !plan.guns.empty()) {
        Wave barrage = wave;
        barrage.raiders = plan.guns;
        barrage.vehicles.clear();
        schedule_wave(game, std::move(barrage));
        wave.at += kGunsAhead;
    }
    offensive.next_at = game.world.tick + wave.at + plan.gap;
    ++offensive.stage;
    schedule_wave(game, std::move(wave));
}

void steal(Game& game, Unit& thief) {
    constexpr std::int32_t kGrab = 3;
    const Pile* best = nullptr;
    const auto worth = [&](const Pile& pile) {
        const ItemDef& item = game.rules[pile.goods.kind];
        return item.price * std::min(pile.goods.count, item.load);
    };
    game.caches.piles.for_each_in(game.near(thief.place(), kGrab), [&](const ChunkIndex::Entry& entry) {
        const Pile& pile = game.world.piles.slots[entry.slot];
        const bool is_open = !pile.is_salvage && pile.place.storey == thief.storey &&
                             game.routes(thief).connects(thief.place(), pile.place);
        if (is_open && worth(pile) > 0 &&
            (best == nullptr || std::pair(worth(pile), pile.id) > std::pair(worth(*best), best->id)))
            best = &pile;
    });
    if (best == nullptr) return;
    thief.carrying = take_goods(game, best->id, game.rules[best->goods.kind].load);
    ai::quit_field(thief);
}

void end_offensive(Game& game) {
    Director& director = game.world.settlement.director;
    const Offensive over = std::exchange(director.offensive, {});
    Tick& next_attack = director.due[static_cast<std::size_t>(IncidentKind::attack)];
    next_attack = std::max(next_attack, game.world.tick + game.tuning().attack_lull);
    for (Unit& unit : game.world.units) {
        if (unit.raiding && !unit.downed) ai::quit_field(unit);
        if (Life* life = people::life_of(game, unit)) ++life->deeds.attacks_survived;
        people::remember(game, unit, Occasion::victory);
    }
    chronicle(game, {.what = Happening::withdrawal, .faction = over.faction, .attack = over.plan});
}

}  // namespace

std::int32_t attack_budget(const Game& game) {
    const Tuning& tuning = game.tuning();
    std::int64_t people = 0;
    std::int64_t arms = 0;
    for (const Unit& unit : game.world.units) {
        if (unit.side != kFirstSide || unit.downed) continue;
        ++people;
        for (const Arm& arm : unit.arms) {
            if (const Ref<ItemDef> item = game.rules[arm.weapon].item) arms += game.rules[item].price;
        }
    }
    Fixed share = easing(game);
    if (const Ref<TemperamentDef> temperament = game.world.settlement.director.temperament) {
        const TemperamentDef& def = game.rules[temperament];
        share = share * (def.strength + def.growth * (std::min(day_number(game.world, game.rules), def.peak_day) - 1));
    }
    const std::int64_t points =
        std::min<std::int64_t>(kLargestBudget, people * tuning.points_per_settler + arms / tuning.arms_per_point);
    return std::clamp(share.of(points), 1, kLargestBudget);
}

std::int32_t defences_toward(const Game& game, Edge edge) {
    constexpr std::int32_t kWorksReach = 24;
    const Place home = game.world.colony(kFirstSide).home;
    return count_where(PlacesIn(game.near(home, kWorksReach)), [&](Place place) {
        const auto defends = [&](Slot slot) {
            const Structure* piece = game.piece(place, slot);
            return piece != nullptr && game.rules[piece->kind].category == Category::defence &&
                   !game.rules[piece->kind].is_hidden;
        };
        return edge_toward(home, place) == edge &&
               (game.is_trench(place) || defends(Slot::structure) || defends(Slot::fitting));
    });
}

void begin_offensive(Game& game, Ref<AttackDef> plan, Ref<FactionDef> faction) {
    Offensive& offensive = game.world.settlement.director.offensive;
    offensive = {.plan = plan,
                 .faction = faction,
                 .budget = std::max(attack_budget(game), game.rules[plan].least_points),
                 .next_at = {}};
    chronicle(game, {.what = Happening::attack, .faction = faction, .attack = plan});
    announce_stage(game, offensive);
}

void advance_offensive(Game& game) {
    Offensive& offensive = game.world.settlement.director.offensive;
    if (!offensive.plan) return;
    const AttackDef& plan = game.rules[offensive.plan];
    bool is_fighting = !game.world.scenario.waves.empty();
    for (Unit& unit : game.world.units) {
        if (!unit.raiding || !unit.able()) continue;
        is_fighting = true;
        if (plan.steals && !unit.carrying.kind && !unit.vehicle) steal(game, unit);
    }
    const bool is_last_stage = offensive.stage >= plan.probes + plan.assaults;
    if (game.world.tick < offensive.next_at && (is_fighting || !is_last_stage)) return;
    edit_neighbour(game, offensive.faction).defences[static_cast<std::size_t>(offensive.from)] =
        defences_toward(game, offensive.from);
    if (is_last_stage)
        end_offensive(game);
    else
        announce_stage(game, offensive);
}

}  // namespace gabion::scenario
