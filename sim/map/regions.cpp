#include "sim/map/regions.hpp"

#include <numeric>

#include "sim/core/lists.hpp"

namespace gabion {
namespace {

/// In chunks.
constexpr std::int32_t kBlockSide = 8;
constexpr std::uint32_t kNoComponent = UINT32_MAX;

TileRect chunks_of(const RegionGraph& graph, TilePos block) {
    const TilePos low{block.x * kBlockSide, block.y * kBlockSide};
    return TileRect{low, low + TilePos{kBlockSide - 1, kBlockSide - 1}}.clipped(graph.bounds());
}

}  // namespace

void RegionLabels::update(RegionGraph& graph, std::span<const TilePos> chunks) {
    if (blocks_.cells.empty())
        blocks_ = Grid<Block>::filled((graph.width + kBlockSide - 1) / kBlockSide,
                                      (graph.height + kBlockSide - 1) / kBlockSide);
    std::vector<TilePos> changed;
    for (const TilePos chunk : chunks) changed.push_back({chunk.x / kBlockSide, chunk.y / kBlockSide});
    sort_unique(changed);
    for (const Block& block : blocks_.cells) {
        for (const auto& [one, other] : block.seams) std::tie(root_of(one), root_of(other)) = std::pair(one, other);
    }
    std::vector<TilePos> seamed;
    for (const TilePos block : changed) {
        find_components(graph, block);
        for (const TilePos step : {TilePos{0, 0}, {-1, 0}, {0, -1}})
            seamed.push_back(blocks_.bounds().clamp(block + step));
    }
    sort_unique(seamed);
    for (const TilePos block : seamed) find_seams(graph, block);
    join_seams();
}

void RegionLabels::find_components(RegionGraph& graph, TilePos block) {
    const TileRect chunks = chunks_of(graph, block);
    for (const TilePos chunk : chunks) {
        for (Region& region : graph[chunk]) region.component = kNoComponent;
    }
    std::vector<std::uint32_t>& roots = blocks_[block].roots;
    roots.clear();
    std::vector<const Region*> open;
    for (const TilePos chunk : chunks) {
        for (Region& first : graph[chunk]) {
            if (first.component != kNoComponent) continue;
            first.component = static_cast<std::uint32_t>(blocks_.index(block)) << kComponentBits |
                              static_cast<std::uint32_t>(roots.size());
            roots.push_back(first.component);
            for (open.assign(1, &first); !open.empty();) {
                const Region* from = open.back();
                open.pop_back();
                for (const Gate& gate : from->gates) {
                    if (!chunks.contains(chunk_of(gate.low))) continue;
                    Region& next = graph.cells[chunk_index_of(gate.to)][number_of(gate.to)];
                    if (std::exchange(next.component, first.component) == kNoComponent) open.push_back(&next);
                }
            }
        }
    }
}

void RegionLabels::find_seams(const RegionGraph& graph, TilePos block) {
    const TileRect chunks = chunks_of(graph, block);
    auto& seams = blocks_[block].seams;
    seams.clear();
    for (const TilePos chunk : chunks) {
        if (chunk.x < chunks.high.x && chunk.y < chunks.high.y) continue;
        for (const Region& region : graph[chunk]) {
            for (const Gate& gate : region.gates) {
                const TilePos beyond = chunk_of(gate.low);
                if (beyond.x > chunks.high.x || beyond.y > chunks.high.y)
                    seams.emplace_back(region.component, graph[beyond][number_of(gate.to)].component);
            }
        }
    }
    sort_unique(seams);
}

std::uint32_t RegionLabels::find_root(std::uint32_t component) {
    while (root_of(component) != component) component = root_of(component) = root_of(root_of(component));
    return component;
}

void RegionLabels::join_seams() {
    for (const Block& block : blocks_.cells) {
        for (const auto& [one, other] : block.seams) {
            const auto [least, greatest] = std::minmax({find_root(one), find_root(other)});
            root_of(greatest) = least;
        }
    }
    for (const Block& block : blocks_.cells) {
        for (const auto& [one, other] : block.seams) root_of(one) = root_of(other) = find_root(one);
    }
}

}  // namespace gabion
