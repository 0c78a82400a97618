#include "sim/scenario/victory.hpp"

#include "sim/game/goods.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::scenario {
namespace {

using Survivors = std::array<bool, kSideCount>;

void contest(Game& game, SalvagePoint& point) {
    std::optional<Side> alone;
    bool contested = false;
    game.caches.units.for_each_in(game.near(point.place, game.tuning().point_reach / kTileSide),
                                  [&](const ChunkIndex::Entry& entry) {
                                      if (!game.world.units.slots[entry.slot].able() ||
                                          !within(point.place, entry.tile, game.tuning().point_reach))
                                          return;
                                      contested = contested || (alone && !game.world.friendly(*alone, entry.side));
                                      alone = entry.side;
                                  });
    if (alone && !contested && std::exchange(point.holder, Owner::of(*alone)) != Owner::of(*alone))
        game.tell_everybody(point.place, notice::PointTaken{*alone});
    const bool yields = game.world.tick / kSecond % (game.tuning().salvage_time / kSecond) == 0;
    if (point.holder != kNobody && yields) make_goods(game, point.place, {game.tuning().salvage, 1});
}

/// Each side loses a ticket for each point by which it trails the leader.
void drain_tickets(Game& game, Survivors& survives) {
    World& world = game.world;
    std::array<std::int32_t, kSideCount> held{};
    for (SalvagePoint& point : world.scenario.points) {
        if (world.tick >= world.scenario.truce) contest(game, point);
        if (const auto holder = point.holder.colony(); holder && survives[holder->value]) ++held[holder->value];
    }
    const std::int32_t lead = *std::max_element(held.begin(), held.end());
    std::int32_t most = 0;
    for (std::size_t side = kFirstSide.value; side < kSideCount; ++side) {
        std::int32_t& tickets = world.colonies[side].tickets;
        if (world.tick / kSecond % (game.tuning().drain_time / kSecond) == 0)
            tickets = std::max(0, tickets - (lead - held[side]));
        if (survives[side]) most = std::max(most, tickets);
    }
    const bool time_up = world.scenario.time_limit > 0_ticks && world.tick >= world.scenario.time_limit;
    survives[kRaiders.value] = false;
    for (std::size_t side = kFirstSide.value; side < kSideCount; ++side)
        survives[side] = survives[side] && world.colonies[side].tickets >= std::max(1, time_up ? most : 0);
}

}  // namespace

bool is_lit(const Game& game, const Colony& colony) {
    const Structure* beacon = game.world.structures.find(colony.beacon);
    return beacon != nullptr && (game.rules[beacon->kind].fuel.empty() || game.world.tick < beacon->fuelled_until());
}

namespace {

bool has_survivor(const World& world, const Survivors& survives, Side side, Relation relation) {
    for (Side other; other <= kLastSide; ++other.value) {
        if (survives[other.value] && world.lasting_relation(side, other) == relation) return true;
    }
    return false;
}

/// An ally with no beacon of its own shares the first side's.
bool keeps_a_beacon(const Game& game, Side side) {
    const Colony& colony = game.world.colony(side);
    if (colony.beacon) return is_lit(game, colony);
    return game.world.friendly(side, kFirstSide) && is_lit(game, game.world.colony(kFirstSide));
}

}  // namespace

void check_victory(Game& game) {
    World& world = game.world;
    const Scenario& scenario = world.scenario;
    if (scenario.victory == Victory::none || !is_due(world.tick, kSecond)) return;
    // A single fight is lost by running from it. In a longer game, those who run may come back.
    Survivors survives{};
    for (const Unit& unit : world.units) {
        if (world.colony(unit.side).outcome == Outcome::running &&
            (scenario.victory == Victory::last_standing ? unit.able() : !unit.downed))
            survives[unit.side.value] = true;
    }
    survives[kRaiders.value] = survives[kRaiders.value] || !scenario.waves.empty();
    if (scenario.victory == Victory::tickets) drain_tickets(game, survives);
    const bool time_up = scenario.time_limit > 0_ticks && world.tick >= scenario.time_limit;
    const bool nights_over = scenario.waves.empty() && !scenario.endless &&
                             scenario.dawns >= (scenario.latest_waves.empty() ? 1 : scenario.latest_waves.back().night);
    for (std::size_t side = kFirstSide.value; side < kSideCount; ++side) {
        Colony& colony = world.colonies[side];
        if (!colony.present || colony.outcome != Outcome::running) continue;
        const Side own{static_cast<Side::Stored>(side)};
        const bool stands = survives[side] || has_survivor(world, survives, own, Relation::allied);
        const bool has_rival = has_survivor(world, survives, own, Relation::hostile);
        if (scenario.teams[side] == kNeutralTeam) {
            colony.outcome = Outcome::drawn;
        } else if (scenario.victory == Victory::beacon) {
            if (!stands || !keeps_a_beacon(game, own))
                colony.outcome = Outcome::lost;
            else if (nights_over || time_up)
                colony.outcome = Outcome::won;
        } else if (!stands) {
            colony.outcome = has_rival ? Outcome::lost : Outcome::drawn;
        } else if (!has_rival || time_up) {
            colony.outcome = has_rival ? Outcome::drawn : Outcome::won;
        }
    }
}

}  // namespace gabion::scenario
