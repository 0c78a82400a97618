#include "sim/terrain/pools.hpp"

#include <ranges>

#include "sim/core/lists.hpp"
#include "sim/game/edit.hpp"
#include "sim/terrain/water.hpp"

namespace gabion::terrain {
namespace {

/// In millimetres. A pool whose levels differ by no more than this is left alone.
constexpr std::int32_t kLevelEnough = 6;
/// How far a pool's highest place may fall at one levelling.
constexpr std::int32_t kGreatestFall = 250;

/// A place of a pool or of its rim. There may be a million, so it is kept small.
struct Member {
    std::int16_t x = 0;
    std::int16_t y = 0;
    GridMm level = 0;
    GridMm ceiling = 0;
    GridMm gain = 0;

    auto operator<=>(const Member&) const = default;
    [[nodiscard]] bool is_under() const { return ceiling != kOpenSky.value; }
    [[nodiscard]] Place place() const { return {x, y, is_under() ? Storey::under : Storey::top}; }
};

/// Gives one millimetre each to those of the takers that are nearest to their middle. Mirror images get the same.
void share_out(std::span<Member* const> takers, std::int64_t millimetres, TileRect map) {
    if (millimetres == 0) return;
    const auto count = std::ssize(takers);
    std::int64_t sum_x = 0;
    std::int64_t sum_y = 0;
    TileRect area{takers.front()->place(), takers.front()->place()};
    for (const Member* taker : takers) {
        sum_x += taker->x;
        sum_y += taker->y;
        area = area.including(taker->place());
    }
    const auto across = [&](std::int32_t x) { return std::abs(x * count - sum_x); };

    // Whole columns first, which spares a large pool a sort.
    std::vector<std::pair<std::int64_t, std::int64_t>> columns;
    for (std::int32_t x = area.low.x; x <= area.high.x; ++x) columns.emplace_back(across(x), 0);
    for (const Member* taker : takers) ++columns[taker->x - area.low.x].second;
    std::erase_if(columns, [](const auto& column) { return column.second == 0; });
    std::sort(columns.begin(), columns.end());
    auto last = columns.begin();
    for (std::int64_t left = millimetres; last + 1 != columns.end() && left >= last->second; ++last)
        left -= last->second;

    std::vector<Member*> edge;
    std::vector<Member*> middle;
    for (Member* taker : takers) {
        const std::int64_t far = across(taker->x);
        if (far == last->first) edge.push_back(taker);
        if (far == columns.front().first) middle.push_back(taker);
        taker->gain = static_cast<GridMm>(taker->gain + (far < last->first ? 1 : 0));
        millimetres -= far < last->first ? 1 : 0;
    }
    const auto down = [&](const Member* taker) {
        return std::pair(std::abs(taker->y * count - sum_y), taker->is_under());
    };
    // Ties go by the middle of the map, so that a pool and its image in the other half settle them alike.
    const auto rank = [&](const Member* taker) {
        return std::tuple(down(taker), std::abs(2 * taker->y - map.high.y), taker->y,
                          std::abs(2 * taker->x - map.high.x), taker->x);
    };
    const auto is_nearer = [&](const Member* a, const Member* b) { return rank(a) < rank(b); };
    std::sort(edge.begin(), edge.end(), is_nearer);
    const auto first_without = down(edge[std::min<std::int64_t>(millimetres, std::ssize(edge) - 1)]);
    for (auto taker = edge.begin(); down(*taker) < first_without; ++taker, --millimetres) ++(*taker)->gain;

    // Too few are left for the next set of mirror images, so they go to the very middle.
    std::sort(middle.begin(), middle.end(), is_nearer);
    const auto alike = std::count_if(middle.begin(), middle.end(),
                                     [&](const Member* taker) { return down(taker) == down(middle.front()); });
    for (std::int64_t given = 0; given < millimetres; ++given) ++middle[given % alike]->gain;
}

/// Sets each member's gain. Those from `rim` on only take.
void level(std::span<Member> members, std::size_t rim, std::int32_t sill, TileRect map) {
    std::int32_t highest = 0;
    std::int32_t lowest = INT32_MAX;
    for (const Member& member : members.first(rim)) highest = std::max<std::int32_t>(highest, member.level);
    for (const Member& member : members)
        lowest = std::min<std::int32_t>(lowest, member.level < member.ceiling ? member.level : INT32_MAX);
    if (highest - lowest <= kLevelEnough) return;

    // For each level from `lowest`: the water that lies above it, and what it would take to fill all below it.
    const std::int32_t range = highest - lowest;
    std::vector<std::int64_t> above(range + 1);
    std::vector<std::int64_t> below(range + 1);
    const auto slot = [&](std::int32_t height) { return std::clamp(height - lowest, 0, range); };
    for (const Member& member : members.first(rim)) ++above[slot(member.level)];
    for (const Member& member : members) {
        ++below[slot(member.level)];
        if (member.is_under()) --below[slot(std::max(member.level, member.ceiling))];
    }
    for (std::int64_t givers = 0, sum = 0; std::int64_t& each : std::views::reverse(above))
        givers += std::exchange(each, sum += givers);
    for (std::int64_t takers = 0, sum = 0; std::int64_t& each : below) takers += std::exchange(each, sum += takers);

    std::int32_t upper = range;
    while (upper > slot(std::max(sill, highest - kGreatestFall)) && above[upper] < below[upper]) --upper;
    std::int32_t lower = upper;
    while (below[lower] > above[upper]) --lower;

    std::vector<Member*> takers;
    for (std::size_t i = 0; i < members.size(); ++i) {
        Member& member = members[i];
        const std::int32_t lowered = i < rim ? std::min<std::int32_t>(member.level, lowest + upper) : member.level;
        const std::int32_t after = std::max(lowered, std::min<std::int32_t>(lowest + lower, member.ceiling));
        member.gain = static_cast<GridMm>(after - member.level);
        if (after == lowest + lower && after < member.ceiling) takers.push_back(&member);
    }
    share_out(takers, above[upper] - below[lower], map);
}

class PoolFinder {
public:
    explicit PoolFinder(const Game& game)
        : game_(game),
          tiles_(game.caches.tiles),
          water_(game.world.land.water),
          marks_(PlaceGrid<std::uint8_t>::filled(game.world.bounds())) {}

    /// Works out the pool that the place is in, unless it is dry or that has been done.
    void level_from(Place seed) {
        if (water_[seed] == 0 || marks_[seed] != kUnseen) return;
        const std::size_t first = members_.size();
        add(member_at(seed));
        std::int32_t sill = 0;
        rim_.clear();
        for (std::size_t i = first; i < members_.size(); ++i) sill = std::max(sill, spread_from(members_[i]));

        const std::size_t count = members_.size() - first;
        std::erase_if(rim_, [&](const Member& each) { return marks_[each.place()] == kInPool; });
        sort_unique(rim_);
        for (const Member& member : std::span(members_).subspan(first)) marks_.set(member.place(), kDone);
        members_.insert(members_.end(), rim_.begin(), rim_.end());
        level(std::span(members_).subspan(first), count, sill, marks_.bounds());
    }

    [[nodiscard]] std::span<const Member> members() const { return members_; }

private:
    static constexpr std::uint8_t kUnseen = 0;
    static constexpr std::uint8_t kInPool = 1;
    static constexpr std::uint8_t kDone = 2;

    [[nodiscard]] Member member_at(Place place) const {
        return {static_cast<std::int16_t>(place.x), static_cast<std::int16_t>(place.y),
                narrow(bed_of(game_, place) + Millimetres{water_[place]}), narrow(game_.ceiling(place))};
    }

    void add(const Member& member) {
        members_.push_back(member);
        marks_.set(member.place(), kInPool);
    }

    /// Adds what the member's water reaches, and returns its bed.
    std::int32_t spread_from(Member from) {
        const std::int32_t bed = from.level - water_[from.place()];
        const auto reach = [&](const Member& next, std::int32_t depth) {
            const std::int32_t next_bed = next.level - depth;
            if (from.level <= next_bed || std::min(from.ceiling, next.ceiling) <= std::max(bed, next_bed)) return;
            if (depth > 0 && next.level > bed)
                add(next);
            else if (!next.is_under())
                rim_.push_back(next);
        };
        for (const TilePos side : kSides) {
            const TilePos tile = from.place() + side;
            if (!marks_.bounds().contains(tile)) continue;
            if (const std::int32_t cell = marks_.index(tile); marks_.cells[cell] != kInPool) {
                const GridMm depth = water_.top.cells[cell];
                const auto level =
                    static_cast<GridMm>(std::max(tiles_.ground.cells[cell], tiles_.weir.cells[cell]) + depth);
                reach({static_cast<std::int16_t>(tile.x), static_cast<std::int16_t>(tile.y), level, narrow(kOpenSky)},
                      depth);
            }
            if (!tiles_.hollows.empty() && game_.is_underground(beneath(tile)) && marks_[beneath(tile)] != kInPool)
                reach(member_at(beneath(tile)), water_[beneath(tile)]);
        }
        return bed;
    }

    const Game& game_;
    const Tiles& tiles_;
    const PlaceField<GridMm>& water_;
    PlaceGrid<std::uint8_t> marks_;
    /// Of every pool so far.
    std::vector<Member> members_;
    std::vector<Member> rim_;
};

}  // namespace

void level_pools(Game& game, std::span<const TileRect> areas) {
    PlaceField<GridMm>& water = game.world.land.water;
    PoolFinder finder(game);
    for (const TileRect area : areas) {
        for (const Place place : PlacesIn(area)) finder.level_from(place);
        water.under.for_each_in(area, [&](TilePos tile, GridMm /*depth*/) { finder.level_from(beneath(tile)); });
    }
    ChunkSet changed(game.world.bounds());
    changed.clear();
    for (const Member& member : finder.members()) {
        if (member.gain == 0) continue;
        water.set(game.world.bounds(), member.place(), static_cast<GridMm>(water[member.place()] + member.gain));
        changed.add(member.place());
    }
    game.caches.hashes.mark_all(changed);
    for (const TileRect area : changed.runs()) game.caches.unrest.stir_water(area);
}

}  // namespace gabion::terrain
