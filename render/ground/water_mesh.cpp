#include "render/ground/water_mesh.hpp"

#include "sim/terrain/water.hpp"

namespace gabion::render {
namespace {

/// Depths are drawn in steps of this, so that a ripple meshes nothing again. Less than one step is not drawn.
constexpr Millimetres kDepthStep = 20_mm;

std::int32_t depth_steps(const Relief& relief, TilePos tile) {
    const Place place = relief.shown_place(tile);
    const Game& game = relief.game();
    const GridMm depth = game.world.land.water[game.basin(place)];
    return depth == 0 || relief.is_cut_away(tile, game.ground(place)) ? 0 : Millimetres{depth} / kDepthStep;
}

struct Surface {
    Metres level = 0;
    Metres depth = 0;
};

Surface surface_of(const Relief& relief, TilePos tile) {
    const Game& game = relief.game();
    const Place basin = game.basin(relief.shown_place(tile));
    const Millimetres depth = depth_steps(relief, tile) > 0 ? Millimetres{game.world.land.water[basin]} : 0_mm;
    return {metres(std::min(terrain::bed_of(game, basin) + depth, height_of(relief.cut_at(tile)))), metres(depth)};
}

/// At a node, the water stands at the mean of the wet tiles that slope into it or are level with this one.
SolidVertex vertex_at(const Relief& relief, TilePos tile, std::size_t node) {
    constexpr Metres kFilm = 0.03F;
    const Game& game = relief.game();
    const TileShape& shape = relief.shape(tile);
    const Surface own = surface_of(relief, tile);
    Surface sum;
    float wet = 0;
    bool is_shore = false;
    for (std::uint32_t bits = shape.sharers[node]; const TilePos other : tiles_at_node(tile, node)) {
        const bool slopes = (std::exchange(bits, bits >> 1U) & 1U) != 0;
        if (!game.on_map(other)) continue;
        const Surface there = surface_of(relief, other);
        is_shore = is_shore || (slopes && there.depth == 0);
        const bool is_level = own.depth > 0 && std::abs(there.level - own.level) < 0.3F;
        if (there.depth == 0 || (!slopes && !is_level)) continue;
        sum = {sum.level + there.level, sum.depth + there.depth};
        wet += 1;
    }
    const Vec3 bed = shape.nodes[node];
    Metres level = wet > 0 ? sum.level / wet : bed.z - kFilm;
    // Hills are drawn smoother than they are, so a sheet of water is kept as deep as the rules have it.
    if (wet > 0 && !is_shore) level = std::max(level, bed.z + std::min(sum.depth / wet, kFilm));
    const Metres depth = std::min(level - bed.z, wet > 0 ? sum.depth / wet + kFilm : 0);
    const bool is_murky = game.sunken(tile) || game.is_underground(relief.shown_place(tile));
    // A wall leans, so the water reaches a little way into it.
    const Point square = corner_of(tile) + Point(node % 3, node / 3) / 2.F;
    const bool meets_wall = own.depth > 0 && std::popcount(shape.sharers[node]) < tiles_at_node(tile, node).area();
    return {.at = {meets_wall ? square : Point(bed), level},
            .normal = pack_normal(kUp, depth / kWaterScale),
            .colour = (is_murky ? blend(kWater, kRubble, 0.3F) : kWater).bytes(),
            .finish = {0, 0, byte_of(is_murky ? 0.8F : 1), 0}};
}

/// Where the map ends, the water is cut through as the ground is.
void add_edges(const Relief& relief, TilePos tile, std::uint32_t first, SolidMesh& mesh) {
    for (std::size_t place = 0; place < TileShape::kRing.size(); ++place) {
        if (relief.game().on_map(tile + kSides[place / 2])) continue;
        const std::size_t from = TileShape::kRing[place];
        const std::size_t to = TileShape::kRing[(place + 1) % 8];
        const std::uint32_t start = mesh.next_index();
        for (const auto& [node, is_top] : {std::pair{to, true}, {from, true}, {from, false}, {to, false}}) {
            SolidVertex vertex = mesh.vertices[first + node];
            if (!is_top) vertex.at.z = std::min(vertex.at.z, relief.shape(tile).nodes[node].z);
            mesh.vertices.push_back(vertex);
        }
        mesh.close_polygon(start);
    }
}

}  // namespace

void mesh_water(const Relief& relief, TilePos patch, SolidMesh& mesh) {
    const Game& game = relief.game();
    for (const TilePos tile : tiles_in_patch(patch).clipped(game.world.bounds())) {
        bool is_near_water = false;
        for (const TilePos other : game.near(tile, 1)) is_near_water = is_near_water || depth_steps(relief, other) > 0;
        if (!is_near_water) continue;
        std::array<SolidVertex, 9> nodes;
        for (std::size_t node = 0; node < nodes.size(); ++node) nodes[node] = vertex_at(relief, tile, node);
        if (std::none_of(nodes.begin(), nodes.end(), [](const SolidVertex& node) { return node.normal[3] > 0; }))
            continue;
        const std::uint32_t first = mesh.next_index();
        mesh.vertices.insert(mesh.vertices.end(), nodes.begin(), nodes.end());
        const auto index = [&](std::size_t node) { return first + static_cast<std::uint32_t>(node); };
        for (std::size_t place = 0; place < TileShape::kRing.size(); ++place)
            mesh.add_triangle(index(TileShape::kMiddle), index(TileShape::kRing[place]),
                              index(TileShape::kRing[(place + 1) % 8]));
        add_edges(relief, tile, first, mesh);
    }
}

std::uint64_t water_stamp(const Relief& relief, TilePos patch) {
    const Game& game = relief.game();
    if (!game.world.land.water.is_used()) return 0;
    std::uint64_t stamp = 0;
    std::int32_t all = 0;
    for (const TilePos tile : widened(tiles_in_patch(patch), 1).clipped(game.world.bounds())) {
        const std::int32_t steps = depth_steps(relief, tile);
        stamp = mixed(stamp, steps);
        all += steps;
    }
    return all > 0 ? stamp : 0;
}

}  // namespace gabion::render
