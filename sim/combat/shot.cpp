#include "sim/combat/shot.hpp"

#include "sim/combat/penetration.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/knowledge.hpp"
#include "sim/sight/shelter.hpp"

namespace gabion::combat {
namespace {

/// The height of the ground on the next tile toward the other end. With no tile between them, there is no lip.
std::optional<Millimetres> lip_before(const Game& game, const sight::TraceEnd& end, const sight::TraceEnd& other) {
    if (end.vehicle || steps_between(end.tile, other.tile) < 2) return std::nullopt;
    const Place ahead = sight::step_toward(end.place(), other.tile);
    // The wall of a gallery is no lip to rest on or to look over.
    if (game.is_underground(end.place()) && !game.is_underground(ahead)) return std::nullopt;
    return game.ground(ahead);
}

/// A lip that is between the shooter's middle and his eye is one to rest a weapon on, and then his stance is no matter.
/// High ground steadies him too.
void steady_by_ground(const Game& game, Shot& shot) {
    constexpr Millimetres kMostHeightThatHelps = 5000_mm;
    const Tuning& tuning = game.tuning();
    const auto lip = lip_before(game, shot.from, shot.to);
    if (lip && *lip > shot.from.middle && *lip < shot.from.eye) {
        shot.steadiness.stance = kOne;
        shot.steadiness.rest = tuning.rest_spread;
    }
    if (const Millimetres above = shot.from.feet - shot.to.feet; above > 0_mm)
        shot.steadiness.height = kOne - tuning.height_spread * share(std::min(above, kMostHeightThatHelps), kTileSide);
}

/// Behind a lip that hides his middle a man shows at most his head and shoulders, and less still under head cover. One
/// who lies down shows his back to whoever is above him.
void shape_by_ground(const Game& game, Shot& shot) {
    constexpr Millimetres kLeastShown = 150_mm;
    const Tuning& tuning = game.tuning();
    const auto lip = lip_before(game, shot.to, shot.from);
    const Millimetres shadow =
        lip ? *lip - (shot.from.eye - *lip) / (steps_between(shot.from.tile, shot.to.tile) - 1) : shot.to.feet;
    if (shadow > shot.to.middle) {
        shot.height =
            std::min({shot.height, tuning.shoulders, std::max(kLeastShown, shot.to.feet + shot.height - shadow)});
        shot.width = std::min(shot.width, tuning.shoulders);
        if (const Structure* roof = game.piece(shot.to.place(), Slot::roof))
            shot.width = shot.width * game.rules[roof->kind].loophole;
    } else if (const Millimetres above = shot.from.feet - shot.to.feet; shot.to.prone && above > 0_mm) {
        const Millimetres length = game.rules[Stance::standing].height;
        const Millimetres far = std::max(kTileSide, distance(shot.from.tile, shot.to.tile));
        shot.height = std::max(shot.height, std::min(length, shot.height + length * share(above, far)));
    }
}

Shot shot_from(const Game& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon, Id<Unit> enemy,
               const sight::TraceEnd& to) {
    const Hold& hold = shooter.hold;
    Shot shot{};
    shot.weapon = weapon;
    shot.enemy = enemy;
    shot.from = sight::trace_end_of(game, shooter, stance);
    shot.to = to;
    shot.steadiness = steadiness_of(game, shooter, stance, weapon, enemy);
    steady_by_ground(game, shot);
    shot.spread = std::min(kOne, game.rules[weapon].spread * shot.steadiness.product());
    shot.recoil = {hold.lasting.across + hold.springing.across, hold.lasting.up + hold.springing.up};
    return shot;
}

bool is_in_range(const Game& game, const Shot& shot) {
    const WeaponDef& weapon = game.rules[shot.weapon];
    if (weapon.delivery == Delivery::melee) {
        return steps_between(shot.from.tile, shot.to.tile) <= 1 && abs(shot.from.feet - shot.to.feet) <= weapon.range;
    }
    return within(shot.from.tile, shot.to.tile, weapon.range) &&
           distance(shot.from.tile, shot.to.tile) >= weapon.least_range;
}

Fixed chance_of_any(Fixed each, std::int32_t pellets) {
    Fixed all_miss = kOne;
    for (std::int32_t pellet = 0; pellet < pellets; ++pellet) all_miss = all_miss * (kOne - each);
    return kOne - all_miss;
}

/// Whoever fires at a rider has the whole vehicle to aim at.
void widen_to_vehicle(const Game& game, Shot& shot) {
    const Vehicle* vehicle = game.world.vehicles.find(shot.to.vehicle);
    if (vehicle == nullptr) return;
    shot.width = std::max(shot.width, game.rules[vehicle->kind].width);
    shot.height = std::max(shot.height, game.rules[vehicle->kind].height);
}

}  // namespace

Shot shot_at(const Game& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon, const Unit& enemy,
             Stance enemy_stance) {
    Shot shot = shot_from(game, shooter, stance, weapon, enemy.id, sight::trace_end_of(game, enemy, enemy_stance));
    shot.sight = sight::sight_range(game, shooter, enemy.place(), sight::is_lit(game, enemy));
    shot.width = game.rules[enemy_stance].width;
    shot.height = game.rules[enemy_stance].height;
    if (!game.rules[weapon].ignores_cover) shape_by_ground(game, shot);
    widen_to_vehicle(game, shot);
    return shot;
}

Shot shot_at(const Game& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon, Place place) {
    Shot shot = shot_from(game, shooter, stance, weapon, {}, sight::trace_end_of(game, place));
    shot.sight = sight::sight_range(game, shooter, place, game.is_lamplit(place));
    shot.width = shot.height = kTileSide;
    if (const Structure* structure = game.piece(place, Slot::structure)) {
        shot.structure = structure->id;
        shot.height = game.rules[structure->kind].height;
    }
    widen_to_vehicle(game, shot);
    return shot;
}

Shot shot_at(const Game& game, const Structure& gun, const Unit& enemy) {
    Shot shot{};
    shot.weapon = game.rules[gun.kind].fires;
    const WeaponDef& weapon = game.rules[shot.weapon];
    const Millimetres muzzle =
        game.is_underground(gun.place) ? std::min(game.top_of(gun), game.ceiling(gun.place) - 1_mm) : game.top_of(gun);
    shot.from = {
        .tile = gun.place.tile(), .eye = muzzle, .middle = muzzle, .feet = gun.base, .storey = gun.place.storey};
    shot.to = sight::trace_end_of(game, enemy);
    shot.enemy = enemy.id;
    shot.spread = weapon.spread;
    shot.sight = sight::sight_range(game, std::max(weapon.range, kTileSide * 2), gun.place, enemy.place(),
                                    sight::is_lit(game, enemy));
    shot.width = game.rules[enemy.stance].width;
    shot.height = game.rules[enemy.stance].height;
    if (!weapon.ignores_cover) shape_by_ground(game, shot);
    widen_to_vehicle(game, shot);
    return shot;
}

std::int32_t errors_on_target(const Shot& shot, Millimetres range) {
    const Millimetres size = range * shot.spread;
    const Position kicked = shot.error({}, range);
    if (size == 0_mm) return shot.is_inside(kicked) ? kAimErrors : 0;
    // The greatest offset that `size` scales, rounding toward zero, to no more than `limit`.
    const auto greatest = [&](Millimetres limit) {
        const std::int64_t scaled = Fixed::whole(abs(limit).value).value;
        return Fixed{limit >= 0_mm ? quotient(scaled + Fixed::kScale - 1, size.value)
                                   : -quotient(scaled + size.value - 1, size.value)};
    };
    return offsets_between({-greatest(shot.width / 2 + kicked.x), -greatest(shot.height / 2 + kicked.z)},
                           {greatest(shot.width / 2 - kicked.x), greatest(shot.height / 2 - kicked.z)});
}

Fixed chance_at_best(const Game& game, const Shot& shot) {
    const Fixed each = Fixed::ratio(errors_on_target(shot, distance(shot.from.tile, shot.to.tile)), kAimErrors);
    return chance_of_any(each, game.rules[shot.weapon].pellets);
}

std::optional<ShotTrace> open_shot(const Game& game, const Shot& shot) {
    const auto sight =
        is_in_range(game, shot) ? sight::look_within(game, shot.from, shot.to, shot.sight) : std::nullopt;
    if (!sight) return std::nullopt;
    ShotTrace seen = trace_shot(game, shot, *sight);
    if (!seen.can_fire) return std::nullopt;
    return seen;
}

ShotTrace trace_shot(const Game& game, const Shot& shot) {
    return trace_shot(game, shot, sight::look(game, shot.from, shot.to));
}

ShotTrace trace_shot(const Game& game, const Shot& shot, const sight::Sight& sight) {
    const WeaponDef& weapon = game.rules[shot.weapon];
    ShotTrace seen{sight::trace(game, shot.from, shot.to, sight, weapon.ignores_cover), false, false, false, {}, {}};
    seen.sees = seen.line.sight.within(shot.sight);
    seen.in_range = is_in_range(game, shot);
    const bool blind = !shot.enemy && weapon.delivery == Delivery::bullet;
    seen.can_fire = (seen.sees || blind) && seen.in_range && !seen.line.shooter_masked && !weapon.flies();
    if (!seen.can_fire || !seen.line.sight.clear) return seen;
    seen.on_target = Fixed::ratio(errors_on_target(shot, distance(shot.from.tile, shot.to.tile)), kAimErrors);
    const std::span<const sight::TraceHit> hits(seen.line.hits.data(), seen.line.hits.size());
    const Fixed each =
        hits.empty() ? seen.on_target : seen.on_target * chance_through(game, weapon, hits, shot.heading());
    seen.chance = chance_of_any(each, weapon.pellets);
    return seen;
}

}  // namespace gabion::combat
