#include "sim/commands/sandbox.hpp"

#include "sim/combat/projectiles.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/people/spawn.hpp"
#include "sim/terrain/fire.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/support.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::commands {

Verdict check_kind(const Game& game, Side /*side*/, const order::Bombard& bombard) {
    const WeaponDef& weapon = game.rules[bombard.weapon];
    return weapon.flies() ? Verdict() : refuse(RefusalCause::nothing_to_drop, bombard.weapon);
}

void apply_kind(Game& game, Side /*side*/, const order::Bombard& bombard) {
    combat::drop_from_sky(game, bombard.weapon, bombard.at);
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::Ignite& /*ignite*/) { return {}; }

void apply_kind(Game& game, Side /*side*/, const order::Ignite& ignite) { terrain::ignite(game, ignite.at); }

Verdict check_kind(const Game& game, Side /*side*/, const order::PlaceUnit& place) {
    if (game.world.units.size() >= kMostUnits) return refuse_over(RefusalCause::too_many_units, kMostUnits);
    return game.standable(place.at) ? Verdict() : refuse(TileRefusal::in_the_way);
}

void apply_kind(Game& game, Side /*side*/, const order::PlaceUnit& place) {
    people::spawn_unit(game, place.kind, place.owner, place.at).raiding = place.owner == kRaiders;
}

Verdict check_kind(const Game& game, Side /*side*/, const order::PlaceVehicle& place) {
    if (game.world.vehicles.size() >= kMostVehicles) return refuse(RefusalCause::too_many_vehicles);
    if (game.world.units.size() + static_cast<std::size_t>(vehicles::crew_size(game.rules[place.kind])) > kMostUnits)
        return refuse_over(RefusalCause::too_many_units, kMostUnits);
    return game.standable(place.at) && !place.at.is_under() && game.caches.hulls[place.at] == 0
               ? Verdict()
               : refuse(TileRefusal::in_the_way);
}

void apply_kind(Game& game, Side /*side*/, const order::PlaceVehicle& place) {
    for (const Id<Unit> id :
         vehicles::spawn_crewed_vehicle(game, place.kind, place.owner, place.at, angle_of(place.facing)).crew)
        game.world.units[id].raiding = place.owner == kRaiders;
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::PlaceItem& place) {
    return place.count > 0 ? Verdict() : refuse(RefusalCause::bad_count);
}

void apply_kind(Game& game, Side /*side*/, const order::PlaceItem& place) {
    make_goods(game, place.at, {place.kind, place.count});
}

Verdict check_kind(const Game& game, Side /*side*/, const order::PlaceStructure& place) {
    const StructureDef& def = game.rules[place.kind];
    if (def.vehicle) return refuse(RefusalCause::is_vehicle);
    if (game.piece(place.at, def.slot) != nullptr) return refuse(TileRefusal::slot_taken);
    if (place.facing >= kAround.size()) return refuse(RefusalCause::bad_facing);
    return terrain::base_for(game, def, place.at) ? Verdict() : refuse(RefusalCause::unsupported);
}

void apply_kind(Game& game, Side /*side*/, const order::PlaceStructure& place) {
    const Millimetres base = terrain::base_for(game, game.rules[place.kind], place.at).value_or(game.top(place.at));
    place_structure(game, place.kind, Owner::of(place.owner), place.at, base, place.facing);
    // A save may come before the next tick does, so nothing is left for that to do.
    terrain::settle_structures(game);
    game.refresh_routes();
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::PlaceFog& place) {
    const bool sensible =
        place.depth > 0_mm && place.depth.value <= kDeepestFog && place.radius >= 0_mm && place.radius <= 32'000_mm;
    return sensible ? Verdict() : refuse(RefusalCause::bad_fog);
}

void apply_kind(Game& game, Side /*side*/, const order::PlaceFog& place) {
    terrain::raise_cloud(game, place.at, place.radius, place.depth);
}

Verdict check_kind(const Game& /*game*/, Side /*side*/, const order::PlaceWater& place) {
    const bool sensible =
        place.depth > 0_mm && place.depth <= 8000_mm && place.radius >= 0_mm && place.radius <= 32'000_mm;
    return sensible ? Verdict() : refuse(RefusalCause::bad_water);
}

void apply_kind(Game& game, Side /*side*/, const order::PlaceWater& place) {
    for (const Place each : PlacesIn(game.near(place.at, place.radius / kTileSide), place.at.storey)) {
        if (game.caches.tiles.has(each) && within(place.at, each, place.radius)) shift_water(game, each, place.depth);
    }
}

}  // namespace gabion::commands
