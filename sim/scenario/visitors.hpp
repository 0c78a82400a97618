// The neutral side: caravans, prisoners, wild animals, and whoever is on the way off the map.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

struct RoadOut {
    /// How much of the way from home to that edge of the map is paved without a break, from 0 to 1.
    Fixed share;
    Edge edge = Edge::east;
    /// Its far end, or home if there is no road.
    Place end;
};

/// The best road that starts near home.
[[nodiscard]] RoadOut survey_road_out(const Game& game);

/// It comes by that road, with more wares for a better one and for goodwill. One that is already here is replaced.
void send_caravan(Game& game, Ref<FactionDef> faction);
/// Once a second, moves them all on.
void lead_visitors(Game& game);

}  // namespace gabion::scenario
