#include "render/draw/patch_cache.hpp"

#include "render/ground/distant_mesh.hpp"
#include "render/ground/grass.hpp"
#include "render/ground/ground_mesh.hpp"
#include "render/ground/water_mesh.hpp"

namespace gabion::render {
namespace {

/// How far a shadow may fall from what casts it.
constexpr std::int32_t kShadowReach = 12;
/// Farther out than this, a blade of grass is less than a pixel wide.
constexpr Zoom kGrassZoom = 13;

std::pair<Vec3, Metres> ball_round(const Stage& stage, TileRect area, std::int32_t stride) {
    const Tiles& tiles = stage.game.caches.tiles;
    const bool is_at_edge = widened(area, 1).clipped(stage.game.world.bounds()).area() < widened(area, 1).area();
    GridMm lowest = is_at_edge ? 0 : INT16_MAX;
    GridMm highest = 0;
    for (std::int32_t y = area.low.y; y <= area.high.y; y += stride) {
        for (std::int32_t x = area.low.x; x <= area.high.x; x += stride) {
            lowest = std::min({lowest, tiles.ground[{x, y}], narrow(height_of(stage.relief.cut_away()) - 4000_mm)});
            highest = std::max({highest, tiles.ground[{x, y}], tiles.built[{x, y}]});
        }
    }
    tiles.hollows.for_each_in(area, [&](TilePos /*tile*/, const Hollow& hollow) {
        if (hollow.is_gallery) lowest = std::min(lowest, hollow.floor);
    });
    const Vec3 low(corner_of(area.low), metres({lowest}));
    const Vec3 high(corner_of(area.high) + Point(1), metres({highest}));
    return {(low + high) / 2.F, glm::distance(low, high) / 2 + 0.7F};
}

}  // namespace

std::int32_t PatchCache::stride_for(const Camera& camera, Quality quality) {
    const std::int32_t most_cells = quality == Quality::high ? 80'000 : 20'000;
    std::int32_t stride = 1;
    // A low view takes in much ground, but shows the near part large.
    while (camera.tiles().area() > most_cells * stride * stride && camera.zoom() * real(stride) < 14) stride *= 2;
    return stride;
}

void PatchCache::drop_unused(std::size_t most_kept) {
    if (patches_.size() <= most_kept) return;
    for (auto& [place, patch] : patches_) {
        for (std::size_t layer = 0; layer < patch.layers.size() && patch.used < frame_; ++layer)
            pool_of(static_cast<Layer>(layer)).release(patch.layers[layer]);
    }
    std::erase_if(patches_, [&](const auto& entry) { return entry.second.used < frame_; });
}

void PatchCache::refresh(const Stage& stage, Patch& patch, bool has_time) {
    if (!has_time && patch.ground_stamp != 0) return;
    const auto replace = [&](Layer layer, const auto& mesh) {
        pool_of(layer).replace(patch.layers[static_cast<std::size_t>(layer)], mesh);
    };
    const TileRect area = tiles_in_patch(patch.place, stride_).clipped(map_);
    const std::uint64_t ground =
        mixed(ground_stamp(stage.relief, patch.place, stride_), static_cast<std::int64_t>(stage.looks.generation()));
    if (std::exchange(patch.ground_stamp, ground) != ground) {
        GroundMesh mesh;
        mesh_ground(stage.relief, patch.place, stride_, mesh);
        replace(Layer::ground, mesh);
    }

    const std::uint64_t shape = stride_ == 1 ? stage.relief.stamp(patch.place) : ground;
    const std::uint64_t standing = stride_ < kPaintedStride ? shape ^ scenery_stamp(stage, area) : 0;
    if (std::exchange(patch.scenery_stamp, standing) != standing) {
        Scenery scenery;
        mesh_scenery(stage, area, scenery);
        replace(Layer::scenery, scenery.solid.solids);
        replace(Layer::canopy, scenery.canopy.solids);
        patch.pictures = std::move(scenery.solid.pictures);
        patch.pictures.append(scenery.canopy.pictures);
        ++revision_;
    }

    const std::uint64_t depths = stride_ == 1 ? water_stamp(stage.relief, patch.place) : 0;
    const std::uint64_t water = depths != 0 ? depths ^ shape : 0;
    if (std::exchange(patch.water_stamp, water) != water) {
        SolidMesh mesh;
        if (water != 0) mesh_water(stage.relief, patch.place, mesh);
        replace(Layer::water, mesh);
    }
    const std::int32_t density = (stage.quality == Quality::high ? 4 : 1) + (stage.detail() == Detail::close ? 2 : 0);
    const bool shows_grass = stride_ == 1 && stage.camera.zoom() > kGrassZoom;
    const std::uint64_t grass = shows_grass ? mixed(ground, density) : 0;
    if (std::exchange(patch.grass_stamp, grass) != grass) {
        SolidMesh mesh;
        if (shows_grass) mesh_grass(stage.relief, patch.place, density, mesh);
        replace(Layer::grass, mesh);
    }
}

void PatchCache::update(const Stage& stage) {
    constexpr std::size_t kMostKept = 1500;
    constexpr Seconds kBudget{0.008F};
    const auto began = std::chrono::steady_clock::now();
    const Camera& camera = stage.camera;
    const TileRect map = stage.game.world.bounds();
    const std::int32_t stride = stride_for(camera, stage.quality);
    ++frame_;
    if (stride != stride_ || map.high != map_.high) drop_unused(0);
    stride_ = stride;
    map_ = map;

    std::vector<Patch*> wanted;
    const TileRect area = camera.tiles(kShadowReach);
    const auto place_of = [&](TilePos tile) { return patch_of({tile.x / stride, tile.y / stride}); };
    for (const TilePos place : TileRect{place_of(area.low), place_of(area.high)}) {
        const auto [middle, radius] = ball_round(stage, tiles_in_patch(place, stride).clipped(map), stride);
        if (!camera.sees(middle, radius + kShadowReach * 0.7F)) continue;
        Patch& patch = patches_[place];
        std::tie(patch.place, patch.middle, patch.radius, patch.used) = std::tuple(place, middle, radius, frame_);
        wanted.push_back(&patch);
    }
    drop_unused(std::max(kMostKept, wanted.size() * 2));
    const auto nearer_to = [](Vec3 point) {
        return [point](const Patch* a, const Patch* b) {
            return glm::distance(a->middle, point) < glm::distance(b->middle, point);
        };
    };
    std::sort(wanted.begin(), wanted.end(), nearer_to(camera.target()));
    // A frame in which no time has passed is a screenshot's, and must be whole.
    const bool is_still = stage.frame.elapsed == Seconds();
    for (Patch* patch : wanted) refresh(stage, *patch, is_still || std::chrono::steady_clock::now() - began < kBudget);

    std::sort(wanted.begin(), wanted.end(), nearer_to(camera.eye()));
    nearby_.assign(wanted.begin(), wanted.end());
    in_sight_.clear();
    std::copy_if(wanted.begin(), wanted.end(), std::back_inserter(in_sight_),
                 [&](const Patch* patch) { return camera.sees(patch->middle, patch->radius); });
}

void PatchCache::draw(Layer layer, const Patches& patches) const {
    std::vector<gl::MeshPool::Entry> entries;
    entries.reserve(patches.size());
    for (const Patch* patch : patches) entries.push_back(patch->layers[static_cast<std::size_t>(layer)]);
    (layer == Layer::ground ? ground_ : solids_).draw(entries);
}

}  // namespace gabion::render
