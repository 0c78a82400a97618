#include "sim/combat/nerve.hpp"

#include "sim/space/character.hpp"
#include "sim/space/hulls.hpp"

namespace gabion::combat {
namespace {

/// From three quarters with no ability to seven quarters with the most.
Fixed steadying(const space::Leadership& leadership) { return kOne * 3 / 4 + leadership.ability; }

void appoint_commanders(Context& game) {
    std::array<const Unit*, kSideCount> best{};
    for (const Unit& unit : game.world.units) {
        const Unit*& rival = best[unit.side.value];
        if (!unit.downed &&
            (rival == nullptr || space::level_of(unit, Skill::command) > space::level_of(*rival, Skill::command)))
            rival = &unit;
    }
    for (std::size_t side = 0; side < kSideCount; ++side) {
        Id<Unit>& commander = game.world.colonies[side].commander;
        const Unit* serving = game.world.units.find(commander);
        // A colony keeps its commander until he falls. Raiders follow the best who has come.
        if (best[side] == nullptr || (serving != nullptr && !serving->downed && side != kRaiders.value)) continue;
        if (commander && best[side]->name)
            game.announce(best[side]->side, best[side]->tile(), space::name_of(game, *best[side]) + " takes command.");
        commander = best[side]->id;
    }
}

void weigh_flight(Context& game, Unit& unit) {
    const Tuning& tuning = game.tuning();
    const Colony& colony = game.world.colony(unit.side);
    const Unit* commander = game.world.units.find(colony.commander);
    if (unit.routed) {
        const bool led = commander != nullptr && (commander == &unit || commander->able()) &&
                         within(commander->tile(), unit.tile(), tuning.rally_reach);
        if (colony.morale <= tuning.rallies_at * (led ? 1 : 2) && colony.morale < kOne) return;
        unit.routed = false;
        unit.halt();
        if (unit.name) game.announce(unit.side, unit.tile(), space::name_of(game, unit) + " has rallied.");
    } else if (colony.morale < std::min(tuning.rallies_at,
                                        tuning.routs_at * space::fear_of(game, unit) / (commander == &unit ? 2 : 1))) {
        unit.routed = true;
        unit.orders.clear();
        if (unit.name) game.announce(unit.side, unit.tile(), space::name_of(game, unit) + " has broken and runs.");
    }
}

}  // namespace

void frighten(Context& game, const Unit& shooter, TilePos tile, Fixed amount) {
    constexpr std::int32_t kNearMiss = 2;
    constexpr std::int32_t kHalfFront = 65536 / 6;
    game.caches.units.for_each_in(game.near(tile, kNearMiss), [&](const space::Index::Entry& entry) {
        if (entry.side == shooter.side) return;
        const Unit& unit = game.world.units.slots[entry.slot];
        if (space::is_shut_in(game, unit)) return;
        const auto off_front = static_cast<std::int16_t>(bearing(entry.tile, shooter.tile()).value - unit.facing.value);
        const Fixed flank = std::abs(off_front) > kHalfFront ? game.tuning().flank_fright : kOne;
        game.agenda.frights.push_back({unit.id, amount * flank / (1 + steps_between(tile, entry.tile))});
    });
}

void mourn(Context& game, const Unit& casualty, std::int32_t strength) {
    constexpr std::int32_t kDreadReach = 5;
    Colony& colony = game.world.colony(casualty.side);
    const Fixed shock = game.tuning().shock / steadying(space::leadership_of(game, casualty.side)) / strength;
    // Nobody counts on the fearless to live.
    const Fixed missed = game.rules[casualty.kind].fear == Fixed{} ? shock / 2 : shock;
    colony.morale = std::max(Fixed{}, colony.morale - missed * (colony.commander == casualty.id ? 5 : 4) / 4);
    colony.last_loss = std::max(colony.last_loss, game.world.tick + 1_ticks);
    if (casualty.side != kRaiders) return;
    for (const TilePos tile : game.near(casualty.tile(), kDreadReach)) {
        std::uint8_t& dread = game.world.land.dread[tile];
        dread = static_cast<std::uint8_t>(
            std::min(255, dread + game.tuning().dread * 2 / (2 + steps_between(tile, casualty.tile()))));
    }
}

void try_nerves(Context& game) {
    const Tuning& tuning = game.tuning();
    for (const Fright& fright : game.agenda.frights) {
        Unit* unit = game.world.units.find(fright.victim);
        if (unit == nullptr) continue;
        unit->suppression = std::min(kOne, unit->suppression + fright.amount * space::fear_of(game, *unit));
        unit->pinned = unit->pinned || unit->suppression >= tuning.pinned_at;
    }
    game.agenda.frights.clear();
    if (!is_due(game.world.tick, kSecond)) return;

    appoint_commanders(game);
    std::array<Fixed, kSideCount> steadied;
    for (Side side; side <= kLastSide; ++side.value) {
        Colony& colony = game.world.colony(side);
        steadied[side.value] = steadying(space::leadership_of(game, side));
        if (game.world.tick >= colony.last_loss + tuning.lull)
            colony.morale = std::min(kOne, colony.morale + tuning.morale_recovery * steadied[side.value]);
    }
    for (Unit& unit : game.world.units) {
        if (unit.suppression > Fixed{} && unit.id == game.world.colony(unit.side).commander)
            space::practise(unit, Skill::command, 3);
        unit.suppression = std::max(Fixed{}, unit.suppression - tuning.calming * steadied[unit.side.value]);
        unit.pinned = unit.pinned && unit.suppression * 2 > tuning.pinned_at;
        if (!unit.downed) weigh_flight(game, unit);
    }
}

}  // namespace gabion::combat
