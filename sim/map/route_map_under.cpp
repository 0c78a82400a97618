// The part of a route map that is under the ground or beneath decks.
#include "sim/map/route_map.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion {
namespace {

template <class T>
std::vector<TilePos> tiles_in(const SparseGrid<T>& grid, TileRect area) {
    std::vector<TilePos> tiles;
    grid.for_each_in(area, [&](TilePos tile, const T& /*value*/) { tiles.push_back(tile); });
    return tiles;
}

}  // namespace

bool RouteMap::can_pass_under(const World& world, const Rules& rules, const Tiles& tiles, Place from, Place to) const {
    if (!world.bounds().contains(to)) return false;
    const Millimetres here{footing_at(world, rules, tiles, from)};
    const Millimetres there{footing_at(world, rules, tiles, to)};
    if (here.value == kBlocked || there.value == kBlocked) return false;
    const Millimetres opening = std::min(tiles.ceiling(from), tiles.ceiling(to)) - std::max(here, there);
    return opening >= rules.tuning->least_opening &&
           abs(there - here) <= climb_between(world, rules, tiles, rules[gait_], from, to).most;
}

void RouteMap::find_exits_under(const World& world, const Rules& rules, const Tiles& tiles, TileRect area) {
    for (const TilePos tile : tiles_in(open_.under, area)) {
        open_.under.erase(tile);
        exits_.under.erase(tile);
        under_numbers_.erase(tile);
    }
    // A place just outside the area may be stepped into from the top of a tile within it.
    const TileRect around{area.low - TilePos{1, 1}, area.high + TilePos{1, 1}};
    for (const TilePos tile : tiles_in(tiles.hollows, around)) {
        if (footing_at(world, rules, tiles, beneath(tile)) == kBlocked) continue;
        std::uint32_t exits = 0;
        std::uint32_t crossings = 0;
        for (std::uint32_t way = 0; way < kSides.size(); ++way) {
            const TilePos next = tile + kSides[way];
            if (can_pass_under(world, rules, tiles, beneath(tile), beneath(next))) exits |= 1U << way;
            if (!can_pass_under(world, rules, tiles, beneath(tile), on_top(next))) continue;
            crossings |= 1U << way;
            if (area.contains(next)) open_[next] |= static_cast<std::uint8_t>(1U << (kCrossingShift + (way + 2) % 4));
        }
        if (!area.contains(tile)) continue;
        open_.set(beneath(tile), static_cast<std::uint8_t>(crossings << kCrossingShift | 1U));
        exits_.set(beneath(tile), static_cast<std::uint8_t>(exits));
    }
}

void RouteMap::find_regions_under(const Tiles& tiles, TilePos chunk) {
    const TileRect area = tiles_of(chunk);
    std::vector<Region>& regions = regions_[chunk];
    for (const TilePos first : tiles_in(open_.under, area)) {
        if (under_numbers_.find(first) != nullptr) continue;
        const auto number = static_cast<std::uint16_t>(regions.size());
        under_numbers_.entry(first) = number;
        std::vector<TilePos> members{first};
        std::int32_t drag = 0;
        for (std::size_t i = 0; i < members.size(); ++i) {
            const Place place = beneath(members[i]);
            drag += tiles.drag[place];
            for (std::uint32_t way = 0; way < kSides.size(); ++way) {
                const TilePos next = place + kSides[way];
                if ((exits(place) >> way & 1U) == 0 || !area.contains(next) || under_numbers_.find(next) != nullptr)
                    continue;
                under_numbers_.entry(next) = number;
                members.push_back(next);
            }
        }
        regions.push_back({{}, drag / static_cast<std::int32_t>(members.size())});
    }
}

void RouteMap::find_links_under(TilePos chunk) {
    const TileRect area = tiles_of(chunk);
    const auto link = [&](Place from, Place to, std::uint32_t way) {
        regions_[chunk][number_of(region_at(from))].gates.push_back({region_at(to), to, to, way});
    };
    for (const TilePos tile : tiles_in(open_.under, {area.low - TilePos{1, 1}, area.high + TilePos{1, 1}})) {
        const Place place = beneath(tile);
        for (std::uint32_t way = 0; way < kSides.size(); ++way) {
            const TilePos next = tile + kSides[way];
            if ((exits(place) >> way & 1U) != 0 && area.contains(tile) && !area.contains(next))
                link(place, beneath(next), way);
            if ((crossings(place) >> way & 1U) == 0) continue;
            if (area.contains(tile)) link(place, on_top(next), way);
            if (area.contains(next)) link(on_top(next), place, (way + 2) % 4);
        }
    }
}

}  // namespace gabion
