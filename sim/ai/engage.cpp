#include "sim/ai/engage.hpp"

#include "sim/combat/firing.hpp"
#include "sim/combat/shot.hpp"

namespace gabion::ai {
namespace {

/// How many of the nearest enemies a soldier weighs up each time he thinks.
constexpr std::size_t kCandidates = 4;

std::span<const Stance> allowed_stances(const Unit& unit) {
    return unit.stance_order == StanceOrder::automatic
               ? std::span<const Stance>(kStances)
               : std::span<const Stance>(kStances).subspan(static_cast<std::size_t>(unit.stance_order), 1);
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

struct Option {
    const Unit* enemy = nullptr;
    Ref<WeaponDef> weapon;
    Stance stance = Stance::standing;
    Fixed worth;
};

/// The best stance to fight him from: the one that gives the most chance of hitting for the least of being hit.
Option weigh(const Context& game, const Unit& unit, const Unit& enemy) {
    constexpr Fixed kToken = Fixed::ratio(1, 50);
    const bool at_hand = steps_between(unit.tile(), enemy.tile()) <= 1;
    const Ref<WeaponDef> weapon = combat::weapon_in_hand(game, unit, at_hand);
    Option best;
    if (!weapon) return best;
    if (game.rules[weapon].flies())
        return can_lob(game, unit, weapon, enemy.tile()) ? Option{&enemy, weapon, unit.stance, kToken} : best;
    const Ref<WeaponDef> reply = combat::weapon_in_hand(game, enemy, at_hand);
    for (const Stance stance : allowed_stances(unit)) {
        const combat::Preview seen =
            combat::preview(game, combat::shot_at(game, unit, stance, weapon, enemy, enemy.stance));
        // What cannot be seen or reached from higher up cannot be from lower down.
        if (!seen.can_fire) break;
        if (endangers_a_friend(game, unit, seen)) continue;
        const Fixed risk =
            reply ? combat::preview(game, combat::shot_at(game, enemy, enemy.stance, reply, unit, stance)).chance
                  : Fixed{};
        Fixed worth = (seen.chance + kToken / 4) * (kOne - risk * 3 / 4);
        if (stance == unit.stance) worth = worth * 9 / 8;
        if (worth > best.worth) best = {&enemy, weapon, stance, worth};
        if (at_hand) break;
    }
    return best;
}

bool adopt(Context& game, Unit& unit, const Option& option) {
    if (option.enemy == nullptr) return false;
    unit.halt();
    take_stance(game, unit, option.stance);
    combat::take_aim(game, unit, option.weapon, option.enemy->id, option.enemy->tile());
    return true;
}

}  // namespace

void take_stance(const Context& game, Unit& unit, Stance stance) {
    if (stance == unit.stance) return;
    unit.ready_at = std::max(
        unit.ready_at, game.world.tick + std::max(game.rules[stance].change_time, game.rules[unit.stance].change_time));
    unit.stance = stance;
}

bool engage(Context& game, Unit& unit, const Unit& enemy) { return adopt(game, unit, weigh(game, unit, enemy)); }

bool engage_any(Context& game, Unit& unit, Millimetres range) {
    // The nearest few, and one more by lot, so that a crowd behind a wall does not hide the man in the open.
    using Candidate = std::pair<std::int32_t, std::uint32_t>;
    boost::container::small_vector<Candidate, 64> enemies;
    game.caches.units.for_each_in(TileRect::around(unit.tile(), range / kTileSide),
                                  [&](const space::Index::Entry& entry) {
                                      if (entry.side != unit.side && within(unit.tile(), entry.tile, range))
                                          enemies.emplace_back(tiles_squared(unit.tile(), entry.tile), entry.slot);
                                  });
    if (enemies.empty()) return false;
    const std::uint32_t by_lot = enemies[game.roll(unit.id.index, Purpose::target).below(std::ssize(enemies))].second;
    const auto few = static_cast<std::ptrdiff_t>(std::min(enemies.size(), kCandidates));
    std::partial_sort(enemies.begin(), enemies.begin() + few, enemies.end());
    enemies.resize(few);
    enemies.emplace_back(0, by_lot);

    Option best;
    if (const Unit* current = game.world.units.find(unit.aim.enemy)) {
        // Aiming afresh takes time, so he keeps to his man unless another is a much better mark.
        best = weigh(game, unit, *current);
        best.worth = best.worth * 2;
    }
    for (const Candidate& candidate : enemies) {
        const Option option = weigh(game, unit, game.world.units.slots[candidate.second]);
        if (option.worth > best.worth) best = option;
    }
    return adopt(game, unit, best);
}

bool engage_tile(Context& game, Unit& unit, Ref<WeaponDef> weapon, TilePos tile) {
    const Stance stance = allowed_stances(unit).front();
    const bool able = game.rules[weapon].flies()
                          ? can_lob(game, unit, weapon, tile)
                          : combat::preview(game, combat::shot_at(game, unit, stance, weapon, tile)).can_fire;
    if (!able) return false;
    unit.halt();
    take_stance(game, unit, stance);
    combat::take_aim(game, unit, weapon, {}, tile);
    return true;
}

}  // namespace gabion::ai
