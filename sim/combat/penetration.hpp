// What a struck thing does to a shot. The preview and the bullet both ask here.
#pragma once

#include "sim/sight/line_of_fire.hpp"

namespace gabion::combat {

/// A shot's energy, in whole steps so that the preview can add up every case.
using Energy = std::int32_t;
constexpr Energy kFullEnergy = 20;

struct Resistance {
    Ref<MaterialDef> material;
    Fixed glance{};
    /// The chance of a soft place, and the energy lost there and elsewhere. A shot with no more than that stops.
    Fixed soft{};
    Energy soft_toll = kFullEnergy;
    Energy toll = kFullEnergy;
    /// The way that the struck face looks.
    Angle face{};
};

[[nodiscard]] Resistance resistance_of(const Game& game, const WeaponDef& weapon, const sight::TraceHit& hit,
                                       Angle heading);

/// The chance that a fresh shot gets past or through them all.
[[nodiscard]] Fixed chance_through(const Game& game, const WeaponDef& weapon, std::span<const sight::TraceHit> hits,
                                   Angle heading);

}  // namespace gabion::combat
