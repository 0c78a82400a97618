// From a tunnel order to the floor of each of its tiles, and the reasons for which one is refused.
#include "sim/colony/plans.hpp"
#include "sim/colony/sites.hpp"
#include "sim/colony/work/dig.hpp"
#include "sim/colony/work/tunnel.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/terrain/water.hpp"

namespace gabion::colony {
namespace {

/// How many voxels stairs drop with each tile.
constexpr Level kStairDrop = 2;
constexpr std::int32_t kLargestTunnel = 1024;

/// The level that the place's floor has, or that the side has planned for it. Nothing if it has neither.
std::optional<Level> floor_to_be(const Game& game, Side side, Place place) {
    if (!game.on_map(place)) return std::nullopt;
    if (const Plan* plan = find_plan(game, side, place.is_under() ? WorkKind::tunnel : WorkKind::dig, place))
        return plan->level;
    return sight::is_known(game, side, place) ? std::optional(game.level(place)) : std::nullopt;
}

/// The highest floor that leaves a gallery there its least cover.
Level highest_floor(const Game& game, Side side, TilePos tile) {
    return floor_to_be(game, side, on_top(tile)).value() - kGalleryLevels - nearest_level(game.tuning().least_cover);
}

/// The level of a gallery, pit or hillside that a tunnel could go on from at the tile.
std::optional<Level> adjoining_floor(const Game& game, Side side, const order::Tunnel& tunnel) {
    for (const Storey storey : {Storey::under, Storey::top}) {
        for (const TilePos step : {TilePos{}, kSides[0], kSides[1], kSides[2], kSides[3]}) {
            const std::optional<Level> floor = floor_to_be(game, side, on_storey(tunnel.from + step, storey));
            if (floor && (storey == Storey::under || *floor <= highest_floor(game, side, tunnel.to))) return floor;
        }
    }
    return std::nullopt;
}

Level tunnel_floor(const Game& game, Side side, const order::Tunnel& tunnel) {
    const bool goes_on = tunnel.depth == 0_mm && tunnel.entrance == order::Entrance::none;
    if (const auto floor = goes_on ? adjoining_floor(game, side, tunnel) : std::nullopt) return *floor;
    const Land& land = game.world.land;
    Level datum = land.datum != 0 ? land.datum : kDepth;
    for (const TilePos tile : TileRect::spanning(tunnel.from, tunnel.to))
        datum = land.datum != 0 ? datum : std::min<Level>(datum, land.grade[tile]);
    return datum - nearest_level(tunnel.depth == 0_mm ? game.tuning().tunnel_depth : tunnel.depth);
}

/// Whether anybody of the side can get to the place, or will once what is planned there is done.
bool is_accessible(const Game& game, Side side, Place place) {
    if (plan_at(game, place, [&](const Plan& plan) { return plan.side == side && !is_chore(plan.work); }) != nullptr)
        return true;
    bool has_anybody = false;
    for (const Unit& unit : game.world.units) {
        if (unit.side == side && game.routes(unit).connects(unit.place(), place)) return true;
        has_anybody = has_anybody || unit.side == side;
    }
    return !has_anybody && game.standable(place);
}

bool has_way_in(const Game& game, Side side, const TunnelLayout& layout) {
    const auto opens_onto = [&](Place place, Level floor) {
        if (place.is_under() && layout.galleries.contains(place)) return false;
        const std::optional<Level> there = floor_to_be(game, side, place);
        return there && abs(height_of(*there - floor)) <= kTunnelReach && is_accessible(game, side, place);
    };
    return !layout.cuts.empty() ||
           std::any_of(layout.galleries.begin(), layout.galleries.end(), [&](const auto& gallery) {
               return std::any_of(kSides.begin(), kSides.end(), [&](TilePos step) {
                   return opens_onto(on_top(gallery.first + step), gallery.second) ||
                          opens_onto(beneath(gallery.first + step), gallery.second);
               });
           });
}

Verdict check_gallery(const Game& game, Side side, TilePos tile, Level floor) {
    const auto refuse_at = [&](RefusalCause cause) { return refuse({.cause = cause, .tile = tile}); };
    if (floor > highest_floor(game, side, tile)) {
        const Millimetres least = height_of(kGalleryLevels) + game.tuning().least_cover;
        const Millimetres depth = height_of(floor_to_be(game, side, on_top(tile)).value() - floor);
        return refuse(
            {.cause = RefusalCause::tunnel_too_shallow, .tile = tile, .amount = depth.value, .limit = least.value});
    }
    if (game.has_deck(tile)) return refuse_at(RefusalCause::tunnel_blocked);
    const Millimetres flood = terrain::flood_depth(game, tile, height_of(floor), height_of(floor + kGalleryLevels));
    return flood >= game.tuning().waist_deep ? refuse_at(RefusalCause::tunnel_would_flood) : Verdict();
}

}  // namespace

TunnelLayout lay_out_tunnel(const Game& game, Side side, const order::Tunnel& tunnel) {
    const TileRect area = TileRect::spanning(tunnel.from, tunnel.to);
    const Level bottom = tunnel_floor(game, side, tunnel);
    const std::optional<Level> within = floor_to_be(game, side, beneath(tunnel.from));
    const Level head = within ? *within + kStairDrop
                              : std::min<Level>(floor_to_be(game, side, on_top(tunnel.from)).value(),
                                                game.world.land.grade[tunnel.from]);
    const bool has_stairs = tunnel.entrance == order::Entrance::stairs;
    TunnelLayout layout;
    for (const TilePos tile : area) {
        const std::int32_t along =
            area.width() >= area.height() ? std::abs(tile.x - tunnel.from.x) : std::abs(tile.y - tunnel.from.y);
        const Level drop = kStairDrop * (along + 1);
        const Level stair =
            head > bottom ? std::max(bottom, head - drop) : std::min(bottom, head - 2 * kStairDrop + drop);
        const Level floor = has_stairs ? stair : bottom;
        const bool is_shaft = tunnel.entrance == order::Entrance::shaft && tile == tunnel.from;
        const bool is_open_stair =
            has_stairs && !within && head - drop + kStairDrop > bottom && floor > highest_floor(game, side, tile);
        const bool is_open =
            floor_to_be(game, side, on_top(tile)) <= floor + (is_shaft || is_open_stair ? 0 : kStairDrop);
        const bool is_dug = sight::is_known(game, side, beneath(tile)) && game.is_underground(beneath(tile)) &&
                            game.ceiling(beneath(tile)) - game.top(beneath(tile)) >= height_of(kGalleryLevels);
        if (is_shaft || is_open_stair) {
            if (!is_open) layout.cuts[tile] = floor;
        } else if (!is_open && !is_dug) {
            layout.galleries[tile] = floor;
        }
    }
    return layout;
}

Verdict check_tunnel(const Game& game, Side side, const order::Tunnel& tunnel) {
    const Tuning& tuning = game.tuning();
    if (TileRect::spanning(tunnel.from, tunnel.to).area() > kLargestTunnel)
        return refuse_over(RefusalCause::area_too_large, kLargestTunnel);
    if (game.world.plans.size() + kLargestTunnel >= kMostPlans)
        return refuse_over(RefusalCause::too_many_plans, kMostPlans);
    if (tunnel.depth < 0_mm || tunnel.depth > tuning.deepest_tunnel)
        return refuse({.cause = RefusalCause::bad_tunnel_depth,
                       .amount = tunnel.depth.value,
                       .limit = tuning.deepest_tunnel.value});
    if (tunnel_floor(game, side, tunnel) < 1) return refuse(RefusalCause::tunnel_below_bedrock);
    const TunnelLayout layout = lay_out_tunnel(game, side, tunnel);
    for (const auto& [tile, floor] : layout.cuts) {
        const Structure* piece = game.piece(on_top(tile), Slot::structure);
        if (piece != nullptr && game.rules[piece->kind].vital) return refuse(TileRefusal::holds_up_beacon);
        if (const Millimetres depth = game.top(tile) - height_of(floor); depth > tuning.deepest_dig)
            return refuse({.cause = RefusalCause::bad_depth, .amount = depth.value, .limit = tuning.deepest_dig.value});
        if (terrain::flood_depth(game, tile, height_of(floor)) >= tuning.waist_deep)
            return refuse({.cause = RefusalCause::tunnel_would_flood, .tile = tile});
    }
    bool is_new = !layout.cuts.empty();
    for (const auto& [tile, floor] : layout.galleries) {
        GABION_TRY(check_gallery(game, side, tile, floor));
        const Plan* planned = find_plan(game, side, WorkKind::tunnel, beneath(tile));
        is_new = is_new || planned == nullptr || planned->level != floor || planned->follows_ore != tunnel.follow_ore;
    }
    if (!is_new) return refuse(layout.galleries.empty() ? TileRefusal::deep_enough : TileRefusal::already_planned);
    return has_way_in(game, side, layout) ? Verdict() : refuse(RefusalCause::tunnel_has_no_way_in);
}

void plan_tunnel(Game& game, Side side, const order::Tunnel& tunnel) {
    const TunnelLayout layout = lay_out_tunnel(game, side, tunnel);
    for (const auto& [tile, floor] : layout.cuts) plan_dig(game, side, tile, floor);
    for (const auto& [tile, floor] : layout.galleries) {
        if (const Plan* earlier = find_plan(game, side, WorkKind::tunnel, beneath(tile)))
            abandon_plan(game, earlier->id);
        Plan plan = new_plan(game, side, WorkKind::tunnel, beneath(tile));
        plan.level = floor;
        plan.follows_ore = tunnel.follow_ore;
        post_plan(game, plan);
    }
    const Place shaft = on_top(tunnel.from);
    const std::vector<StructureDef>& kinds = game.rules.structures.rows;
    const auto climb = [](const StructureDef& def) { return def.buildable ? def.climb : 0_mm; };
    const auto tallest = std::max_element(
        kinds.begin(), kinds.end(), [&](const StructureDef& a, const StructureDef& b) { return climb(a) < climb(b); });
    if (tunnel.entrance != order::Entrance::shaft || tallest == kinds.end() || climb(*tallest) == 0_mm ||
        find_plan(game, side, WorkKind::build, shaft) != nullptr)
        return;
    Plan ladder = new_plan(game, side, WorkKind::build, shaft);
    ladder.structure = game.rules.structures.ref(*tallest);
    post_plan(game, ladder);
}

std::vector<TilePos> forecast_falls(const Game& game, Side side, const TunnelLayout& layout) {
    constexpr std::int32_t kNear = 8;
    if (layout.galleries.empty()) return {};
    terrain::Excavation all = layout.galleries;
    TileRect area{all.begin()->first, all.begin()->first};
    for (const auto& [tile, floor] : all)
        area = area.including(tile + TilePos{kNear, kNear}).including(tile - TilePos{kNear, kNear});
    std::vector<TilePos> props;
    game.caches.plans.for_each_in(area, [&](const ChunkIndex::Entry& entry) {
        const Plan& plan = game.world.plans.slots[entry.slot];
        if (plan.side != side || !plan.place.is_under()) return;
        if (plan.work == WorkKind::tunnel && plan.level + kGalleryLevels < kDepth) all.emplace(entry.tile, plan.level);
        if (plan.work == WorkKind::build && game.rules[plan.structure].bears) props.push_back(entry.tile);
    });
    // A prop that is planned bears as the earth that it replaces does.
    for (const TilePos prop : props) all.erase(prop);
    std::vector<TilePos> falls = terrain::unsupported_by(game, all);
    std::erase_if(falls,
                  [&](TilePos tile) { return !all.contains(tile) && !sight::is_known(game, side, beneath(tile)); });
    return falls;
}

}  // namespace gabion::colony
