#include "sim/combat/blast.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/hulls.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/line_of_fire.hpp"
#include "sim/terrain/crater.hpp"
#include "sim/terrain/fire.hpp"
#include "sim/terrain/fog.hpp"
#include "sim/terrain/gas.hpp"

namespace gabion::combat {
namespace {

/// A burst throws its fragments from a little above where it lies, so a single voxel's step is no shelter.
Position heart_of(const Game& game, const Blast& blast) {
    return {blast.at.x, blast.at.y, std::max(blast.at.z, game.ground(game.place_at(blast.at)) + kVoxelHeight + 50_mm)};
}

/// A line can slip past the edge of a roof and under it. So a roof is asked about by itself: it keeps off whatever
/// bursts at its own height or above.
bool is_roofed_from(const Game& game, Position heart, Position point) {
    const Structure* roof = game.piece(on_top(point.tile()), Slot::roof);
    return roof != nullptr && game.rules[roof->kind].screen == Screen::obstruction && point.z < roof->base - 1_mm &&
           heart.z >= roof->base;
}

/// A mine's force comes through the earth, so nothing shields from it: on top it is felt as far as the crater reaches.
Fixed heave_at(const Game& game, const Blast& blast, Position point) {
    const bool is_underground = game.is_underground(game.place_at(point));
    const Millimetres reach =
        is_underground ? game.rules[blast.weapon].blast_radius : terrain::heave_radius(game, blast);
    const Millimetres far = is_underground ? distance_from(blast, point) : (point - blast.at).flat_length();
    return far < reach ? kOne - share(far, reach) : Fixed{};
}

/// The share of the blast's full force that arrives at a point, after distance, walls, ground and cover.
Fixed force_at(const Game& game, const Blast& blast, Position point) {
    if (game.rules[blast.weapon].heaves) return heave_at(game, blast, point);
    const Position heart = heart_of(game, blast);
    const Millimetres radius = game.rules[blast.weapon].blast_radius;
    const Millimetres far = std::max((point - heart).flat_length(), abs(point.z - heart.z) - kTileSide);
    if (far >= radius || is_roofed_from(game, heart, point) || !sight::is_open(game, heart, point)) return {};
    Fixed force = kOne - share(far, radius);
    for (const sight::TraceHit& hit : sight::trace_stray(game, heart, point, 0)) {
        if (hit.structure) force = force * hit.pass;
    }
    return force;
}

/// Notes that a shell has fallen on a colony, unless it is the colony's own.
void note_shelling(Game& game, const Blast& blast, Side target) {
    const WeaponDef& weapon = game.rules[blast.weapon];
    if (weapon.delivery == Delivery::thrown || weapon.damage == Health{} ||
        (blast.author && blast.author.side == target))
        return;
    game.world.colony(target).shelled_at = game.world.tick + 1_ticks;
    game.world.colony(target).shelled_place = on_top(blast.at.tile());
}

void strike_structures(Game& game, const Blast& blast, Place place) {
    const WeaponDef& weapon = game.rules[blast.weapon];
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(place, slot);
        if (piece == nullptr) continue;
        note_shelling(game, blast, piece->owner.user());
        const Millimetres face = std::clamp(heart_of(game, blast).z, piece->base - 1_mm, game.top_of(*piece) + 1_mm);
        // What is in a gallery is struck within it, however near to the ceiling it reaches.
        const Millimetres height =
            game.is_underground(place) ? std::clamp(face, game.ground(place) + 1_mm, game.ceiling(place) - 1_mm) : face;
        const Fixed force =
            force_at(game, blast, centre_of(place, height)) * game.rules[game.rules[piece->kind].material].blast_harm;
        if (weapon.damage * force > Health{})
            game.pending.structure_damage.push_back({piece->id, weapon.damage * force});
    }
}

void strike_tile(Game& game, const Blast& blast, TilePos tile) {
    const WeaponDef& weapon = game.rules[blast.weapon];
    for (const Place place : game.caches.tiles.places_of(tile)) strike_structures(game, blast, place);
    if (game.is_underground(game.place_at(blast.at))) return;
    const bool lights = weapon.ignites == kOne || terrain::flammability(game, tile) > Fixed{};
    if (!lights || !game.roll(tile, Purpose::ignite, blast.source).under(weapon.ignites)) return;
    if (tile == blast.at.tile() ||
        force_at(game, blast, centre_of(tile, game.surface(on_top(tile)) + kTileSide / 2)) > Fixed{})
        terrain::ignite(game, tile);
}

/// Piles that go off become shells with a short fuse, so that a chain runs on over the next ticks.
template <class Reached>
void cook_off(Game& game, TileRect area, Reached reached) {
    std::vector<Pile> lit;
    game.caches.piles.for_each_in(area, [&](const ChunkIndex::Entry& entry) {
        const Pile& pile = game.world.piles.slots[entry.slot];
        if (game.rules[pile.goods.kind].cooks_off && reached(pile.place)) lit.push_back(pile);
    });
    for (const Pile& pile : lit) {
        add_to_ledger(game, take_goods(game, pile.id, pile.goods.count), -1);
        light_fuse(game, game.rules[pile.goods.kind].cooks_off, game.on_surface(pile.place));
    }
}

/// The parts on the near face take the blast in turn, and each keeps some of it from the hull.
void strike_vehicle(Game& game, const Blast& blast, const Vehicle& vehicle) {
    const VehicleDef& def = game.rules[vehicle.kind];
    Fixed force;
    for (const TilePos tile : hull_tiles(game.world, game.rules, vehicle))
        force = std::max(force, force_at(game, blast, centre_of(tile, vehicle.at.z + def.height / 2)));
    Health damage = game.rules[blast.weapon].damage * (force * def.blast_harm);
    if (damage == Health{}) return;
    const Position way = vehicle.at - blast.at;
    for (const sight::TraceHit& layer :
         sight::layers_of(game.rules, vehicle, bearing(way.x.value, way.y.value), vehicle.at, {})) {
        const Mount mount = layer.mount.value_or(Mount::hull);
        game.pending.vehicle_damage.push_back({vehicle.id, mount, damage});
        damage -= damage * (kOne - layer.pass) / 3;
    }
}

void strike(Game& game, const Blast& blast) {
    const WeaponDef& weapon = game.rules[blast.weapon];
    const TileRect area = game.near(blast.at.tile(), weapon.blast_radius / kTileSide + 1);
    game.caches.units.for_each_in(area, [&](const ChunkIndex::Entry& entry) {
        const Unit& unit = game.world.units.slots[entry.slot];
        if (is_shut_in(game, unit)) return;
        const sight::TraceEnd figure = sight::trace_end_of(game, unit);
        const Fixed force = (force_at(game, blast, {unit.at.x, unit.at.y, figure.middle}) * 2 +
                             force_at(game, blast, {unit.at.x, unit.at.y, figure.eye})) /
                            3;
        if (weapon.damage * force > Health{})
            game.pending.hits.push_back({unit.id, weapon.damage * force, Cause::of(blast.weapon, blast.author)});
        if (force == Fixed{} && game.is_underground(unit.place()) != game.is_underground(game.place_at(blast.at)))
            return;
        note_shelling(game, blast, unit.side);
        game.pending.suppression.push_back({unit.id, weapon.suppression});
    });
    for (const Vehicle& vehicle : game.world.vehicles) {
        if (within(vehicle.tile(), blast.at.tile(), weapon.blast_radius + game.rules[vehicle.kind].length))
            strike_vehicle(game, blast, vehicle);
    }
    for (const TilePos tile : area) strike_tile(game, blast, tile);
    constexpr Health kSetsOff{15};
    cook_off(game, area, [&](Place place) {
        return weapon.damage * force_at(game, blast, centre_of(place, game.surface(place) + kVoxelHeight)) >= kSetsOff;
    });
    game.events.emplace_back(event::Explosion{blast.weapon, blast.at});
}

}  // namespace

void set_off_blasts(Game& game) {
    if (is_due(game.world.tick, kSecond))
        cook_off(game, game.world.bounds(), [&](Place place) { return game.is_burning(place); });
    std::erase_if(game.world.flares, [&](const SmokeSource& flare) {
        if (flare.until > game.world.tick) return false;
        game.caches.add_light(on_top(flare.tile), game.rules[flare.weapon].light, -1);
        return true;
    });
    const std::vector<Blast> blasts = std::exchange(game.pending.blasts, {});
    for (const Blast& blast : blasts) strike(game, blast);
    for (const Blast& blast : blasts) {
        const WeaponDef& weapon = game.rules[blast.weapon];
        if (weapon.heaves)
            terrain::heave(game, blast);
        else
            terrain::carve_crater(game, blast);
        const Place place = game.place_at(blast.at);
        if (weapon.gas > 0_mm) terrain::release_gas(game, place, weapon.blast_radius, weapon.gas);
        if (game.is_underground(place)) continue;
        terrain::raise_cloud(game, blast.at.tile(), weapon.blast_radius, weapon.smoke);
        if (weapon.light > 0_mm) {
            game.world.flares.push_back({blast.at.tile(), blast.weapon, game.world.tick + weapon.light_time});
            game.caches.add_light(on_top(blast.at.tile()), weapon.light, 1);
        }
        if (weapon.smoke_time > 0_ticks)
            game.world.smoke.push_back({blast.at.tile(), blast.weapon, game.world.tick + weapon.smoke_time});
    }
    for (const MuzzleSmoke& puff : game.pending.muzzle_smoke) {
        Unit& shooter = game.world.units[puff.shooter];
        shooter.hold.flash_until = game.world.tick + game.tuning().flash_time;
        if (!game.is_underground(shooter.place())) terrain::thicken_fog(game, shooter.tile(), puff.depth);
    }
    game.pending.muzzle_smoke.clear();
}

}  // namespace gabion::combat
