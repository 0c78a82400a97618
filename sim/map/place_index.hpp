// The members of a pool that are at each place, found without a search.
//
// Each place's list is kept in the order of the pool, so an index that was edited equals one built afresh.
#pragma once

#include <vector>

#include "sim/core/grid.hpp"
#include "sim/core/place.hpp"
#include "sim/core/place_grid.hpp"

namespace gabion {

class PlaceIndex {
public:
    static constexpr std::uint32_t kEnd = UINT32_MAX;

    explicit PlaceIndex(TileRect map) : first_{{map.width(), map.height(), {}}, {}, kEnd} {}

    bool operator==(const PlaceIndex& other) const {
        const auto is_alike = [&](Place place) {
            std::uint32_t theirs = other.first(place);
            for (std::uint32_t ours = first(place); ours != kEnd; ours = next(ours), theirs = other.next(theirs)) {
                if (ours != theirs) return false;
            }
            return theirs == kEnd;
        };
        for (const TilePos tile : first_.bounds()) {
            if (!is_alike(on_top(tile)) || !is_alike(beneath(tile))) return false;
        }
        return true;
    }

    /// The first slot at a place, and the one after a slot; `kEnd` if there is none.
    [[nodiscard]] std::uint32_t first(Place place) const { return first_.cells.empty() ? kEnd : first_[place]; }
    [[nodiscard]] std::uint32_t next(std::uint32_t slot) const { return next_[slot]; }

    void insert(std::uint32_t slot, Place place) {
        // The grid takes no memory in a game that never uses it.
        first_.cells.resize(static_cast<std::size_t>(first_.bounds().area()), kEnd);
        if (slot >= next_.size()) next_.resize(slot + 1);
        next_[slot] = relink(slot, place, slot);
    }
    void erase(std::uint32_t slot, Place place) { relink(slot, place, next_[slot]); }

private:
    /// Points the link that leads to the slot's position in its list at `to`, and returns where it pointed.
    std::uint32_t relink(std::uint32_t slot, Place place, std::uint32_t to) {
        std::uint32_t at = first_[place];
        if (at >= slot) {
            first_.set(place, to);
            return at;
        }
        while (next_[at] < slot) at = next_[at];
        return std::exchange(next_[at], to);
    }

    PlaceGrid<std::uint32_t> first_;
    std::vector<std::uint32_t> next_;
};

}  // namespace gabion
