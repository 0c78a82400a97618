#include "sim/ai/siege.hpp"

#include "sim/ai/assault.hpp"
#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/raid.hpp"
#include "sim/colony/plans.hpp"
#include "sim/colony/work/dig.hpp"
#include "sim/colony/work/tunnel.hpp"
#include "sim/combat/traps.hpp"
#include "sim/game/fronts.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"

namespace gabion::ai {
namespace {

// In tiles.
constexpr std::int32_t kLineReach = 16;
constexpr std::int32_t kHalfParallel = 2;
constexpr std::int32_t kArrivedWithin = 4;
/// How many tiles of sap are worked at once.
constexpr std::int32_t kFaces = 3;

bool has_any(const Game& game, std::span<Unit* const> members, Tactic tactic) {
    return std::any_of(members.begin(), members.end(),
                       [&](const Unit* unit) { return unit->tactic(game.rules) == tactic; });
}

TilePos ahead_of(const Siege& siege) { return kSides[siege.way]; }
TilePos right_of(const Siege& siege) { return kSides[(siege.way + 1) % kSides.size()]; }
TilePos scaled(TilePos step, std::int32_t times) { return {step.x * times, step.y * times}; }

/// How many tiles the head has still to go.
std::int32_t tiles_to_go(const Siege& siege) {
    const TilePos way = siege.goal - siege.head;
    return way.x * ahead_of(siege).x + way.y * ahead_of(siege).y;
}

/// The end of a mine: abreast of the goal, straight on from the head.
Place chamber_of(const Siege& siege) { return beneath(siege.head + scaled(ahead_of(siege), tiles_to_go(siege))); }

/// The raiders' plans between the head and the goal, and those just behind.
std::vector<Id<Plan>> plans_of(const Game& game, const Siege& siege) {
    const TilePos margin{kFaces + kHalfParallel, kFaces + kHalfParallel};
    const TileRect works = TileRect::spanning(siege.head, siege.goal);
    std::vector<Id<Plan>> plans;
    game.caches.plans.for_each_in({works.low - margin, works.high + margin}, [&](const ChunkIndex::Entry& entry) {
        if (entry.side == kRaiders) plans.push_back(game.world.plans.slots[entry.slot].id);
    });
    return plans;
}

void plan_trench(Game& game, TilePos tile) {
    if (game.on_map(tile)) colony::plan_dig(game, kRaiders, tile, colony::dig_level(game, {tile, tile, {}}, tile));
}

/// Four tiles on, two to the right, four on and two to the left, so that no rifle looks down its length.
void extend_sap(Game& game, Siege& siege) {
    constexpr std::int32_t kLeg = 6;
    constexpr std::int32_t kStraight = 4;
    const TilePos aside = scaled(right_of(siege), siege.length / kLeg % 2 == 0 ? 1 : -1);
    siege.head = game.world.bounds().clamp(siege.head + (siege.length % kLeg < kStraight ? ahead_of(siege) : aside));
    ++siege.length;
    plan_trench(game, siege.head);
}

/// At the usual depth if it can be, and otherwise deeper. False if no mine can be dug from there.
bool plan_mine(Game& game, const Siege& siege) {
    constexpr std::int32_t kTries = 3;
    const Ref<StructureDef> charge = game.tuning().siege_charge;
    for (std::int32_t deeper = 0; deeper < kTries && charge && game.rules[charge].charge; ++deeper) {
        const order::Tunnel mine{siege.head, chamber_of(siege), game.tuning().tunnel_depth + kTileSide * deeper / 2,
                                 order::Entrance::stairs};
        if (!colony::check_tunnel(game, kRaiders, mine)) continue;
        colony::plan_tunnel(game, kRaiders, mine);
        return true;
    }
    return false;
}

BandPhase begin_mine(Game& game, const Siege& siege, std::span<Unit* const> members) {
    return has_any(game, members, Tactic::mine) && plan_mine(game, siege) ? BandPhase::mine : BandPhase::assault;
}

BandPhase invest(Game& game, Siege& siege, std::span<Unit* const> members) {
    const auto has_arrived = [&](const Unit* unit) {
        return steps_between(unit->place(), siege.head) <= kArrivedWithin;
    };
    if (std::none_of(members.begin(), members.end(), has_arrived)) return BandPhase::invest;
    if (!has_any(game, members, Tactic::besiege)) return begin_mine(game, siege, members);
    for (std::int32_t aside = -kHalfParallel; aside <= kHalfParallel; ++aside)
        plan_trench(game, siege.head + scaled(right_of(siege), aside));
    return BandPhase::sap;
}

BandPhase sap(Game& game, Siege& siege, std::span<Unit* const> members) {
    if (tiles_to_go(siege) <= game.tuning().sap_to / kTileSide)
        return siege.work_left > 0 ? BandPhase::sap : begin_mine(game, siege, members);
    if (siege.work_left < kFaces) extend_sap(game, siege);
    return BandPhase::sap;
}

/// The miners have brought the makings of the charge, and set them down when its chamber is ready.
BandPhase mine(Game& game, const Siege& siege) {
    const Place chamber = chamber_of(siege);
    if (combat::charge_at(game, kRaiders, chamber) != nullptr) return BandPhase::blow;
    if (siege.work_left > 0) return BandPhase::mine;
    if (!game.standable(chamber) || !game.tuning().siege_charge) return BandPhase::assault;
    Plan plan = colony::new_plan(game, kRaiders, WorkKind::build, chamber);
    plan.structure = game.tuning().siege_charge;
    plan.delivered = game.rules[plan.structure].cost;
    for (const Goods& goods : plan.delivered) add_to_ledger(game, goods, 1);
    colony::post_plan(game, plan);
    return BandPhase::mine;
}

/// They wait until all are out, but not for long.
BandPhase blow(Game& game, const Band& band, std::span<Unit* const> members) {
    const Structure* charge = combat::charge_at(game, kRaiders, chamber_of(band.siege));
    if (charge == nullptr) return BandPhase::assault;
    const Millimetres reach = game.rules[game.rules[charge->kind].charge].blast_radius + kTileSide;
    const auto is_too_near = [&](const Unit* unit) {
        return game.is_underground(unit->place()) || within(unit->place(), charge->place, reach);
    };
    if (std::any_of(members.begin(), members.end(), is_too_near) &&
        game.world.tick - band.since < game.tuning().siege_patience / 4)
        return BandPhase::blow;
    combat::fire_charge(game, charge->id);
    return BandPhase::assault;
}

/// The trench nearest to the band that is part of a colony's line, or else the nearest enemy that is known, or the
/// colony.
TilePos choose_goal(const Game& game, Place from) {
    const Place home = nearest_home(game, from);
    std::optional<TilePos> trench;
    for (const TilePos tile : game.near(home, kLineReach)) {
        if (game.is_trench(tile) && (!trench || tiles_squared(tile, from) < tiles_squared(*trench, from)))
            trench = tile;
    }
    const Unit* contact = sight::nearest_contact(game, kRaiders, from, kAnywhere);
    return trench.value_or(contact != nullptr ? sight::known_place(game, kRaiders, *contact) : home);
}

}  // namespace

void open_siege(const Game& game, Band& band, std::span<Unit* const> members) {
    const Unit& first = *members.front();
    Siege& siege = band.siege;
    siege.goal = choose_goal(game, first.place());
    siege.way = static_cast<std::uint8_t>(edge_toward(first.place(), siege.goal));
    siege.head = first.place();
    const Millimetres wanted =
        has_any(game, members, Tactic::besiege) ? game.tuning().siege_distance : game.tuning().mine_from;
    const TilePos spot = siege.goal - scaled(ahead_of(siege), std::min(wanted / kTileSide, tiles_to_go(siege)));
    siege.head = nearest_reachable(game, first, on_top(game.world.bounds().clamp(spot)));
}

BandPhase advance_siege(Game& game, Band& band, std::span<Unit* const> members) {
    Siege& siege = band.siege;
    const auto left = static_cast<std::int32_t>(plans_of(game, siege).size());
    if (std::exchange(siege.work_left, left) != left) band.since = game.world.tick;
    if (game.world.tick - band.since > game.tuning().siege_patience) return BandPhase::approach;
    if (band.phase == BandPhase::invest) return invest(game, siege, members);
    if (band.phase == BandPhase::sap) return sap(game, siege, members);
    return band.phase == BandPhase::mine ? mine(game, siege) : blow(game, band, members);
}

void lift_siege(Game& game, const Band& band) {
    for (const Id<Plan> plan : plans_of(game, band.siege)) colony::abandon_plan(game, plan);
}

bool besiege(const Game& game, const Unit& unit, const Band& band, Intent& intent) {
    const Place head = on_top(band.siege.head);
    if (unit.aim && game.rules[unit.aim.weapon].delivery == Delivery::thrown) return true;
    if (engage_any(game, unit, game.tuning().point_blank * 2, intent)) return true;
    if (band.phase == BandPhase::invest) return approach(game, unit, head, intent);
    const bool has_nothing_to_do = band.phase == BandPhase::blow || (!unit.job && game.world.tick < unit.idle_until);
    if (!has_nothing_to_do) return false;
    // He waits in the works, a little way behind their head.
    intent.aim = {};
    const auto is_in_cover = [&](Place place) {
        const bool is_free = game.caches.bodies[place] <= (place == unit.place() ? 1U : 0U) &&
                             plan_at(game, place, [](const Plan& /*any*/) { return true; }) == nullptr;
        return game.sunken(place) && is_free && game.routes(unit).connects(unit.place(), place);
    };
    const bool is_well_placed = !unit.place().is_under() && is_in_cover(unit.place()) &&
                                steps_between(unit.place(), head) <= 2 * kArrivedWithin;
    const Place spot =
        is_well_placed ? unit.place() : nearest_place(game, head, 2 * kArrivedWithin, is_in_cover).value_or(head);
    if (!intent.go_to(unit, spot)) intent.posture = {Stance::kneeling, Motive::ducking};
    return true;
}

}  // namespace gabion::ai
