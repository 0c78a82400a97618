#include "sim/commands/acts_of_god.hpp"

#include "sim/combat/projectiles.hpp"
#include "sim/terrain/fire.hpp"

namespace gabion::commands {

Status check_kind(const Context& game, Side /*side*/, const order::Bombard& bombard) {
    const WeaponDef& weapon = game.rules[bombard.weapon];
    return weapon.flies() ? Status() : fail("A ", lowered(weapon.name), " has no grenade or shell to drop.");
}

void apply_kind(Context& game, Side side, const order::Bombard& bombard) {
    combat::drop_from_sky(game, side, bombard.weapon, bombard.at);
}

Status check_kind(const Context& /*game*/, Side /*side*/, const order::Ignite& /*ignite*/) { return {}; }

void apply_kind(Context& game, Side /*side*/, const order::Ignite& ignite) { terrain::ignite(game, ignite.at); }

}  // namespace gabion::commands
