#include "sim/ai/riding.hpp"

#include "sim/ai/distress.hpp"
#include "sim/ai/engage.hpp"
#include "sim/ai/places.hpp"
#include "sim/ai/raid.hpp"
#include "sim/colony/labour.hpp"
#include "sim/combat/firing.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/vehicles/carting.hpp"
#include "sim/vehicles/crew.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::ai {
namespace {

class Rider {
public:
    Rider(const Game& game, const Unit& unit, Intent& intent)
        : game_(game),
          unit_(unit),
          vehicle_(game.world.vehicles[unit.vehicle]),
          intent_(intent),
          drives_(is_driver(vehicle_, unit)) {}

    void decide() {
        if (unit_.routed) {
            intent_.aim = {};
            if (drives_ && !drive_toward(refuge_of(game_, unit_))) get_off(true);
            return;
        }
        if (goes_to_eat()) return;
        while (order() != nullptr && !leaves_ && !carry_out(*order())) ++intent_.orders_done;
        if (leaves_) return;
        const bool has_mark = intent_.aim && order() != nullptr &&
                              (order()->kind == UnitOrderKind::target || order()->kind == UnitOrderKind::fire_at);
        if (!has_mark && !engage_any(game_, unit_, weapon_range(game_, unit_), intent_)) intent_.aim = {};
        if (order() != nullptr) return;
        if (unit_.side == kRaiders && !unit_.drafted) {
            if (drives_) press_on();
        } else if (!unit_.drafted && !vehicle_.moving()) {
            get_off(false);
        } else if (drives_) {
            stop();
        }
    }

private:
    [[nodiscard]] const UnitOrder* order() const {
        return intent_.orders_done < unit_.orders.size() ? &unit_.orders[intent_.orders_done] : nullptr;
    }

    /// A seat is kept until the vehicle next moves, so it may name somebody who has just died.
    [[nodiscard]] const Unit& seated(Id<Unit> id) const {
        return game_.world.units.holds(id) ? game_.world.units[id] : unit_;
    }
    [[nodiscard]] const Unit& gunner() const { return seated(vehicle_.crew.back()); }
    [[nodiscard]] bool has_target() const {
        return static_cast<bool>(&gunner() == &unit_ ? intent_.aim : gunner().aim);
    }

    void stop() { intent_.acts.emplace_back(act::Drive{}); }

    bool drive_toward(Place goal) {
        const std::optional<Place> course = vehicles::course_toward(game_, vehicle_, goal);
        intent_.acts.emplace_back(act::Drive{course});
        return course || vehicle_.speed > Speed{};
    }

    void get_off(bool with_crew) {
        leaves_ = true;
        intent_.aim = {};
        intent_.acts.emplace_back(act::GetOff{with_crew});
    }

    /// A soldier who would otherwise sit there until he starved gets off to eat, and then gets on again.
    bool goes_to_eat() {
        const bool has_time = unit_.drafted && (unit_.orders.empty() || unit_.is_ordered_to(UnitOrderKind::cart));
        const auto meal = has_time ? colony::choose_urgent_job(game_, unit_) : std::nullopt;
        if (!meal || (!drives_ && vehicle_.moving()) || !vehicles::exit_for(game_, unit_)) return false;
        if (drives_) stop();
        if (vehicle_.speed > kCrawl) return true;
        get_off(false);
        intent_.acts.emplace_back(colony::JobSearch{meal});
        return true;
    }

    /// The driver stops while the gunner has a target. Passengers only wait.
    bool close_with(Place place) {
        if (!drives_)
            return vehicle_.moving() ||
                   seated(vehicle_.crew.front()).orders.size() + intent_.orders_done >= unit_.orders.size();
        if (!has_target()) return drive_toward(place);
        stop();
        return true;
    }

    bool drive_to(Place goal) {
        constexpr std::int32_t kAsGoodAsThere = 6;
        if (drive_toward(goal)) return true;
        if (steps_between(vehicle_.place(), goal) <= kAsGoodAsThere) return false;
        const Verdict way = vehicles::check_can_reach(game_, vehicle_, goal);
        return intent_.abandon(way ? Refusal{.cause = RefusalCause::way_barred, .subject = vehicle_.kind}
                                   : way.error());
    }

    bool step_down(const UnitOrder& order) {
        if (order.vehicle == vehicle_.id) return false;
        if (drives_) stop();
        if (vehicle_.speed > kCrawl) return true;
        if (!vehicles::exit_for(game_, unit_))
            return intent_.abandon({.cause = RefusalCause::exits_blocked, .subject = vehicle_.kind});
        get_off(false);
        return order.kind == UnitOrderKind::board;
    }

    bool cart(Place source) {
        const Fixed limit = game_.tuning().breaks_off_at;
        const bool is_fit = unit_.suppression == Fixed{} && unit_.needs.hunger < limit && unit_.needs.tiredness < limit;
        if (!drives_) return intent_.abandon({.cause = RefusalCause::not_driving});
        const auto step = unit_.drafted || is_fit ? vehicles::next_cart_step(game_, unit_, source) : std::nullopt;
        if (step) intent_.acts.emplace_back(*step);
        return step.has_value();
    }

    bool carry_out(const UnitOrder& order) {
        switch (order.kind) {
            case UnitOrderKind::target: {
                const Unit* enemy = game_.world.units.find(order.enemy);
                if (enemy == nullptr || enemy->downed) return false;
                if (!sight::is_remembered(game_, unit_.side, *enemy))
                    return intent_.abandon({.cause = RefusalCause::enemy_lost});
                if (!engage(game_, unit_, *enemy, intent_)) intent_.aim = {};
                return close_with(sight::known_place(game_, unit_.side, *enemy)) || intent_.aim;
            }
            case UnitOrderKind::fire_at: {
                const Ref<WeaponDef> weapon = order.weapon ? order.weapon : combat::weapon_in_hand(game_, unit_);
                if (order.at_structure && game_.piece(order.place, Slot::structure) == nullptr) return false;
                if (!weapon || combat::usable_arm(game_, unit_, weapon) == nullptr ||
                    !engage_tile(game_, unit_, weapon, order.place, Firing::blind, intent_))
                    intent_.aim = {};
                return close_with(order.place) || intent_.aim;
            }
            case UnitOrderKind::assault:
            case UnitOrderKind::attack_move: return close_with(order.place);
            case UnitOrderKind::cart: return cart(order.place);
            case UnitOrderKind::alight:
            case UnitOrderKind::board: return step_down(order);
            case UnitOrderKind::move:
            case UnitOrderKind::retreat:
            case UnitOrderKind::sap:
            case UnitOrderKind::dig_in:
            case UnitOrderKind::breach: break;
        }
        return drives_ ? drive_to(order.place) : close_with(order.place);
    }

    /// Raiders drive at the enemy until their gun bears, and shell what bars the way. With no gun they get off to
    /// fight.
    void press_on() {
        const Unit* contact = sight::nearest_contact(
            game_, unit_.side, unit_.place(), unit_.raiding ? kAnywhere : game_.rules[unit_.kind].sight / kTileSide);
        if (contact == nullptr && !unit_.raiding) return;
        const Place goal =
            contact != nullptr ? sight::known_place(game_, unit_.side, *contact) : nearest_home(game_, unit_.place());
        const bool has_gun = !vehicle_.arms.empty() && combat::has_rounds(game_, vehicle_.arms.front());
        const Millimetres range = has_gun ? weapon_range(game_, gunner()) * game_.rules[unit_.kind].closes_to / 2
                                          : weapon_range(game_, gunner());
        const bool near = contact != nullptr && within(unit_.place(), goal, std::max(range, kTileSide * 10));
        if (near && (has_target() || !has_gun))
            stop();
        else if (drive_toward(goal))
            return;
        if (has_target() || vehicle_.speed > Speed{}) return;
        if (!has_gun || !vehicle_.can_roll()) return get_off(true);
        if (const auto wall = wall_toward(game_, unit_.place(), goal); wall && gunner().orders.empty())
            intent_.acts.emplace_back(
                act::AddOrder{gunner().id, {.kind = UnitOrderKind::fire_at, .place = *wall, .at_structure = true}});
    }

    const Game& game_;
    const Unit& unit_;
    const Vehicle& vehicle_;
    Intent& intent_;
    bool drives_;
    bool leaves_ = false;
};

}  // namespace

void ride(const Game& game, const Unit& rider, Intent& intent) {
    if (!rider.downed) Rider(game, rider, intent).decide();
}

bool go_aboard(const Game& game, const Unit& unit, Id<Vehicle> id, Intent& intent) {
    const Vehicle* vehicle = game.world.vehicles.find(id);
    if (vehicle == nullptr) return intent.abandon({.cause = RefusalCause::vehicle_gone});
    if (vehicle->side != unit.side && !vehicle->crew.empty())
        return intent.abandon({.cause = RefusalCause::enemy_aboard, .subject = vehicle->kind});
    if (!vehicles::is_beside(game, unit, *vehicle)) {
        const Place beside = place_beside(game, unit, *vehicle).value_or(vehicle->place());
        return approach(game, unit, beside, intent) || intent.abandon({.cause = RefusalCause::no_way});
    }
    if (std::ssize(vehicle->crew) >= game.rules[vehicle->kind].seats)
        return intent.abandon({.cause = RefusalCause::no_seat, .subject = vehicle->kind});
    // The order stays until the next think, so that later orders are not carried out as though on foot.
    intent.acts.emplace_back(act::Board{id});
    return true;
}

bool recover_from_spill(const Game& game, const Unit& unit, Intent& intent) {
    constexpr std::int32_t kFarthestCrawl = 8;
    if (unit.spill == Spill::none) return false;
    if (unit.moving()) return true;
    const auto has_room = [&](Place tile) {
        return game.caches.hulls[tile] == 0 && game.caches.bodies[tile] <= (tile == unit.place() ? 1U : 0U);
    };
    const auto room = nearest_walkable(game, unit, kFarthestCrawl, has_room);
    const bool is_clear = room == unit.place();
    intent.acts.emplace_back(act::SetSpill{is_clear ? Spill::none : Spill::crawling});
    if (room && !is_clear) intent.go_to(unit, *room);
    return !is_clear;
}

}  // namespace gabion::ai
