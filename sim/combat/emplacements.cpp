#include "sim/combat/emplacements.hpp"

#include <algorithm>

#include "sim/combat/firing.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::combat {
namespace {

std::uint8_t eighth_nearest(Angle angle) {
    constexpr std::int32_t kEighth = 1 << 13;
    return static_cast<std::uint8_t>((angle.value + kEighth / 2) / kEighth % 8);
}

bool is_ready(const Game& game, const Structure& gun) {
    const StructureDef& def = game.rules[gun.kind];
    const WeaponDef& weapon = game.rules[def.fires];
    const Tick burst = weapon.cycle_time * weapon.burst;
    const Tick phase = (game.world.tick + Tick{static_cast<std::int32_t>(gun.id.index)}) % (burst + weapon.pause);
    return phase < burst && phase % weapon.cycle_time == 0_ticks &&
           (def.fuel.empty() || game.world.tick < gun.fuelled_until());
}

/// The few nearest enemies in range who are still in the fight, the nearest first.
std::vector<const Unit*> enemies_near(const Game& game, const Structure& gun) {
    constexpr std::size_t kMostTried = 8;
    const WeaponDef& weapon = game.rules[game.rules[gun.kind].fires];
    std::vector<std::pair<Millimetres, std::uint32_t>> found;
    game.caches.units.for_each_in(game.near(gun.place, weapon.range / kTileSide + 1),
                                  [&](const ChunkIndex::Entry& entry) {
                                      const Millimetres far = distance(gun.place, entry.tile);
                                      if (game.hostile(gun.owner.user(), entry.side) && far <= weapon.range &&
                                          far >= weapon.least_range && !game.world.units.slots[entry.slot].downed)
                                          found.emplace_back(far, entry.slot);
                                  });
    std::sort(found.begin(), found.end());
    std::vector<const Unit*> enemies;
    for (std::size_t each = 0; each < std::min(found.size(), kMostTried); ++each)
        enemies.push_back(&game.world.units.slots[found[each].second]);
    return enemies;
}

/// False if it cannot fire at that enemy. A shell may be lobbed at whoever the structure's side has in sight.
bool fire_at(Game& game, const Structure& gun, const Unit& enemy) {
    const Shooter shooter{{}, centre_of(gun.place, game.top_of(gun)), ~gun.id.index};
    const Shot shot = shot_at(game, gun, enemy);
    const WeaponDef& weapon = game.rules[shot.weapon];
    if (weapon.flies()) {
        const bool is_seen = sight::is_in_sight(game, gun.owner.user(), enemy) || trace_shot(game, shot).sees;
        if (!is_seen || !launch(game, shooter, shot.weapon, enemy.place())) return false;
        game.events.emplace_back(event::Launch{{}, shot.weapon, shooter.at});
        return true;
    }
    const std::optional<ShotTrace> seen = open_shot(game, shot);
    if (!seen) return false;
    for (std::int32_t pellet = 0; pellet < weapon.pellets; ++pellet) fire_pellet(game, shooter, shot, *seen, pellet);
    game.pending.suppression.push_back({enemy.id, weapon.suppression});
    return true;
}

}  // namespace

void fire_emplacements(Game& game) {
    for (const Id<Structure> id : game.caches.emplacements) {
        Structure& gun = game.world.structures[id];
        if (!is_ready(game, gun)) continue;
        for (const Unit* enemy : enemies_near(game, gun)) {
            if (!fire_at(game, gun, *enemy)) continue;
            if (!game.rules[gun.kind].joins) gun.facing = eighth_nearest(bearing(gun.place, enemy->place()));
            break;
        }
    }
}

}  // namespace gabion::combat
