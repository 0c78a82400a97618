#include "sim/space/route.hpp"

#include "sim/space/shelter.hpp"

namespace gabion::space {
namespace {

constexpr std::int32_t kStraight = 70;
constexpr std::int32_t kDiagonal = 99;
/// As many tiles of detour as a walker will make to keep out of one of fire.
constexpr std::int32_t kFireDetour = 40;

constexpr std::int32_t kWireDetour = 30;
constexpr std::int32_t kDreadPerTile = 16;
constexpr Millimetres kUnderFire = 40'000_mm;

/// How many tiles he would walk to keep off this one.
Fixed detour(const Context& game, const Wariness& wary, TilePos tile) {
    std::int32_t tiles = game.world.land.fire[tile] > 0 ? kFireDetour : 0;
    if (const Structure* barb = game.caches.tiles.built[tile] > 0 ? barbs_at(game, tile) : nullptr)
        tiles += barb->side == wary.side ? kWireDetour : 0;
    if (wary.enemy && within(tile, *wary.enemy, kUnderFire) && shelter_from(game, tile, *wary.enemy) == Shelter::none)
        ++tiles;
    return Fixed::whole(tiles) +
           (wary.side == kRaiders ? Fixed::ratio(game.world.land.dread[tile], kDreadPerTile) : Fixed{});
}

std::int32_t least_cost(TilePos a, TilePos b) {
    const std::int32_t across = std::abs(a.x - b.x);
    const std::int32_t down = std::abs(a.y - b.y);
    return kStraight * std::max(across, down) + (kDiagonal - kStraight) * std::min(across, down);
}

}  // namespace

Fixed going(const Context& game, TilePos tile) {
    constexpr std::int32_t kMostBands = 3;
    constexpr Fixed kSlowest = Fixed::ratio(1, 20);
    const Land& land = game.world.land;
    const std::int32_t drag = game.caches.tiles.drag[tile];
    Fixed speed = drag == kPlainDrag ? kOne : Fixed::ratio(kPlainDrag, drag);
    if (game.caches.tiles.footing[tile] > game.caches.tiles.ground[tile] + kVoxelHeight.value) return speed;
    for (std::int32_t band = std::min(land.debris[tile] >> kDebrisBandBits, kMostBands); band > 0; --band) {
        speed = speed * game.tuning().debris_speed;
    }
    if (land.grass[tile] >= kFullGrown / 2) speed = speed * game.tuning().grass_speed;
    if (land.vines[tile] >= kFullGrown / 2) speed = speed * game.tuning().vine_speed;
    return std::max(speed, kSlowest);
}

Tick climbing_time(const Context& game, const GaitDef& gait, TilePos from, TilePos to) {
    const Tiles& tiles = game.caches.tiles;
    const Millimetres rise{tiles.footing[to] - tiles.footing[from]};
    if (abs(rise) <= gait.step) return {};
    const Tick upward =
        climb_between(game.world, game.rules, tiles, gait, from, to).per_metre * share(abs(rise), kTileSide);
    return rise > 0_mm ? upward : upward / 2;
}

void RouteFinder::follow(Note& note, Lead lead, std::uint32_t came_from) {
    if (note.search == search_ && note.cost <= lead.cost) return;
    note = {search_, lead.cost, came_from};
    leads_.push_back(lead);
    std::push_heap(leads_.begin(), leads_.end());
}

RouteFinder::Lead RouteFinder::next_lead() {
    GABION_ASSERT(!leads_.empty());
    std::pop_heap(leads_.begin(), leads_.end());
    const Lead lead = leads_.back();
    leads_.pop_back();
    ++effort_;
    return lead;
}

void RouteFinder::mark_corridor(const RouteMap& map, TilePos from, TilePos to) {
    const RouteMap::RegionId first = map.region_at(from);
    const RouteMap::RegionId last = map.region_at(to);
    const auto point = [&](RouteMap::RegionId id) {
        return id == last ? to : (id == first ? from : map.region(id).centre);
    };
    leads_.clear();
    follow(regions_[map.region(first).serial], {0, 0, first}, first);
    for (Lead lead = next_lead(); lead.place != last; lead = next_lead()) {
        const RouteMap::Region& region = map.region(lead.place);
        if (lead.cost > regions_[region.serial].cost) continue;
        for (const RouteMap::RegionId link : region.links) {
            const std::int32_t cost = lead.cost + least_cost(point(lead.place), point(link));
            follow(regions_[map.region(link).serial], {cost + least_cost(point(link), to), cost, link}, lead.place);
        }
    }
    for (RouteMap::RegionId id = last;; id = regions_[map.region(id).serial].came_from) {
        corridor_[map.region(id).serial] = search_;
        for (const RouteMap::RegionId link : map.region(id).links) corridor_[map.region(link).serial] = search_;
        if (id == first) break;
    }
}

void RouteFinder::search_tiles(const Context& game, const Traveller& walker, TilePos from, TilePos to,
                               const Wariness& wary) {
    const RouteMap& map = walker.map;
    const Fixed quickest =
        game.caches.tiles.paved > 0 ? kOne / std::max(kOne, game.rules[game.tuning().road].speed) : kOne;
    const Grid<std::uint8_t>& fire = game.world.land.fire;
    const auto place = [&](TilePos tile) { return static_cast<std::uint32_t>(fire.index(tile)); };
    const std::int32_t tick_cost = per_tick(walker.speed).value * kStraight / kTileSide.value;
    leads_.clear();
    follow(tiles_[place(from)], {0, 0, place(from)}, place(from));
    for (Lead lead = next_lead(); lead.place != place(to); lead = next_lead()) {
        if (lead.cost > tiles_[lead.place].cost) continue;
        const TilePos tile = fire.tile(static_cast<std::int32_t>(lead.place));
        const Fixed slowness = kOne / going(game, tile) + detour(game, wary, tile);
        for (std::size_t way = 0; way < kAround.size(); ++way) {
            if ((map.exits(tile) >> way & 1) == 0) continue;
            const TilePos next = tile + kAround[way];
            if (corridor_[map.region(map.region_at(next)).serial] != search_) continue;
            const bool straight = way < kSides.size();
            const std::int32_t climb = straight && walker.gait != nullptr
                                           ? climbing_time(game, *walker.gait, tile, next).value * tick_cost
                                           : 0;
            const std::int32_t cost = lead.cost + slowness.of(straight ? kStraight : kDiagonal) + climb;
            follow(tiles_[place(next)], {cost + quickest.of(least_cost(next, to)), cost, place(next)}, lead.place);
        }
    }
}

std::optional<std::vector<TilePos>> RouteFinder::find(const Context& game, const Traveller& walker, TilePos from,
                                                      TilePos to, const Wariness& wary) {
    const RouteMap& map = walker.map;
    effort_ = 0;
    if (!map.connects(from, to)) return std::nullopt;
    const Grid<std::uint8_t>& grid = game.world.land.grade;
    tiles_.resize(grid.cells.size());
    regions_.resize(map.region_count());
    corridor_.resize(map.region_count());
    ++search_;
    mark_corridor(map, from, to);
    search_tiles(game, walker, from, to, wary);
    std::vector<TilePos> route{to};
    while (route.back() != from)
        route.push_back(grid.tile(static_cast<std::int32_t>(tiles_[grid.index(route.back())].came_from)));
    return route;
}

}  // namespace gabion::space
