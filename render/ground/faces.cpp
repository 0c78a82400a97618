#include "render/ground/faces.hpp"

namespace gabion::render {
namespace {

constexpr Metres kUnbounded = 1000;
constexpr Metres kNoHeight = 1e-4F;

/// Keeps what is above the height if `sign` is 1, and what is below it if -1.
Polygon clipped(const Polygon& polygon, Metres height, float sign) {
    Polygon kept;
    for (std::size_t each = 0; each < polygon.size(); ++each) {
        const Vec3 from = polygon[each];
        const Vec3 to = polygon[(each + 1) % polygon.size()];
        const Metres here = (from.z - height) * sign;
        const Metres there = (to.z - height) * sign;
        if (here >= 0) kept.push_back(from);
        if (here * there < 0) kept.push_back(blend(from, to, here / (here - there)));
    }
    return kept;
}

/// Calls `visit` with the bottom, top and material of each run of voxels below the column's top.
template <class Visit>
void for_each_run(const VoxelColumn& column, Visit visit) {
    Level top = kDepth;
    while (top > 0 && !column[top - 1]) --top;
    for (Level bottom = 0, end = 1; end <= top; ++end) {
        if (end == top || column[end] != column[bottom])
            visit(std::exchange(bottom, end), end, column[end - 1], end == top);
    }
}

/// Half of one side of a tile, seen from within it.
struct Span {
    Vec3 from{};
    Vec3 to{};
};

class FaceFinder {
public:
    FaceFinder(const Relief& relief, TilePos tile, std::vector<Face>& faces)
        : relief_(relief), tile_(tile), shape_(relief.shape(tile)), faces_(faces) {}

    void add_all() {
        for (std::size_t place = 0; place < TileShape::kRing.size(); ++place) {
            const std::size_t side = place / 2;
            if (!relief_.game().on_map(tile_ + kSides[side])) {
                const Span top{own(place).to, own(place).from};
                add_wall(at_height(top, 0), top, tile_, {corner_of(kSides[side]), 0}, false);
            } else {
                add_wall(own(place), opposite(place), tile_ + kSides[side], {-corner_of(kSides[side]), 0}, false);
            }
        }
        if (!shape_.is_hollow) return;
        const VoxelColumn column = relief_.column(tile_);
        for_each_run(column, [&](Level bottom, Level top, Voxel material, bool /*is_last*/) {
            if (!material) add_hollow(column, bottom, top);
        });
    }

private:
    static Span at_height(Span span, Metres height) { return {{Point(span.from), height}, {Point(span.to), height}}; }

    [[nodiscard]] Span own(std::size_t place) const {
        return {shape_.nodes[TileShape::kRing[place]], shape_.nodes[TileShape::kRing[(place + 1) % 8]]};
    }
    /// The same two nodes, as the neighbour has them.
    [[nodiscard]] Span opposite(std::size_t place) const {
        const TileShape& next = relief_.shape(tile_ + kSides[place / 2]);
        const std::size_t start = place / 2 * 2 + 6 - place % 2;
        return {next.nodes[TileShape::kRing[start % 8]], next.nodes[TileShape::kRing[(start + 7) % 8]]};
    }

    /// From `foot` up to `lip`, where that is higher, and below `limit`. It is made of the voxels of `solid`.
    void add_wall(Span foot, Span lip, TilePos solid, Vec3 normal, bool is_underground, Metres floor = -kUnbounded,
                  Metres limit = kUnbounded) {
        Polygon wall{foot.to, foot.from};
        if (lip.from.z > foot.from.z + kNoHeight) wall.push_back(lip.from);
        if (lip.to.z > foot.to.z + kNoHeight) wall.push_back(lip.to);
        if (wall.size() < 3) return;
        const auto add_band = [&](Metres bottom, Metres top, Voxel material) {
            const Polygon band = clipped(clipped(wall, std::max(bottom, floor), 1), std::min(top, limit), -1);
            const auto by_height = [](Vec3 a, Vec3 b) { return a.z < b.z; };
            const auto [lowest, highest] = std::minmax_element(band.begin(), band.end(), by_height);
            if (band.size() >= 3 && highest->z > lowest->z)
                faces_.push_back({band, normal, solid, material, lip.from, lip.to, is_underground});
        };
        const bool has_debris = relief_.game().world.land.debris[solid] > 0;
        for_each_run(relief_.column(solid), [&](Level bottom, Level top, Voxel material, bool is_last) {
            const Metres end = is_last && !has_debris ? kUnbounded : metres(height_of(top));
            if (material) add_band(metres(height_of(bottom)), end, material);
            if (is_last && has_debris) add_band(end, kUnbounded, {});
        });
    }

    void add_hollow(const VoxelColumn& column, Level floor, Level ceiling) {
        Face below{.corners = {},
                   .normal = kUp,
                   .tile = tile_,
                   .material = column[std::max(0, floor - 1)],
                   .is_underground = true};
        Face above{.corners = {}, .normal = -kUp, .tile = tile_, .material = column[ceiling], .is_underground = true};
        for (std::size_t place = 0; place < TileShape::kRing.size(); ++place) {
            below.corners.emplace_back(Point(own(place).from), metres(height_of(floor)));
            above.corners.emplace_back(Point(own(7 - place).from), metres(height_of(ceiling)));
            const TilePos step = kSides[place / 2];
            if (relief_.game().on_map(tile_ + step))
                add_wall(at_height(own(place), -1), opposite(place), tile_ + step, {-corner_of(step), 0}, true,
                         metres(height_of(floor)), metres(height_of(ceiling)));
        }
        faces_.push_back(below);
        faces_.push_back(above);
    }

    const Relief& relief_;
    TilePos tile_;
    const TileShape& shape_;
    std::vector<Face>& faces_;
};

}  // namespace

void find_faces(const Relief& relief, TilePos tile, std::vector<Face>& faces) {
    FaceFinder(relief, tile, faces).add_all();
}

}  // namespace gabion::render
