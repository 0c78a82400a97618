#include "sim/world/voxels.hpp"

#include <algorithm>

#include "sim/core/hash.hpp"

namespace gabion {
namespace {

// A run: bit 15 marks the last of its column, bits 9 to 14 are its highest voxel, and the rest are its material.
using Run = std::uint16_t;
constexpr Run kLastRun = 0x8000;
constexpr Run kAirRun = 0x1ff;

constexpr bool is_last(Run run) { return (run & kLastRun) != 0; }
constexpr Level end_of(Run run) { return ((run >> 9) & 63) + 1; }
constexpr Voxel material_of(Run run) { return (run & kAirRun) == kAirRun ? Voxel{} : Voxel::at(run & kAirRun); }

/// Steps `run` over one column.
Voxels::Top top_of(const Run*& run) {
    bool is_hollow = false;
    for (; !is_last(*run); ++run) is_hollow = is_hollow || !material_of(*run);
    const Run last = *run++;
    return material_of(last) ? Voxels::Top{end_of(last), material_of(last), is_hollow} : Voxels::Top{};
}

/// Where the tile's runs start in its chunk, and how many there are.
std::pair<std::size_t, std::size_t> locate(const VoxelChunk& chunk, TilePos tile) {
    std::size_t first = chunk.rows[tile.y % kChunkSide];
    // Every column has a run, so as many runs as there are columns still to skip can be counted without a test.
    for (std::int32_t left = tile.x % kChunkSide; left > 0;) {
        for (const std::size_t end = first + left; first < end; ++first) left -= is_last(chunk.runs[first]) ? 1 : 0;
    }
    std::size_t count = 1;
    while (!is_last(chunk.runs[first + count - 1])) ++count;
    return {first, count};
}

/// Steps `at` over one column; false if it is malformed.
bool check_column(const VoxelChunk& chunk, std::size_t& at, std::size_t materials) {
    for (const std::size_t first = at; at < chunk.runs.size();) {
        const Run run = chunk.runs[at++];
        const Voxel material = material_of(run);
        if (material && material.value >= materials) return false;
        if (at - 1 > first) {
            const Run below = chunk.runs[at - 2];
            if (end_of(below) >= end_of(run) || material_of(below) == material) return false;
        }
        if (is_last(run)) return material || (at - 1 == first && end_of(run) == 1);
    }
    return false;
}

std::uint64_t hash_of(const VoxelChunk& chunk, std::size_t first, std::size_t count, TilePos tile) {
    return hash_words<Run>(&chunk.runs[first], count * sizeof(Run),
                           static_cast<std::uint32_t>(tile.y % kChunkSide * kChunkSide + tile.x % kChunkSide));
}

}  // namespace

Voxels Voxels::empty(std::int32_t width, std::int32_t height) {
    VoxelChunk air{std::vector<Run>(std::size_t{kChunkSide} * kChunkSide, kLastRun | kAirRun), {}};
    for (std::int32_t row = 0; row < kChunkSide; ++row) air.rows[row] = static_cast<std::uint16_t>(row * kChunkSide);
    for (std::size_t first = 0; const TilePos tile : tiles_of({0, 0})) air.digest += hash_of(air, first++, 1, tile);
    return {Grid<VoxelChunk>::filled(chunks_for(width), chunks_for(height), air)};
}

VoxelColumn Voxels::column(TilePos tile) const {
    const VoxelChunk& chunk = chunks[chunk_of(tile)];
    const auto [first, count] = locate(chunk, tile);
    VoxelColumn voxels;
    Level level = 0;
    for (const Run run : std::span(chunk.runs).subspan(first, count)) {
        while (level < end_of(run)) voxels[level++] = material_of(run);
    }
    return voxels;
}

Voxels::Top Voxels::top(TilePos tile) const {
    const VoxelChunk& chunk = chunks[chunk_of(tile)];
    const Run* run = &chunk.runs[locate(chunk, tile).first];
    return top_of(run);
}

std::optional<Voxels::Gap> Voxels::gap(TilePos tile) const {
    const VoxelChunk& chunk = chunks[chunk_of(tile)];
    const auto [first, count] = locate(chunk, tile);
    for (std::size_t above = first + count - 1; above >= first + 2; --above) {
        const Run air = chunk.runs[above - 1];
        const Run below = chunk.runs[above - 2];
        if (!material_of(air))
            return Gap{end_of(below), end_of(air), material_of(below), material_of(chunk.runs[above])};
    }
    return std::nullopt;
}

Grid<Voxels::Top> Voxels::tops() const {
    auto all = Grid<Top>::filled(chunks.width * kChunkSide, chunks.height * kChunkSide);
    for (const TilePos chunk : chunks.bounds()) {
        const Run* run = chunks[chunk].runs.data();
        for (const TilePos tile : tiles_of(chunk)) all[tile] = top_of(run);
    }
    return all;
}

void Voxels::set_column(TilePos tile, const VoxelColumn& column) {
    Level height = kDepth;
    while (height > 1 && !column[height - 1]) --height;
    std::array<Run, kDepth> runs{};
    std::size_t length = 0;
    for (Level level = 0; level < height; ++level) {
        if (level + 1 < height && column[level + 1] == column[level]) continue;
        runs[length++] = static_cast<Run>(level << 9 | (column[level].value & kAirRun));
    }
    runs[length - 1] |= kLastRun;

    VoxelChunk& chunk = chunks[chunk_of(tile)];
    const auto [first, count] = locate(chunk, tile);
    chunk.digest -= hash_of(chunk, first, count, tile);
    const auto start = static_cast<std::ptrdiff_t>(first);
    if (length > count) {
        // A vector left to itself would double, and the store would soon be half spare room.
        constexpr std::size_t kGrowth = 32;
        const std::size_t needed = chunk.runs.size() + length - count;
        if (needed > chunk.runs.capacity()) chunk.runs.reserve(needed + kGrowth);
        chunk.runs.insert(chunk.runs.begin() + start, length - count, 0);
    } else {
        chunk.runs.erase(chunk.runs.begin() + start,
                         chunk.runs.begin() + start + static_cast<std::ptrdiff_t>(count - length));
    }
    std::copy_n(runs.begin(), length, chunk.runs.begin() + start);
    chunk.digest += hash_of(chunk, first, length, tile);
    for (std::int32_t row = tile.y % kChunkSide + 1; row < kChunkSide; ++row) {
        chunk.rows[row] = static_cast<std::uint16_t>(chunk.rows[row] + length - count);
    }
}

void Voxels::compact() {
    for (VoxelChunk& chunk : chunks.cells) chunk.runs.shrink_to_fit();
}

std::int64_t Voxels::count() const {
    std::int64_t solid = 0;
    for (const VoxelChunk& chunk : chunks.cells) {
        for (Level start = 0; const Run run : chunk.runs) {
            solid += material_of(run) ? end_of(run) - start : 0;
            start = is_last(run) ? 0 : end_of(run);
        }
    }
    return solid;
}

std::size_t Voxels::bytes() const {
    std::size_t total = sizeof(Voxels) + chunks.cells.capacity() * sizeof(VoxelChunk);
    for (const VoxelChunk& chunk : chunks.cells) total += chunk.runs.capacity() * sizeof(Run);
    return total;
}

bool Voxels::well_formed(std::size_t materials) const {
    return std::all_of(chunks.cells.begin(), chunks.cells.end(), [&](const VoxelChunk& chunk) {
        std::size_t at = 0;
        std::uint64_t digest = 0;
        for (const TilePos tile : tiles_of({0, 0})) {
            if (tile.x == 0 && chunk.rows[tile.y] != at) return false;
            const std::size_t first = at;
            if (!check_column(chunk, at, materials)) return false;
            digest += hash_of(chunk, first, at - first, tile);
        }
        return at == chunk.runs.size() && digest == chunk.digest;
    });
}

}  // namespace gabion
