#include "render/ground/road_field.hpp"

#include "render/paint/mesh.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/roads.hpp"

namespace gabion::render {

RoadField::RoadField(const Game& game, TileRect area) : game_(game) {
    const TileRect near = widened(area, 2).clipped(game.world.bounds());
    bool is_paved = false;
    for (const TilePos tile : near) is_paved = is_paved || game.caches.tiles.soil[tile] == game.tuning().road;
    if (!is_paved) return;
    const TileRect reach = widened(near, game.tuning().road_width / kTileSide);
    for (const Stretch& stretch : game.world.roads) {
        const TileRect ends = TileRect::spanning(stretch.from, stretch.to);
        if (widened(ends, kLongestStretch / 2).clipped(reach).area() == 0) continue;
        const std::vector<Position> curve = terrain::curve_of(stretch);
        for (std::size_t end = 1; end < curve.size(); ++end) {
            if (reach.contains(tile_at(point_of(curve[end]))))
                segments_.emplace_back(point_of(curve[end - 1]), point_of(curve[end]));
        }
    }
}

RoadField::Role RoadField::role_of(TilePos tile) const {
    const float distance = distance_at(middle_of(tile));
    if (distance >= kOffRoad) return Role::none;
    if (game_.caches.tiles.soil[tile] == game_.tuning().road) return distance < 1.3F ? Role::paved : Role::none;
    return distance < 0.97F ? Role::gap : Role::verge;
}

float RoadField::distance_at(Point point) const {
    if (segments_.empty()) return kOffRoad;
    float least_squared = 1e6F;
    for (const auto& [from, to] : segments_) {
        const Point way = to - from;
        const float along = std::clamp(glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-6F), 0.F, 1.F);
        const Point off = point - from - way * along;
        least_squared = std::min(least_squared, glm::dot(off, off));
    }
    return std::min(kOffRoad, std::sqrt(least_squared) * 2 / metres(game_.tuning().road_width));
}

}  // namespace gabion::render
