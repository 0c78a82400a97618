// Paints a square of ground, pixel by pixel. Natural slopes come out smooth and dug edges sharp.
#pragma once

#include <vector>

#include "render/paint/palette.hpp"
#include "sim/game/game.hpp"

namespace gabion::render {

/// Pixels along the side of each picture.
constexpr std::int32_t kPatchPixels = 256;

struct GroundPatch {
    TilePos origin;
    /// Pixels to a tile; a power of two.
    std::int32_t detail = 0;

    [[nodiscard]] std::int32_t side() const { return kPatchPixels / detail; }
    [[nodiscard]] TileRect tiles(std::int32_t margin = 0) const {
        return {origin - TilePos{margin, margin}, origin + TilePos{side() + margin - 1, side() + margin - 1}};
    }
    auto operator<=>(const GroundPatch&) const = default;
};

/// Changes whenever the picture would change enough to notice.
[[nodiscard]] std::uint64_t ground_stamp(const Game& game, GroundPatch patch);
/// What lies off the map is left clear.
[[nodiscard]] Grid<sf::Color> paint_ground(const Game& game, GroundPatch patch);

}  // namespace gabion::render
