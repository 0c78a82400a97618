#include "render/ground/distant_mesh.hpp"

#include "render/ground/colouring.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

Metres mean_height(const Relief& relief, TilePos node, std::int32_t stride) {
    const Game& game = relief.game();
    Millimetres sum;
    for (const TilePos step : {TilePos{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        const TilePos tile = node + TilePos{step.x * stride / 2, step.y * stride / 2};
        sum += std::min(game.ground(game.world.bounds().clamp(tile)), height_of(relief.cut_away()));
    }
    return metres(sum) / 4;
}

GroundVertex distant_vertex(const Relief& relief, TilePos node, std::int32_t stride) {
    constexpr Tint kWoods = Tint::of(0x3c5a35);
    const Game& game = relief.game();
    const TileRect cell{node - TilePos{stride / 2, stride / 2}, node + TilePos{stride / 2 - 1, stride / 2 - 1}};
    const GroundColour colour = ground_colour(game, game.world.bounds().clamp(node));
    Tint tint = blend(colour.bare, colour.sward, colour.cover);
    const float weight = 1.5F / real(stride);
    for (const TilePos tile : cell.clipped(game.world.bounds())) {
        if (game.wading(on_top(tile)) != Wading::dry)
            tint = blend(tint, kWater, weight);
        else if (is_cut(game, tile))
            tint = blend(tint, kInk, weight * 0.5F);
        const Structure* piece = stride >= kPaintedStride ? game.piece(on_top(tile), Slot::structure) : nullptr;
        if (piece == nullptr) continue;
        const StructureDef& def = game.rules[piece->kind];
        tint = blend(tint, def.plant ? kWoods : tint_of(game.rules[def.material].colour), weight);
    }
    const auto rise = [&](TilePos step) {
        return (mean_height(relief, node + step, stride) - mean_height(relief, node - step, stride)) / real(2 * stride);
    };
    const Point slope(rise({stride, 0}), rise({0, stride}));
    return {.at = {corner_of(node), mean_height(relief, node, stride)},
            .normal = pack_normal(unit_vector({-slope * kSlopeEmphasis, 1}), 1),
            .bare = tint.faded(0).bytes(),
            .sward = tint.faded(0).bytes(),
            .cover = 1,
            .road = kOffRoad};
}

/// The cut face of the map, under an edge that has the map on its right.
void add_skirt(const Rules& rules, Vec3 from, Vec3 to, GroundMesh& mesh) {
    constexpr Metres kEarthDepth = 2;
    const Vec3 normal = unit_vector(glm::cross(to - from, kUp));
    const auto add_band = [&](Metres upper, Metres lower, Voxel material) {
        const std::uint32_t first = mesh.next_index();
        for (const Vec3 at : {to - kUp * upper, from - kUp * upper, from - kUp * lower, to - kUp * lower})
            mesh.vertices.push_back({{Point(at), std::max(at.z, 0.F)},
                                     pack_normal(normal, 0.8F),
                                     earth_colour(rules, material).bytes(),
                                     {},
                                     -1,
                                     kOffRoad});
        mesh.close_polygon(first);
    };
    add_band(0, kEarthDepth, rules.tuning->scene_soil);
    add_band(kEarthDepth, metres(kHighestBase), rules.tuning->scene_rock);
}

}  // namespace

void mesh_distant_ground(const Relief& relief, TilePos patch, std::int32_t stride, GroundMesh& mesh) {
    const TileRect map = relief.game().world.bounds();
    const TileRect area = tiles_in_patch(patch, stride).clipped(map);
    const TilePos cells{(area.width() + stride - 1) / stride, (area.height() + stride - 1) / stride};
    const TileRect nodes{map.low, map.high + TilePos{1, 1}};
    const std::uint32_t first = mesh.next_index();
    for (const TilePos node : TileRect{{0, 0}, cells})
        mesh.vertices.push_back(
            distant_vertex(relief, nodes.clamp(area.low + TilePos{node.x * stride, node.y * stride}), stride));

    for (const TilePos cell : TileRect{{0, 0}, cells - TilePos{1, 1}}) {
        const auto index = [&](TilePos step) { return first + (cell.y + step.y) * (cells.x + 1) + cell.x + step.x; };
        const std::array<std::uint32_t, 4> ring{index({1, 0}), index({1, 1}), index({0, 1}), index({0, 0})};
        mesh.add_triangle(ring[3], ring[0], ring[1]);
        mesh.add_triangle(ring[3], ring[1], ring[2]);
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            const TilePos next = cell + kSides[side];
            if (!map.contains(area.low + TilePos{next.x * stride, next.y * stride}))
                add_skirt(relief.game().rules, mesh.vertices[ring[side]].at, mesh.vertices[ring[(side + 1) % 4]].at,
                          mesh);
        }
    }
}

}  // namespace gabion::render
