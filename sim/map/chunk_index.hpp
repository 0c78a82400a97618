// Who or what is near: the members of a pool, listed by chunk.
//
// Each list is kept in the order of the pool, so an index that was edited equals one built afresh.
#pragma once

#include <limits>
#include <optional>
#include <span>

#include "sim/core/grid.hpp"
#include "sim/world/side.hpp"

namespace gabion {

class ChunkIndex {
public:
    struct Entry {
        std::uint32_t slot = 0;
        TilePos tile;
        Side side;
        bool operator==(const Entry&) const = default;
    };

    ChunkIndex() = default;
    explicit ChunkIndex(TileRect map) : lists_{chunks_for(map.width()), chunks_for(map.height()), {}} {}
    bool operator==(const ChunkIndex& other) const {
        return size_ == other.size_ && (size_ == 0 || lists_ == other.lists_);
    }

    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// Those in the same chunk as the tile.
    [[nodiscard]] std::span<const Entry> near(TilePos tile) const {
        return size_ == 0 ? std::span<const Entry>() : lists_[chunk_of(tile)];
    }

    void insert(const Entry& entry) {
        // There is one for each kind of item, and most are never used.
        lists_.cells.resize(static_cast<std::size_t>(lists_.bounds().area()));
        std::vector<Entry>& list = lists_[chunk_of(entry.tile)];
        list.insert(place_of(list, entry.slot), entry);
        ++size_;
    }

    void erase(std::uint32_t slot, TilePos tile) {
        std::vector<Entry>& list = lists_[chunk_of(tile)];
        list.erase(place_of(list, slot));
        --size_;
    }

    void move(const Entry& entry, TilePos from) {
        if (chunk_of(from) == chunk_of(entry.tile)) {
            *place_of(lists_[chunk_of(from)], entry.slot) = entry;
        } else {
            erase(entry.slot, from);
            insert(entry);
        }
    }

    /// `visit` must not change the index.
    template <class Visit>
    void for_each_in(TileRect area, Visit&& visit) const {
        if (size_ == 0) return;
        const TilePos low{std::max(area.low.x, 0), std::max(area.low.y, 0)};
        for (const TilePos chunk : TileRect{chunk_of(low), chunk_of(area.high)}.clipped(lists_.bounds())) {
            for (const Entry& entry : lists_[chunk]) {
                if (area.contains(entry.tile)) visit(entry);
            }
        }
    }

    /// The nearest entry that `accept` takes. It is asked only about entries nearer than the best so far.
    template <class Accept>
    [[nodiscard]] std::optional<Entry> nearest(TilePos from, std::int32_t radius, Accept&& accept) const {
        std::optional<Entry> best;
        std::int32_t least = radius * radius + 1;
        std::size_t unseen = size_;
        const TilePos middle = chunk_of(from);
        const auto search = [&](TilePos chunk) {
            if (!lists_.bounds().contains(chunk)) return;
            unseen -= lists_[chunk].size();
            for (const Entry& entry : lists_[chunk]) {
                const std::int32_t far = tiles_squared(from, entry.tile);
                if (far < least && accept(entry)) {
                    least = far;
                    best = entry;
                }
            }
        };
        for (std::int32_t ring = 0;; ++ring) {
            const std::int32_t gap = std::max(0, ring - 1) * kChunkSide;
            if (unseen == 0 || gap * gap >= least) break;
            for_each_on_ring(middle, ring, search);
        }
        return best;
    }

private:
    static std::vector<Entry>::iterator place_of(std::vector<Entry>& list, std::uint32_t slot) {
        return std::partition_point(list.begin(), list.end(), [&](const Entry& entry) { return entry.slot < slot; });
    }

    Grid<std::vector<Entry>> lists_;
    std::size_t size_ = 0;
};

/// A radius that takes in any map.
constexpr std::int32_t kAnywhere = 1500;

}  // namespace gabion
