// The members of a pool that are at each place, found without a search.
//
// Each place's list is kept in the order of the pool, so an index that was edited equals one built afresh.
#pragma once

#include <vector>

#include "sim/core/grid.hpp"
#include "sim/core/place.hpp"

namespace gabion {

class PlaceIndex {
public:
    static constexpr std::uint32_t kEnd = UINT32_MAX;

    explicit PlaceIndex(TileRect map) : first_{map.width(), map.height(), {}} {}

    bool operator==(const PlaceIndex& other) const {
        for (const Place place : PlacesIn(first_.bounds())) {
            std::uint32_t theirs = other.first(place);
            for (std::uint32_t ours = first(place); ours != kEnd; ours = next(ours), theirs = other.next(theirs)) {
                if (ours != theirs) return false;
            }
            if (theirs != kEnd) return false;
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
        std::uint32_t& link = link_to(slot, place);
        next_[slot] = link;
        link = slot;
    }

    void erase(std::uint32_t slot, Place place) { link_to(slot, place) = next_[slot]; }

private:
    std::uint32_t& link_to(std::uint32_t slot, Place place) {
        std::uint32_t* link = &first_[place];
        while (*link < slot) link = &next_[*link];
        return *link;
    }

    Grid<std::uint32_t> first_;
    std::vector<std::uint32_t> next_;
};

}  // namespace gabion
