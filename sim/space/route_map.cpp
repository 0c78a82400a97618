#include "sim/space/route_map.hpp"

#include "sim/space/traction.hpp"

namespace gabion::space {
namespace {

void sort_unique(auto& list) {
    std::sort(list.begin(), list.end());
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

}  // namespace

Climb climb_between(const World& world, const Rules& rules, const Tiles& tiles, const GaitDef& gait, TilePos a,
                    TilePos b) {
    Climb climb{gait.climb, gait.climb_time};
    for (const TilePos tile : {a, b}) {
        for (const Slot slot : {Slot::floor, Slot::fitting}) {
            const Structure* aid = tiles.piece(world, tile, slot);
            // Only those who can climb at all have any use for a ladder.
            if (aid == nullptr || rules[aid->kind].climb == 0_mm || gait.climb == gait.step) continue;
            climb.most = std::max(climb.most, rules[aid->kind].climb);
            climb.per_metre = std::min(climb.per_metre, gait.climb_time * rules[aid->kind].climb_time);
        }
    }
    return climb;
}

RouteMap::RouteMap(const World& world, const Rules& rules, const Tiles& tiles, Ref<GaitDef> gait) : gait_(gait) {
    survey(world, rules, tiles);
}

RouteMap::RouteMap(const World& world, const Rules& rules, const Tiles& tiles, Ref<VehicleDef> vehicle)
    : vehicle_(vehicle), reach_(Treading{world, rules, tiles, rules[vehicle]}.reach() + 1) {
    survey(world, rules, tiles);
}

void RouteMap::survey(const World& world, const Rules& rules, const Tiles& tiles) {
    open_ = exits_ = numbers_ = Grid<std::uint8_t>::filled(tiles.top.width, tiles.top.height);
    regions_ = Grid<std::vector<Region>>::filled(chunks_for(open_.width), chunks_for(open_.height));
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
        find_exits(world, rules, tiles, tiles_of(chunk).clipped(exits_.bounds()));
        find_regions(chunk);
        for (const TilePos side : kSides) relink.push_back(regions_.bounds().clamp(chunk + side));
    }
    sort_unique(relink);
    for (const TilePos chunk : relink) find_links(chunk);
    relabel();
    stale_.clear();
}

bool RouteMap::can_step(TilePos from, TilePos to) const {
    const auto* way = std::find(kAround.begin(), kAround.end(), to - from);
    return way != kAround.end() && (exits_[from] >> (way - kAround.begin()) & 1) != 0;
}

void RouteMap::find_exits(const World& world, const Rules& rules, const Tiles& tiles, TileRect area) {
    const Millimetres step = gait_ ? rules[gait_].step : rules[vehicle_].step;
    const auto can_climb = [&](TilePos from, TilePos to, Millimetres rise) {
        return gait_ &&
               (rise <= rules[gait_].climb || rise <= climb_between(world, rules, tiles, rules[gait_], from, to).most);
    };
    const TileRect around{area.low - TilePos{1, 1}, area.high + TilePos{1, 1}};
    auto heights = Grid<GridMm>::filled(around.width(), around.height(), kBlocked);
    for (const TilePos tile : around.clipped(exits_.bounds()))
        heights[tile - around.low] =
            gait_ ? tiles.footing[tile] : Treading{world, rules, tiles, rules[vehicle_]}.footing(tile);
    const auto footing = [&](TilePos tile) { return heights[tile - around.low]; };
    for (const TilePos tile : area) {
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

void RouteMap::find_regions(TilePos chunk) {
    const TileRect area = tiles_of(chunk).clipped(exits_.bounds());
    std::vector<Region>& regions = regions_[chunk];
    regions.clear();
    std::array<bool, std::size_t{kChunkSide} * kChunkSide> seen{};
    const auto claim = [&](TilePos tile) {
        return !std::exchange(seen[tile.y % kChunkSide * kChunkSide + tile.x % kChunkSide], true);
    };
    std::vector<TilePos> members;
    for (const TilePos first : area) {
        if (!exits_open(first)) numbers_[first] = 0;
        if (!exits_open(first) || !claim(first)) continue;
        members.assign(1, first);
        TilePos sum;
        for (std::size_t i = 0; i < members.size(); ++i) {
            const TilePos tile = members[i];
            numbers_[tile] = static_cast<std::uint8_t>(regions.size());
            sum = sum + tile;
            for (std::size_t way = 0; way < kSides.size(); ++way) {
                const TilePos next = tile + kSides[way];
                if ((exits_[tile] >> way & 1) != 0 && area.contains(next) && claim(next)) members.push_back(next);
            }
        }
        const auto count = static_cast<std::int32_t>(members.size());
        regions.push_back({{sum.x / count, sum.y / count}, {}, 0, 0});
    }
}

void RouteMap::find_links(TilePos chunk) {
    const TileRect area = tiles_of(chunk).clipped(exits_.bounds());
    std::vector<Region>& regions = regions_[chunk];
    for (Region& each : regions) each.links.clear();
    const std::array<TileRect, 4> borders{{{{area.high.x, area.low.y}, area.high},
                                           {{area.low.x, area.high.y}, area.high},
                                           {area.low, {area.low.x, area.high.y}},
                                           {area.low, {area.high.x, area.low.y}}}};
    for (std::size_t way = 0; way < kSides.size(); ++way) {
        for (const TilePos tile : borders[way]) {
            if ((exits_[tile] >> way & 1) == 0) continue;
            std::vector<RegionId>& links = regions[numbers_[tile]].links;
            const RegionId beyond = region_at(tile + kSides[way]);
            if (std::find(links.begin(), links.end(), beyond) == links.end()) links.push_back(beyond);
        }
    }
}

void RouteMap::relabel() {
    region_count_ = 0;
    for (std::vector<Region>& regions : regions_.cells) {
        for (Region& each : regions) {
            each.label = 0;
            each.serial = region_count_++;
        }
    }
    std::vector<Region*> open;
    for (std::vector<Region>& regions : regions_.cells) {
        for (Region& first : regions) {
            if (first.label != 0) continue;
            first.label = first.serial + 1;
            open.assign(1, &first);
            while (!open.empty()) {
                const Region* from = open.back();
                open.pop_back();
                for (const RegionId link : from->links) {
                    Region& next = regions_.cells[link >> 8U][link & 255U];
                    if (std::exchange(next.label, first.label) == 0) open.push_back(&next);
                }
            }
        }
    }
}

}  // namespace gabion::space
