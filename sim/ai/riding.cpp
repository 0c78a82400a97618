#include "sim/ai/riding.hpp"

#include "sim/ai/distress.hpp"
#include "sim/ai/engage.hpp"
#include "sim/ai/raid.hpp"
#include "sim/combat/firing.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/nearby.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/vehicles/carting.hpp"
#include "sim/vehicles/crew.hpp"
#include "sim/vehicles/driving.hpp"

namespace gabion::ai {
namespace {

class Rider {
public:
    Rider(Game& game, Unit& unit)
        : game_(game), unit_(unit), vehicle_(game.world.vehicles[unit.vehicle]), drives_(is_driver(vehicle_, unit)) {}

    void decide() {
        if (unit_.routed) {
            unit_.aim = {};
            if (drives_ && !vehicles::drive_toward(game_, vehicle_, refuge_of(game_, unit_))) abandon();
            return;
        }
        while (!unit_.orders.empty() && unit_.vehicle && !carry_out(unit_.orders.front()))
            unit_.orders.erase(unit_.orders.begin());
        if (!unit_.vehicle) return;
        const bool has_mark =
            unit_.aim && (unit_.is_ordered_to(UnitOrderKind::target) || unit_.is_ordered_to(UnitOrderKind::fire_at));
        if (!has_mark && !engage_any(game_, unit_, weapon_range(game_, unit_))) unit_.aim = {};
        if (!unit_.orders.empty()) return;
        if (unit_.side == kRaiders && !unit_.drafted) {
            if (drives_) press_on();
        } else if (!unit_.drafted && !vehicle_.moving()) {
            vehicles::get_off(game_, unit_);
        } else if (drives_) {
            vehicle_.walk = {};
        }
    }

private:
    [[nodiscard]] Unit& gunner() const { return game_.world.units[vehicle_.crew.back()]; }

    void abandon() {
        for (const Id<Unit> id : std::vector(vehicle_.crew)) vehicles::get_off(game_, game_.world.units[id]);
    }

    /// The driver stops while the gunner has a target. Passengers only wait.
    bool close_with(Place place) {
        if (!drives_)
            return vehicle_.moving() || game_.world.units[vehicle_.crew.front()].orders.size() >= unit_.orders.size();
        if (!gunner().aim) return vehicles::drive_toward(game_, vehicle_, place);
        vehicle_.walk = {};
        return true;
    }

    bool carry_out(const UnitOrder& order) {
        switch (order.kind) {
            case UnitOrderKind::target: {
                const Unit* enemy = game_.world.units.find(order.enemy);
                if (enemy == nullptr || enemy->downed || !sight::is_remembered(game_, unit_.side, *enemy)) return false;
                if (!engage(game_, unit_, *enemy)) unit_.aim = {};
                return close_with(sight::known_place(game_, unit_.side, *enemy)) || unit_.aim;
            }
            case UnitOrderKind::fire_at: {
                const Ref<WeaponDef> weapon = order.weapon ? order.weapon : combat::weapon_in_hand(game_, unit_);
                if (order.at_structure && game_.piece(order.place, Slot::structure) == nullptr) return false;
                if (!weapon || combat::usable_arm(game_, unit_, weapon) == nullptr ||
                    !engage_tile(game_, unit_, weapon, order.place, Firing::blind))
                    unit_.aim = {};
                return close_with(order.place) || unit_.aim;
            }
            case UnitOrderKind::attack_move: return close_with(order.place);
            case UnitOrderKind::cart:
                return drives_ && (unit_.drafted || colony_is_calm()) && vehicles::cart(game_, unit_, order.place);
            case UnitOrderKind::alight:
            case UnitOrderKind::board:
                if (order.vehicle == vehicle_.id) return false;
                if (drives_) vehicle_.walk = {};
                if (vehicle_.speed > kCrawl) return true;
                return vehicles::get_off(game_, unit_) && order.kind == UnitOrderKind::board;
            case UnitOrderKind::move:
            case UnitOrderKind::retreat:
            case UnitOrderKind::sap: break;
        }
        return drives_ ? vehicles::drive_toward(game_, vehicle_, order.place) : close_with(order.place);
    }

    [[nodiscard]] bool colony_is_calm() const { return unit_.suppression == Fixed{} && unit_.needs.hunger < kOne; }

    /// Raiders drive at the enemy until their gun bears, and shell what bars the way. With no gun they get off to
    /// fight.
    void press_on() {
        const Unit* contact = sight::nearest_contact(
            game_, unit_.side, unit_.place(), unit_.raiding ? kAnywhere : game_.rules[unit_.kind].sight / kTileSide);
        if (contact == nullptr && !unit_.raiding) return;
        const Place goal =
            contact != nullptr ? sight::known_place(game_, unit_.side, *contact) : nearest_home(game_, unit_.place());
        const Millimetres range = vehicle_.arms.empty()
                                      ? weapon_range(game_, gunner())
                                      : weapon_range(game_, gunner()) * game_.rules[unit_.kind].closes_to / 2;
        const bool near = contact != nullptr && within(unit_.place(), goal, std::max(range, kTileSide * 10));
        if (near && (gunner().aim || vehicle_.arms.empty()))
            vehicle_.walk = {};
        else if (vehicles::drive_toward(game_, vehicle_, goal))
            return;
        if (gunner().aim || vehicle_.moving()) return;
        if (vehicle_.arms.empty() || !vehicle_.can_roll()) return abandon();
        if (const auto wall = wall_toward(game_, unit_.place(), goal))
            gunner().orders = {{.kind = UnitOrderKind::fire_at, .place = *wall, .at_structure = true}};
    }

    Game& game_;
    Unit& unit_;
    Vehicle& vehicle_;
    bool drives_;
};

}  // namespace

void ride(Game& game, Unit& rider) {
    Vehicle& vehicle = game.world.vehicles[rider.vehicle];
    std::erase_if(vehicle.crew, [&](Id<Unit> id) { return !game.world.units.holds(id); });
    if (!rider.downed) Rider(game, rider).decide();
}

bool go_aboard(Game& game, Unit& unit, Id<Vehicle> id) {
    Vehicle* vehicle = game.world.vehicles.find(id);
    if (vehicle == nullptr || (vehicle->side != unit.side && !vehicle->crew.empty())) return false;
    if (!vehicles::is_beside(game, unit, *vehicle)) return approach(game, unit, vehicle->place());
    // The order stays until the next think, so that later orders are not carried out as though on foot.
    return vehicles::get_on(game, unit, *vehicle);
}

bool recover_from_spill(const Game& game, Unit& unit) {
    constexpr std::int32_t kFarthestCrawl = 8;
    if (unit.spill == Spill::none) return false;
    if (unit.moving()) return true;
    const auto has_room = [&](Place tile) {
        return game.caches.hulls[tile] == 0 && game.caches.bodies[tile] <= (tile == unit.place() ? 1U : 0U);
    };
    const std::vector<Place> near = walkable_near(game, unit, kFarthestCrawl);
    const auto room = std::find_if(near.begin(), near.end(), has_room);
    unit.spill = room == near.begin() ? Spill::none : Spill::crawling;
    if (room != near.end()) unit.head_for(*room);
    return unit.spill != Spill::none;
}

}  // namespace gabion::ai
