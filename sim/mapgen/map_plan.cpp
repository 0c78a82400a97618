#include "sim/mapgen/map_plan.hpp"

#include "sim/map/line.hpp"
#include "sim/world/land.hpp"

namespace gabion::mapgen {
namespace {

/// A whole turn, as an `Angle` counts.
constexpr std::int32_t kWholeTurn = 65536;
/// The bearing of the first of three homes, which is the north-west as that of the first of four is.
constexpr std::int32_t kFirstBearing = kWholeTurn * 5 / 8;

TilePos along_bearing(TilePos from, std::int32_t turned, Millimetres far) {
    const Angle way{static_cast<Angle::Stored>(kFirstBearing + turned)};
    const Position middle = centre_of(from, 0_mm);
    // It is lifted clear of zero, so that division rounds the same way on every side.
    const auto tile = [](Millimetres place) { return (place + kTileSide * kLargestMap) / kTileSide - kLargestMap; };
    return {tile(middle.x + far * cos(way)), tile(middle.y + far * sin(way))};
}

/// Marks the clearings, and a lane from the middle to each home, point and entry.
MapPlan with_ways(MapPlan plan, std::int32_t size) {
    const TilePos middle{size / 2, size / 2};
    plan.entries = {{{size - 1, middle.y}, {middle.x, size - 1}, {0, middle.y}, {middle.x, 0}}};
    plan.kept_open = Grid<std::uint8_t>::filled(size, size);
    std::vector<TilePos> ends = plan.points;
    // The lanes to the four entries would favour one of three homes.
    if (plan.symmetry != Symmetry::thirds) ends.insert(ends.end(), plan.entries.begin(), plan.entries.end());
    for (const TilePos home : plan.homes) {
        ends.push_back(home);
        for (const TilePos tile : TileRect::around(home, kClearingRadius).clipped(plan.kept_open.bounds())) {
            if (within(home, tile, kTileSide * kClearingRadius)) plan.kept_open[tile] = MapPlan::kClearing;
        }
    }
    for (const TilePos end : ends) {
        for (const TilePos step : tiles_along(middle, end)) {
            for (const TilePos tile : TileRect::around(step, 1).clipped(plan.kept_open.bounds())) {
                if (plan.kept_open[tile] == 0) plan.kept_open[tile] = MapPlan::kLane;
            }
        }
    }
    return plan;
}

std::vector<TilePos> corner_homes(std::int32_t size) {
    const std::int32_t near = size / 4;
    const std::int32_t far = size - 1 - near;
    return {{near, near}, {far, far}, {far, near}, {near, far}};
}

}  // namespace

MapPlan MapPlan::plain(std::int32_t size, std::int32_t colonies, TilePos offset) {
    MapPlan plan{.homes = colonies <= 1 ? std::vector{TilePos{size / 2, size / 2} + offset} : corner_homes(size)};
    plan.homes.resize(std::max(colonies, 1));
    return with_ways(std::move(plan), size);
}

MapPlan MapPlan::mirrored(std::int32_t size, std::int32_t colonies) {
    const TilePos middle{size / 2, size / 2};
    MapPlan plan{.symmetry = colonies == 3 ? Symmetry::thirds : Symmetry::quarters, .points = {middle}};
    if (plan.symmetry == Symmetry::quarters) {
        plan.homes = corner_homes(size);
        const TilePos near = plan.homes[0];
        const TilePos far = plan.homes[1];
        const std::int32_t across = size - 1 - middle.x;
        plan.points.insert(plan.points.end(),
                           {{middle.x, near.y}, {near.x, middle.y}, {across, far.y}, {far.x, across}});
    }
    for (std::int32_t third = 0; plan.symmetry == Symmetry::thirds && third < 3; ++third) {
        plan.homes.push_back(along_bearing(middle, kWholeTurn * third / 3, kTileSide * size * 5 / 16));
        plan.points.push_back(along_bearing(middle, kWholeTurn * (2 * third + 1) / 6, kTileSide * size / 4));
    }
    return with_ways(std::move(plan), size);
}

TilePos MapPlan::source_of(TilePos tile) const {
    const TilePos corner = kept_open.bounds().high;
    switch (symmetry) {
        case Symmetry::none: return tile;
        case Symmetry::quarters: return {std::min(tile.x, corner.x - tile.x), std::min(tile.y, corner.y - tile.y)};
        case Symmetry::thirds: break;
    }
    const TilePos middle = points.front();
    const std::int32_t past_home =
        static_cast<Angle::Stored>(bearing(middle, tile).value - kFirstBearing) % (kWholeTurn / 3);
    const std::int32_t folded = std::min(past_home, kWholeTurn / 3 - past_home);
    return kept_open.bounds().clamp(along_bearing(middle, folded, distance(middle, tile)));
}

}  // namespace gabion::mapgen
