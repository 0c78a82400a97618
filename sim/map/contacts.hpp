// For each side, the enemies that it knows of and those that it should look for, sorted by place.
//
// They are gathered afresh between ticks, so within one they lag: an entry is a lead, to be checked against the unit.
#pragma once

#include <span>

#include <boost/container/static_vector.hpp>

#include "sim/core/executor.hpp"
#include "sim/rules/rules.hpp"
#include "sim/world/world.hpp"

namespace gabion {

/// Entries in order of the squares that they lie in, so that each row of squares is one unbroken run.
class SpatialGrid {
public:
    struct Entry {
        std::uint32_t slot = 0;
        std::int16_t x = 0;
        std::int16_t y = 0;
        bool operator==(const Entry&) const = default;
        [[nodiscard]] TilePos tile() const { return {x, y}; }
    };

    bool operator==(const SpatialGrid& other) const { return entries_ == other.entries_ && starts_ == other.starts_; }

    /// Entries are gathered in parts, which different threads may fill. This makes that many, all empty.
    void clear(std::size_t parts);
    void add(std::size_t part, Entry entry) { unsorted_[part].entries.push_back(entry); }
    void sort(TileRect map);

    [[nodiscard]] bool empty() const { return entries_.empty(); }

    /// Calls `visit` with runs of entries that take in all within `radius` king's moves, and some beyond.
    template <class Visit>
    void for_each_run(TilePos centre, std::int32_t radius, Visit&& visit) const {
        if (entries_.empty()) return;
        const std::int32_t left = std::max(0, centre.x - radius) / kSquare;
        const std::int32_t right = std::min(columns_ - 1, (centre.x + radius) / kSquare);
        const std::int32_t bottom =
            std::min(static_cast<std::int32_t>(starts_.size() - 1) / columns_ - 1, (centre.y + radius) / kSquare);
        for (std::int32_t row = std::max(0, centre.y - radius) / kSquare; row <= bottom; ++row) {
            const std::uint32_t* starts = &starts_[static_cast<std::size_t>(row) * columns_];
            if (starts[left] < starts[right + 1])
                visit(std::span(entries_.data() + starts[left], entries_.data() + starts[right + 1]));
        }
    }

    /// The nearest that `accept` takes. It is asked only about those nearer than the best so far.
    template <class Accept>
    const Entry* nearest(TilePos from, std::int32_t radius, Accept&& accept) const {
        const Entry* best = nullptr;
        for (std::int32_t reach = std::min(radius, 2 * kSquare); !entries_.empty();
             reach = std::min(radius, reach * 2)) {
            std::int32_t least = reach * reach + 1;
            for_each_run(from, reach, [&](std::span<const Entry> run) {
                for (const Entry& entry : run) {
                    if (const std::int32_t far = tiles_squared(from, entry.tile()); far < least && accept(entry))
                        std::tie(best, least) = std::pair(&entry, far);
                }
            });
            if (best != nullptr || reach == radius) break;
        }
        return best;
    }

    /// The nearest first, of those whose squared distance is at most `farthest`. Rows are searched outward from the
    /// middle one, each only as wide as could hold a nearer entry.
    template <std::size_t Count>
    [[nodiscard]] auto nearest_few(TilePos from, std::int32_t farthest) const {
        // A squared distance above an index, so that the order is total.
        std::array<std::uint64_t, Count> best{};
        best.fill(static_cast<std::uint64_t>(farthest + 1) << 32U);
        const auto search = [&](std::int32_t row) {
            const std::int32_t gap = std::max({0, row * kSquare - from.y, from.y - row * kSquare - kSquare + 1});
            const std::int32_t room = static_cast<std::int32_t>(best.back() >> 32U) - gap * gap;
            if (room < 0 || row < 0 || (row + 1) * columns_ >= std::ssize(starts_)) return false;
            const auto reach = static_cast<std::int32_t>(isqrt(room));
            const std::uint32_t* starts = &starts_[static_cast<std::size_t>(row) * columns_];
            const std::uint32_t end = starts[std::min(columns_ - 1, (from.x + reach) / kSquare) + 1];
            for (std::uint32_t at = starts[std::max(0, from.x - reach) / kSquare]; at < end; ++at) {
                std::uint64_t key = static_cast<std::uint64_t>(tiles_squared(from, entries_[at].tile())) << 32U | at;
                if (key >= best.back()) continue;
                for (std::uint64_t& each : best)
                    std::tie(each, key) = std::pair(std::min(each, key), std::max(each, key));
            }
            return true;
        };
        for (std::int32_t north = from.y / kSquare, south = north + 1;; --north, ++south) {
            const bool has_north = search(north);
            if (!search(south) && !has_north) break;
        }
        boost::container::static_vector<const Entry*, Count> found;
        for (const std::uint64_t key : best) {
            if (std::cmp_less_equal(key >> 32U, farthest)) found.push_back(&entries_[static_cast<std::uint32_t>(key)]);
        }
        return found;
    }

private:
    static constexpr std::int32_t kSquare = 8;

    struct alignas(kCacheLine) Part {
        std::vector<Entry> entries;
    };

    std::vector<Part> unsorted_;
    std::vector<Entry> entries_;
    /// For each square where its entries start, and then where the last one's end.
    std::vector<std::uint32_t> starts_;
    std::int32_t columns_ = 0;
};

/// A grenade whose fuse is burning.
struct LitGrenade {
    /// Where it will burst, and how far from there is safe.
    Place place;
    Millimetres reach;
    /// The thrower's side knows of it from the throw, and everybody else only at the last moment.
    Side side;
    bool is_known_to_all = false;
    bool operator==(const LitGrenade&) const = default;
};

struct Contacts {
    /// In sight, and not down.
    std::array<SpatialGrid, kSideCount> seen;
    /// In sight or remembered, and still in the fight.
    std::array<SpatialGrid, kSideCount> known;
    /// Not seen in the last moment.
    std::array<SpatialGrid, kSideCount> sought;
    /// How many of each side are not down.
    std::array<std::int32_t, kSideCount> strength{};
    std::vector<LitGrenade> grenades;

    bool operator==(const Contacts&) const = default;
    void gather(const World& world, const Rules& rules, const std::array<std::int32_t, kSideCount>& headcount,
                Executor& executor);
};

}  // namespace gabion
