#include "sim/combat/morale.hpp"

#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/shelter.hpp"

namespace gabion::combat {
namespace {

/// From three quarters with no ability to seven quarters with the most.
Fixed steadying(const people::Leadership& leadership) { return kOne * 3 / 4 + leadership.ability; }

/// A colony keeps its commander until that commander falls. Raiders follow the best who has come.
bool keeps_commander(const Game& game, Side side) {
    const Unit* serving = game.world.units.find(game.world.colony(side).commander);
    return serving != nullptr && !serving->downed && side != kRaiders;
}

void appoint_commanders(Game& game) {
    bool is_any_wanted = false;
    for (Side side; side <= kLastSide; ++side.value)
        is_any_wanted = is_any_wanted || (game.caches.headcount[side.value] > 0 && !keeps_commander(game, side));
    if (!is_any_wanted) return;
    std::array<const Unit*, kSideCount> best{};
    for (const Unit& unit : game.world.units) {
        const Unit*& rival = best[unit.side.value];
        if (!unit.downed &&
            (rival == nullptr || people::level_of(unit, Skill::command) > people::level_of(*rival, Skill::command)))
            rival = &unit;
    }
    for (Side side; side <= kLastSide; ++side.value) {
        const Unit* chosen = best[side.value];
        if (chosen == nullptr || keeps_commander(game, side)) continue;
        Id<Unit>& commander = game.world.colony(side).commander;
        if (commander && chosen->is_colonist())
            game.tell(side, chosen->place(), notice::CommandTaken{chosen->identity()});
        commander = chosen->id;
    }
}

void update_rout(Game& game, Unit& unit) {
    const Tuning& tuning = game.tuning();
    const Colony& colony = game.world.colony(unit.side);
    const Unit* commander = game.world.units.find(colony.commander);
    if (unit.has_quit) return;
    if (unit.routed) {
        const bool led = commander != nullptr && (commander == &unit || commander->able()) &&
                         within(commander->tile(), unit.place(), tuning.rally_reach);
        if (colony.morale <= tuning.rallies_at * (led ? 1 : 2) && colony.morale < kOne) return;
        unit.routed = false;
        unit.halt();
        if (unit.is_colonist()) game.tell(unit.side, unit.place(), notice::UnitRallied{unit.identity()});
    } else if (colony.morale < std::min(tuning.rallies_at,
                                        tuning.routs_at * people::fear_of(game, unit) / (commander == &unit ? 2 : 1))) {
        unit.routed = true;
        unit.orders.clear();
        if (unit.is_colonist()) game.tell(unit.side, unit.place(), notice::UnitRouted{unit.identity()});
    }
}

}  // namespace

void suppress_near(Game& game, const Unit& shooter, Place place, Fixed amount) {
    constexpr std::int32_t kNearMiss = 2;
    constexpr std::int32_t kHalfFront = 65536 / 6;
    for_each_unit_in(game, game.near(place, kNearMiss), [&](const Unit& unit) {
        if (game.world.friendly(unit.side, shooter.side)) return;
        if (is_shut_in(game, unit) || game.is_underground(unit.place()) != game.is_underground(place)) return;
        const auto off_front =
            static_cast<std::int16_t>(bearing(unit.tile(), shooter.place()).value - unit.facing.value);
        const Fixed flank = std::abs(off_front) > kHalfFront ? game.tuning().flank_fright : kOne;
        // A lip that hides his middle is a comfort, and one that would hide him kneeling is as much again.
        const Millimetres lip = game.ground(sight::step_toward(unit.place(), shooter.tile())) - unit.at.z;
        Fixed comfort = kOne;
        for (const Millimetres hidden : {game.rules[Stance::standing].middle, game.rules[Stance::kneeling].height})
            comfort = lip > hidden ? comfort * game.tuning().lip_fright : comfort;
        game.pending.suppression.push_back(
            {unit.id, amount * flank * comfort / (1 + steps_between(place, unit.tile()))});
    });
}

void shake_morale(Game& game, const Unit& casualty, std::int32_t strength) {
    constexpr std::int32_t kDreadReach = 5;
    Colony& colony = game.world.colony(casualty.side);
    const Fixed shock = game.tuning().shock / steadying(people::leadership_of(game, casualty.side)) / strength;
    // Nobody counts on the fearless to live.
    const Fixed missed = game.rules[casualty.kind].fear == Fixed{} ? shock / 2 : shock;
    colony.morale = std::max(Fixed{}, colony.morale - missed * (colony.commander == casualty.id ? 5 : 4) / 4);
    colony.last_loss = std::max(colony.last_loss, game.world.tick + 1_ticks);
    if (casualty.side != kRaiders || game.is_underground(casualty.place())) return;
    for (const Place place : PlacesIn(game.near(casualty.place(), kDreadReach))) {
        std::uint8_t& dread = game.world.land.dread[place];
        dread = static_cast<std::uint8_t>(
            std::min(255, dread + game.tuning().dread * 2 / (2 + steps_between(place, casualty.place()))));
        game.caches.hashes.mark(place);
    }
}

void update_morale(Game& game) {
    const Tuning& tuning = game.tuning();
    for (const Suppression& fright : game.pending.suppression) {
        Unit* unit = game.world.units.find(fright.victim);
        if (unit == nullptr) continue;
        unit->suppression = std::min(kOne, unit->suppression + fright.amount * people::fear_of(game, *unit));
        unit->pinned = unit->pinned || unit->suppression >= tuning.pinned_at;
    }
    game.pending.suppression.clear();
    if (!is_due(game.world.tick, kSecond)) return;

    appoint_commanders(game);
    std::array<Fixed, kSideCount> steadied;
    for (Side side; side <= kLastSide; ++side.value) {
        Colony& colony = game.world.colony(side);
        steadied[side.value] = steadying(people::leadership_of(game, side));
        if (game.world.tick >= colony.last_loss + tuning.lull)
            colony.morale = std::min(kOne, colony.morale + tuning.morale_recovery * steadied[side.value]);
    }
    for (Unit& unit : game.world.units) {
        if (unit.suppression > Fixed{} && unit.id == game.world.colony(unit.side).commander)
            people::practise(unit, Skill::command, 3);
        unit.suppression = std::max(Fixed{}, unit.suppression - tuning.calming * steadied[unit.side.value]);
        unit.pinned = unit.pinned && unit.suppression * 2 > tuning.pinned_at;
        if (!unit.downed) update_rout(game, unit);
    }
}

}  // namespace gabion::combat
