// Where a line that goes underground may pass from one tile to the next.
//
// A line is sampled once in each tile, so a steep one could step from a gallery to the air above without any sample
// falling in the earth between. Here it must also, at the edge that two tiles share, be in the air of both.
#pragma once

#include "sim/game/game.hpp"
#include "sim/map/line.hpp"
#include "sim/sight/slope.hpp"

namespace gabion::sight {

/// The heights between which a tile's air lies: that of a gallery, or all that is above the ground.
struct AirSpace {
    Millimetres floor;
    Millimetres ceiling = kOpenSky;

    [[nodiscard]] bool is_underground() const { return ceiling != kOpenSky; }
};

/// The gallery if that height is below its ceiling, and otherwise the open air.
inline AirSpace air_space_at(const Game& game, TilePos tile, Millimetres height) {
    const Hollow* gallery = game.caches.tiles.gallery(beneath(tile));
    if (gallery == nullptr || height.value >= gallery->ceiling) return {game.ground(tile)};
    return {{gallery->floor}, {gallery->ceiling}};
}

/// Whether a line that is at that height between two air spaces passes from one to the other.
inline bool is_opening(AirSpace from, AirSpace to, Millimetres height) {
    if (!from.is_underground() && !to.is_underground()) return true;
    return height > std::max(from.floor, to.floor) && height < std::min(from.ceiling, to.ceiling);
}

/// Follows a line from the air of one tile into that of the next.
class AirSpaceTracker {
public:
    AirSpaceTracker(const Game& game, const Slope& line, TilePos start)
        : game_(game), line_(line), air_(air_at(start, 0)) {}

    /// False if the line meets earth at the edge of the tile.
    bool enter(TilePos tile, std::int32_t half) {
        const AirSpace next = air_at(tile, half);
        return is_opening(std::exchange(air_, next), next, line_.height(half - 1));
    }
    /// Of two tiles that the line runs between, the one with less room.
    [[nodiscard]] TilePos tighter(TilePos a, TilePos b, std::int32_t half) const {
        const auto room = [&](TilePos tile) {
            return std::pair(air_at(tile, half).ceiling, -air_at(tile, half).floor);
        };
        return room(a) < room(b) ? a : b;
    }

private:
    [[nodiscard]] AirSpace air_at(TilePos tile, std::int32_t half) const {
        return air_space_at(game_, tile, line_.height(half));
    }

    const Game& game_;
    const Slope& line_;
    AirSpace air_;
};

/// The first tile at whose edge a line that is otherwise clear meets the earth.
inline std::optional<TilePos> first_shut_edge(const Game& game, const Slope& line, TilePos from, TilePos to) {
    AirSpaceTracker tracker(game, line, from);
    TilePos last = to;
    const bool is_open = walk_line(
        from, to, [&](TilePos tile, std::int32_t half) { return tracker.enter(last = tile, half); },
        [](TilePos /*a*/, TilePos /*b*/, std::int32_t /*half*/) { return true; },
        [&](TilePos a, TilePos b, std::int32_t half) { return tracker.tighter(a, b, half); });
    return is_open && tracker.enter(last = to, line.length()) ? std::nullopt : std::optional(last);
}

}  // namespace gabion::sight
