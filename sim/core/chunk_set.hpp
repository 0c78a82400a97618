// Some of a map's chunks: those that a sweep has to visit.
#pragma once

#include <algorithm>
#include <vector>

#include "sim/core/grid.hpp"

namespace gabion {

class ChunkSet {
public:
    /// It starts with every chunk in it.
    explicit ChunkSet(TileRect map)
        : map_(map), flags_(Grid<std::uint8_t>::filled(chunks_for(map.width()), chunks_for(map.height()), 1)) {}

    [[nodiscard]] bool empty() const { return is_empty_; }
    [[nodiscard]] bool has_chunk(TilePos chunk) const { return flags_[chunk] != 0; }

    void add_chunk(TilePos chunk) {
        flags_[chunk] = 1;
        is_empty_ = false;
    }
    void add(TilePos tile) { add_chunk(chunk_of(tile)); }
    /// Every chunk that the area, or a tile beside it, lies in.
    void add_around(TileRect area) {
        const TileRect wider = TileRect{area.low - TilePos{1, 1}, area.high + TilePos{1, 1}}.clipped(map_);
        for (const TilePos chunk : TileRect{chunk_of(wider.low), chunk_of(wider.high)}) add_chunk(chunk);
    }
    void add_all(const ChunkSet& other) {
        if (other.is_empty_) return;
        for (std::size_t i = 0; i < flags_.cells.size(); ++i) flags_.cells[i] |= other.flags_.cells[i];
        is_empty_ = false;
    }
    void remove_chunk(TilePos chunk) { flags_[chunk] = 0; }
    void clear() {
        if (!std::exchange(is_empty_, true)) std::fill(flags_.cells.begin(), flags_.cells.end(), 0);
    }

    /// The tiles of each chunk, row by row.
    [[nodiscard]] std::vector<TileRect> areas() const { return list(false); }
    /// The same, with chunks that lie side by side joined into one area.
    [[nodiscard]] std::vector<TileRect> runs() const { return list(true); }
    /// `areas`, leaving the set empty.
    std::vector<TileRect> take() {
        std::vector<TileRect> all = areas();
        clear();
        return all;
    }

private:
    [[nodiscard]] std::vector<TileRect> list(bool joins) const {
        std::vector<TileRect> all;
        const auto end = flags_.cells.end();
        for (auto flag = is_empty_ ? end : std::find(flags_.cells.begin(), end, 1); flag != end;
             flag = std::find(flag + 1, end, 1)) {
            const TileRect area =
                tiles_of(flags_.tile(static_cast<std::int32_t>(flag - flags_.cells.begin()))).clipped(map_);
            if (joins && !all.empty() && all.back().high + TilePos{1, 0} == TilePos{area.low.x, area.high.y})
                all.back().high = area.high;
            else
                all.push_back(area);
        }
        return all;
    }

    TileRect map_;
    Grid<std::uint8_t> flags_;
    /// False may also be so of a set whose last chunk was removed.
    bool is_empty_ = false;
};

}  // namespace gabion
