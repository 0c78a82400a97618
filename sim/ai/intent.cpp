#include "sim/ai/intent.hpp"

#include "sim/ai/crowd.hpp"
#include "sim/colony/supplies.hpp"
#include "sim/core/overloaded.hpp"
#include "sim/game/fronts.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/vehicles/crew.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::ai {
namespace {

/// A sighting lasts this many thoughts, and one more in a crowd, whose looks are fewer.
constexpr std::int32_t kThoughtsInSight = 3;

/// Changing stance takes time in which the unit cannot fire.
void take_stance(const Game& game, Unit& unit, Posture posture) {
    if (const Stance lowest = lowest_stance(game, unit); posture.stance > lowest) posture = {lowest, Motive::wading};
    unit.motive = posture.motive;
    if (posture.stance == unit.stance) return;
    const Tick delay = std::max(game.rules[posture.stance].change_time, game.rules[unit.stance].change_time);
    unit.ready_at = std::max(unit.ready_at, game.world.tick + delay);
    unit.stance = posture.stance;
}

/// The stance that goes with what the unit is now doing, unless its fight has chosen one.
std::optional<Posture> fitting_posture(const Game& game, const Unit& unit) {
    if (unit.job.asleep() && !unit.moving()) return Posture{Stance::prone, Motive::asleep};
    if (const auto ordered = ordered_stance(unit.stance_order); ordered && !unit.is_ordered_to(UnitOrderKind::retreat))
        return Posture{*ordered, Motive::ordered};
    if (unit.aim) return std::nullopt;
    const bool is_on_the_way =
        unit.walk.route.size() > 1 || unit.walk.pace == Pace::awaiting_route || unit.walk.goal != unit.place();
    if ((unit.moving() && is_on_the_way) || unit.job.plan || unit.job.pile)
        return Posture{Stance::standing, Motive::moving};
    if (unit.is_ordered_to(UnitOrderKind::dig_in)) return Posture{Stance::prone, Motive::ducking};
    if (unit.job.tends()) return Posture{Stance::kneeling, Motive::tending};
    const bool is_lying_low =
        unit.suppression * 4 > game.tuning().ducks_at || game.world.tick + kSecond < unit.reloaded_at;
    return is_lying_low ? std::nullopt : std::optional(Posture{Stance::standing, Motive::watching});
}

/// An enemy on a side where none has been seen for a while is news.
void give_warning(Game& game, const Unit& watcher, const Unit& enemy) {
    Colony& colony = game.world.colony(watcher.side);
    constexpr std::int32_t kInsideCamp = 8;
    if (steps_between(colony.home, enemy.tile()) < kInsideCamp) return;
    const Edge edge = edge_toward(colony.home, enemy.tile());
    const Tick last = std::exchange(colony.enemy_seen_at[static_cast<std::size_t>(edge)], game.world.tick + 1_ticks);
    if (last == 0_ticks || game.world.tick > last + game.tuning().memory)
        game.tell(watcher.side, enemy.place(), notice::EnemySighted{watcher.identity(), edge});
}

void report_sightings(Game& game, const Unit& watcher, const Intent& intent) {
    const Tick until = game.world.tick + game.tuning().think_period * (kThoughtsInSight + (is_crowded(game) ? 1 : 0));
    for (const std::uint32_t slot : intent.spotted) {
        Unit& other = game.world.units.slots[slot];
        for (Side side; side <= kLastSide; ++side.value) {
            if (game.world.friendly(side, watcher.side)) other.sightings[side.value] = {until, other.place()};
        }
        if (game.world.lasting_relation(watcher.side, other.side) != Relation::hostile) continue;
        game.world.colony(watcher.side).contact_until = until;
        if (watcher.name && watcher.side != kRaiders && other.able() && (other.raiding || other.side != kRaiders))
            give_warning(game, watcher, other);
    }
}

void apply_act(Game& game, Unit& unit, const Act& what) {
    World& world = game.world;
    Vehicle* ride = world.vehicles.find(unit.vehicle);
    const Overloaded apply{[&](const act::AddOrder& add) {
                               std::vector<UnitOrder>& orders = world.units[add.unit].orders;
                               orders.insert(add.comes_first ? orders.begin() : orders.end(), add.order);
                           },
                           [&](const act::Abandon& abandon) {
                               if (unit.drafted && unit.side != kRaiders)
                                   game.tell(unit.side, unit.place(),
                                             notice::OrderAbandoned{unit.identity(), abandon.why});
                           },
                           [&](const act::Board& board) {
                               Vehicle& vehicle = world.vehicles[board.vehicle];
                               if (vehicle.side == unit.side || vehicle.crew.empty())
                                   vehicles::get_on(game, unit, vehicle);
                           },
                           [&](const act::GetOff& off) {
                               if (ride == nullptr) return;
                               for (const Id<Unit> id : off.with_crew ? ride->crew : std::vector{unit.id}) {
                                   if (world.units.holds(id)) vehicles::get_off(game, world.units[id]);
                               }
                           },
                           [&](const act::Drive& drive) {
                               if (ride != nullptr) vehicles::set_course(*ride, drive.goal);
                           },
                           [&](const vehicles::CartStep& step) {
                               if (ride != nullptr) vehicles::take_cart_step(game, *ride, step);
                           },
                           [&](const act::ClaimWagon& claim) { world.vehicles[claim.vehicle].carter = unit.id; },
                           [&](const act::SetSpill& set) { unit.spill = set.spill; },
                           [&](const act::MarkFlanked& /*mark*/) { unit.has_flanked = true; },
                           [&](const act::Idle& /*idle*/) {
                               unit.idle_until = world.tick + game.tuning().think_period + 1_ticks;
                               if (!unit.job) colony::put_down(game, unit);
                           },
                           [&](const colony::JobSearch& search) {
                               // A casualty may have called in the meantime, and a rider may have failed to get off.
                               if (!unit.job.tends() && !unit.vehicle) colony::act_on(game, unit, search);
                           },
                           [&](const colony::CallForHelp& call) {
                               Unit& helper = world.units[call.helper];
                               if (!helper.job.tends() && !helper.vehicle && helper.orders.empty())
                                   colony::begin_job(game, helper, call.choice);
                           },
                           [&](const colony::Resupply& resupply) { colony::take_resupply(game, unit, resupply); }};
    std::visit(apply, what);
}

}  // namespace

void apply_intent(Game& game, const Intent& intent) {
    Unit& unit = game.world.units[intent.unit];
    report_sightings(game, unit, intent);
    unit.orders.erase(unit.orders.begin(), unit.orders.begin() + static_cast<std::ptrdiff_t>(
                                                                     std::min(intent.orders_done, unit.orders.size())));
    // A thief who is making off keeps his load.
    if (intent.stops_work && (unit.job || (unit.carrying.kind && !unit.has_quit))) colony::stop_work(game, unit);
    if (intent.step == Intent::Step::halt) unit.halt();
    if (intent.step == Intent::Step::go) unit.head_for(intent.goal);
    if (intent.step == Intent::Step::reroute && unit.moving()) unit.walk.pace = Pace::awaiting_route;
    if (intent.posture || unit.stance > lowest_stance(game, unit))
        take_stance(game, unit, intent.posture.value_or(Posture{unit.stance}));
    unit.aim = intent.aim;
    for (const Act& what : intent.acts) apply_act(game, unit, what);
    if (!intent.is_in_good_order || unit.vehicle) return;
    if (const auto posture = fitting_posture(game, unit)) take_stance(game, unit, *posture);
}

bool is_nth_thought(const Game& game, const Unit& unit, std::uint32_t period) {
    return (static_cast<std::uint32_t>(game.world.tick / game.tuning().think_period) + unit.id.index) % period == 0;
}

}  // namespace gabion::ai
