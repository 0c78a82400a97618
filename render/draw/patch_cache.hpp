// The meshes of the ground and of what stands on it, kept by patch and made again when their patch changes.
#pragma once

#include "render/gl/mesh_buffer.hpp"
#include "render/world/scenery.hpp"

namespace gabion::render {

class PatchCache {
public:
    enum class Layer : std::uint8_t { ground, scenery, canopy, grass, water };

    struct Patch {
        TilePos place;
        /// A ball round all of it.
        Vec3 middle{};
        Metres radius = 0;
        std::array<gl::MeshPool::Entry, 5> layers{};
        FlatMesh pictures;
        std::uint64_t ground_stamp = 0;
        std::uint64_t scenery_stamp = 0;
        std::uint64_t grass_stamp = 0;
        std::uint64_t water_stamp = 0;
        std::int64_t used = 0;
    };
    using Patches = std::vector<const Patch*>;

    /// How many tiles one vertex of the ground stands for, from that far off.
    [[nodiscard]] static std::int32_t stride_for(const Camera& camera, Quality quality);

    /// Meshes what has come into sight, and as much of what has changed as a few milliseconds allow.
    void update(const Stage& stage);
    void draw(Layer layer, const Patches& patches) const;

    /// The nearest first.
    [[nodiscard]] const Patches& in_sight() const { return in_sight_; }
    /// With those whose shadows may fall in sight.
    [[nodiscard]] const Patches& nearby() const { return nearby_; }
    /// Rises whenever a mesh that casts a shadow does.
    [[nodiscard]] std::int64_t revision() const { return revision_; }

private:
    gl::MeshPool& pool_of(Layer layer) { return layer == Layer::ground ? ground_ : solids_; }
    void drop_unused(std::size_t most_kept);
    /// Nothing is meshed again unless `has_time` is set.
    void refresh(const Stage& stage, Patch& patch, bool has_time);

    gl::MeshPool ground_{gl::kLayoutOf<GroundVertex>};
    gl::MeshPool solids_{gl::kLayoutOf<SolidVertex>};
    std::map<TilePos, Patch> patches_;
    Patches in_sight_;
    Patches nearby_;
    TileRect map_;
    std::int32_t stride_ = 1;
    std::int64_t frame_ = 0;
    std::int64_t revision_ = 0;
};

}  // namespace gabion::render
