#include "sim/commands/acts_of_god.hpp"

#include "sim/combat/projectiles.hpp"
#include "sim/space/edit.hpp"
#include "sim/space/goods.hpp"
#include "sim/terrain/fire.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/support.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::commands {

Status check_kind(const Context& game, Side /*side*/, const order::Bombard& bombard) {
    const WeaponDef& weapon = game.rules[bombard.weapon];
    return weapon.flies() ? Status() : fail("A ", lowered(weapon.name), " has no grenade or shell to drop.");
}

void apply_kind(Context& game, Side /*side*/, const order::Bombard& bombard) {
    combat::drop_from_sky(game, bombard.weapon, bombard.at);
}

Status check_kind(const Context& /*game*/, Side /*side*/, const order::Ignite& /*ignite*/) { return {}; }

void apply_kind(Context& game, Side /*side*/, const order::Ignite& ignite) { terrain::ignite(game, ignite.at); }

Status check_kind(const Context& game, Side /*side*/, const order::PlaceUnit& place) {
    if (game.world.units.size() >= kMostUnits) return fail("There are too many units.");
    return game.standable(place.at) ? Status() : fail("Something is in the way.");
}

void apply_kind(Context& game, Side /*side*/, const order::PlaceUnit& place) {
    space::spawn_unit(game, place.kind, place.owner, place.at).raiding = place.owner == kRaiders;
}

Status check_kind(const Context& game, Side /*side*/, const order::PlaceVehicle& place) {
    if (game.world.vehicles.size() >= kMostVehicles) return fail("There are too many vehicles.");
    return game.standable(place.at) && game.caches.hulls[place.at] == 0 ? Status() : fail("Something is in the way.");
}

void apply_kind(Context& game, Side /*side*/, const order::PlaceVehicle& place) {
    for (const Id<Unit> id :
         vehicles::muster_vehicle(game, place.kind, place.owner, place.at, angle_of(place.facing)).crew)
        game.world.units[id].raiding = place.owner == kRaiders;
}

Status check_kind(const Context& /*game*/, Side /*side*/, const order::PlaceItem& place) {
    return place.count > 0 ? Status() : fail("The count is at least 1.");
}

void apply_kind(Context& game, Side /*side*/, const order::PlaceItem& place) {
    space::make_goods(game, place.at, {place.kind, place.count});
}

Status check_kind(const Context& game, Side /*side*/, const order::PlaceStructure& place) {
    const StructureDef& def = game.rules[place.kind];
    if (def.vehicle) return fail("That is a vehicle.");
    if (game.piece(place.at, def.slot) != nullptr) return fail("Something is already there.");
    if (place.facing >= kAround.size()) return fail("A facing is from 0 to 7.");
    return terrain::base_for(game, def, place.at) ? Status() : fail("It has nothing to rest on.");
}

void apply_kind(Context& game, Side /*side*/, const order::PlaceStructure& place) {
    const Millimetres base = terrain::base_for(game, game.rules[place.kind], place.at).value_or(game.top(place.at));
    space::place_structure(game, place.kind, place.owner, place.at, base, place.facing);
    // A save may come before the next tick does, so nothing is left for that to do.
    terrain::settle_structures(game);
    game.refresh_routes();
}

Status check_kind(const Context& /*game*/, Side /*side*/, const order::PlaceFog& place) {
    const bool sensible =
        place.depth > 0_mm && place.depth.value <= kDeepestFog && place.radius >= 0_mm && place.radius <= 32'000_mm;
    return sensible ? Status() : fail("Fog is up to 8 m deep, and up to 32 m in radius.");
}

void apply_kind(Context& game, Side /*side*/, const order::PlaceFog& place) {
    terrain::raise_cloud(game, place.at, place.radius, place.depth);
}

}  // namespace gabion::commands
