#include "render/ground/shaping.hpp"

#include <bit>

#include <boost/container/static_vector.hpp>

#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

enum class Form : std::uint8_t { natural, broken, cut, section };

struct Site {
    Metres height = 0;
    /// Its surface stays above this, the highest ceiling under it.
    Metres ceiling = 0;
    Form form = Form::natural;
    bool is_hollow = false;
    bool is_detailed = false;
};

Site survey_site(const Relief& relief, TilePos tile) {
    constexpr GridMm kThinDebris = 60;
    const Game& game = relief.game();
    const Land& land = game.world.land;
    const VoxelColumn column = relief.column(tile);
    const Level cut = relief.cut_at(tile);
    Level top = std::min(game.level(tile), cut);
    while (top > 0 && !column[top - 1]) --top;
    Level ceiling = top;
    while (ceiling > 0 && column[ceiling - 1]) --ceiling;

    Site site{.height = metres(game.ground(tile)), .ceiling = metres(height_of(ceiling)), .is_hollow = ceiling > 0};
    if (game.level(tile) > cut) {
        site.height = metres(height_of(top));
        site.form = top == cut ? Form::section : Form::cut;
    } else if (is_cut(game, tile)) {
        site.form = Form::cut;
    } else if ((land.marks[tile] & kCratered) != 0 || land.debris[tile] > kThinDebris) {
        site.form = Form::broken;
    }
    return site;
}

/// Whether the ground slopes from one to the other, with no wall between.
bool slopes_between(const Site& a, const Site& b) {
    const Metres step = std::abs(a.height - b.height);
    if (a.form == Form::section || b.form == Form::section) return step < 0.01F;
    if ((a.form == Form::cut) != (b.form == Form::cut)) return step < 0.2F;
    return step < (a.form == Form::cut ? 0.55F : 0.8F);
}

/// What smoothing adds to a natural tile's height.
Metres smoothing_at(const Game& game, TilePos tile) {
    const Grid<GridMm>& top = game.caches.tiles.top;
    std::int32_t sum = 0;
    std::int32_t weights = 0;
    for (const TilePos other : game.near(tile, kSmoothingReach)) {
        const std::int32_t rise = top[other] - top[tile];
        const std::int32_t steps = steps_between(tile, other);
        // A real step beside the tile is no terrace, and is left at its height.
        if (std::abs(other.x - tile.x) + std::abs(other.y - tile.y) == 1 && std::abs(rise) > kVoxelHeight.value)
            return 0;
        if (std::abs(rise) > kVoxelHeight.value * steps) continue;
        const std::int32_t weight =
            (kSmoothingReach + 2 - std::abs(other.x - tile.x)) * (kSmoothingReach + 2 - std::abs(other.y - tile.y));
        sum += rise * weight;
        weights += weight;
    }
    return metres(std::clamp(Millimetres{sum / weights}, -kVoxelHeight / 2, kVoxelHeight / 2));
}

class Shaper {
public:
    Shaper(const Relief& relief, TilePos patch)
        : game_(relief.game()),
          area_(tiles_in_patch(patch).clipped(game_.world.bounds())),
          origin_(area_.low - TilePos{kMargin, kMargin}) {
        for (const TilePos tile : around_area(kMargin)) site(tile) = survey_site(relief, tile);
        for (const TilePos tile : around_area(1)) site(tile).is_detailed = needs_detail(tile);
        for (const TilePos tile : around_area(1)) {
            if (is_smoothed(tile)) site(tile).height += smoothing_at(game_, tile);
        }
    }

    void shape(std::span<TileShape> shapes) {
        const auto shape_of = [&](TilePos tile) -> TileShape* {
            const TilePos place = tile - area_.low;
            return area_.contains(tile) ? &shapes[place.y * kPatchSide + place.x] : nullptr;
        };
        for (const TilePos tile : area_) {
            for (std::size_t node = 0; node < 9; ++node) {
                // A node on the west or north edge has been settled with the tile there, if that is in the patch.
                const bool is_settled =
                    (node % 3 == 0 && tile.x > area_.low.x) || (node / 3 == 0 && tile.y > area_.low.y);
                if (!is_settled) settle_node(tiles_at_node(tile, node), shape_of);
            }
        }
        for (const TilePos tile : area_) finish(tile, *shape_of(tile));
    }

private:
    static constexpr std::int32_t kMargin = 2;
    static constexpr std::int32_t kSide = kPatchSide + 2 * kMargin;

    /// One of the tiles at a node.
    struct Member {
        TilePos tile;
        std::uint8_t bit = 0;
        std::uint8_t sharers = 0;
        Metres height = 0;
    };
    using Members = boost::container::static_vector<Member, 4>;

    [[nodiscard]] TileRect around_area(std::int32_t margin) const {
        return widened(area_, margin).clipped(game_.world.bounds());
    }
    Site& site(TilePos tile) { return sites_[(tile.y - origin_.y) * kSide + tile.x - origin_.x]; }

    bool needs_detail(TilePos tile) {
        const Tiles& tiles = game_.caches.tiles;
        for (const TilePos other : game_.near(tile, 1)) {
            const bool is_steep = std::abs(site(other).height - site(tile).height) > 0.55F;
            if (site(other).form != Form::natural || is_steep || tiles.soil[other] == game_.tuning().road) return true;
        }
        return tiles.built[tile] != 0 || site(tile).is_hollow;
    }

    bool is_smoothed(TilePos tile) {
        for (const TilePos other : game_.near(tile, 1)) {
            if (site(other).form != Form::natural) return false;
        }
        const Structure* piece = game_.piece(on_top(tile), Slot::structure);
        return game_.caches.tiles.built[tile] == 0 || (piece != nullptr && game_.rules[piece->kind].plant);
    }

    /// Tiles share a node if a chain of slopes round it joins them.
    Members members_at(TileRect meeting) {
        Members members;
        for (std::uint8_t bit = 1; const TilePos tile : meeting) {
            if (game_.on_map(tile)) members.push_back({tile, bit, bit});
            bit = static_cast<std::uint8_t>(bit << 1U);
        }
        for (std::size_t a = 0; a < members.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                if (tiles_squared(members[a].tile, members[b].tile) > 1 ||
                    !slopes_between(site(members[a].tile), site(members[b].tile)))
                    continue;
                const std::uint8_t both = members[a].sharers | members[b].sharers;
                for (Member& each : members) each.sharers = (each.bit & both) != 0 ? both : each.sharers;
            }
        }
        for (Member& each : members) {
            for (const Member& other : members)
                each.height += (other.bit & each.sharers) != 0 ? site(other.tile).height : 0;
            each.height /= real(std::popcount(each.sharers));
            if (site(each.tile).is_hollow) each.height = std::max(each.height, site(each.tile).ceiling + 0.05F);
        }
        return members;
    }

    /// A wall leans back a little, as a dug one does. All the heights at a node lie on one leaning line, so the walls
    /// that meet there have a common edge.
    template <class ShapeOf>
    void settle_node(TileRect meeting, ShapeOf shape_of) {
        const Members members = members_at(meeting);
        const Point place = (middle_of(meeting.low) + middle_of(meeting.high)) / 2.F;
        Metres top = 0;
        Metres bottom = metres(kHighestBase);
        bool may_lean = std::ssize(members) == meeting.area();
        for (const Member& each : members) {
            top = std::max(top, each.height);
            bottom = std::min(bottom, each.height);
            may_lean = may_lean && !site(each.tile).is_hollow && site(each.tile).form != Form::section;
        }
        Point downhill{};
        for (const Member& each : members) downhill += (middle_of(each.tile) - place) * (top - each.height);
        const Metres drop = top - bottom;
        const bool leans = may_lean && drop > 0.05F && length_of(downhill) > 0.01F;
        const Point way = leans ? downhill / std::max(std::abs(downhill.x), std::abs(downhill.y)) : Point();
        const Metres lip = -0.07F * scatter(floored(place.x * 2), floored(place.y * 2), 3);
        const Metres foot = std::min(0.13F, 0.11F * drop);

        for (const Member& each : members) {
            TileShape* shape = shape_of(each.tile);
            if (shape == nullptr) continue;
            const TilePos within = tile_at((place - corner_of(each.tile)) * 2.F + Point(0.5F));
            const Metres shift = leans ? blend(lip, foot, (top - each.height) / drop) : 0;
            shape->nodes[within.y * 3 + within.x] = {place + way * shift, each.height};
            shape->sharers[within.y * 3 + within.x] = each.sharers;
        }
    }

    /// Lays each point that the mesh leaves out on the line between those that it keeps.
    void finish(TilePos tile, TileShape& shape) {
        shape.is_detailed = site(tile).is_detailed;
        shape.is_hollow = site(tile).is_hollow;
        shape.is_section = site(tile).form == Form::section;
        const auto ring = [&](std::size_t place) -> Vec3& { return shape.nodes[TileShape::kRing[place % 8]]; };
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            const TilePos next = tile + kSides[side];
            shape.is_split[side] = shape.is_detailed || (game_.on_map(next) && site(next).is_detailed);
            if (!shape.is_split[side]) ring(2 * side + 1) = (ring(2 * side) + ring(2 * side + 2)) / 2.F;
        }
        if (!shape.is_detailed) shape.nodes[TileShape::kMiddle] = (shape.nodes.front() + shape.nodes.back()) / 2.F;
    }

    const Game& game_;
    TileRect area_;
    TilePos origin_;
    std::array<Site, std::size_t{kSide} * kSide> sites_;
};

}  // namespace

void shape_patch(const Relief& relief, TilePos patch, std::span<TileShape> shapes) {
    Shaper(relief, patch).shape(shapes);
}

}  // namespace gabion::render
