// The shape of the ground as it is drawn: nine points for each tile, worked out from the voxels and the debris.
//
//     0---1---2
//     | \ | / |
//     3---4---5
//     | / | \ |
//     6---7---8
//
// Each point on a tile's edge is a node that up to four tiles meet at. Tiles that slope into one another share the
// node, at the mean of their heights. Where there is a step between them, as at the side of a trench, each keeps a
// height of its own, and a wall joins the two (faces.hpp). Which tiles share a node is settled once for the node and
// not once for each tile, so the surface has no cracks.
//
// Untouched hills are smoothed, by at most half a voxel, to take the terraces out. Wherever the height decides a fight,
// in and beside a cut or a crater and under a structure, the middle of a tile is exactly as high as the rules have it.
#pragma once

#include <memory>
#include <optional>

#include "render/paint/measure.hpp"
#include "sim/core/hash.hpp"
#include "sim/game/game.hpp"

namespace gabion::render {

/// The ground is shaped and meshed in squares of this many tiles a side.
constexpr std::int32_t kPatchSide = 8;
constexpr TilePos patch_of(TilePos tile) { return {tile.x / kPatchSide, tile.y / kPatchSide}; }
/// With a stride, a patch has that many times the side.
constexpr TileRect tiles_in_patch(TilePos patch, std::int32_t stride = 1) {
    const std::int32_t side = kPatchSide * stride;
    return {{patch.x * side, patch.y * side}, {(patch.x + 1) * side - 1, (patch.y + 1) * side - 1}};
}
constexpr TileRect widened(TileRect area, std::int32_t margin) {
    return {area.low - TilePos{margin, margin}, area.high + TilePos{margin, margin}};
}

struct TileShape {
    static constexpr std::size_t kMiddle = 4;
    /// The edge, in the order of a front face. The sides east, south, west and north start at 0, 2, 4 and 6.
    static constexpr std::array<std::size_t, 8> kRing{2, 5, 8, 7, 6, 3, 0, 1};

    std::array<Vec3, 9> nodes{};
    /// For each node, the tiles that share it: a bit for each of `tiles_at_node`.
    std::array<std::uint8_t, 9> sharers;
    /// For each of `kSides`, whether the middle of that edge is a corner of the mesh.
    std::array<bool, 4> is_split;
    /// Its middle stands out from the plane of its corners.
    bool is_detailed;
    /// There is air under its top.
    bool is_hollow;
    /// The cut-away passes through it.
    bool is_section;
};

/// The one, two or four tiles that meet at one of a tile's nodes. Some may be off the map.
constexpr TileRect tiles_at_node(TilePos tile, std::size_t node) {
    const TilePos step{static_cast<std::int32_t>(node % 3) - 1, static_cast<std::int32_t>(node / 3) - 1};
    return TileRect::spanning(tile, tile + step);
}

/// Whether the tile is the floor of something dug, and so has sharp walls.
[[nodiscard]] inline bool is_cut(const Game& game, TilePos tile) {
    return (game.world.land.marks[tile] & (kDug | kCratered)) == kDug && game.sunken(tile);
}

/// How much of the ground is shown.
struct Cutaway {
    /// All voxels from this level up are left out.
    Level level = kDepth;
    /// With `under`, each gallery and deck is laid open at its own height as well, and orders go to that storey.
    Storey storey = Storey::top;
    bool operator==(const Cutaway&) const = default;
};

/// How high the walls of a gallery stand when it is laid open.
constexpr Level kOpenedWalls = 5;

/// Shapes are worked out when first asked for, and again when their ground has changed.
class Relief {
public:
    /// Call each frame before any other. With a `viewer`, the galleries that that side has not found are solid.
    void follow(const Game& game, Cutaway cutaway = {}, std::optional<Side> viewer = {});
    /// While the view is too far off for shapes to show, heights are read straight from the tiles.
    void set_coarse(bool is_coarse) { is_coarse_ = is_coarse; }

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] Level cut_away() const { return cutaway_.level; }
    [[nodiscard]] Storey storey() const { return cutaway_.storey; }
    /// The level from which that tile's voxels are left out.
    [[nodiscard]] Level cut_at(TilePos tile) const;
    /// Whether something with its foot at that height is taken away with the ground.
    [[nodiscard]] bool is_cut_away(TilePos tile, Millimetres base) const {
        return cutaway_.level < kDepth && base > height_of(cut_at(tile));
    }
    [[nodiscard]] bool is_cut_away(Position at) const { return is_cut_away(at.tile(), at.z); }
    /// Whether the viewer knows that there is such a place.
    [[nodiscard]] bool knows(Place place) const;
    [[nodiscard]] bool knows(const Structure& piece) const;
    [[nodiscard]] bool shows(const Structure& piece) const {
        return !is_cut_away(piece.place, piece.base) && knows(piece);
    }
    /// The place of the tile that is seen from above: the top, unless that is cut away from over another.
    [[nodiscard]] Place shown_place(TilePos tile) const;
    /// Whether what is at the place may be seen: it is not cut away, nor under earth that is left in.
    [[nodiscard]] bool is_open_to_view(Place place) const;
    /// The tile's voxels below the cut-away, as the viewer knows them.
    [[nodiscard]] VoxelColumn column(TilePos tile) const;
    /// The same, with nothing cut away.
    [[nodiscard]] VoxelColumn known_column(TilePos tile) const;

    [[nodiscard]] const TileShape& shape(TilePos tile) const;
    /// Changes whenever the patch's shapes or voxels do.
    [[nodiscard]] std::uint64_t stamp(TilePos patch) const { return current(patch).stamp; }
    /// The tile's own height at a point, which is first brought within the tile.
    [[nodiscard]] Metres height_in(TilePos tile, Point point) const;
    /// A point off the map takes the height of the edge.
    [[nodiscard]] Metres height_at(Point point) const { return height_in(nearest_tile(point), point); }
    /// The same, but on top of any floor.
    [[nodiscard]] Metres surface_in(TilePos tile, Point point) const;
    [[nodiscard]] Vec3 on_surface(Point point) const { return {point, surface_in(nearest_tile(point), point)}; }
    /// The same for something that is at `place`, which may be out of sight beneath the surface.
    [[nodiscard]] Vec3 on_floor(Place place, Point point) const;
    [[nodiscard]] TilePos nearest_tile(Point point) const { return game_->world.bounds().clamp(tile_at(point)); }

private:
    struct Patch {
        std::array<TileShape, std::size_t{kPatchSide} * kPatchSide> shapes;
        std::uint64_t stamp = 0;
        /// The voxels are hashed again only when the digests of their chunks change.
        std::uint64_t digests = 0;
        std::uint64_t voxels = 0;
        std::int64_t checked = 0;
    };

    const Patch& current(TilePos patch) const;
    [[nodiscard]] std::uint64_t fresh_stamp(TilePos patch, Patch& held) const;

    const Game* game_ = nullptr;
    Cutaway cutaway_;
    std::optional<Side> viewer_;
    bool is_coarse_ = false;
    std::int64_t frame_ = 0;
    mutable Grid<std::unique_ptr<Patch>> patches_;
    mutable std::size_t held_ = 0;
};

/// A hash of that part of a grid, chained to `seed`.
template <class Cell>
[[nodiscard]] std::uint64_t hash_area(const Grid<Cell>& grid, TileRect area, std::uint64_t seed) {
    for (std::int32_t y = area.low.y; y <= area.high.y; ++y)
        seed = hash_bytes({reinterpret_cast<const char*>(&grid[{area.low.x, y}]), area.width() * sizeof(Cell)}, seed);
    return seed;
}

/// Adds a small number to a hash.
constexpr std::uint64_t mixed(std::uint64_t hash, std::int64_t value) {
    return (hash ^ hash >> 29U) * 0x9e3779b97f4a7c15U + static_cast<std::uint64_t>(value) + 1;
}

}  // namespace gabion::render
