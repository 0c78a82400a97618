#include "sim/scenario/tickets.hpp"

#include "sim/ai/places.hpp"
#include "sim/game/goods.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/victory.hpp"

namespace gabion::scenario {
namespace {

template <class Visit>
void for_each_fighter_near(const Game& game, Place place, Millimetres reach, Visit visit) {
    game.caches.units.for_each_in(game.near(place, reach / kTileSide), [&](const ChunkIndex::Entry& entry) {
        if (game.world.units.slots[entry.slot].able() && within(place, entry.tile, reach) &&
            game.world.colony(entry.side).outcome != Outcome::lost)
            visit(entry.side);
    });
}

/// Returns the side that has the point to itself, if any.
std::optional<Side> contest(Game& game, SalvagePoint& point) {
    World& world = game.world;
    std::optional<Side> alone;
    bool is_contested = false;
    for_each_fighter_near(game, point.place, game.tuning().point_reach, [&](Side side) {
        is_contested = is_contested || (alone && !world.friendly(*alone, side));
        alone = side;
    });
    if (is_contested) alone.reset();
    if (alone && !world.friendly(*alone, point.holder.user())) {
        point.holder = Owner::of(*alone);
        ++world.colony(*alone).points_taken;
        game.tell_everybody(point.place, notice::PointTaken{*alone});
    }
    const bool yields = world.tick / kSecond % (game.tuning().salvage_time / kSecond) == 0;
    if (point.holder != kNobody && yields) make_goods(game, point.place, {game.tuning().salvage, 1});
    return alone;
}

std::int32_t strength_of(const World& world, Side side) {
    std::int32_t strength = 0;
    for (const Unit& unit : world.units) strength += unit.side == side && !unit.downed ? 1 : 0;
    return strength;
}

void send_draft(Game& game, Side side, std::int32_t room) {
    const Reinforcements& drafts = game.world.scenario.reinforcements;
    std::vector<Amount<UnitDef>> units = drafts.units;
    for (Amount<UnitDef>& each : units) {
        each.count = std::clamp(room, 0, each.count);
        room -= each.count;
    }
    Colony& colony = game.world.colony(side);
    const auto men = static_cast<std::int32_t>(ai::spawn_group(game, units, side, colony.home).size());
    colony.reinforced += men;
    for (const Goods& goods : drafts.supplies) make_goods(game, colony.home, goods);
    if (men > 0 || !drafts.supplies.empty()) game.tell(side, colony.home, notice::DraftArrived{men});
}

/// `most_tickets` are the leader's.
void reinforce(Game& game, Side side, std::int32_t most_tickets) {
    const Scenario& scenario = game.world.scenario;
    const Reinforcements& drafts = scenario.reinforcements;
    Colony& colony = game.world.colony(side);
    const Fixed behind = std::min(kOne, Fixed::ratio(most_tickets - colony.tickets, std::max(1, scenario.tickets)));
    bool is_invaded = false;
    for_each_fighter_near(game, colony.home, drafts.home_reach,
                          [&](Side other) { is_invaded = is_invaded || game.hostile(side, other); });
    const Fixed help = kOne + drafts.comeback * behind;
    const Fixed pace =
        help + drafts.per_point * game.world.points_held(side) + (is_invaded ? drafts.home_guard : Fixed{});
    colony.draft_progress += kSecond * pace;
    if (colony.draft_progress < drafts.period) return;
    colony.draft_progress = {};
    send_draft(game, side, help.of(drafts.most) - strength_of(game.world, side));
}

bool has_rival_colonies(const World& world) {
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        for (Side other = kFirstSide; other < side; ++other.value) {
            if (world.colony(side).present && world.colony(other).present &&
                world.lasting_relation(side, other) == Relation::hostile)
                return true;
        }
    }
    return false;
}

}  // namespace

void contest_tickets(Game& game, Survivors& survives) {
    World& world = game.world;
    const bool is_reinforced = world.scenario.reinforcements.period > 0_ticks;
    // Raiders contend for the points only if no colonies do so with one another. They hold those that they stand on.
    survives[kRaiders.value] = survives[kRaiders.value] && !has_rival_colonies(world);
    std::array<std::int32_t, kSideCount> held{};
    for (SalvagePoint& point : world.scenario.points) {
        const bool is_raided = world.tick >= world.scenario.truce && contest(game, point) == kRaiders;
        if (is_raided && survives[kRaiders.value]) ++held[kRaiders.value];
    }
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        const Colony& colony = world.colony(side);
        if (is_reinforced) survives[side.value] = colony.present && colony.outcome == Outcome::running;
        if (survives[side.value]) held[side.value] = world.points_held(side);
    }

    // Each side loses a ticket for each point by which it trails the leader.
    const std::int32_t lead = *std::max_element(held.begin(), held.end());
    const bool drains = world.tick / kSecond % (game.tuning().drain_time / kSecond) == 0;
    std::int32_t most = 0;
    for (std::size_t side = 0; side < kSideCount; ++side) {
        std::int32_t& tickets = world.colonies[side].tickets;
        if (!survives[side]) continue;
        if (drains) tickets = std::max(0, tickets - (lead - held[side]));
        most = std::max(most, tickets);
    }
    for (Side side; side <= kLastSide; ++side.value) {
        bool& is_in = survives[side.value];
        is_in = is_in && world.colony(side).tickets >= std::max(1, is_time_up(world) ? most : 0);
        if (is_in && is_reinforced && side != kRaiders && world.tick >= world.scenario.truce)
            reinforce(game, side, most);
    }
}

void record_standings(World& world) {
    constexpr Tick kPeriod = kSecond * 10;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        std::vector<Standing>& history = world.colony(side).history;
        if (!world.colony(side).present || (!history.empty() && !is_due(world.tick, kPeriod) && !world.over()))
            continue;
        if (history.size() == kMostStandings) {
            for (std::size_t kept = 0; kept < kMostStandings / 2; ++kept) history[kept] = history[2 * kept];
            history.resize(kMostStandings / 2);
        }
        history.push_back({world.tick, world.colony(side).tickets, world.points_held(side), strength_of(world, side)});
    }
}

}  // namespace gabion::scenario
