// Games that between them use every system. They need only the simulation, so they build for any machine.
#pragma once

#include "sim/scenario/setup.hpp"

namespace gabion::reference {

struct ReferenceGame {
    std::string name;
    scenario::Setup setup;
    int seconds = 0;
    /// Where the random orders fall, and when they begin.
    TileRect area;
    Tick meddled_from{};
    /// With `under`, they include those for water and the underground.
    Storey lowest = Storey::top;
};

std::vector<ReferenceGame> games(const Rules& rules);

/// Gives each colony a workshop, beds, fields, goods and vehicles.
void furnish(Game& game);

}  // namespace gabion::reference
