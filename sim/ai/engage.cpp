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
Fixed risk_from(const Context& game, const Unit& enemy, const Unit& unit, Stance stance, const space::Sight& sight) {
    const Ref<WeaponDef> reply = combat::weapon_in_hand(game, enemy, steps_between(unit.tile(), enemy.tile()) <= 1);
    if (!reply) return {};
    combat::Shot shot = combat::shot_at(game, enemy, enemy.stance, reply, unit, stance);
    // His own flash will light him up.
    shot.sight = space::sight_range(game, enemy, true);
    return sight.within(shot.sight) ? combat::preview(game, shot, sight).chance : Fixed{};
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

bool is_at_hand(const Context& game, const Unit& unit, const Unit& enemy) {
    return steps_between(unit.tile(), enemy.tile()) <= 1 && game.rules[enemy.kind].hover == 0_mm && !unit.vehicle;
}

/// None if he has nothing that he may use on him.
Ref<WeaponDef> weapon_against(const Context& game, const Unit& unit, const Unit& enemy) {
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit, is_at_hand(game, unit, enemy));
    if (!weapon || !space::is_in_sight(game, unit.side, enemy)) return {};
    const WeaponDef& def = game.rules[weapon];
    if (unit.hold.arc_ordered && !combat::is_in_arc(unit, def, enemy.tile())) return {};
    return !def.flies() || (can_lob(game, unit, weapon, enemy.tile()) &&
                            !has_friend_near(game, unit.side, enemy.tile(), def.blast_radius))
               ? weapon
               : Ref<WeaponDef>{};
}

/// Nobody fires through a friend, nor at armour that he cannot pierce unless he is told to.
bool is_worth_a_round(const Context& game, const Unit& unit, Ref<WeaponDef> weapon, const Unit& enemy,
                      const combat::Preview& seen) {
    const bool futile = enemy.vehicle && seen.chance == Fixed{} && game.rules[weapon].blast_radius == 0_mm &&
                        !unit.is_ordered_to(Duty::target);
    return !futile && !endangers_a_friend(game, unit, seen);
}

/// The best stance to fight him from: the one that gives the most chance of hitting for the least of being hit.
/// `first` is the shot from the highest stance allowed, if that is already known.
Option weigh(const Context& game, const Unit& unit, const Unit& enemy, const Temper& temper,
             const combat::Preview* first = nullptr) {
    const Ref<WeaponDef> weapon = weapon_against(game, unit, enemy);
    Option best;
    if (!weapon) return best;
    if (game.rules[weapon].flies()) return {&enemy, weapon, unit.stance, kToken, {}};
    for (const Stance stance : allowed_stances(game, unit)) {
        const auto open =
            first != nullptr
                ? std::optional(*std::exchange(first, nullptr))
                : combat::open_shot(game, combat::shot_at(game, unit, stance, weapon, enemy, enemy.stance));
        // What cannot be seen or reached from higher up cannot be from lower down.
        if (!open) break;
        const combat::Preview& seen = *open;
        if (!is_worth_a_round(game, unit, weapon, enemy, seen)) continue;
        Fixed worth =
            (seen.chance + kToken) / (kOne + temper.caution * risk_from(game, enemy, unit, stance, seen.line.sight));
        if (stance == unit.stance) worth = worth * 9 / 8;
        if (worth > best.worth)
            best = {&enemy, weapon, stance, worth,
                    seen.chance < kToken * 2 ? shield_on(game, unit, seen) : Id<Structure>{}};
        if (temper.blunders || is_at_hand(game, unit, enemy)) break;
    }
    return best;
}

std::optional<Motive> cause_to_duck(const Context& game, const Unit& unit, const Temper& temper) {
    if (temper.blunders) return std::nullopt;
    if (game.world.tick + kSecond < unit.reloaded_at) return Motive::reloading;
    const Fixed limit = unit.motive == Motive::ducking ? temper.ducks_at / 2 : temper.ducks_at;
    return unit.suppression < limit ? std::nullopt : std::optional(Motive::ducking);
}

/// Gets down out of harm's way, if he has cause to and there is such a stance.
bool duck(const Context& game, Unit& unit, const Unit& enemy, const Temper& temper) {
    const std::optional<Motive> cause = cause_to_duck(game, unit, temper);
    if (!cause || steps_between(unit.tile(), enemy.tile()) <= 3) return false;
    for (const Stance stance : allowed_stances(game, unit).subspan(1)) {
        const space::Sight sight =
            space::look(game, space::figure_of(game, enemy), space::figure_of(game, unit, stance));
        if (risk_from(game, enemy, unit, stance, sight) > Fixed{}) continue;
        take_stance(game, unit, stance, *cause);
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

using Candidates = boost::container::small_vector<std::uint32_t, kCandidates + 1>;

/// The nearest few in sight, and one more by lot, so that a crowd behind a wall does not hide the man in the open.
Candidates candidates_for(const Context& game, const Unit& unit, Millimetres range) {
    const TilePos here = unit.tile();
    const auto farthest =
        static_cast<std::int32_t>(std::int64_t{range.value} * range.value / kTileSide.value / kTileSide.value);
    const auto salt = static_cast<std::uint32_t>(game.roll(unit.id.index, Purpose::target).bits) | 1U;
    std::array<std::pair<std::int32_t, std::uint32_t>, kCandidates> nearest;
    nearest.fill({farthest + 1, 0});
    std::pair<std::uint32_t, std::uint32_t> by_lot{};
    game.caches.contacts.seen[unit.side.value].for_each_run(
        here, range / kTileSide + 1, [&](std::span<const space::Scatter::Entry> run) {
            for (const space::Scatter::Entry& entry : run) {
                const std::int32_t far = tiles_squared(here, entry.tile());
                if (far > farthest) continue;
                by_lot = std::max(by_lot, {(entry.slot + 1) * salt | 1U, entry.slot});
                if (far >= nearest.back().first) continue;
                nearest.back() = {far, entry.slot};
                for (std::size_t i = kCandidates - 1; i > 0 && far < nearest[i - 1].first; --i)
                    std::swap(nearest[i], nearest[i - 1]);
            }
        });
    Candidates slots;
    for (const auto& [far, slot] : nearest) {
        if (far <= farthest) slots.push_back(slot);
    }
    if (by_lot.first > 0 && std::find(slots.begin(), slots.end(), by_lot.second) == slots.end())
        slots.push_back(by_lot.second);
    return slots;
}

/// How good a mark somebody is from the highest stance allowed, before any thought of the risk.
struct Prospect {
    const Unit* enemy = nullptr;
    Fixed promise;
    std::optional<combat::Preview> seen{};
};

/// Nothing, if his promise is sure to be no more than `to_beat`.
Prospect size_up(const Context& game, const Unit& unit, const Unit& enemy, Fixed to_beat = {}) {
    const Ref<WeaponDef> weapon = weapon_against(game, unit, enemy);
    if (!weapon) return {};
    if (game.rules[weapon].flies()) return {&enemy, kToken};
    const combat::Shot shot =
        combat::shot_at(game, unit, allowed_stances(game, unit).front(), weapon, enemy, enemy.stance);
    if (to_beat >= kToken && combat::chance_at_best(game, shot) + kToken <= to_beat) return {};
    const auto seen = combat::open_shot(game, shot);
    if (!seen || !is_worth_a_round(game, unit, weapon, enemy, *seen)) return {};
    return {&enemy, seen->chance + kToken, seen};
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
    // Between shots he keeps to his man and his stance, and looks for better only now and then.
    constexpr std::int32_t kThoughtsToAReview = 4;
    if (game.caches.contacts.seen[unit.side.value].empty()) return false;
    if (unit.holds_fire) range = std::min(range, kArmsLength);
    const auto is_mark = [&](const Unit& enemy) {
        return enemy.id && game.hostile(unit.side, enemy.side) && !enemy.downed &&
               within(unit.tile(), enemy.tile(), range) && space::is_in_sight(game, unit.side, enemy);
    };
    const Unit* current = game.world.units.find(unit.aim.enemy);
    if (current != nullptr && !is_mark(*current)) current = nullptr;
    const Temper temper = temper_of(game, unit);
    const bool reviews = (static_cast<std::uint32_t>(game.world.tick / game.tuning().think_period) + unit.id.index) %
                             kThoughtsToAReview ==
                         0;
    if (current != nullptr && !reviews && !unit.moving() && steps_between(unit.tile(), current->tile()) > 1 &&
        space::nearest_contact(game, unit.side, unit.tile(), 2) == nullptr) {
        duck(game, unit, *current, temper);
        return true;
    }
    // And one who is down stays down for as long as his reason holds.
    if (!reviews && !unit.aim && !unit.moving() && cause_to_duck(game, unit, temper) == unit.motive &&
        space::nearest_contact(game, unit.side, unit.tile(), 4) == nullptr)
        return true;
    // Aiming afresh takes time, so he keeps to his man unless another is a much better mark.
    Prospect best = current != nullptr ? size_up(game, unit, *current) : Prospect{};
    best.promise = best.promise * 2;
    for (const std::uint32_t slot :
         best.promise > kOne / 2 && space::nearest_contact(game, unit.side, unit.tile(), 4) == nullptr
             ? Candidates()
             : candidates_for(game, unit, range)) {
        const Unit& enemy = game.world.units.slots[slot];
        if (&enemy == current || !is_mark(enemy)) continue;
        Prospect prospect = size_up(game, unit, enemy, best.promise);
        if (enemy.routed) prospect.promise = prospect.promise / 4;
        if (prospect.promise > best.promise) best = prospect;
        // The nearest come first, so a fair shot is seldom bettered by a later one.
        if (best.promise > kOne / 8 && best.enemy != current) break;
    }
    return best.enemy != nullptr &&
           adopt(game, unit, weigh(game, unit, *best.enemy, temper, best.seen ? &*best.seen : nullptr), temper);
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
