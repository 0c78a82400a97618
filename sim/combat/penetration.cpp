#include "sim/combat/penetration.hpp"

#include "sim/game/hulls.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::combat {
namespace {

constexpr Energy kLeastToll = 2;

Fixed squareness(Angle face, Angle heading) {
    const Fixed cosine = cos({static_cast<Angle::Stored>(face.value - heading.value)});
    return std::max(cosine, -cosine);
}

/// A wall faces across its run, and at a bend shows its squarest side. A lone piece has its own facing.
Angle face_of(const Game& game, const Structure& piece, Angle heading) {
    const StructureDef& def = game.rules[piece.kind];
    const bool round = !def.joins && def.thickness * 2 >= kTileSide;
    if (round || def.slot != Slot::structure) return heading;
    std::optional<Angle> face;
    for (const TilePos way : kAround) {
        const Structure* next =
            def.joins && game.on_map(piece.place + way) ? game.piece(piece.place + way, Slot::structure) : nullptr;
        if (next == nullptr || !game.rules[next->kind].joins) continue;
        const Angle across = bearing(-way.y, way.x);
        if (!face || squareness(across, heading) > squareness(*face, heading)) face = across;
    }
    return face.value_or(angle_of(piece.facing));
}

Energy toll_of(Millimetres depth, Millimetres most) {
    if (depth >= most) return kFullEnergy;
    return std::max(kLeastToll, (depth * kFullEnergy + most - 1_mm) / most);
}

/// What is in a shot's way: its stuff, how thick it is, and which way it faces.
struct Plate {
    Ref<MaterialDef> material;
    Millimetres thickness;
    Angle face;
};

Plate plate_of(const Game& game, const sight::TraceHit& hit, Angle heading) {
    if (const Structure* piece = game.world.structures.find(hit.structure))
        return {game.rules[piece->kind].material, game.rules[piece->kind].thickness, face_of(game, *piece, heading)};
    if (!hit.vehicle) return {game.tuning().flesh, game.tuning().body_thickness, heading};
    const Vehicle& vehicle = game.world.vehicles[hit.vehicle];
    const auto flank = static_cast<std::size_t>(flank_struck(vehicle, heading));
    const Angle face{static_cast<Angle::Stored>(vehicle.heading.value + (flank << 14U))};
    if (!hit.mount || hit.mount == Mount::hull)
        return {game.rules[vehicle.kind].material, game.rules[vehicle.kind].plates[flank], face};
    const PartDef& part = game.rules[vehicle[*hit.mount].kind];
    return {part.material, part.thickness, face};
}

}  // namespace

Resistance resistance_of(const Game& game, const WeaponDef& weapon, const sight::TraceHit& hit, Angle heading) {
    if (!hit.structure && !hit.body && !hit.vehicle) return {game.caches.tiles.soil[hit.at.tile()]};
    const Plate plate = plate_of(game, hit, heading);
    Resistance resistance{plate.material};
    const bool shaped = weapon.shaped > 0_mm;
    if (hit.shields || (hit.vehicle && !hit.mount) || (weapon.pierce == Fixed{} && !shaped)) return resistance;
    const MaterialDef& material = game.rules[plate.material];
    const Fixed square = std::max(squareness(plate.face, heading), kOne / 10);
    const Millimetres depth = plate.thickness * (kOne / square);
    const Fixed spent = weapon.falloff * std::min(kOne, share(hit.far, weapon.range));
    const Millimetres most = shaped ? weapon.shaped : material.pierced_to * (weapon.pierce * (kOne - spent));
    resistance.face = plate.face;
    // None within 25 degrees of square, and the material's whole chance from 60.
    if (!shaped) resistance.glance = material.glance * std::clamp((kOne * 9 / 10 - square) * 5 / 2, Fixed{}, kOne);
    resistance.soft = material.porosity;
    resistance.toll = toll_of(depth, most);
    resistance.soft_toll = toll_of(depth * game.tuning().soft_place, most);
    return resistance;
}

Fixed chance_through(const Game& game, const WeaponDef& weapon, std::span<const sight::TraceHit> hits, Angle heading) {
    // The chance of still flying with each energy.
    std::array<Fixed, kFullEnergy + 1> flying{};
    flying.back() = kOne;
    for (const sight::TraceHit& hit : hits) {
        const Resistance resistance = resistance_of(game, weapon, hit, heading);
        for (Energy energy = 1; energy <= kFullEnergy; ++energy) {
            if (flying[energy] == Fixed{}) continue;
            const Fixed biting = flying[energy] * (kOne - hit.pass) * (kOne - resistance.glance);
            const Fixed softly = biting * resistance.soft;
            flying[energy] = flying[energy] * hit.pass;
            for (const auto& [toll, chance] :
                 {std::pair{resistance.soft_toll, softly}, {resistance.toll, biting - softly}}) {
                if (energy > toll) flying[energy - toll] = flying[energy - toll] + chance;
            }
        }
    }
    Fixed chance;
    for (const Fixed each : flying) chance = chance + each;
    return chance;
}

}  // namespace gabion::combat
