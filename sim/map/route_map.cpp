#include "sim/map/route_map.hpp"

#include <bit>

#include "sim/core/lists.hpp"
#include "sim/map/vehicle_terrain.hpp"

namespace gabion {
namespace {

/// Whether the tile and the eight around it are open and within a step of one another, as most are.
bool is_level_around(const Grid<GridMm>& heights, TilePos tile, Millimetres step) {
    GridMm low = heights[tile];
    GridMm high = low;
    for (std::int32_t y = tile.y - 1; y <= tile.y + 1; ++y) {
        const GridMm* middle = heights.row(y) + tile.x;
        low = std::min({low, middle[-1], middle[0], middle[1]});
        high = std::max({high, middle[-1], middle[0], middle[1]});
    }
    return low != kBlocked && high - low <= step.value;
}

}  // namespace

Climb climb_between(const World& world, const Rules& rules, const Tiles& tiles, const GaitDef& gait, Place a, Place b) {
    Climb climb{gait.climb, gait.climb_time};
    for (const Place place : {a, b}) {
        for (const Slot slot : {Slot::floor, Slot::fitting}) {
            const Structure* aid = tiles.piece(world, place, slot);
            // Only those who can climb at all have any use for a ladder.
            if (aid == nullptr || rules[aid->kind].climb == 0_mm || gait.climb == gait.step) continue;
            climb.most = std::max(climb.most, rules[aid->kind].climb);
            climb.per_metre = std::min(climb.per_metre, gait.climb_time * rules[aid->kind].climb_time);
        }
    }
    return climb;
}

RouteMap::RouteMap(const World& world, const Rules& rules, const Tiles& tiles, Ref<GaitDef> gait,
                   std::optional<Side> keyholder)
    : gait_(gait), keyholder_(keyholder) {
    survey(world, rules, tiles);
}

RouteMap::RouteMap(const World& world, const Rules& rules, const Tiles& tiles, Ref<VehicleDef> vehicle)
    : vehicle_(vehicle), reach_(VehicleTerrain{world, rules, tiles, rules[vehicle]}.reach() + 1) {
    survey(world, rules, tiles);
}

void RouteMap::survey(const World& world, const Rules& rules, const Tiles& tiles) {
    open_ = exits_ = PlaceGrid<std::uint8_t>::filled(world.bounds());
    numbers_ = Grid<std::uint8_t>::filled(tiles.top.width, tiles.top.height);
    regions_ = RegionGraph::filled(chunks_for(open_.width), chunks_for(open_.height));
    for (const TilePos chunk : regions_.bounds()) stale_.push_back(chunk);
    refresh(world, rules, tiles);
}

void RouteMap::mark_stale(TilePos tile) {
    const TileRect touched = TileRect::around(tile, reach_).clipped(exits_.bounds());
    for (const TilePos chunk : TileRect{chunk_of(touched.low), chunk_of(touched.high)}) {
        if (stale_.empty() || stale_.back() != chunk) stale_.push_back(chunk);
    }
}

void RouteMap::refresh(const World& world, const Rules& rules, const Tiles& tiles) {
    if (stale_.empty()) return;
    sort_unique(stale_);
    std::vector<TilePos> relink = stale_;
    for (const TilePos chunk : stale_) {
        for (const TilePos side : kSides) relink.push_back(regions_.bounds().clamp(chunk + side));
    }
    sort_unique(relink);
    const bool has_under = gait_ && rules[gait_].goes_under && !(tiles.hollows.empty() && open_.under.empty());
    for (const TilePos chunk : stale_) {
        const TileRect area = tiles_of(chunk).clipped(exits_.bounds());
        find_exits(world, rules, tiles, area);
        find_regions(tiles, chunk);
        if (!has_under) continue;
        find_exits_under(world, rules, tiles, area);
        find_regions_under(tiles, chunk);
    }
    for (const TilePos chunk : relink) {
        find_links(chunk);
        if (has_under) find_links_under(chunk);
        for (std::uint32_t gates = 0; Region & each : regions_[chunk])
            each.first_gate = std::exchange(gates, gates + static_cast<std::uint32_t>(each.gates.size()));
    }
    labels_.update(regions_, stale_);
    stale_.clear();
}

GridMm RouteMap::footing_at(const World& world, const Rules& rules, const Tiles& tiles, Place place) const {
    if (!gait_) return VehicleTerrain{world, rules, tiles, rules[vehicle_]}.footing(place);
    const Structure* door = keyholder_ ? tiles.piece(world, place, Slot::structure) : nullptr;
    const bool is_locked =
        door != nullptr && rules[door->kind].door && !world.friendly(door->owner.user(), *keyholder_);
    const GridMm footing = is_locked ? kBlocked : tiles.footing[place];
    if (footing == kBlocked || Wading{world.land.wading[place]} != Wading::deep) return footing;
    if (!rules[gait_].swims) return kBlocked;
    // A swimmer is at the surface, which is taken to be near the natural level of the ground.
    return place.is_under() ? footing : std::max(footing, narrow(height_of(world.land.grade[place]) - kTileSide));
}

void RouteMap::find_exits(const World& world, const Rules& rules, const Tiles& tiles, TileRect area) {
    const Millimetres step = gait_ ? rules[gait_].step : rules[vehicle_].step;
    const auto can_climb = [&](TilePos from, TilePos to, Millimetres rise) {
        return gait_ && (rise <= rules[gait_].climb ||
                         rise <= climb_between(world, rules, tiles, rules[gait_], on_top(from), on_top(to)).most);
    };
    const TileRect around{area.low - TilePos{1, 1}, area.high + TilePos{1, 1}};
    auto heights = Grid<GridMm>::filled(around.width(), around.height(), kBlocked);
    const bool is_plain = gait_ && !keyholder_ && !world.land.wading.is_used();
    for (const TilePos tile : around.clipped(exits_.bounds()))
        heights[tile - around.low] = is_plain ? tiles.footing[tile] : footing_at(world, rules, tiles, on_top(tile));
    const auto footing = [&](TilePos tile) { return heights[tile - around.low]; };
    for (const TilePos tile : area) {
        if (is_level_around(heights, tile - around.low, step)) {
            open_[tile] = 1;
            exits_[tile] = UINT8_MAX;
            continue;
        }
        const GridMm here = footing(tile);
        std::uint32_t exits = 0;
        for (std::size_t way = 0; way < kSides.size() && here != kBlocked; ++way) {
            const TilePos next = tile + kSides[way];
            const GridMm side = footing(next);
            if (side == kBlocked) continue;
            const Millimetres rise{std::abs(side - here)};
            if (rise <= step || can_climb(tile, next, rise)) exits |= 1U << way;
            // A corner is cut only where all four tiles are within a step of one another.
            const auto [low, high] =
                std::minmax({here, side, footing(tile + kSides[(way + 1) % 4]), footing(tile + kAround[4 + way])});
            if (low != kBlocked && high - low <= step.value) exits |= 16U << way;
        }
        open_[tile] = here != kBlocked ? 1 : 0;
        exits_[tile] = static_cast<std::uint8_t>(exits);
    }
}

void RouteMap::find_regions(const Tiles& tiles, TilePos chunk) {
    const TileRect area = tiles_of(chunk).clipped(exits_.bounds());
    std::vector<Region>& regions = regions_[chunk];
    regions.clear();
    // A row of the chunk is a mask with a bit for each tile, so a region is flooded a row at a time.
    using Rows = std::array<std::uint32_t, kChunkSide + 1>;
    Rows unclaimed{};
    Rows eastward{};
    Rows southward{};
    for (const TilePos tile : area) {
        const TilePos at = tile - area.low;
        unclaimed[at.y] |= std::uint32_t{open_[tile]} << at.x;
        eastward[at.y] |= (tile.x < area.high.x ? exits_[tile] & 1U : 0U) << at.x;
        southward[at.y] |= (tile.y < area.high.y ? exits_[tile] >> 1U & 1U : 0U) << at.x;
        numbers_[tile] = 0;
    }
    for (std::int32_t first = 0; first < area.height();) {
        if (unclaimed[first] == 0) {
            ++first;
            continue;
        }
        Rows members{};
        members[first] = 1U << std::countr_zero(unclaimed[first]);
        for (std::int32_t y = first; y < area.height();) {
            std::uint32_t& row = members[y];
            for (std::uint32_t before = 0; std::exchange(before, row) != row;)
                row |= (row & eastward[y]) << 1U | (row >> 1U & eastward[y]);
            members[y + 1] |= row & southward[y];
            const std::uint32_t above = y > first ? row & southward[y - 1] & ~members[y - 1] : 0;
            y += above != 0 ? -1 : 1;
            members[y] |= above;
        }
        std::int32_t drag = 0;
        std::int32_t count = 0;
        bool has_road = false;
        for (std::int32_t y = first; y < area.height(); ++y) {
            unclaimed[y] &= ~members[y];
            for (std::uint32_t row = members[y]; row != 0; row &= row - 1, ++count) {
                const TilePos tile = area.low + TilePos{std::countr_zero(row), y};
                numbers_[tile] = static_cast<std::uint8_t>(regions.size());
                drag += tiles.drag[tile];
                has_road = has_road || tiles.drag[tile] < kPlainDrag;
            }
        }
        regions.push_back({{}, (drag + count / 2) / std::max(count, 1), has_road});
    }
}

void RouteMap::find_links(TilePos chunk) {
    const TileRect area = tiles_of(chunk).clipped(exits_.bounds());
    std::vector<Region>& regions = regions_[chunk];
    for (Region& each : regions) each.gates.clear();
    const std::array<TileRect, 4> borders{{{{area.high.x, area.low.y}, area.high},
                                           {{area.low.x, area.high.y}, area.high},
                                           {area.low, {area.low.x, area.high.y}},
                                           {area.low, {area.high.x, area.low.y}}}};
    for (std::size_t way = 0; way < kSides.size(); ++way) {
        for (const TilePos tile : borders[way]) {
            if ((exits_[tile] >> way & 1) == 0) continue;
            // A tree or two does not make two gates of one.
            constexpr std::int32_t kWidestPost = 3;
            std::vector<Gate>& gates = regions[numbers_[tile]].gates;
            const TilePos beyond = tile + kSides[way];
            const RegionId there = region_at(on_top(beyond));
            if (!gates.empty() && gates.back().to == there &&
                steps_between(gates.back().high, beyond) <= kWidestPost + 1)
                gates.back().high = beyond;
            else
                gates.push_back({there, beyond, beyond, static_cast<std::uint32_t>(way)});
        }
    }
}

}  // namespace gabion
