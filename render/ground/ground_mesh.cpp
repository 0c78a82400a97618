#include "render/ground/ground_mesh.hpp"

#include "render/ground/colouring.hpp"
#include "render/ground/distant_mesh.hpp"
#include "render/ground/faces.hpp"
#include "render/ground/road_field.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

struct TileSample {
    GroundColour colour{};
    /// The rise to the east and to the south, over the ground that slopes into the tile.
    Point slope{};
    float openness = 1;
    RoadField::Role road = RoadField::Role::none;
};

class PatchMesher {
public:
    PatchMesher(const Relief& relief, TilePos patch, GroundMesh& mesh)
        : relief_(relief),
          game_(relief.game()),
          area_(tiles_in_patch(patch).clipped(game_.world.bounds())),
          roads_(game_, area_),
          mesh_(mesh) {
        for (const TilePos tile : widened(area_, 1).clipped(game_.world.bounds())) sample(tile) = take_sample(tile);
    }

    void add_all() {
        std::vector<Face> faces;
        for (const TilePos tile : area_) {
            add_top(tile);
            find_faces(relief_, tile, faces);
        }
        for (const Face& face : faces) add_face(face);
    }

private:
    static constexpr std::int32_t kSampleSide = kPatchSide + 2;
    static constexpr std::int32_t kNodeSide = 2 * kPatchSide + 1;

    /// The last vertex made at a node, which the next tile may use if it shares that.
    struct Made {
        std::uint32_t index = 0;
        std::uint8_t sharers = 0;
    };

    TileSample& sample(TilePos tile) {
        return samples_[(tile.y - area_.low.y + 1) * kSampleSide + tile.x - area_.low.x + 1];
    }

    [[nodiscard]] TileSample take_sample(TilePos tile) const {
        const TileShape& shape = relief_.shape(tile);
        const std::array<Vec3, 9>& nodes = shape.nodes;
        const Metres height = nodes[TileShape::kMiddle].z;
        TileSample taken{.colour = ground_colour(game_, tile),
                         .slope = {nodes[5].z - nodes[3].z, nodes[7].z - nodes[1].z}};
        if (game_.level(tile) > relief_.cut_at(tile)) {
            const Level top = std::max(1, floored(height / metres(kVoxelHeight) + 0.5F));
            const Tint earth = earth_colour(game_.rules, relief_.column(tile)[top - 1]);
            taken.colour = {.bare = shape.is_section ? section_colour(game_, tile, earth) : earth.lit(1.25F)};
            return taken;
        }
        taken.openness = openness_at(game_, tile, height);
        taken.road = roads_.role_of(tile);
        if (taken.road == RoadField::Role::paved) {
            taken.colour.bare = earth_colour(game_.rules, game_.tuning().spoil);
            taken.colour.cover = 0.5F;
        }
        return taken;
    }

    GroundVertex make_vertex(TilePos tile, std::size_t node) {
        const TileShape& shape = relief_.shape(tile);
        TileSample sum{.openness = 0};
        Tint bare{0, 0, 0, 0};
        float bareness = 0;
        float count = 0;
        bool is_paved = false;
        bool is_verge = true;
        for (std::uint32_t bits = shape.sharers[node]; const TilePos other : tiles_at_node(tile, node)) {
            if ((std::exchange(bits, bits >> 1U) & 1U) == 0) continue;
            const TileSample& each = sample(other);
            sum = {sum.colour + each.colour, sum.slope + each.slope, sum.openness + each.openness};
            // Earth that is under turf does not tint the bare earth beside it.
            const float weight = 1.1F - each.colour.cover;
            bare = bare + each.colour.bare * weight;
            bareness += weight;
            count += 1;
            is_paved = is_paved || each.road == RoadField::Role::paved;
            is_verge = is_verge && each.road == RoadField::Role::verge;
        }
        const Vec3 at = shape.nodes[node];
        const bool is_by_road = sample(tile).road != RoadField::Role::none;
        const float road = is_by_road || is_paved ? roads_.distance_at(at) : kOffRoad;
        const GroundColour colour = sum.colour * (1 / count);
        return {.at = at,
                .normal = pack_normal(unit_vector({-sum.slope * (kSlopeEmphasis / count), 1}), sum.openness / count),
                .bare = (bare * (1 / bareness)).bytes(),
                .sward = colour.sward.bytes(),
                .cover = colour.cover,
                .road = is_paved ? road : std::max(road, is_verge ? 1.02F : 1.5F)};
    }

    std::uint32_t vertex_at(TilePos tile, std::size_t node) {
        const TilePos place = tile - area_.low;
        Made& made = made_[(2 * place.y + node / 3) * kNodeSide + 2 * place.x + node % 3];
        const TileShape& shape = relief_.shape(tile);
        if (made.sharers != shape.sharers[node] || mesh_.vertices[made.index].at != shape.nodes[node]) {
            made = {mesh_.next_index(), shape.sharers[node]};
            mesh_.vertices.push_back(make_vertex(tile, node));
        }
        return made.index;
    }

    void add_top(TilePos tile) {
        const TileShape& shape = relief_.shape(tile);
        boost::container::static_vector<std::uint32_t, 8> ring;
        for (std::size_t place = 0; place < TileShape::kRing.size(); ++place) {
            if (place % 2 == 0 || shape.is_split[place / 2]) ring.push_back(vertex_at(tile, TileShape::kRing[place]));
        }
        if (ring.size() == 4) {
            mesh_.add_triangle(ring[3], ring[0], ring[1]);
            mesh_.add_triangle(ring[3], ring[1], ring[2]);
            return;
        }
        const std::uint32_t middle = vertex_at(tile, TileShape::kMiddle);
        for (std::size_t each = 0; each < ring.size(); ++each)
            mesh_.add_triangle(middle, ring[each], ring[(each + 1) % ring.size()]);
    }

    /// A wall darkens with its depth, and turf hangs over its lip.
    void add_face(const Face& face) {
        constexpr Metres kTurfDepth = 0.26F;
        const GroundColour top = sample(face.tile).colour;
        const Point along = face.lip_to - face.lip_from;
        const bool is_edge = face.normal.z == 0 && !game_.on_map(face.tile + tile_at(Point(face.normal) + Point(0.5F)));
        const std::uint32_t first = mesh_.next_index();
        for (const Vec3 at : face.corners) {
            const float share = glm::dot(Point(at - face.lip_from), along) / std::max(glm::dot(along, along), 1e-4F);
            const Metres depth =
                std::max(0.F, blend(face.lip_from.z, face.lip_to.z, std::clamp(share, 0.F, 1.F)) - at.z);
            const float openness = face.is_underground ? 0.25F : std::max(0.3F, 1 - depth * (is_edge ? 0.05F : 0.3F));
            const bool has_turf = top.cover > 0.5F && !face.is_underground;
            mesh_.vertices.push_back(
                {.at = at,
                 .normal = pack_normal(face.normal + kUp * (face.normal.z == 0 ? 0.2F : 0), openness),
                 .bare = earth_colour(game_.rules, face.material).lit(is_edge ? 1 : 0.84F).bytes(),
                 .sward = top.sward.lit(0.85F).bytes(),
                 .cover = has_turf ? 1 - depth / kTurfDepth : -1,
                 .road = kOffRoad});
        }
        mesh_.close_polygon(first);
    }

    const Relief& relief_;
    const Game& game_;
    TileRect area_;
    RoadField roads_;
    GroundMesh& mesh_;
    std::array<TileSample, std::size_t{kSampleSide} * kSampleSide> samples_;
    std::array<Made, std::size_t{kNodeSide} * kNodeSide> made_;
};

}  // namespace

void mesh_ground(const Relief& relief, TilePos patch, std::int32_t stride, GroundMesh& mesh) {
    if (stride > 1) return mesh_distant_ground(relief, patch, stride, mesh);
    PatchMesher(relief, patch, mesh).add_all();
}

std::uint64_t ground_stamp(const Relief& relief, TilePos patch, std::int32_t stride) {
    const Game& game = relief.game();
    const TileRect area = widened(tiles_in_patch(patch, stride), 1).clipped(game.world.bounds());
    std::uint64_t stamp = mixed(relief.cut_away(), std::ssize(game.world.roads));
    if (stride == 1) stamp ^= relief.stamp(patch);
    for (std::int32_t y = area.low.y; y <= area.high.y; y += stride) {
        for (std::int32_t x = area.low.x; x <= area.high.x; x += stride)
            stamp = mixed(stamp, colour_stamp(game, {x, y}));
    }
    return stamp;
}

}  // namespace gabion::render
