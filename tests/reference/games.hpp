// Games that between them use every system. They need only the simulation, so they build for any machine.
#pragma once

#include "sim/scenario/setup.hpp"
#include "tests/support/monkey.hpp"

namespace gabion::reference {

struct ReferenceGame {
    std::string name;
    scenario::Setup setup;
    int seconds = 0;
    /// Where the random orders fall, and when they begin.
    TileRect area;
    Tick meddled_from{};
    test::Repertoire repertoire = test::Repertoire::surface;
    /// Commands that chance would seldom get right. Each second, the first that can be carried out is.
    std::vector<Command> errands{};
};

/// `later` are the tables of release 0.2.0, for the games that need its systems.
std::vector<ReferenceGame> games(const Rules& rules, const Rules& later);

/// Gives each colony a workshop, beds, fields, goods and vehicles.
void furnish(Game& game);

}  // namespace gabion::reference
