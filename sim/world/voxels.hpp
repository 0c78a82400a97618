// The ground: any arrangement of materials, 64 voxels deep.
//
// Each column is stored as runs from the bottom up, two bytes a run, and the columns of a chunk lie end to end.
// Runs are always merged and the air on top is left out, so equal content is always stored as equal bytes.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "sim/core/grid.hpp"
#include "sim/rules/defs.hpp"

namespace gabion {

/// A height in voxels.
using Level = std::int32_t;
constexpr Level kDepth = 64;
constexpr Millimetres height_of(Level level) { return kVoxelHeight * level; }
constexpr Level nearest_level(Millimetres height) {
    return (height + kVoxelHeight / (height.value < 0 ? -2 : 2)) / kVoxelHeight;
}

/// No material is air.
using Voxel = Ref<MaterialDef>;
using VoxelColumn = std::array<Voxel, kDepth>;

struct VoxelChunk {
    std::vector<std::uint16_t> runs;
    /// Where each row of columns starts in `runs`.
    std::array<std::uint16_t, kChunkSide> rows{};
    /// The sum of its columns' hashes, kept up as each is set.
    std::uint64_t digest = 0;
    GABION_FIELDS(runs, rows, digest);
    bool operator==(const VoxelChunk&) const = default;
};

struct Voxels {
    Grid<VoxelChunk> chunks;
    GABION_FIELDS(chunks);

    struct Top {
        /// One above the highest solid voxel.
        Level level = 0;
        Voxel material;
        /// Whether there is air anywhere below that.
        bool is_hollow = false;
    };

    /// Air between two solid voxels.
    struct Gap {
        /// Its lowest voxel, and one above its highest.
        Level floor = 0;
        Level ceiling = 0;
        Voxel floor_material;
        Voxel roof_material;
    };

    /// All air.
    [[nodiscard]] static Voxels empty(std::int32_t width, std::int32_t height);

    [[nodiscard]] VoxelColumn column(TilePos tile) const;
    [[nodiscard]] Top top(TilePos tile) const;
    /// The highest, if the column has any.
    [[nodiscard]] std::optional<Gap> gap(TilePos tile) const;
    /// `top` for every tile of every chunk, in one pass.
    [[nodiscard]] Grid<Top> tops() const;
    void set_column(TilePos tile, const VoxelColumn& column);

    /// Gives back the room that edits left spare.
    void compact();
    /// How many voxels are solid.
    [[nodiscard]] std::int64_t count() const;
    /// All the memory held, spare room included.
    [[nodiscard]] std::size_t bytes() const;
    /// Whether loaded data is in the one form that `set_column` writes, with known materials only.
    [[nodiscard]] bool well_formed(std::size_t materials) const;
};

}  // namespace gabion
