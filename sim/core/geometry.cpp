#include "sim/core/geometry.hpp"

namespace gabion {

Millimetres distance(TilePos a, TilePos b) {
    const auto root = [](std::int64_t squared) {
        return Millimetres{static_cast<std::int32_t>(isqrt(squared * kTileSide.value * kTileSide.value))};
    };
    // Nearly every distance that is asked for is within a rifle shot.
    static const auto kNear = [&] {
        std::array<Millimetres, 4096> near;
        for (std::size_t squared = 0; squared < near.size(); ++squared)
            near[squared] = root(static_cast<std::int64_t>(squared));
        return near;
    }();
    const std::int32_t squared = tiles_squared(a, b);
    return squared < std::ssize(kNear) ? kNear[squared] : root(squared);
}

}  // namespace gabion
