#include "sim/combat/penetration.hpp"

namespace gabion::combat {
namespace {

constexpr Energy kLeastToll = 2;

Fixed squareness(Angle face, Angle heading) {
    const Fixed cosine = cos({static_cast<Angle::Stored>(face.value - heading.value)});
    return std::max(cosine, -cosine);
}

/// A wall faces across its run, and at a bend shows its squarest side. A lone piece has its own facing.
Angle face_of(const Context& game, const Structure& piece, Angle heading) {
    const StructureDef& def = game.rules[piece.kind];
    const bool round = !def.joins && def.thickness * 2 >= kTileSide;
    if (round || def.slot != Slot::structure) return heading;
    std::optional<Angle> face;
    for (const TilePos way : kAround) {
        const Structure* next =
            def.joins && game.on_map(piece.tile + way) ? game.piece(piece.tile + way, Slot::structure) : nullptr;
        if (next == nullptr || !game.rules[next->kind].joins) continue;
        const Angle across = bearing(-way.y, way.x);
        if (!face || squareness(across, heading) > squareness(*face, heading)) face = across;
    }
    return face.value_or(Angle{static_cast<Angle::Stored>(piece.facing << 13U)});
}

Energy toll_of(Millimetres depth, Millimetres most) {
    if (depth >= most) return kFullEnergy;
    return std::max(kLeastToll, (depth * kFullEnergy + most - 1_mm) / most);
}

}  // namespace

Resistance resistance_of(const Context& game, const WeaponDef& weapon, const space::Meeting& meeting, Angle heading) {
    const Structure* piece = game.world.structures.find(meeting.structure);
    if (piece == nullptr && !meeting.body) return {game.caches.tiles.soil[meeting.at.tile()]};
    Resistance resistance{piece != nullptr ? game.rules[piece->kind].material : game.tuning().flesh};
    if (meeting.shields || weapon.pierce == Fixed{}) return resistance;
    const MaterialDef& material = game.rules[resistance.material];
    resistance.face = piece != nullptr ? face_of(game, *piece, heading) : heading;
    const Fixed square = std::max(squareness(resistance.face, heading), kOne / 10);
    const Millimetres thickness = piece != nullptr ? game.rules[piece->kind].thickness : game.tuning().body_thickness;
    const Millimetres depth = thickness * (kOne / square);
    // None within 25 degrees of square, and the material's whole chance from 60.
    resistance.glance = material.glance * std::clamp((kOne * 9 / 10 - square) * 5 / 2, Fixed{}, kOne);
    resistance.soft = material.porosity;
    resistance.toll = toll_of(depth, material.pierced_to * weapon.pierce);
    resistance.soft_toll = toll_of(depth * game.tuning().soft_place, material.pierced_to * weapon.pierce);
    return resistance;
}

Fixed chance_through(const Context& game, const WeaponDef& weapon, std::span<const space::Meeting> met, Angle heading) {
    // The chance of still flying with each energy.
    std::array<Fixed, kFullEnergy + 1> flying{};
    flying.back() = kOne;
    for (const space::Meeting& meeting : met) {
        const Resistance resistance = resistance_of(game, weapon, meeting, heading);
        for (Energy energy = 1; energy <= kFullEnergy; ++energy) {
            const Fixed biting = flying[energy] * (kOne - meeting.pass) * (kOne - resistance.glance);
            const Fixed softly = biting * resistance.soft;
            flying[energy] = flying[energy] * meeting.pass;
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
