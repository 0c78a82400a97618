#include "sim/ai/engage.hpp"

#include "sim/combat/firing.hpp"
#include "sim/combat/shot.hpp"
#include "sim/space/character.hpp"
#include "sim/space/knowledge.hpp"

namespace gabion::ai {
namespace {

/// How many of the nearest enemies a soldier weighs up each time he thinks.
constexpr std::size_t kCandidates = 4;
/// The worth of a shot that has next to no chance, but keeps heads down.
constexpr Fixed kToken = Fixed::ratio(1, 200);

/// How his commander bears on his choice of stance.
struct Temper {
    /// How much being hit counts against hitting.
    Fixed caution;
    Fixed ducks_at;
    bool blunders = false;
};

Temper temper_of(const Context& game, const Unit& unit) {
    constexpr Tick kSpell = kSecond * 6;
    const space::Leadership leader = space::leadership_of(game, unit.side);
    const Fixed lack = kOne - leader.ability;
    const Fixed folly = lack * lack * lack * game.tuning().blunders;
    const Tick spell{(game.world.tick + Tick{static_cast<std::int32_t>(unit.id.index * 37 % 128)}) / kSpell};
    return {(kOne * 3 / 2 - leader.mood) * 8 * space::fear_of(game, unit),
            game.tuning().ducks_at * (kOne / 2 + leader.mood),
            unit.stance_order == StanceOrder::automatic &&
                game.caches.dice.roll(spell, unit.id.index, Purpose::judgement).under(folly)};
}

std::span<const Stance> allowed_stances(const Context& game, const Unit& unit) {
    if (game.rules[unit.kind].hover > 0_mm || unit.vehicle) return std::span(kStances).first(1);
    if (unit.stance_order == StanceOrder::automatic) return kStances;
    return std::span(kStances).subspan(static_cast<std::size_t>(unit.stance_order), 1);
}

bool can_lob(const Context& game, const Unit& unit, Ref<WeaponDef> weapon, TilePos tile) {
    const Millimetres far = distance(unit.tile(), tile);
    return far <= game.rules[weapon].range && far >= game.rules[weapon].least_range;
}

bool endangers_a_friend(const Context& game, const Unit& unit, const combat::Preview& seen) {
    return std::any_of(seen.line.met.begin(), seen.line.met.end(), [&](const space::Meeting& meeting) {
        return meeting.body && game.world.units[meeting.body].side == unit.side;
    });
}

/// The chance that the enemy would hit him in that stance.
Fixed risk_from(const Context& game, const Unit& enemy, const Unit& unit, Stance stance) {
    const Ref<WeaponDef> reply = combat::weapon_in_hand(game, enemy, steps_between(unit.tile(), enemy.tile()) <= 1);
    if (!reply) return {};
    combat::Shot shot = combat::shot_at(game, enemy, enemy.stance, reply, unit, stance);
    // His own flash will light him up.
    shot.sight = space::sight_range(game, enemy, true);
    return combat::preview(game, shot).chance;
}

struct Option {
    const Unit* enemy = nullptr;
    Ref<WeaponDef> weapon;
    Stance stance = Stance::standing;
    Fixed worth;
    /// Somebody's built cover that leaves the shot no chance.
    Id<Structure> shield;
};

Id<Structure> shield_on(const Context& game, const Unit& unit, const combat::Preview& seen) {
    for (const space::Meeting& meeting : seen.line.met) {
        const Structure* piece = game.world.structures.find(meeting.structure);
        if (piece != nullptr && piece->side != unit.side && !game.rules[piece->kind].plant) return piece->id;
    }
    return {};
}

/// The best stance to fight him from: the one that gives the most chance of hitting for the least of being hit.
Option weigh(const Context& game, const Unit& unit, const Unit& enemy, const Temper& temper) {
    const bool at_hand =
        steps_between(unit.tile(), enemy.tile()) <= 1 && game.rules[enemy.kind].hover == 0_mm && !unit.vehicle;
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit, at_hand);
    Option best;
    if (!weapon || !space::is_in_sight(game, unit.side, enemy)) return best;
    if (unit.hold.arc_ordered && !combat::is_in_arc(unit, game.rules[weapon], enemy.tile())) return best;
    if (game.rules[weapon].flies()) {
        const bool safe = !has_friend_near(game, unit.side, enemy.tile(), game.rules[weapon].blast_radius);
        return safe && can_lob(game, unit, weapon, enemy.tile()) ? Option{&enemy, weapon, unit.stance, kToken, {}}
                                                                 : best;
    }
    for (const Stance stance : allowed_stances(game, unit)) {
        const combat::Preview seen =
            combat::preview(game, combat::shot_at(game, unit, stance, weapon, enemy, enemy.stance));
        // What cannot be seen or reached from higher up cannot be from lower down.
        if (!seen.can_fire) break;
        // Nobody spends rounds on armour that they cannot pierce, unless he is told to.
        if (enemy.vehicle && seen.chance == Fixed{} && game.rules[weapon].blast_radius == 0_mm &&
            !unit.is_ordered_to(Duty::target))
            break;
        if (endangers_a_friend(game, unit, seen)) continue;
        Fixed worth = (seen.chance + kToken) / (kOne + temper.caution * risk_from(game, enemy, unit, stance));
        if (stance == unit.stance) worth = worth * 9 / 8;
        if (worth > best.worth)
            best = {&enemy, weapon, stance, worth,
                    seen.chance < kToken * 2 ? shield_on(game, unit, seen) : Id<Structure>{}};
        if (at_hand || temper.blunders) break;
    }
    return best;
}

/// Gets down out of harm's way, if he has cause to and there is such a stance.
bool duck(const Context& game, Unit& unit, const Unit& enemy, const Temper& temper) {
    const bool reloading = game.world.tick + kSecond < unit.reloaded_at;
    const Fixed limit = unit.motive == Motive::ducking ? temper.ducks_at / 2 : temper.ducks_at;
    if (temper.blunders || (!reloading && unit.suppression < limit) || steps_between(unit.tile(), enemy.tile()) <= 3)
        return false;
    for (const Stance stance : allowed_stances(game, unit).subspan(1)) {
        if (risk_from(game, enemy, unit, stance) > Fixed{}) continue;
        take_stance(game, unit, stance, reloading ? Motive::reloading : Motive::ducking);
        unit.aim = {};
        return true;
    }
    return false;
}

bool adopt(Context& game, Unit& unit, const Option& option, const Temper& temper) {
    if (option.enemy == nullptr) return false;
    unit.halt();
    if (duck(game, unit, *option.enemy, temper)) return true;
    if (option.shield && engage_tile(game, unit, option.weapon, game.world.structures[option.shield].tile)) return true;
    take_stance(game, unit, option.stance, temper.blunders ? Motive::blunder : Motive::best_shot);
    combat::take_aim(game, unit, option.weapon, option.enemy->id, option.enemy->tile());
    return true;
}

}  // namespace

bool has_friend_near(const Context& game, Side side, TilePos tile, Millimetres reach) {
    return game.caches.units
        .nearest(tile, reach / kTileSide + 1, [&](const space::Index::Entry& entry) { return entry.side == side; })
        .has_value();
}

Millimetres weapon_range(const Context& game, const Unit& unit) {
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
    return weapon ? game.rules[weapon].range : Millimetres{};
}

void take_stance(const Context& game, Unit& unit, Stance stance, Motive motive) {
    unit.motive = motive;
    if (stance == unit.stance) return;
    unit.ready_at = std::max(
        unit.ready_at, game.world.tick + std::max(game.rules[stance].change_time, game.rules[unit.stance].change_time));
    unit.stance = stance;
}

bool engage(Context& game, Unit& unit, const Unit& enemy) {
    const Temper temper = temper_of(game, unit);
    return adopt(game, unit, weigh(game, unit, enemy, temper), temper);
}

bool engage_any(Context& game, Unit& unit, Millimetres range) {
    if (!game.has_others(unit.side) || game.world.tick >= game.world.colony(unit.side).contact_until) return false;
    if (unit.holds_fire) range = std::min(range, kArmsLength);
    const auto is_mark = [&](const Unit& enemy) {
        return game.hostile(unit.side, enemy.side) && !enemy.downed && within(unit.tile(), enemy.tile(), range) &&
               space::is_in_sight(game, unit.side, enemy);
    };
    // The nearest few, and one more by lot, so that a crowd behind a wall does not hide the man in the open.
    using Candidate = std::pair<std::int32_t, std::uint32_t>;
    boost::container::small_vector<Candidate, 64> enemies;
    game.caches.units.for_each_in(TileRect::around(unit.tile(), range / kTileSide),
                                  [&](const space::Index::Entry& entry) {
                                      if (entry.side != unit.side && is_mark(game.world.units.slots[entry.slot]))
                                          enemies.emplace_back(tiles_squared(unit.tile(), entry.tile), entry.slot);
                                  });
    if (enemies.empty()) return false;
    const std::uint32_t by_lot = enemies[game.roll(unit.id.index, Purpose::target).below(std::ssize(enemies))].second;
    const auto few = static_cast<std::ptrdiff_t>(std::min(enemies.size(), kCandidates));
    std::partial_sort(enemies.begin(), enemies.begin() + few, enemies.end());
    if (enemies.size() > kCandidates) {
        enemies.resize(few);
        enemies.emplace_back(0, by_lot);
    }

    const Temper temper = temper_of(game, unit);
    Option best;
    if (const Unit* current = game.world.units.find(unit.aim.enemy); current != nullptr && is_mark(*current)) {
        // Aiming afresh takes time, so he keeps to his man unless another is a much better mark.
        best = weigh(game, unit, *current, temper);
        best.worth = best.worth * 2;
    }
    for (const Candidate& candidate : enemies) {
        const Unit& enemy = game.world.units.slots[candidate.second];
        if (enemy.id == unit.aim.enemy) continue;
        Option option = weigh(game, unit, enemy, temper);
        if (enemy.routed) option.worth = option.worth / 4;
        if (option.worth > best.worth) best = option;
    }
    return adopt(game, unit, best, temper);
}

bool engage_tile(Context& game, Unit& unit, Ref<WeaponDef> weapon, TilePos tile, Firing firing) {
    const Stance stance = allowed_stances(game, unit).front();
    if (game.rules[weapon].flies()) {
        if (!can_lob(game, unit, weapon, tile)) return false;
    } else {
        const combat::Preview seen = combat::preview(game, combat::shot_at(game, unit, stance, weapon, tile));
        if (!seen.can_fire || (!seen.sees && firing == Firing::on_sight)) return false;
    }
    unit.halt();
    take_stance(game, unit, stance, Motive::best_shot);
    combat::take_aim(game, unit, weapon, {}, tile);
    return true;
}

}  // namespace gabion::ai
