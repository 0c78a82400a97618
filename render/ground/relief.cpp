#include "render/ground/relief.hpp"

#include "render/ground/shaping.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::render {

void Relief::follow(const Game& game, Cutaway cutaway, std::optional<Side> viewer) {
    constexpr std::size_t kMostHeld = 4096;
    game_ = &game;
    cutaway_ = cutaway;
    viewer_ = viewer;
    const TilePos last = patch_of(game.world.bounds().high);
    if (patches_.bounds().high != last) {
        patches_ = {last.x + 1, last.y + 1, {}};
        patches_.cells.resize(static_cast<std::size_t>(patches_.bounds().area()));
        held_ = 0;
    }
    for (std::unique_ptr<Patch>& patch : held_ > kMostHeld ? patches_.cells : std::span<std::unique_ptr<Patch>>()) {
        if (!patch || patch->checked == frame_) continue;
        patch.reset();
        --held_;
    }
    ++frame_;
}

bool Relief::knows(Place place) const {
    return viewer_ ? sight::is_known(*game_, *viewer_, place) : game_->caches.tiles.has(place);
}

bool Relief::knows(const Structure& piece) const { return !viewer_ || sight::is_known(*game_, *viewer_, piece); }

Level Relief::cut_at(TilePos tile) const {
    if (cutaway_.storey == Storey::top || game_->caches.tiles.hollows.empty() || !game_->on_map(tile))
        return cutaway_.level;
    if (const Place own = beneath(tile); knows(own))
        return std::min(game_->level(own) + kOpenedWalls, game_->ceiling(own) / kVoxelHeight - 1);
    // The ground beside a higher gallery is left standing, as its walls.
    Level cut = cutaway_.level;
    game_->caches.tiles.hollows.for_each_in(game_->near(tile, 1), [&](TilePos other, const Hollow& /*hollow*/) {
        if (knows(beneath(other))) cut = std::max(cut, game_->level(beneath(other)) + kOpenedWalls);
    });
    return std::min(cut, kDepth);
}

Place Relief::shown_place(TilePos tile) const {
    const Place under = beneath(tile);
    const bool is_laid_open = cutaway_.level < kDepth && knows(under) &&
                              height_of(cut_at(tile)) <= game_->ceiling(under) &&
                              !is_cut_away(tile, game_->ground(under));
    return is_laid_open ? under : on_top(tile);
}

bool Relief::is_open_to_view(Place place) const {
    if (game_->is_underground(place)) return shown_place(place) == place;
    return !is_cut_away(place, place.is_under() ? game_->ground(place) : game_->surface(place));
}

VoxelColumn Relief::known_column(TilePos tile) const {
    VoxelColumn voxels = game_->world.land.voxels.column(tile);
    if (const Hollow* gallery = game_->caches.tiles.gallery(beneath(tile)); gallery != nullptr && !knows(beneath(tile)))
        std::replace(voxels.begin(), voxels.begin() + game_->level(tile), Voxel{}, gallery->roof);
    return voxels;
}

VoxelColumn Relief::column(TilePos tile) const {
    VoxelColumn voxels = known_column(tile);
    std::fill(voxels.begin() + cut_at(tile), voxels.end(), Voxel{});
    return voxels;
}

std::uint64_t Relief::fresh_stamp(TilePos patch, Patch& held) const {
    const Land& land = game_->world.land;
    const TileRect beside = widened(tiles_in_patch(patch), 1).clipped(land.bounds());
    std::uint64_t digests = 0;
    for (const TilePos chunk : TileRect{chunk_of(beside.low), chunk_of(beside.high)})
        digests = mixed(digests, static_cast<std::int64_t>(land.voxels.chunks[chunk].digest));
    if (std::exchange(held.digests, digests) != digests) {
        held.voxels = 0;
        for (const TilePos tile : beside) {
            const VoxelColumn voxels = land.voxels.column(tile);
            held.voxels = hash_bytes({reinterpret_cast<const char*>(voxels.data()), sizeof voxels}, held.voxels);
        }
    }
    const Tiles& tiles = game_->caches.tiles;
    const TileRect near = widened(beside, 2).clipped(land.bounds());
    std::uint64_t stamp = mixed(mixed(held.voxels, cutaway_.level), static_cast<std::int64_t>(cutaway_.storey));
    tiles.hollows.for_each_in(near, [&](TilePos tile, const Hollow& hollow) {
        stamp = mixed(stamp, knows(beneath(tile)) ? hollow.floor + 1 : 0);
    });
    stamp = hash_area(tiles.top, widened(beside, kSmoothingReach).clipped(land.bounds()), stamp);
    stamp = hash_area(land.debris, near, stamp);
    stamp = hash_area(land.marks, near, stamp);
    return hash_area(tiles.built, near, stamp);
}

const Relief::Patch& Relief::current(TilePos patch) const {
    std::unique_ptr<Patch>& held = patches_[patch];
    if (!held) {
        held = std::make_unique<Patch>();
        ++held_;
    }
    if (std::exchange(held->checked, frame_) == frame_) return *held;
    const std::uint64_t stamp = fresh_stamp(patch, *held);
    if (std::exchange(held->stamp, stamp) != stamp) shape_patch(*this, patch, held->shapes);
    return *held;
}

const TileShape& Relief::shape(TilePos tile) const {
    return current(patch_of(tile)).shapes[tile.y % kPatchSide * kPatchSide + tile.x % kPatchSide];
}

Metres Relief::height_in(TilePos tile, Point point) const {
    if (is_coarse_) return metres(std::min(game_->ground(tile), height_of(cutaway_.level)));
    const std::array<Vec3, 9>& nodes = shape(tile).nodes;
    const Point out = glm::clamp((point - middle_of(tile)) * 2.F, -1.F, 1.F);
    const std::size_t column = out.x < 0 ? 0 : 2;
    const std::size_t row = out.y < 0 ? 0 : 6;
    // The triangle runs from the middle to the nearest edge's middle, and on to the nearest corner.
    const Point far = glm::abs(out);
    const Metres middle = nodes[TileShape::kMiddle].z;
    const Metres edge = nodes[far.x > far.y ? 3 + column : row + 1].z;
    return middle + (edge - middle) * std::max(far.x, far.y) + (nodes[row + column].z - edge) * std::min(far.x, far.y);
}

Metres Relief::surface_in(TilePos tile, Point point) const {
    const Structure* floor = game_->piece(shown_place(tile), Slot::floor);
    const Metres ground = height_in(tile, point);
    return floor != nullptr && shows(*floor) ? std::max(ground, metres(game_->top_of(*floor))) : ground;
}

Vec3 Relief::on_floor(Place place, Point point) const {
    const bool is_covered = place.is_under() && shown_place(place) != place;
    // Between two places, the tile under the point may be of the other's storey.
    const Metres floor = metres(game_->surface(place));
    const Vec3 surface = on_surface(point);
    const bool is_elsewhere = !game_->caches.tiles.hollows.empty() && std::abs(surface.z - floor) > 1.6F;
    return is_covered || is_elsewhere ? Vec3(point, floor) : surface;
}

}  // namespace gabion::render
