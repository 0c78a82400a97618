#include "sim/terrain/roads.hpp"

#include "sim/core/decimal.hpp"
#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::terrain {
namespace {

constexpr std::int32_t kSmoothing = 3;

Millimetres road_reach(const Rules& rules) { return rules.tuning->road_width / 2 + rules.tuning->road_verge; }

/// The curve's hull of control points lies within a third of its length of its ends.
TileRect bounds_of(const Rules& rules, const Stretch& stretch) {
    const std::int32_t margin = steps_between(stretch.from, stretch.to) / 2 + road_reach(rules) / kTileSide + 2;
    const TileRect ends = TileRect::spanning(stretch.from, stretch.to);
    return {ends.low - TilePos{margin, margin}, ends.high + TilePos{margin, margin}};
}

TilePos tile_under(const Game& game, Position point) { return game.world.bounds().clamp(point.tile()); }

Millimetres smoothed_land(const Game& game, TilePos centre) {
    const TileRect area = TileRect::around(centre, kSmoothing);
    Level sum = 0;
    for (const TilePos tile : area) sum += game.world.land.grade[game.world.bounds().clamp(tile)];
    return height_of(sum) / area.area();
}

/// What the curves ask of each tile of an area.
class RoadBed {
public:
    RoadBed(const Game& game, TileRect area)
        : game_(game), area_(area), pulls_(Grid<Pull>::filled(area.width(), area.height())) {}

    void add(const Stretch& stretch, bool is_new) {
        if (bounds_of(game_.rules, stretch).clipped(area_).area() == 0) return;
        const Millimetres reach = road_reach(game_.rules);
        for (const Position point : curve_of(stretch)) {
            const TileRect near = TileRect::around(tile_under(game_, point), reach / kTileSide + 1).clipped(area_);
            const Millimetres height = near.area() > 0 ? smoothed_land(game_, tile_under(game_, point)) : 0_mm;
            for (const TilePos tile : near) {
                const Millimetres off = (centre_of(tile, {}) - point).flat_length();
                if (off >= reach) continue;
                Pull& pull = pulls_[tile - area_.low];
                pull = {pull.weight + (reach - off).value,
                        pull.moment + std::int64_t{(reach - off).value} * height.value, std::min(pull.off, off),
                        pull.is_new || is_new};
            }
        }
    }

    [[nodiscard]] bool is_new(TilePos tile) const { return pulls_[tile - area_.low].is_new; }

    [[nodiscard]] std::optional<RoadTile> at(TilePos tile) const {
        if (!area_.contains(tile) || pulls_[tile - area_.low].weight == 0) return std::nullopt;
        const Pull& pull = pulls_[tile - area_.low];
        const Millimetres road{static_cast<std::int32_t>(pull.moment / pull.weight)};
        const Millimetres beyond = std::max(0_mm, pull.off - game_.tuning().road_width / 2);
        const Millimetres height =
            road + (height_of(game_.world.land.grade[tile]) - road) * share(beyond, game_.tuning().road_verge);
        return RoadTile{tile, std::clamp(nearest_level(height), 2, kDepth), beyond == 0_mm};
    }

private:
    struct Pull {
        std::int64_t weight = 0;
        std::int64_t moment = 0;
        Millimetres off{INT32_MAX};
        bool is_new = false;
    };

    const Game& game_;
    TileRect area_;
    Grid<Pull> pulls_;
};

Verdict check_gradient(const Game& game, const RoadBed& bed, const RoadTile& road) {
    const Millimetres moved = abs(height_of(road.level - game.world.land.grade[road.tile]));
    if (moved > game.tuning().road_cut)
        return refuse({.cause = RefusalCause::road_cut_too_deep,
                       .tile = road.tile,
                       .amount = moved.value,
                       .limit = game.tuning().road_cut.value});
    for (const TilePos side : kSides) {
        if (const auto next = bed.at(road.tile + side); next && next->paved && std::abs(next->level - road.level) > 1)
            return refuse({.cause = RefusalCause::road_too_steep, .tile = road.tile});
    }
    return {};
}

const Structure* plant_on(const Game& game, TilePos tile) {
    const Structure* piece = game.piece(on_top(tile), Slot::structure);
    return piece != nullptr && game.rules[piece->kind].plant ? piece : nullptr;
}

bool is_paved(const Game& game, TilePos tile) { return game.caches.tiles.soil[tile] == game.tuning().road; }

void resurface(Game& game, TilePos tile, Voxel material) {
    if (remove_voxel(game, tile, 0)) add_voxel(game, tile, material);
}

}  // namespace

std::vector<Stretch> stretches_through(std::span<const TilePos> nodes) {
    std::vector<Stretch> stretches;
    for (std::size_t i = 0; i + 1 < nodes.size(); ++i) {
        const TilePos before = nodes[i == 0 ? 0 : i - 1];
        const TilePos after = nodes[std::min(i + 2, nodes.size() - 1)];
        stretches.push_back(nodes[i] < nodes[i + 1] ? Stretch{before, nodes[i], nodes[i + 1], after}
                                                    : Stretch{after, nodes[i + 1], nodes[i], before});
    }
    return stretches;
}

std::vector<Position> curve_of(const Stretch& stretch) {
    const Millimetres length = distance(stretch.from, stretch.to);
    // At each node it runs parallel to the line between that node's neighbours.
    const auto handle = [&](TilePos node, TilePos behind, TilePos ahead) {
        const Fixed scale = share(length / 3, std::max(kTileSide, distance(behind, ahead)));
        return centre_of(node, {}) +
               Position{kTileSide * (ahead.x - behind.x) * scale, kTileSide * (ahead.y - behind.y) * scale, {}};
    };
    const std::array controls{centre_of(stretch.from, {}), handle(stretch.from, stretch.before, stretch.to),
                              handle(stretch.to, stretch.after, stretch.from), centre_of(stretch.to, {})};
    const std::int64_t steps = 1 + length * 2 / kTileSide;
    std::vector<Position> points;
    for (std::int64_t done = 0; done <= steps; ++done) {
        const std::int64_t left = steps - done;
        const auto along = [&](Millimetres Position::* axis) {
            const std::int64_t sum =
                left * left * (left * (controls[0].*axis).value + 3 * done * (controls[1].*axis).value) +
                done * done * (3 * left * (controls[2].*axis).value + done * (controls[3].*axis).value);
            return Millimetres{static_cast<std::int32_t>(sum / (steps * steps * steps))};
        };
        points.push_back({along(&Position::x), along(&Position::y), {}});
    }
    return points;
}

bool passes_near(const Rules& rules, const Stretch& stretch, TilePos tile) {
    if (!bounds_of(rules, stretch).contains(tile)) return false;
    const std::vector<Position> curve = curve_of(stretch);
    return std::any_of(curve.begin(), curve.end(),
                       [&](Position point) { return (centre_of(tile, {}) - point).flat_length() < road_reach(rules); });
}

OrRefusal<std::vector<RoadTile>> survey_road(const Game& game, std::span<const Stretch> stretches) {
    TileRect area = bounds_of(game.rules, stretches.front());
    for (const Stretch& stretch : stretches) {
        const TileRect own = bounds_of(game.rules, stretch);
        area = area.including(own.low).including(own.high);
    }
    area = area.clipped(game.world.bounds());
    RoadBed bed(game, area);
    for (const Stretch& stretch : stretches) bed.add(stretch, true);
    for (const Stretch& laid : game.world.roads) {
        if (std::find(stretches.begin(), stretches.end(), laid) == stretches.end()) bed.add(laid, false);
    }
    std::vector<RoadTile> tiles;
    for (const TilePos tile : area) {
        const auto road = bed.is_new(tile) ? bed.at(tile) : std::nullopt;
        if (!road) continue;
        if (road->paved) {
            GABION_TRY(check_gradient(game, bed, *road));
        }
        tiles.push_back(*road);
    }
    return tiles;
}

std::optional<RoadTile> paving_at(const Game& game, TilePos tile) {
    RoadBed bed(game, {tile, tile});
    for (const Stretch& laid : game.world.roads) bed.add(laid, false);
    const auto road = bed.at(tile);
    return road && road->paved ? road : std::nullopt;
}

bool is_graded(const Game& game, const RoadTile& wanted) {
    const TilePos tile = wanted.tile;
    const auto in_the_way = [&](Slot slot) {
        return slot != Slot::roof && game.piece(on_top(tile), slot) != nullptr &&
               (!wanted.paved || !game.rules[game.piece(on_top(tile), slot)->kind].plant);
    };
    if (std::any_of(kSlots.begin(), kSlots.end(), in_the_way)) return true;
    // A trench beside a road is left as it is.
    if (!wanted.paved) return game.level(tile) == wanted.level || (game.world.land.marks[tile] & kDug) != 0;
    return game.level(tile) == wanted.level && is_paved(game, tile) && plant_on(game, tile) == nullptr;
}

Tick grading_step_time(const Game& game, const RoadTile& wanted) {
    if (const Structure* plant = plant_on(game, wanted.tile)) return game.rules[plant->kind].work;
    if (game.level(wanted.tile) == wanted.level) return game.tuning().paving_time;
    const MaterialDef& soil = game.rules[game.caches.tiles.soil[wanted.tile]];
    return game.level(wanted.tile) < wanted.level || soil.loose ? game.tuning().shovel_time : soil.dig_time;
}

Tick grading_time(const Game& game, const RoadTile& wanted) {
    if (is_graded(game, wanted)) return {};
    const std::int32_t voxels = std::abs(game.level(wanted.tile) - wanted.level);
    const Tick first = grading_step_time(game, wanted);
    const Tick levelling =
        plant_on(game, wanted.tile) != nullptr ? first + game.tuning().shovel_time * voxels : first * voxels;
    return levelling + (wanted.paved ? game.tuning().paving_time : Tick{});
}

void grade_step(Game& game, const RoadTile& wanted) {
    const TilePos tile = wanted.tile;
    if (const Structure* plant = plant_on(game, tile)) return dismantle(game, plant->id);
    // What a road's cuttings give and its banks take is carted off and on, and is not followed.
    if (game.level(tile) > wanted.level) {
        if (remove_voxel(game, tile, 0)) account_earth(game, -kVoxelHeight);
    } else if (game.level(tile) < wanted.level) {
        if (is_paved(game, tile)) resurface(game, tile, game.tuning().spoil);
        if (add_voxel(game, tile, game.tuning().spoil)) account_earth(game, kVoxelHeight);
    } else {
        game.world.land.marks[tile] = 0;
        game.caches.hashes.mark(tile);
        account_earth(game, shift_debris(game, tile, {-kDeepestDebris}));
        resurface(game, tile, game.tuning().road);
    }
}

}  // namespace gabion::terrain
