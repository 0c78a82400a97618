// How far the ground of one patch lies from the curves of the roads, so that a road is drawn as it was laid out and not
// as the tiles that it paves.
#pragma once

#include "render/ground/relief.hpp"

namespace gabion::render {

class RoadField {
public:
    /// What a tile is to the roads. A `gap` is yet to be paved, or has been broken.
    enum class Role : std::uint8_t { none, verge, paved, gap };

    RoadField(const Game& game, TileRect area);

    [[nodiscard]] Role role_of(TilePos tile) const;
    /// In half widths of a road, and at most `kOffRoad`.
    [[nodiscard]] float distance_at(Point point) const;

private:
    const Game& game_;
    std::vector<std::pair<Point, Point>> segments_;
};

}  // namespace gabion::render
