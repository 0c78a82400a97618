// Values for places. The top is a plain grid, and what is under it takes memory only where there is something.
#pragma once

#include <algorithm>
#include <vector>

#include "sim/core/grid.hpp"
#include "sim/core/place.hpp"

namespace gabion {

template <class T>
struct SparseCell {
    TilePos tile;
    T value{};
    GABION_FIELDS(tile, value);

    bool operator==(const SparseCell&) const = default;
};

constexpr bool comes_earlier_by_rows(TilePos a, TilePos b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

/// Values for a few tiles, sorted row by row.
template <class T>
struct SparseGrid {
    std::vector<SparseCell<T>> entries;
    GABION_FIELDS(entries);

    bool operator==(const SparseGrid&) const = default;
    [[nodiscard]] bool empty() const { return entries.empty(); }

    [[nodiscard]] const T* find(TilePos tile) const { return entries.empty() ? nullptr : search(tile); }
    [[nodiscard]] T* find(TilePos tile) { return const_cast<T*>(std::as_const(*this).find(tile)); }

    /// The tile's value, which is added if there is none. That invalidates references to the others.
    T& entry(TilePos tile) {
        const std::size_t at = position_of(tile);
        if (!holds(at, tile)) entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(at), {tile});
        return entries[at].value;
    }
    void erase(TilePos tile) {
        if (const std::size_t at = position_of(tile); holds(at, tile))
            entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(at));
    }
    /// A value equal to `absent` is not stored, so equal content is always stored alike.
    [[gnu::noinline]] void set(TilePos tile, const T& value, const T& absent = {}) {
        if (value == absent)
            erase(tile);
        else
            entry(tile) = value;
    }

    /// Calls `visit(tile, value)`, which must add and erase nothing.
    template <class Visit>
    void for_each_in(TileRect area, Visit&& visit) const {
        for (std::int32_t y = area.low.y; y <= area.high.y && !entries.empty(); ++y) {
            for (std::size_t at = position_of({area.low.x, y});
                 at < entries.size() && area.contains(entries[at].tile) && entries[at].tile.y == y; ++at)
                visit(entries[at].tile, entries[at].value);
        }
    }

private:
    /// It is kept out of line, so that the accessors of the top stay small enough to be inlined themselves.
    [[nodiscard, gnu::noinline, gnu::pure]] const T* search(TilePos tile) const {
        const std::size_t at = position_of(tile);
        return holds(at, tile) ? &entries[at].value : nullptr;
    }
    [[nodiscard]] std::size_t position_of(TilePos tile) const {
        const auto is_earlier = [&](const SparseCell<T>& each) { return comes_earlier_by_rows(each.tile, tile); };
        return static_cast<std::size_t>(std::partition_point(entries.begin(), entries.end(), is_earlier) -
                                        entries.begin());
    }
    [[nodiscard]] bool holds(std::size_t at, TilePos tile) const {
        return at < entries.size() && entries[at].tile == tile;
    }
};

/// For a cache. Indexed by a tile it is the grid of the top, and by a place it reads either storey.
template <class T>
struct PlaceGrid : Grid<T> {
    SparseGrid<T> under{};
    /// The value under a tile that has been given none.
    T absent{};

    static PlaceGrid filled(TileRect map, const T& absent = {}) {
        return {Grid<T>::filled(map.width(), map.height()), {}, absent};
    }

    bool operator==(const PlaceGrid&) const = default;
    using Grid<T>::operator[];
    const T& operator[](Place place) const {
        if (!place.is_under()) [[likely]]
            return (*this)[place.tile()];
        const T* value = under.find(place);
        return value != nullptr ? *value : absent;
    }
    const T& operator[](Place place) { return std::as_const(*this)[place]; }
    void set(Place place, const T& value) {
        if (place.is_under())
            under.set(place, value, absent);
        else
            (*this)[place.tile()] = value;
    }
};

/// For state that many games never use. It is zero everywhere, and takes no memory, until something is set.
template <class T>
struct PlaceField {
    Grid<T> top;
    SparseGrid<T> under;
    GABION_FIELDS(top, under);

    [[nodiscard]] bool is_used() const { return !top.cells.empty(); }
    void use(TileRect map) {
        if (!is_used()) top = Grid<T>::filled(map.width(), map.height());
    }
    T operator[](Place place) const {
        if (!is_used()) return {};
        if (!place.is_under()) return top[place];
        const T* value = under.find(place);
        return value != nullptr ? *value : T{};
    }
    void set(TileRect map, Place place, T value) {
        if (!is_used() && value == T{}) return;
        use(map);
        if (place.is_under())
            under.set(place, value);
        else
            top[place] = value;
    }
};

}  // namespace gabion
