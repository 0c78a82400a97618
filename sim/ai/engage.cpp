#include "sim/ai/engage.hpp"

#include "sim/ai/crowd.hpp"
#include "sim/combat/firing.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/shot.hpp"
#include "sim/people/character.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::ai {
namespace {

/// How many of the nearest enemies a soldier rates in one think.
constexpr std::size_t kCandidates = 4;
/// How a side's commander bears on a soldier's choice of stance.
struct StancePolicy {
    /// How much being hit counts against hitting.
    Fixed caution;
    Fixed ducks_at;
    bool blunders = false;
};

StancePolicy stance_policy_of(const Game& game, const Unit& unit) {
    constexpr Tick kSpell = kSecond * 6;
    const people::Leadership leader = people::leadership_of(game, unit.side);
    const Fixed lack = kOne - leader.ability;
    const Fixed folly = lack * lack * lack * game.tuning().blunders;
    const Tick spell{(game.world.tick + Tick{static_cast<std::int32_t>(unit.id.index * 37 % 128)}) / kSpell};
    return {(kOne * 3 / 2 - leader.mood) * game.tuning().caution * people::fear_of(game, unit),
            game.tuning().ducks_at * (kOne / 2 + leader.mood),
            unit.stance_order == StanceOrder::automatic &&
                game.caches.dice.roll(spell, unit.id.index, Purpose::judgement).under(folly)};
}

std::span<const Stance> allowed_stances(const Game& game, const Unit& unit) {
    if (game.rules[unit.kind].hover > 0_mm || unit.vehicle) return std::span(kStances).first(1);
    const std::optional<Stance> ordered = ordered_stance(unit.stance_order);
    const Stance lowest = lowest_stance(game, unit);
    if (!ordered) return std::span(kStances).first(static_cast<std::size_t>(lowest) + 1);
    return {std::find(kStances.begin(), kStances.end(), std::min(*ordered, lowest)), 1};
}

bool is_in_range_of_lob(const Game& game, Place from, Ref<WeaponDef> weapon, Place place) {
    const Millimetres far = distance(from, place);
    return far <= game.rules[weapon].range && far >= game.rules[weapon].least_range;
}

bool endangers_a_friend(const Game& game, const Unit& unit, const combat::ShotTrace& seen) {
    return std::any_of(seen.line.hits.begin(), seen.line.hits.end(), [&](const sight::TraceHit& hit) {
        return hit.body && !game.hostile(game.world.units[hit.body].side, unit.side);
    });
}

/// True only if `endangers_a_friend` would be. It costs a few steps, where a trace costs two whole lines.
bool is_behind_a_friend(const Game& game, const Unit& unit, Stance stance, Ref<WeaponDef> weapon, const Unit& enemy) {
    if (game.rules[weapon].ignores_cover) return false;
    const Unit* body =
        sight::first_body(game, sight::trace_end_of(game, unit, stance), sight::trace_end_of(game, enemy));
    return body != nullptr && !game.hostile(body->side, unit.side);
}

bool is_at_hand(const Game& game, const Unit& unit, const Unit& enemy) {
    return steps_between(unit.place(), enemy.place()) <= 1 && !unit.vehicle &&
           abs(unit.at.z + game.rules[unit.kind].hover - enemy.at.z - game.rules[enemy.kind].hover) <= kArmsLength;
}

bool has_enemy_within(const Game& game, const Unit& unit, Millimetres reach) {
    return sight::nearest_contact(game, unit.side, unit.place(), reach / kTileSide) != nullptr;
}

/// The chance that the enemy would hit the unit in that stance.
Fixed risk_from(const Game& game, const Unit& enemy, const Unit& unit, Stance stance, const sight::Sight& sight) {
    const Ref<WeaponDef> reply = combat::weapon_in_hand(game, enemy, is_at_hand(game, enemy, unit));
    if (!reply) return {};
    combat::Shot shot = combat::shot_at(game, enemy, enemy.stance, reply, unit, stance);
    // The unit's own muzzle flash will light it up.
    shot.sight = sight::sight_range(game, enemy, unit.place(), true);
    return sight.within(shot.sight) ? combat::trace_shot(game, shot, sight).chance : Fixed{};
}

struct FiringOption {
    const Unit* enemy = nullptr;
    Ref<WeaponDef> weapon;
    Stance stance = Stance::standing;
    Fixed worth;
    /// Somebody's built cover that leaves the shot no chance.
    Id<Structure> shield;
};

Id<Structure> shield_on(const Game& game, const Unit& unit, const combat::ShotTrace& seen) {
    for (const sight::TraceHit& hit : seen.line.hits) {
        const Structure* piece = game.world.structures.find(hit.structure);
        if (piece != nullptr && game.hostile(piece->owner.user(), unit.side) && !game.rules[piece->kind].plant)
            return piece->id;
    }
    return {};
}

/// None if the unit has nothing that it may use on that enemy.
Ref<WeaponDef> weapon_against(const Game& game, const Unit& unit, const Unit& enemy) {
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit, is_at_hand(game, unit, enemy));
    if (!weapon || !sight::is_in_sight(game, unit.side, enemy)) return {};
    const WeaponDef& def = game.rules[weapon];
    if (unit.hold.arc_ordered && !combat::is_in_arc(unit, def, enemy.place())) return {};
    return !def.flies() || (is_in_range_of_lob(game, unit.place(), weapon, enemy.place()) &&
                            !has_friend_near(game, unit.side, enemy.place(), def.blast_radius))
               ? weapon
               : Ref<WeaponDef>{};
}

/// Nobody fires through a friend, nor without orders at armour that the weapon cannot pierce.
bool is_worth_a_round(const Game& game, const Unit& unit, Ref<WeaponDef> weapon, const Unit& enemy,
                      const combat::ShotTrace& seen) {
    const bool futile = enemy.vehicle && seen.chance == Fixed{} && game.rules[weapon].blast_radius == 0_mm &&
                        !unit.is_ordered_to(UnitOrderKind::target);
    return !futile && !endangers_a_friend(game, unit, seen);
}

/// The stance that gives the unit the most chance of hitting the enemy for the least of being hit.
/// `first` is the shot from the highest stance allowed, if that is already known.
FiringOption choose_stance(const Game& game, const Unit& unit, const Unit& enemy, const StancePolicy& policy,
                           const combat::ShotTrace* first = nullptr) {
    const Ref<WeaponDef> weapon = weapon_against(game, unit, enemy);
    FiringOption best;
    if (!weapon) return best;
    const Fixed token = game.tuning().token_shot;
    if (game.rules[weapon].flies())
        return can_lob(game, unit.place(), weapon, enemy.place()) ? FiringOption{&enemy, weapon, unit.stance, token, {}}
                                                                  : best;
    for (const Stance stance : allowed_stances(game, unit)) {
        const auto open =
            first != nullptr
                ? std::optional(*std::exchange(first, nullptr))
                : combat::open_shot(game, combat::shot_at(game, unit, stance, weapon, enemy, enemy.stance));
        // What cannot be seen or reached from higher up cannot be from lower down.
        if (!open) break;
        const combat::ShotTrace& seen = *open;
        if (!is_worth_a_round(game, unit, weapon, enemy, seen)) continue;
        Fixed worth =
            (seen.chance + token) / (kOne + policy.caution * risk_from(game, enemy, unit, stance, seen.line.sight));
        if (stance == unit.stance) worth = worth * game.tuning().same_stance;
        if (best.enemy == nullptr || worth > best.worth)
            best = {&enemy, weapon, stance, worth,
                    seen.chance < token * 2 ? shield_on(game, unit, seen) : Id<Structure>{}};
        if (policy.blunders || is_at_hand(game, unit, enemy)) break;
    }
    return best;
}

std::optional<Motive> cause_to_duck(const Game& game, const Unit& unit, const StancePolicy& policy) {
    if (policy.blunders) return std::nullopt;
    if (game.world.tick + kSecond < unit.reloaded_at) return Motive::reloading;
    const Fixed limit = unit.motive == Motive::ducking ? policy.ducks_at / 2 : policy.ducks_at;
    return unit.suppression < limit ? std::nullopt : std::optional(Motive::ducking);
}

/// Lowers the unit to a stance that the enemy cannot hit, if it has cause to duck and there is one.
bool duck(const Game& game, const Unit& unit, const Unit& enemy, const StancePolicy& policy, Intent& intent) {
    const std::optional<Motive> cause = cause_to_duck(game, unit, policy);
    if (!cause || within(unit.place(), enemy.place(), game.tuning().no_ducking)) return false;
    for (const Stance stance : allowed_stances(game, unit).subspan(1)) {
        const sight::Sight sight =
            sight::look(game, sight::trace_end_of(game, enemy), sight::trace_end_of(game, unit, stance));
        if (risk_from(game, enemy, unit, stance, sight) > Fixed{}) continue;
        intent.posture = {stance, *cause};
        intent.aim = {};
        return true;
    }
    return false;
}

bool adopt(const Game& game, const Unit& unit, const FiringOption& option, const StancePolicy& policy, Intent& intent) {
    if (option.enemy == nullptr) return false;
    intent.step = Intent::Step::halt;
    if (duck(game, unit, *option.enemy, policy, intent)) return true;
    if (option.shield &&
        engage_tile(game, unit, option.weapon, game.world.structures[option.shield].place, Firing::on_sight, intent))
        return true;
    intent.posture = {option.stance, policy.blunders ? Motive::blunder : Motive::best_shot};
    intent.aim = combat::aim_at(game, unit, option.weapon, option.enemy->id, option.enemy->place());
    return true;
}

using Candidates = boost::container::small_vector<std::uint32_t, kCandidates + 1>;

/// Each of those in range is as likely as any other.
std::optional<std::uint32_t> draw_evenly(const SpatialGrid& seen, TilePos here, Millimetres range, Roll roll) {
    const auto salt = static_cast<std::uint32_t>(roll.bits) | 1U;
    std::pair<std::uint32_t, std::uint32_t> highest{};
    seen.for_each_run(here, range / kTileSide + 1, [&](std::span<const SpatialGrid::Entry> run) {
        for (const SpatialGrid::Entry& entry : run) {
            if (within(here, entry.tile(), range))
                highest = std::max(highest, {(entry.slot + 1) * salt | 1U, entry.slot});
        }
    });
    return highest.first > 0 ? std::optional(highest.second) : std::nullopt;
}

/// The first of a few draws that is in range, so that the cost does not grow with the crowd.
std::optional<std::uint32_t> draw_in_a_crowd(const SpatialGrid& seen, TilePos here, Millimetres range, Roll roll) {
    boost::container::small_vector<std::span<const SpatialGrid::Entry>, 16> runs;
    seen.for_each_run(here, range / kTileSide, [&](std::span<const SpatialGrid::Entry> run) { runs.push_back(run); });
    constexpr std::size_t kMostTries = 6;
    for (std::size_t tries = 0; tries < kMostTries && !runs.empty(); ++tries, roll.bits = std::rotl(roll.bits, 11)) {
        const auto run = runs[roll.below(std::ssize(runs))];
        const SpatialGrid::Entry& entry = run[static_cast<std::uint16_t>(roll.bits) * run.size() >> 16U];
        if (within(here, entry.tile(), range)) return entry.slot;
    }
    return std::nullopt;
}

/// The nearest few in sight, and one more by lot, so that a crowd behind a wall does not hide the man in the open.
Candidates candidates_for(const Game& game, const Unit& unit, Millimetres range) {
    const Place here = unit.place();
    const auto farthest =
        static_cast<std::int32_t>(std::int64_t{range.value} * range.value / kTileSide.value / kTileSide.value);

    const SpatialGrid& seen = game.caches.contacts.seen[unit.side.value];
    Candidates slots;
    for (const SpatialGrid::Entry* entry : seen.nearest_few<kCandidates>(here, farthest)) slots.push_back(entry->slot);
    const Roll roll = game.roll(unit.id.index, Purpose::target);
    const auto by_lot =
        is_crowded(game) ? draw_in_a_crowd(seen, here, range, roll) : draw_evenly(seen, here, range, roll);
    if (by_lot && std::ranges::count(slots, *by_lot) == 0) slots.push_back(*by_lot);
    return slots;
}

/// How good a mark somebody is from the highest stance allowed, before any thought of the risk.
struct RatedTarget {
    const Unit* enemy = nullptr;
    Fixed score;
    std::optional<combat::ShotTrace> seen{};
};

/// Returns nothing, without tracing, if the target's best possible score cannot exceed `to_beat`.
RatedTarget rate_target(const Game& game, const Unit& unit, const Unit& enemy, Fixed to_beat = {}) {
    const Ref<WeaponDef> weapon = weapon_against(game, unit, enemy);
    if (!weapon) return {};
    const Fixed token = game.tuning().token_shot + Fixed{1};
    if (game.rules[weapon].flies()) return {&enemy, token};
    const Stance stance = allowed_stances(game, unit).front();
    if (is_behind_a_friend(game, unit, stance, weapon, enemy)) return {};
    const combat::Shot shot = combat::shot_at(game, unit, stance, weapon, enemy, enemy.stance);
    if (to_beat >= token && combat::chance_at_best(game, shot) + token <= to_beat) return {};
    const auto seen = combat::open_shot(game, shot);
    if (!seen || !is_worth_a_round(game, unit, weapon, enemy, *seen)) return {};
    return {&enemy, seen->chance + token, seen};
}

}  // namespace

bool has_friend_near(const Game& game, Side side, Place place, Millimetres reach) {
    return game.caches.units
        .nearest(place, reach / kTileSide + 1,
                 [&](const ChunkIndex::Entry& entry) { return !game.hostile(entry.side, side); })
        .has_value();
}

Millimetres weapon_range(const Game& game, const Unit& unit) {
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit);
    return weapon ? game.rules[weapon].range : Millimetres{};
}

bool can_lob(const Game& game, Place from, Ref<WeaponDef> weapon, Place place) {
    return is_in_range_of_lob(game, from, weapon, place) &&
           combat::has_clear_arc(game, game.on_surface(from), weapon, place);
}

bool engage(const Game& game, const Unit& unit, const Unit& enemy, Intent& intent) {
    const StancePolicy policy = stance_policy_of(game, unit);
    return adopt(game, unit, choose_stance(game, unit, enemy, policy), policy, intent);
}

bool engage_any(const Game& game, const Unit& unit, Millimetres range, Intent& intent) {
    const Tuning& tuning = game.tuning();
    // Between shots a soldier keeps the same target and stance, and looks for better only now and then.
    constexpr std::uint32_t kThoughtsToAReview = 4;
    if (game.caches.contacts.seen[unit.side.value].empty()) return false;
    if (unit.holds_fire) range = std::min(range, kArmsLength);
    const auto is_target = [&](const Unit& enemy) {
        return enemy.id && game.hostile(unit.side, enemy.side) && !enemy.downed &&
               within(unit.place(), enemy.place(), range) && sight::is_in_sight(game, unit.side, enemy);
    };
    const Unit* current = game.world.units.find(unit.aim.enemy);
    if (current != nullptr && !is_target(*current)) current = nullptr;
    const StancePolicy policy = stance_policy_of(game, unit);
    const bool reviews = is_nth_thought(game, unit, kThoughtsToAReview * review_slowing(game));
    if (current != nullptr && !reviews && !unit.moving() && steps_between(unit.place(), current->place()) > 1 &&
        !has_enemy_within(game, unit, tuning.alarming / 2)) {
        duck(game, unit, *current, policy, intent);
        return true;
    }
    // A soldier who has ducked stays down for as long as the cause holds.
    if (!reviews && !unit.aim && !unit.moving() && cause_to_duck(game, unit, policy) == unit.motive &&
        !has_enemy_within(game, unit, tuning.alarming))
        return true;

    // Whoever is advancing looks at every thought, or he would walk on into the enemy.
    if (!unit.aim && unit.orders.empty() && skips_looking(game, unit) && !has_enemy_within(game, unit, tuning.alarming))
        return false;

    // Aiming afresh takes time, so the present target is kept unless another is much better.
    RatedTarget best = current != nullptr ? rate_target(game, unit, *current) : RatedTarget{};
    best.score = best.score * tuning.retarget;
    const bool is_content = best.score > tuning.good_shot && !has_enemy_within(game, unit, tuning.alarming);
    for (const std::uint32_t slot : is_content ? Candidates() : candidates_for(game, unit, range)) {
        const Unit& enemy = game.world.units.slots[slot];
        if (&enemy == current || !is_target(enemy)) continue;
        RatedTarget rated = rate_target(game, unit, enemy, best.score);
        if (enemy.routed) rated.score = rated.score * tuning.routed_target;
        if (rated.score > best.score) best = rated;
        // The nearest come first, so a fair shot is seldom bettered by a later one.
        if (best.score > tuning.fair_shot && best.enemy != current) break;
    }
    return best.enemy != nullptr &&
           adopt(game, unit, choose_stance(game, unit, *best.enemy, policy, best.seen ? &*best.seen : nullptr), policy,
                 intent);
}

bool engage_tile(const Game& game, const Unit& unit, Ref<WeaponDef> weapon, Place place, Firing firing,
                 Intent& intent) {
    const Stance stance = allowed_stances(game, unit).front();
    if (game.rules[weapon].flies()) {
        if (!can_lob(game, unit.place(), weapon, place)) return false;
    } else {
        const combat::ShotTrace seen = combat::trace_shot(game, combat::shot_at(game, unit, stance, weapon, place));
        if (!seen.can_fire || (!seen.sees && firing == Firing::on_sight)) return false;
    }
    intent.step = Intent::Step::halt;
    intent.posture = {stance, Motive::best_shot};
    intent.aim = combat::aim_at(game, unit, weapon, {}, place);
    return true;
}

}  // namespace gabion::ai
