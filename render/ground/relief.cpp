#include "render/ground/relief.hpp"

#include "render/ground/shaping.hpp"

namespace gabion::render {

void Relief::follow(const Game& game, Level cut_away) {
    constexpr std::size_t kMostHeld = 4096;
    game_ = &game;
    cut_away_ = cut_away;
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

VoxelColumn Relief::column(TilePos tile) const {
    VoxelColumn voxels = game_->world.land.voxels.column(tile);
    std::fill(voxels.begin() + cut_away_, voxels.end(), Voxel{});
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
    std::uint64_t stamp = mixed(held.voxels, cut_away_);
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
    if (is_coarse_) return metres(std::min(game_->ground(tile), height_of(cut_away_)));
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
    const Structure* floor = game_->piece(on_top(tile), Slot::floor);
    const Metres ground = height_in(tile, point);
    return floor != nullptr && !is_cut_away(floor->base) ? std::max(ground, metres(game_->top_of(*floor))) : ground;
}

}  // namespace gabion::render
