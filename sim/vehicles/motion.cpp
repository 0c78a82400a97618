#include "sim/vehicles/motion.hpp"

#include "sim/combat/traps.hpp"
#include "sim/game/hulls.hpp"
#include "sim/path/route_finder.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/shelter.hpp"
#include "sim/terrain/plants.hpp"
#include "sim/terrain/seepage.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::vehicles {
namespace {

/// What the brakes take off in a tick.
constexpr Speed kBraking{350};

class Motion {
public:
    Motion(Game& game, Vehicle& vehicle)
        : game_(game),
          vehicle_(vehicle),
          def_(game.rules[vehicle.kind]),
          map_(game.drives(vehicle)),
          ground_(vehicle_terrain(game, def_)),
          heading_(vehicle.heading) {}

    void tick() {
        const bool driven = vehicle_.walk.pace == Pace::walking;
        if (driven)
            steer();
        else if (!vehicle_.can_roll() && is_fast())
            crash();
        else
            vehicle_.speed = std::max(Speed{}, vehicle_.speed - kBraking);
        if (vehicle_.speed > Speed{} || heading_ != vehicle_.heading)
            advance();
        else if (is_due(game_.world.tick, kSecond / 2, vehicle_.id.index))
            place(vehicle_.at);
    }

private:
    [[nodiscard]] bool is_fast() const { return vehicle_.speed >= game_.tuning().crash_speed; }

    [[nodiscard]] bool can_step(Place from, Place to) const {
        return map_.label(from) == 0 ? can_struggle(game_, vehicle_, from, to)
                                     : map_.can_step(from, to) && ground_.tread(to) != kBlocked;
    }

    /// The farthest of the next few tiles of the route that it can drive straight at.
    std::optional<Place> choose_mark() {
        constexpr std::size_t kLookAhead = 4;
        std::vector<Place>& route = vehicle_.walk.route;
        const Place here = vehicle_.place();
        while (route.size() > 1 && (route.back() == here ||
                                    tiles_squared(route[route.size() - 2], here) < tiles_squared(route.back(), here)))
            route.pop_back();
        for (std::size_t ahead = std::min(kLookAhead, route.size()); ahead > 0; --ahead) {
            const Place mark = route[route.size() - ahead];
            if (is_straight(here, mark, [&](Place from, Place to) {
                    return can_step(from, to) && (ahead == 1 || !is_fouled(game_, vehicle_, to));
                }))
                return mark;
        }
        return std::nullopt;
    }

    /// Whether somebody has parked on the next stretch of the route since it was found.
    [[nodiscard]] bool is_route_fouled() const {
        constexpr std::size_t kTilesWatched = 8;
        const std::vector<Place>& route = vehicle_.walk.route;
        return !is_fouled(game_, vehicle_, vehicle_.place()) &&
               std::any_of(route.end() - static_cast<std::ptrdiff_t>(std::min(route.size(), kTilesWatched)),
                           route.end(), [&](Place place) { return is_fouled(game_, vehicle_, place); });
    }

    void steer() {
        if (is_due(game_.world.tick, kSecond / 2, vehicle_.id.index) && is_route_fouled()) {
            vehicle_.walk.pace = Pace::awaiting_route;
            return;
        }
        const auto mark = choose_mark();
        if (!mark) {
            // Something new is in the way. At speed there is no stopping for it.
            const Place ahead = on_top(game_.world.bounds().clamp(shifted(kTileSide).tile()));
            if (is_fast() && ahead != vehicle_.place() && !can_step(vehicle_.place(), ahead)) crash();
            vehicle_.walk.pace = vehicle_.crew.empty() ? Pace::halted : Pace::awaiting_route;
            return;
        }
        const Position way = centre_of(*mark, {}) - vehicle_.at;
        const Angle wanted = bearing(way.x.value, way.y.value);
        const Fixed error = angle_between(heading_, wanted);
        const Millimetres left = (centre_of(vehicle_.walk.goal, {}) - vehicle_.at).flat_length();
        if (vehicle_.walk.route.size() == 1 &&
            (left < kTileSide / 3 || (left < kTileSide * 3 / 2 && error > kOne / 8))) {
            vehicle_.walk = {};
            return;
        }
        // At this speed it turns on a circle of a metre's radius, and wheels turn no tighter.
        const Speed turning{std::clamp(def_.turn_a_second.of(6283), 200, kFastestVehicle.value)};
        const Fixed lock = def_.tracked ? kOne : std::min(kOne, share(vehicle_.speed, turning));
        heading_ = turned_toward(heading_, wanted, def_.turn_a_second * lock / kSecond.value);
        if (vehicle_.reversing && error < kOne / 16) change_gear();
        Speed limit{static_cast<std::int32_t>(isqrt(std::int64_t{left.value} * kBraking.value * kSecond.value))};
        if (error > kOne / 16) limit = std::min(limit, turning * 3);
        if (error > kOne / 8 || vehicle_.reversing) limit = def_.tracked ? Speed{} : turning;
        throttle(std::min(limit, kFastestVehicle));
    }

    void change_gear() {
        vehicle_.reversing = !vehicle_.reversing;
        vehicle_.speed = {};
    }

    void throttle(Speed limit) {
        const Fixed uphill = vehicle_.reversing ? -sin(vehicle_.pitch) : sin(vehicle_.pitch);
        const Fixed spare =
            spare_pull(game_.rules, def_, mass_of(game_.rules, vehicle_), vehicle_.speed,
                       path::speed_factor(game_, vehicle_.place()) * ground_.wet_speed(vehicle_.tile())) -
            uphill;
        const Speed gain = game_.tuning().gravity * std::max(spare, -kOne) / kSecond.value;
        // Whatever its route crosses it can crawl over, however it is laden.
        const Speed least = std::min(vehicle_.speed + kBraking / 8, kCrawl / 2);
        vehicle_.speed = std::min(std::max(vehicle_.speed + gain, least), std::max(limit, vehicle_.speed - kBraking));
    }

    [[nodiscard]] Position shifted(Millimetres ahead, Millimetres right = {}) const {
        return vehicle_.at + Position{ahead * cos(heading_) - right * sin(heading_),
                                      ahead * sin(heading_) + right * cos(heading_),
                                      {}};
    }

    [[nodiscard]] bool can_reach(Position to) const {
        return to.x >= 0_mm && to.y >= 0_mm && game_.on_map(to.tile()) &&
               (to.tile() == vehicle_.tile() || can_step(vehicle_.place(), on_top(to.tile())));
    }

    /// Friends ease past one another, and an enemy is rammed. Returns how far to the right it is edged.
    Millimetres mind_traffic() {
        const Place bow = on_top(game_.world.bounds().clamp(shifted(def_.length / 2 + kTileSide / 2).tile()));
        const Vehicle* other = vehicle_.reversing ? nullptr : vehicle_at(game_, bow, vehicle_.id);
        if (other == nullptr) return {};
        if (is_fast() && game_.hostile(vehicle_.side, other->side)) {
            game_.pending.vehicle_damage.push_back({other->id, Mount::hull, crash_damage()});
            crash();
        }
        vehicle_.speed = std::min(vehicle_.speed, std::max(other->speed, kCrawl));
        if (vehicle_.walk.goal == bow || (!other->moving() && vehicle_at(game_, vehicle_.walk.goal) == other))
            vehicle_.walk = {};
        const Position way = other->at - vehicle_.at;
        return way.y * cos(heading_) - way.x * sin(heading_) > 0_mm ? -per_tick(vehicle_.speed)
                                                                    : per_tick(vehicle_.speed);
    }

    void advance() {
        const Millimetres aside = mind_traffic();
        const Millimetres step = vehicle_.reversing ? -per_tick(vehicle_.speed) : per_tick(vehicle_.speed);
        const Position to = shifted(step, aside);
        const Position from = vehicle_.at;
        // A corner that it clips, it scrapes along.
        const std::array tries{to, Position{to.x, from.y, from.z}, Position{from.x, to.y, from.z}};
        const auto* const taken = std::find_if(tries.begin(), tries.end(), [&](Position each) {
            return can_reach(each) && (each == to || (each - from).flat_length() * 8 >= abs(step));
        });
        if (taken == tries.end()) {
            if (def_.tracked)
                vehicle_.speed = {};
            else
                change_gear();
        }
        place(taken != tries.end() ? *taken : from);
        for (const Id<Unit> id : vehicle_.crew) {
            Hold& hold = game_.world.units[id].hold;
            hold.sway = std::max(hold.sway, game_.tuning().walk_sway);
        }
        if (vehicle_.tile() != from.tile()) run_over();
    }

    /// It rests on the ground under its four corners.
    void place(Position at) {
        const GridMm middle = ground_.tread(at.tile());
        const Millimetres rest = middle != kBlocked ? Millimetres{middle} : game_.surface(on_top(at.tile()));
        const auto corner = [&](std::int32_t ahead, std::int32_t right) {
            const GridMm height = ground_.tread(shifted(def_.length * ahead / 2, def_.width * right / 2).tile());
            return height != kBlocked && abs(Millimetres{height} - rest) <= def_.length / 2 ? Millimetres{height}
                                                                                            : rest;
        };
        const std::array corners{corner(1, 1), corner(1, -1), corner(-1, 1), corner(-1, -1)};
        const Fixed rocking = vehicle_.speed > Speed{} ? kOne / 200 : kOne;
        vehicle_.pitch = turned_toward(
            vehicle_.pitch, bearing(def_.length.value * 2, (corners[0] + corners[1] - corners[2] - corners[3]).value),
            rocking);
        vehicle_.roll = turned_toward(
            vehicle_.roll, bearing(def_.width.value * 2, (corners[0] + corners[2] - corners[1] - corners[3]).value),
            rocking);
        at.z = rest;
        move_vehicle(game_, vehicle_, at, heading_);
    }

    [[nodiscard]] Health crash_damage() const { return game_.tuning().crash_damage * share(vehicle_.speed, kCrawl); }

    void crash() {
        const Health damage = crash_damage();
        game_.events.emplace_back(event::Collapse{Owner::of(vehicle_.side), def_.material, vehicle_.at});
        if (vehicle_.side != kRaiders)
            game_.tell(vehicle_.side, vehicle_.place(), notice::VehicleCrashed{vehicle_.kind});
        game_.pending.vehicle_damage.push_back({vehicle_.id, Mount::hull, damage});
        while (def_.openness > Fixed{} && !vehicle_.crew.empty())
            throw_off(game_, game_.world.units[vehicle_.crew.back()], damage);
        vehicle_.speed = {};
    }

    [[nodiscard]] Identity driver() const {
        return vehicle_.crew.empty() ? Identity{} : game_.world.units[vehicle_.crew.front()].identity();
    }

    void run_over() {
        for (const TilePos tile : hull_tiles(game_.world, game_.rules, vehicle_)) {
            terrain::trample(game_, tile);
            terrain::churn(game_, tile, game_.tuning().wheel_churn);
            combat::spring_trap(game_, on_top(tile), vehicle_.side, game_.on_surface(on_top(tile)), vehicle_.id.index,
                                combat::Trap::mine);
            for (const Slot slot : kSlots) {
                if (const Structure* piece = game_.piece(on_top(tile), slot);
                    piece != nullptr && ground_.crushes(*piece))
                    game_.pending.structure_damage.push_back({piece->id, piece->health});
            }
            if (const Vehicle* other = game_.caches.hulls[tile] > 1 ? vehicle_at(game_, tile, vehicle_.id) : nullptr;
                other != nullptr && can_crush(game_, vehicle_, *other))
                game_.pending.vehicle_damage.push_back({other->id, Mount::hull, other->health});
            if (game_.caches.bodies[tile] == 0 || def_.mass < game_.tuning().runs_down) continue;
            game_.caches.units.for_each_in({tile, tile}, [&](const ChunkIndex::Entry& entry) {
                const Unit& unit = game_.world.units.slots[entry.slot];
                if (game_.hostile(vehicle_.side, unit.side) && !unit.vehicle && !unit.place().is_under() &&
                    !game_.sunken(tile) && game_.rules[unit.kind].hover == 0_mm)
                    game_.pending.hits.push_back({.victim = unit.id,
                                                  .damage = crash_damage(),
                                                  .cause = {.harm = Harm::crash, .author = driver()}});
            });
        }
        const Structure* barbs = sight::barbs_at(game_, vehicle_.place());
        if (barbs != nullptr && !ground_.crushes(*barbs) && is_fast()) crash();
    }

    Game& game_;
    Vehicle& vehicle_;
    const VehicleDef& def_;
    const RouteMap& map_;
    VehicleTerrain ground_;
    Angle heading_;
};

}  // namespace

bool can_crush(const Game& game, const Vehicle& vehicle, const Vehicle& other) {
    constexpr std::int32_t kTimesHeavier = 3;
    return game.hostile(vehicle.side, other.side) &&
           game.rules[vehicle.kind].mass >= game.rules[other.kind].mass * kTimesHeavier;
}

std::int32_t berth_of(const Game& game, const Vehicle& vehicle) {
    return game.rules[vehicle.kind].width / kTileSide / 2;
}

bool is_fouled(const Game& game, const Vehicle& vehicle, Place place) {
    const Vehicle* other =
        game.world.vehicles.size() > 1 ? parked_near(game, place, berth_of(game, vehicle), vehicle.id) : nullptr;
    return other != nullptr && !can_crush(game, vehicle, *other);
}

bool can_struggle(const Game& game, const Vehicle& vehicle, Place from, Place to) {
    const VehicleTerrain ground = vehicle_terrain(game, game.rules[vehicle.kind]);
    const GridMm start = ground.tread(from);
    // Wheels that have sunk in a bog go no farther into it.
    if (to.is_under() || (game.mire(to) == Mire::bog && ground.obstacle(to) == Obstacle::mire) ||
        game.wading(to) >= Wading::waist)
        return false;
    const auto is_near = [&](Place place) {
        const GridMm height = ground.tread(place);
        return place == from ||
               (height != kBlocked &&
                (start == kBlocked || std::abs(height - start) <= ground.def.step.value + kVoxelHeight.value));
    };
    return is_near(to) && is_near({from.x, to.y}) && is_near({to.x, from.y});
}

void move_one_tick(Game& game, Vehicle& vehicle) { Motion(game, vehicle).tick(); }

}  // namespace gabion::vehicles
