#include "sim/path/route_finder.hpp"

#include <bit>

#include "sim/game/hulls.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"
#include "sim/sight/shelter.hpp"

namespace gabion::path {
namespace {

constexpr std::int32_t kDreadPerTile = 16;

/// How many tiles a walker would go round to keep off this one.
[[gnu::noinline]] Fixed detour(const Game& game, const Wariness& wary, Place place) {
    const Tuning& tuning = game.tuning();
    const Grid<std::uint8_t>& fire = game.world.land.fire;
    const auto burns_beside = [&](TilePos side) { return game.on_map(place + side) && fire[place + side] > 0; };
    Millimetres extra;
    if (sight::is_unsafe_ground(game, place))
        extra = tuning.fire_detour;
    else if (wary.is_near_fire && !game.is_underground(place) &&
             std::any_of(kSides.begin(), kSides.end(), burns_beside))
        extra = tuning.fire_detour / 4;
    if (const Structure* barb =
            game.caches.tiles.built[place] > 0 || place.is_under() ? sight::barbs_at(game, place) : nullptr)
        extra += barb->owner.user() == wary.side ? tuning.wire_detour : 0_mm;
    if (game.world.vehicles.size() > 0 && parked_near(game, place, wary.berth, wary.vehicle) != nullptr)
        extra += tuning.hull_detour;
    if (wary.enemy && within(place, *wary.enemy, tuning.under_fire) &&
        sight::shelter_from(game, place, *wary.enemy) == sight::Shelter::none)
        extra += kTileSide;
    return share(extra, kTileSide) +
           (wary.side == kRaiders ? Fixed::ratio(game.world.land.dread[place], kDreadPerTile) : Fixed{});
}

constexpr std::int32_t kDearest = 1'000'000'000;

/// What crossing the tile costs a walker, as a multiple of firm, clear ground.
[[gnu::flatten]] Fixed slowness_of(const Game& game, const Traveller& walker, const Wariness& wary, Place place) {
    const Land& land = game.world.land;
    const std::int32_t cell = land.grade.index(place);
    const bool is_bare = game.caches.tiles.built.cells[cell] == 0 && !place.is_under();
    const bool is_plain = is_bare && game.caches.tiles.drag.cells[cell] == kPlainDrag &&
                          land.debris.cells[cell] >> kDebrisBandBits == 0 && land.grass.cells[cell] < kFullGrown / 2;
    const bool is_harmless = !wary.enemy && wary.side != kRaiders && !wary.is_near_fire &&
                             game.world.vehicles.size() == 0 && land.fire.cells[cell] == 0 && is_bare;
    // Both are within 32 bits, and that division is several times quicker.
    Fixed time = is_plain ? kOne : Fixed{UINT32_MAX / static_cast<std::uint32_t>(speed_factor(game, place).value)};
    if (game.wading(place) != Wading::dry || game.mire(place) != Mire::firm)
        time = time / (walker.gait != nullptr ? wet_speed(game, *walker.gait, place) : game.tuning().muddy_wheels);
    return is_harmless ? time : time + detour(game, wary, place);
}

/// For two places that a step joins.
bool is_one_region(Place a, Place b) { return ((a.x ^ b.x) | (a.y ^ b.y)) < kChunkSide && a.storey == b.storey; }

/// What the rest of the way is reckoned at. Above the true cost it makes the search press on and not look about.
Fixed heuristic_weight(const Game& game, Place from, Place to, const Wariness& wary, bool has_road) {
    if (has_road) return kOne / std::max(kOne, game.rules[game.tuning().road].speed);
    const bool in_grass = game.world.land.grass[from] >= kFullGrown / 4;
    return Fixed::ratio(is_long_way(from, to) ? 105 : 108, 100) + (in_grass ? kOne / 6 : Fixed{}) +
           (wary.enemy && !game.sunken(from) ? Fixed::ratio(60, 100) : Fixed{});
}

}  // namespace

Fixed speed_factor(const Game& game, Place place) {
    constexpr std::int32_t kMostBands = 3;
    constexpr Fixed kSlowest = Fixed::ratio(1, 20);
    const Land& land = game.world.land;
    const std::int32_t drag = game.caches.tiles.drag[place];
    Fixed speed = drag == kPlainDrag ? kOne : Fixed::ratio(kPlainDrag, drag);
    if (game.is_underground(place) ||
        game.caches.tiles.footing[place] > game.caches.tiles.ground[place] + kVoxelHeight.value)
        return speed;
    for (std::int32_t band = std::min(land.debris[place] >> kDebrisBandBits, kMostBands); band > 0; --band) {
        speed = speed * game.tuning().debris_speed;
    }
    if (land.grass[place] >= kFullGrown / 2) speed = speed * game.tuning().grass_speed;
    if (land.vines[place] >= kFullGrown / 2) speed = speed * game.tuning().vine_speed;
    return std::max(speed, kSlowest);
}

Fixed wet_speed(const Game& game, const GaitDef& gait, Place place) {
    if (gait.swims || (game.wading(place) == Wading::dry && game.mire(place) == Mire::firm)) return kOne;
    const Tuning& tuning = game.tuning();
    const std::array by_water{kOne, tuning.shallow_speed, tuning.waist_speed, tuning.waist_speed};
    const std::array by_mire{kOne, tuning.muddy_speed, tuning.bog_speed};
    return std::min(by_water[game.world.land.wading[place]], by_mire[game.world.land.mire[place]]);
}

[[gnu::noinline]] Tick climbing_time(const Game& game, const GaitDef& gait, Place from, Place to) {
    const Tiles& tiles = game.caches.tiles;
    const Millimetres rise{tiles.footing[to] - tiles.footing[from]};
    if (abs(rise) <= gait.step) return {};
    const Tick upward =
        climb_between(game.world, game.rules, tiles, gait, from, to).per_metre * share(abs(rise), kTileSide);
    return rise > 0_mm ? upward : upward / 2;
}

[[gnu::always_inline]] inline void RouteFinder::push_open(Place place, std::int32_t stage, std::int32_t estimate) {
    constexpr std::size_t kLastBucket = 1 << 20;
    const std::size_t bucket = std::min(static_cast<std::size_t>(estimate) / 16, kLastBucket);
    if (bucket >= buckets_.size()) [[unlikely]]
        buckets_.resize(bucket + 256);
    if (++open_count_ >= open_.size()) [[unlikely]]
        open_.resize(2 * open_count_);
    OpenEntry& entry = open_[open_count_];
    entry.x = static_cast<std::int16_t>(place.x);
    entry.y = static_cast<std::int16_t>(place.y);
    entry.storey = place.storey;
    entry.stage = stage;
    entry.under = std::exchange(buckets_[bucket], static_cast<std::int32_t>(open_count_));
    lowest_ = std::min(lowest_, bucket);
}

[[gnu::always_inline]] inline const RouteFinder::OpenEntry& RouteFinder::pop_open() {
    for (; buckets_[lowest_] == 0; ++lowest_) GABION_ASSERT(lowest_ + 1 < buckets_.size());
    const OpenEntry& entry = open_[buckets_[lowest_]];
    buckets_[lowest_] = entry.under;
    return entry;
}

/// It is compiled a second time for maps that have no under level, where every test of a storey falls away.
template <bool HasUnder>
[[gnu::flatten]] Place RouteFinder::search_tiles(const Game& game, const Traveller& walker, Place from, Place to,
                                                 const Wariness& wary, Extent extent) {
    constexpr std::int32_t kShortestLeg = 6;
    const RouteMap& map = walker.map;
    const PlaceGrid<GridMm>& footing = game.caches.tiles.footing;
    const std::int32_t tick_cost = per_tick(walker.speed).value * kStraight / kTileSide.value;
    const std::int32_t step = walker.gait != nullptr ? walker.gait->step.value : INT32_MAX;
    const Fixed weight = heuristic_weight(game, from, to, wary, corridor_.has_road());
    const std::uint16_t search = search_;
    open_count_ = 0;
    buckets_.clear();
    lowest_ = SIZE_MAX;
    node_at(from) = {.search = search};
    push_open(from, corridor_.stage_of(map.region_at(from)), 0);
    // What lies two stages behind is let go, so the work grows only with the route's length.
    for (std::int32_t farthest = 0;;) {
        const OpenEntry& entry = pop_open();
        const Place tile{entry.x, entry.y, HasUnder ? entry.storey : Storey::top};
        const std::int32_t stage = entry.stage;
        if (tile == to) return to;
        Node& here = node_at(tile);
        if (here.is_closed || stage + 2 < farthest) continue;
        here.is_closed = true;
        ++effort_;
        if (stage > farthest && map.region_at(tile) == corridor_[stage].region) farthest = stage;
        if (extent == Extent::leg && stage > 0 && stage == farthest && steps_between(from, tile) >= kShortestLeg)
            return tile;
        const Fixed slowness = slowness_of(game, walker, wary, tile);
        const std::array costs{here.cost + slowness.of(kStraight), here.cost + slowness.of(kDiagonal)};
        // No way can now better it.
        here.cost = 0;
        const GridMm height = footing[tile];
        const auto reach = [&](Place next, std::uint8_t way) {
            Node& node = node_at(next);
            std::int32_t cost = std::min(costs[way / 4 % 2], kDearest);
            if (node.search == search && node.cost <= cost) return;
            const std::int32_t next_stage = is_one_region(tile, next) ? stage : corridor_.stage_of(map.region_at(next));
            if (next_stage == Corridor::kOutside) return;
            if (std::abs(footing[next] - height) > step) [[unlikely]] {
                cost += climbing_time(game, *walker.gait, tile, next).value * tick_cost;
                if (node.search == search && node.cost <= cost) return;
            }
            node = {cost, search, way, false};
            const Corridor::Stage& ahead = corridor_[next_stage];
            push_open(next, next_stage, cost + weight.of(least_cost(next, ahead.corner) + ahead.rest));
        };
        for (std::uint32_t ways = map.exits(tile); ways != 0; ways &= ways - 1) {
            const auto way = static_cast<std::uint8_t>(std::countr_zero(ways));
            reach(tile + kAround[way], way);
        }
        for (std::uint32_t ways = HasUnder ? map.crossings(tile) : 0; ways != 0; ways &= ways - 1) {
            const auto way = static_cast<std::uint8_t>(std::countr_zero(ways));
            reach(other_storey(tile) + kAround[way], static_cast<std::uint8_t>(way + 8));
        }
    }
}

std::optional<std::vector<Place>> RouteFinder::find(const Game& game, const Traveller& walker, Place from, Place to,
                                                    const Wariness& wary, Extent extent) {
    if (!walker.map.connects(from, to)) return std::nullopt;
    const Grid<std::uint8_t>& grid = game.world.land.grade;
    ++search_;
    under_.clear();
    if (search_ == 0 || tiles_.width != grid.width || tiles_.height != grid.height) {
        tiles_ = Grid<Node>::filled(grid.width, grid.height);
        search_ = 1;
    }
    effort_ += corridor_.lay(walker.map, from, to);
    const Place end = walker.map.has_under() ? search_tiles<true>(game, walker, from, to, wary, extent)
                                             : search_tiles<false>(game, walker, from, to, wary, extent);
    std::vector<Place> route;
    route.reserve(static_cast<std::size_t>(steps_between(from, end)) * 9 / 8 + 1);
    for (route.push_back(end); route.back() != from;) {
        const Node& node = node_at(route.back());
        const Place before = route.back() + (TilePos{} - kAround[node.way % 8]);
        route.push_back(node.way >= 8 ? other_storey(before) : before);
    }
    return route;
}

}  // namespace gabion::path
