// Whoever or whatever fires: a unit, or a structure.
#pragma once

#include "sim/world/unit.hpp"

namespace gabion::combat {

struct Shooter {
    /// A structure's names nobody.
    Identity identity;
    /// Of the feet.
    Position at;
    /// Sets its rolls apart from others in the tick.
    std::uint32_t dice_key = 0;

    [[nodiscard]] static Shooter of(const Unit& unit) { return {unit.identity(), unit.at, unit.id.index}; }
};

}  // namespace gabion::combat
