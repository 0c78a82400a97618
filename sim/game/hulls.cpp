#include "sim/game/hulls.hpp"

#include "sim/game/edit.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion {
namespace {

struct Outline {
    Position middle;
    Fixed east;
    Fixed south;
    Millimetres length;
    Millimetres width;

    Outline(const Rules& rules, const Vehicle& vehicle)
        : middle(vehicle.at),
          east(cos(vehicle.heading)),
          south(sin(vehicle.heading)),
          length(rules[vehicle.kind].length),
          width(rules[vehicle.kind].width) {}

    [[nodiscard]] bool covers(TilePos tile) const {
        const Position way = centre_of(tile, {}) - middle;
        return tile == middle.tile() ||
               (abs(way.x * east + way.y * south) * 2 < length && abs(way.y * east - way.x * south) * 2 < width);
    }
};

constexpr std::int32_t kWidestHull = 5;

void stamp(Game& game, const Vehicle& vehicle, std::int32_t change) {
    for (const TilePos tile : hull_tiles(game.world, game.rules, vehicle))
        game.caches.hulls[tile] = static_cast<std::uint16_t>(game.caches.hulls[tile] + change);
}

}  // namespace

boost::container::small_vector<TilePos, 24> hull_tiles(const World& world, const Rules& rules, const Vehicle& vehicle) {
    const Outline outline(rules, vehicle);
    const std::int32_t reach = std::min(kWidestHull, (outline.length + outline.width / 2) / kTileSide / 2 + 1);
    boost::container::small_vector<TilePos, 24> tiles;
    for (const TilePos tile : TileRect::around(vehicle.tile(), reach).clipped(world.bounds())) {
        if (outline.covers(tile)) tiles.push_back(tile);
    }
    return tiles;
}

const Vehicle* vehicle_at(const Game& game, TilePos tile, Id<Vehicle> but) {
    if (game.caches.hulls[tile] == 0) return nullptr;
    for (const Vehicle& vehicle : game.world.vehicles) {
        if (vehicle.id != but && steps_between(tile, vehicle.tile()) <= kWidestHull &&
            Outline(game.rules, vehicle).covers(tile))
            return &vehicle;
    }
    return nullptr;
}

const Vehicle* parked_near(const Game& game, TilePos tile, std::int32_t reach, Id<Vehicle> but) {
    for (const TilePos near : game.near(tile, reach)) {
        if (const Vehicle* other = vehicle_at(game, near, but); other != nullptr && !other->moving()) return other;
    }
    return nullptr;
}

Goods take_cargo(Vehicle& vehicle, Ref<ItemDef> kind, std::int32_t most) {
    for (Part& part : vehicle.parts) {
        const auto held =
            std::find_if(part.cargo.begin(), part.cargo.end(), [&](const Goods& goods) { return goods.kind == kind; });
        if (held == part.cargo.end()) continue;
        const Goods taken{kind, std::min(most, held->count)};
        held->count -= taken.count;
        if (held->count == 0) part.cargo.erase(held);
        return taken;
    }
    return {};
}

Flank flank_struck(const Vehicle& vehicle, Angle heading) {
    constexpr std::int32_t kQuarter = 1 << 14;
    return static_cast<Flank>(
        static_cast<Angle::Stored>(heading.value - vehicle.heading.value + 2 * kQuarter + kQuarter / 2) / kQuarter);
}

std::span<const Arm> arms_to_hand(const Game& game, const Unit& unit) {
    const Vehicle* vehicle = ride_of(game, unit);
    if (vehicle == nullptr) return unit.arms;
    if (is_gunner(*vehicle, unit)) return vehicle->arms;
    const bool hands_full = is_driver(*vehicle, unit) && vehicle->moving();
    return hands_full || is_shut_in(game, unit) ? std::span<const Arm>() : unit.arms;
}

std::int32_t loads_in(const Rules& rules, const Part& part) {
    std::int32_t loads = 0;
    for (const Goods& goods : part.cargo) loads += (goods.count + rules[goods.kind].load - 1) / rules[goods.kind].load;
    return loads;
}

Kilograms mass_of(const Rules& rules, const Vehicle& vehicle) {
    Kilograms mass = rules[vehicle.kind].mass;
    for (const Part& part : vehicle.parts) {
        if (part.works())
            mass += rules[part.kind].mass +
                    rules.tuning->load_mass * std::min(loads_in(rules, part), rules[part.kind].holds);
    }
    return mass;
}

Vehicle& spawn_vehicle(Game& game, Ref<VehicleDef> kind, Side side, Place place, Angle heading) {
    const VehicleDef& def = game.rules[kind];
    Vehicle& vehicle = game.world.vehicles.add({});
    vehicle.kind = kind;
    vehicle.side = side;
    vehicle.at = game.on_surface(place);
    vehicle.heading = vehicle.turret = heading;
    vehicle.health = def.health;
    vehicle.wanted.fill(def.panels);
    for (std::size_t mount = 0;
         const Ref<PartDef> part : {def.panels, def.panels, def.panels, def.panels, def.gear, def.gear, def.box})
        vehicle.parts[mount++] = {part, part ? game.rules[part].health : Health{}};
    if (def.gun) {
        const WeaponDef& gun = game.rules[def.gun];
        vehicle.arms.push_back({def.gun, gun.magazine, std::max(0, gun.rounds - gun.magazine)});
    }
    stamp(game, vehicle, 1);
    std::optional<RouteMap>& map = game.caches.drives[kind.value];
    if (!map) map.emplace(game.world, game.rules, game.caches.tiles, kind);
    return vehicle;
}

void move_vehicle(Game& game, Vehicle& vehicle, Position to, Angle heading) {
    const bool shifts = to.x != vehicle.at.x || to.y != vehicle.at.y || heading != vehicle.heading;
    if (shifts) stamp(game, vehicle, -1);
    vehicle.at = to;
    vehicle.heading = heading;
    if (shifts) stamp(game, vehicle, 1);
    for (const Id<Unit> id : vehicle.crew) {
        if (Unit* rider = game.world.units.find(id)) move_unit(game, *rider, to);
    }
}

void remove_vehicle(Game& game, Id<Vehicle> id) {
    const Ref<VehicleDef> kind = game.world.vehicles[id].kind;
    stamp(game, game.world.vehicles[id], -1);
    game.world.vehicles.remove(id);
    for (const Vehicle& other : game.world.vehicles) {
        if (other.kind == kind) return;
    }
    game.caches.drives[kind.value].reset();
}

}  // namespace gabion
