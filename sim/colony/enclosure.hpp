// What a step of work would cut off.
//
// It looks at the tiles as they are now and not at the route map, which lags, so two builders who finish in one tick
// each see the other's work.
#pragma once

#include <algorithm>
#include <vector>

#include "sim/game/game.hpp"

namespace gabion::colony {

[[nodiscard]] bool is_within_work_reach(const Game& game, Place stand, Place site);
/// Whether the worker can get to `stand`, and from there reach `site`.
[[nodiscard]] bool can_work_from(const Game& game, const Unit& worker, Place stand, Place site);

/// The ground as it would be after a step.
struct Aftermath {
    struct Change {
        Place place;
        GridMm footing = 0;
    };
    std::vector<Change> changes;
    /// The structures that would be gone, ladders and stairs among them.
    std::vector<Id<Structure>> gone{};
};

class Enclosure {
public:
    Enclosure() = default;
    /// The small pockets that would be left, and every place whose floor would drop from under it.
    Enclosure(const Game& game, const Unit& worker, const Aftermath& after);

    [[nodiscard]] bool holds(Place place) const { return std::binary_search(lost_.begin(), lost_.end(), place); }
    [[nodiscard]] const std::vector<Place>& tiles() const { return lost_; }
    /// The worker's comrades who are in them.
    [[nodiscard]] std::vector<Id<Unit>> captives(const Game& game, const Unit& worker) const;
    /// Whether another plan could only be worked from them.
    [[nodiscard]] bool strands_work(const Game& game, const Unit& worker, const Plan& plan) const;

private:
    /// Sorted. It includes a tile that would be blocked.
    std::vector<Place> lost_;
};

}  // namespace gabion::colony
