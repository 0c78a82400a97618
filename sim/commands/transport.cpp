#include "sim/commands/transport.hpp"

#include "sim/colony/foreman.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/commands/soldiers.hpp"
#include "sim/core/lists.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/nearby.hpp"
#include "sim/vehicles/carting.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::commands {
namespace {

constexpr std::size_t kMostNodes = 32;
constexpr std::size_t kMostStretches = 2000;

constexpr std::int32_t kLongestRoad = 400;

std::array<Ref<PartDef>, kFlankCount> panels_after(const Vehicle& vehicle, const order::Fit& fit) {
    auto panels = vehicle.wanted;
    panels[static_cast<std::size_t>(fit.face)] = fit.wanted ? fit.panel : Ref<PartDef>{};
    return panels;
}

}  // namespace

Result<std::vector<terrain::RoadTile>> road_work(const Context& game, const order::Road& road) {
    if (road.nodes.size() < 2 || road.nodes.size() > kMostNodes)
        return fail("A road has from 2 to ", kMostNodes, " nodes.");
    if (game.world.roads.size() >= kMostStretches) return fail("There are too many roads.");
    std::vector<Stretch> stretches = terrain::stretches_through(road.nodes);
    std::int32_t length = 0;
    for (const Stretch& stretch : stretches) {
        const std::int32_t steps = steps_between(stretch.from, stretch.to);
        if (steps < 2 || steps > kLongestStretch)
            return fail("The nodes of a road are from 2 to ", kLongestStretch, " m apart.");
        length += steps;
    }
    if (length > kLongestRoad) return fail("One order lays at most ", kLongestRoad, " m of road.");
    sort_unique(stretches);
    auto tiles = terrain::survey_road(game, stretches);
    GABION_TRY(tiles);
    for (const terrain::RoadTile& each : *tiles) {
        const Structure* piece = each.paved ? game.piece(each.tile, Slot::structure) : nullptr;
        if (piece != nullptr && game.rules[piece->kind].blocks && !game.rules[piece->kind].plant)
            return fail("A ", lowered(game.rules[piece->kind].name), " is in the road's way at ", each.tile.x, ", ",
                        each.tile.y, '.');
    }
    return tiles;
}

void plan_road(Context& game, Side side, const terrain::RoadTile& tile) {
    const auto moves_earth = [&](const Plan& plan) {
        return plan.side == side &&
               (plan.work == Work::road || (tile.paved && (plan.work == Work::dig || plan.work == Work::fill)));
    };
    while (const Plan* earlier = space::plan_at(game, tile.tile, moves_earth)) colony::abandon_plan(game, earlier->id);
    if (terrain::is_graded(game, tile)) return;
    Plan plan;
    plan.author = game.agenda.author;
    plan.side = side;
    plan.work = Work::road;
    plan.tile = tile.tile;
    plan.level = tile.level;
    plan.paves = tile.paved;
    colony::post_plan(game, plan);
}

Status check_kind(const Context& game, Side /*side*/, const order::Road& road) {
    GABION_TRY(road_work(game, road));
    return {};
}

void apply_kind(Context& game, Side side, const order::Road& road) {
    for (const terrain::RoadTile& tile : road_work(game, road).value_or(std::vector<terrain::RoadTile>()))
        plan_road(game, side, tile);
    std::vector<Stretch>& roads = game.world.roads;
    for (const Stretch& stretch : terrain::stretches_through(road.nodes)) roads.push_back(stretch);
    sort_unique(roads);
}

Status check_kind(const Context& game, Side side, const order::Board& board) {
    const Vehicle& vehicle = game.world.vehicles[board.vehicle];
    const VehicleDef& def = game.rules[vehicle.kind];
    if (vehicle.side != side && !vehicle.crew.empty()) return fail("The enemy is in that ", lowered(def.name), '.');
    if (std::ssize(vehicle.crew) >= def.seats) return fail("The ", lowered(def.name), " has no seat left.");
    for (const Id<Unit> id : living(game, board.units)) {
        const Unit& unit = game.world.units[id];
        if (unit.vehicle != vehicle.id && game.routes(unit).connects(unit.tile(), vehicle.tile())) return {};
    }
    return fail("There is no way to get there.");
}

void apply_kind(Context& game, Side /*side*/, const order::Board& board) {
    const Vehicle& vehicle = game.world.vehicles[board.vehicle];
    Squad squad = living(game, board.units);
    std::erase_if(squad, [&](Id<Unit> id) { return game.world.units[id].vehicle == vehicle.id; });
    const auto far = [&](Id<Unit> id) { return tiles_squared(game.world.units[id].tile(), vehicle.tile()); };
    std::stable_sort(squad.begin(), squad.end(), [&](Id<Unit> a, Id<Unit> b) { return far(a) < far(b); });
    squad.resize(
        std::min(squad.size(), static_cast<std::size_t>(game.rules[vehicle.kind].seats) - vehicle.crew.size()));
    for (const Id<Unit> id : squad) direct(game, id, {.duty = Duty::board, .vehicle = board.vehicle}, board.queue);
}

Status check_kind(const Context& game, Side /*side*/, const order::Alight& alight) {
    const Vehicle* shut = nullptr;
    for (const Id<Unit> id : living(game, alight.units)) {
        const Unit& unit = game.world.units[id];
        if (space::ride_of(game, unit) == nullptr) continue;
        if (alight.queue || vehicles::exit_for(game, unit)) return {};
        shut = space::ride_of(game, unit);
    }
    if (shut == nullptr) return fail("Nobody selected is in a vehicle.");
    return fail("Every way off the ", lowered(game.rules[shut->kind].name),
                " is blocked. Drive it somewhere with more room.");
}

void apply_kind(Context& game, Side /*side*/, const order::Alight& alight) {
    for (const Id<Unit> id : living(game, alight.units)) {
        if (game.world.units[id].vehicle) direct(game, id, {Duty::alight}, alight.queue);
    }
}

Status check_kind(const Context& game, Side /*side*/, const order::Cart& cart) {
    std::string why;
    for (const Id<Unit> id : living(game, cart.units)) {
        const std::string own = vehicles::why_not_cart(game, game.world.units[id], cart.at);
        if (own.empty()) return {};
        const Vehicle* vehicle = space::ride_of(game, game.world.units[id]);
        if (why.empty() || (vehicle != nullptr && space::is_driver(*vehicle, game.world.units[id]))) why = own;
    }
    return fail(why);
}

void apply_kind(Context& game, Side /*side*/, const order::Cart& cart) {
    for (const Id<Unit> id : living(game, cart.units)) {
        if (vehicles::why_not_cart(game, game.world.units[id], cart.at).empty())
            direct(game, id, {Duty::cart, cart.at}, cart.queue);
    }
}

Status check_kind(const Context& game, Side side, const order::Fit& fit) {
    const Vehicle& vehicle = game.world.vehicles[fit.vehicle];
    const VehicleDef& def = game.rules[vehicle.kind];
    if (vehicle.side != side) return fail("That ", lowered(def.name), " is not yours.");
    if (!fit.wanted) return {};
    if (!game.rules[fit.panel].fits) return fail("A ", lowered(game.rules[fit.panel].name), " is not a panel.");
    Kilograms weight;
    for (const Ref<PartDef> panel : panels_after(vehicle, fit)) weight += panel ? game.rules[panel].mass : Kilograms{};
    if (weight <= def.payload) return {};
    return fail("Those panels would weigh ", weight.value, " kg, and a ", lowered(def.name), " carries ",
                def.payload.value, " kg.");
}

void apply_kind(Context& game, Side /*side*/, const order::Fit& fit) {
    game.world.vehicles[fit.vehicle].wanted = panels_after(game.world.vehicles[fit.vehicle], fit);
}

}  // namespace gabion::commands
