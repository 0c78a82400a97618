#include "sim/combat/projectiles.hpp"

#include "sim/combat/aim.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::combat {
namespace {

/// Nothing moves farther than this between two checks for what it has run into.
constexpr Millimetres kLongestHop = 400_mm;

Millimetres gravity(const Game& game) { return {game.tuning().gravity.value}; }

/// Whether something solid is in the way of a hop that ends at `to`.
bool is_stopped(const Game& game, const Projectile& flying, Position to) {
    const TilePos tile = to.tile();
    const Place place = game.place_at(to);
    if (to.z < game.ground(place)) return true;
    // A hop may be longer than a gallery's roof is thick.
    if (tile == flying.at.tile() && game.basin(place) != game.basin(game.place_at(flying.at))) return true;
    const bool is_above_ground = !game.is_underground(place);
    const Millimetres low = std::min(flying.at.z, to.z);
    const Millimetres high = std::max(flying.at.z, to.z);
    const auto stops = [&](const Structure* piece) {
        if (piece == nullptr) return false;
        const StructureDef& def = game.rules[piece->kind];
        // On the way up it clears the thrower's own cover, and it always falls through what is mostly gaps.
        const bool solid = def.screen == Screen::obstruction ||
                           (def.screen == Screen::cover && flying.velocity.z <= 0_mm && def.pass < kOne / 2);
        return solid && low < game.top_of(*piece) && high >= piece->base;
    };
    return std::any_of(kSlots.begin(), kSlots.end(), [&](Slot slot) {
        return (is_above_ground && stops(game.piece(on_top(tile), slot))) ||
               (place.is_under() && stops(game.piece(place, slot)));
    });
}

enum class Flight : std::uint8_t { free, struck, lost };

/// Moves one axis at a time, so that nothing slips between two things that touch at a corner.
Flight advance(const Game& game, Projectile& flying) {
    const std::int32_t rate = kSecond.value;
    const Position travel{flying.velocity.x / rate, flying.velocity.y / rate,
                          flying.velocity.z / rate - gravity(game) / (2 * rate * rate)};
    flying.velocity.z -= gravity(game) / rate;
    const std::int32_t hops = 1 + std::max({abs(travel.x), abs(travel.y), abs(travel.z)}) / kLongestHop;
    Flight flight = Flight::free;
    for (std::int32_t hop = 0; hop < hops && flight == Flight::free; ++hop) {
        for (Millimetres Position::* axis : {&Position::x, &Position::y, &Position::z}) {
            Position to = flying.at;
            to.*axis += travel.*axis * (hop + 1) / hops - travel.*axis * hop / hops;
            if (to.x < 0_mm || to.y < 0_mm || !game.on_map(to.tile())) return Flight::lost;
            if (!is_stopped(game, flying, to)) {
                flying.at = to;
                continue;
            }
            const Fixed kept = game.tuning().bounce;
            flying.velocity = {flying.velocity.x * kept, flying.velocity.y * kept, flying.velocity.z * kept};
            flying.velocity.*axis = -(flying.velocity.*axis);
            flight = Flight::struck;
        }
    }
    return flight;
}

bool bursts(const Game& game, const Projectile& flying, Flight flight, Tick now) {
    const Tick fuse = game.rules[flying.weapon].fuse;
    return fuse == 0_ticks ? flight == Flight::struck : now >= flying.launched + fuse;
}

/// Where it will burst if nothing changes on the way. Nothing if it will leave the map.
std::optional<Position> foresee(const Game& game, Projectile flying) {
    for (Tick now = flying.launched;; now += 1_ticks) {
        const Flight flight = advance(game, flying);
        if (bursts(game, flying, flight, now)) return flying.at;
        if (flight == Flight::lost) return std::nullopt;
    }
}

bool is_clear_of(const WeaponDef& weapon, std::optional<Position> burst, Position feet) {
    return !burst || weapon.damage == Health{} || (*burst - feet).flat_length() >= weapon.blast_radius;
}

Projectile thrown(const Game& game, Position feet, Ref<WeaponDef> weapon, Place place, Offset error) {
    const WeaponDef& def = game.rules[weapon];
    // Under a ceiling it is thrown underhand.
    const Millimetres headroom = game.ceiling(game.place_at(feet)) - feet.z;
    const Position hand{feet.x, feet.y, feet.z + std::min(game.rules[Stance::standing].eye, headroom / 4)};
    const Millimetres scatter = distance(feet.tile(), place) * def.spread;
    const Position way = game.on_surface(place) + Position{scatter * error.across, scatter * error.up, {}} - hand;
    // The arc is as high as this many quarters of its length: a lob is steeper than a throw.
    const std::int32_t steepness = def.delivery == Delivery::lobbed ? 3 : 1;
    const Fixed seconds = sqrt(
        share((std::max(way.flat_length(), kTileSide * 2) + std::max(way.z, 0_mm)) * 2 * steepness, gravity(game)));
    // What will bounce is thrown a little short.
    const Fixed reach = (def.fuse > 0_ticks ? kOne - game.tuning().bounce * game.tuning().bounce : kOne) / seconds;
    const Position velocity{way.x * reach, way.y * reach, way.z * (kOne / seconds) + gravity(game) * seconds / 2};
    return {{}, weapon, hand, velocity, game.world.tick};
}

}  // namespace

bool has_clear_arc(const Game& game, Position feet, Ref<WeaponDef> weapon, Place place) {
    const std::optional<Position> burst = foresee(game, thrown(game, feet, weapon, place, {}));
    const bool is_near =
        burst && distance(burst->tile(), place) <= std::max(distance(feet.tile(), place) / 2, kTileSide * 2);
    const bool gets_there =
        !burst || (is_near && (!game.is_underground(place) || game.is_underground(game.place_at(*burst))));
    return gets_there && is_clear_of(game.rules[weapon], burst, feet);
}

bool launch(Game& game, const Shooter& thrower, Ref<WeaponDef> weapon, Place place) {
    const Offset error = aim_offsets()[game.roll(thrower.dice_key, Purpose::scatter).below(kAimErrors)];
    Projectile flying = thrown(game, thrower.at, weapon, place, error);
    const std::optional<Position> burst = foresee(game, flying);
    if (!is_clear_of(game.rules[weapon], burst, thrower.at)) return false;
    flying.author = thrower.identity;
    flying.lands = burst ? game.place_at(*burst) : place;
    game.world.projectiles.add(flying);
    return true;
}

void drop_from_sky(Game& game, Ref<WeaponDef> weapon, TilePos tile) {
    const Millimetres above_all =
        std::max(game.ground(tile), Millimetres{game.caches.tiles.built[tile]}) + kTileSide * 10;
    game.world.projectiles.add({{}, weapon, centre_of(tile, above_all), {{}, {}, kTileSide * -20}, game.world.tick});
}

void fly_projectiles(Game& game) {
    for (Projectile& flying : game.world.projectiles) {
        const Flight flight = advance(game, flying);
        const bool has_burst = bursts(game, flying, flight, game.world.tick);
        if (has_burst) game.pending.blasts.push_back({flying.weapon, flying.at, flying.id.index, flying.author});
        if (has_burst || flight == Flight::lost) game.world.projectiles.remove(flying.id);
    }
}

}  // namespace gabion::combat
