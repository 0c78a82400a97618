// What a change to one tile would cut off.
//
// It looks at the tiles as they are now and not at the route map, which lags, so two builders who finish in one tick
// each see the other's work.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::colony {

/// Whether the worker can get to `stand`, and from there reach `site`.
[[nodiscard]] bool can_work_from(const Game& game, const Unit& worker, Place stand, Place site);

class Enclosure {
public:
    Enclosure() = default;
    /// The small pockets that would be left if the tile took that footing.
    Enclosure(const Game& game, const Unit& worker, Place place, GridMm footing);

    [[nodiscard]] bool holds(Place place) const { return std::binary_search(lost_.begin(), lost_.end(), place); }
    [[nodiscard]] const std::vector<Place>& tiles() const { return lost_; }
    /// Whether a comrade is in them, or another plan could only be worked from them.
    [[nodiscard]] bool traps(const Game& game, const Unit& worker, const Plan& plan) const;

private:
    /// Sorted. It includes the tile itself if that is blocked.
    std::vector<Place> lost_;
};

}  // namespace gabion::colony
