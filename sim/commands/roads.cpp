#include "sim/commands/roads.hpp"

#include "sim/colony/work/road.hpp"
#include "sim/core/lists.hpp"

namespace gabion::commands {

namespace {

constexpr std::size_t kMostNodes = 32;
constexpr std::size_t kMostStretches = 2000;

constexpr std::int32_t kLongestRoad = 400;

}  // namespace

OrRefusal<std::vector<terrain::RoadTile>> road_work(const Game& game, const order::Road& road) {
    if (road.nodes.size() < 2 || road.nodes.size() > kMostNodes)
        return refuse_over(RefusalCause::bad_node_count, kMostNodes);
    if (game.world.roads.size() >= kMostStretches) return refuse(RefusalCause::too_many_roads);
    std::vector<Stretch> stretches = terrain::stretches_through(road.nodes);
    std::int32_t length = 0;
    for (const Stretch& stretch : stretches) {
        const std::int32_t steps = steps_between(stretch.from, stretch.to);
        if (steps < 2 || steps > kLongestStretch) return refuse_over(RefusalCause::bad_node_spacing, kLongestStretch);
        length += steps;
    }
    if (length > kLongestRoad) return refuse_over(RefusalCause::road_too_long, kLongestRoad);
    sort_unique(stretches);
    auto tiles = terrain::survey_road(game, stretches);
    GABION_TRY(tiles);
    if (game.world.plans.size() + tiles->size() > kMostPlans)
        return refuse_over(RefusalCause::too_many_plans, kMostPlans);
    for (const terrain::RoadTile& each : *tiles) {
        const Structure* piece = each.paved ? game.piece(on_top(each.tile), Slot::structure) : nullptr;
        if (piece != nullptr && game.rules[piece->kind].blocks && !game.rules[piece->kind].plant)
            return refuse({.cause = RefusalCause::road_blocked, .subject = piece->kind, .tile = each.tile});
    }
    return tiles;
}

Verdict check_kind(const Game& game, Side /*side*/, const order::Road& road) {
    GABION_TRY(road_work(game, road));
    return {};
}

void apply_kind(Game& game, Side side, const order::Road& road) {
    for (const terrain::RoadTile& tile : road_work(game, road).value_or(std::vector<terrain::RoadTile>()))
        colony::plan_road(game, side, tile);
    std::vector<Stretch>& roads = game.world.roads;
    for (const Stretch& stretch : terrain::stretches_through(road.nodes)) roads.push_back(stretch);
    sort_unique(roads);
}

}  // namespace gabion::commands
