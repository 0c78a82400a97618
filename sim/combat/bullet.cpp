#include "sim/combat/bullet.hpp"

#include "sim/rules/tuning.hpp"

namespace gabion::combat {
namespace {

class Bullet {
public:
    Bullet(const Game& game, const Shot& shot, std::uint32_t key, std::int32_t pellet)
        : game_(game),
          shot_(shot),
          weapon_(game.rules[shot.weapon]),
          key_(key),
          rolls_(static_cast<std::uint32_t>(pellet) << 12U),
          heading_(shot.heading()) {}

    BulletPath fly(const ShotTrace& seen) {
        const Position muzzle = centre_of(shot_.from.tile, shot_.from.eye);
        const Position target = centre_of(shot_.to.tile, shot_.to.middle);
        const Position way = target - muzzle;
        const Millimetres range = std::max(way.flat_length(), kTileSide);
        const Position error = shot_.error(aim_offsets()[roll(Purpose::aim).below(kAimErrors)], range);
        if (!seen.line.sight.clear || !shot_.is_inside(error) ||
            (!shot_.enemy && !shot_.structure && !shot_.to.vehicle)) {
            const Fixed aside = share(error.x, range);
            const Position bent{way.x - way.y * aside, way.y + way.x * aside, way.z + error.z};
            stray(muzzle, bent, weapon_.range + kTileSide, steps_between(shot_.from.tile, shot_.to.tile));
        } else {
            sight::TraceHits hits = seen.line.hits;
            if (shot_.enemy || !shot_.to.vehicle) hits.push_back({target, {}, shot_.structure, shot_.enemy});
            if (!meet_all(hits, false)) return std::move(path_);
            // What gets into a hull stays there.
            if (shot_.to.vehicle)
                path_.end = target;
            else
                stray(target, way, weapon_.range - range, 0);
        }
        return std::move(path_);
    }

private:
    Roll roll(Purpose purpose) { return game_.roll(key_, purpose, rolls_++); }

    void stray(Position from, Position way, Millimetres length, std::int32_t aimed_steps) {
        const Fixed onward = share(std::max(length, kTileSide * 2), std::max(way.flat_length(), kTileSide / 2));
        path_.end = from + Position{way.x * onward, way.y * onward, way.z * onward};
        heading_ = bearing(way.x.value, way.y.value);
        if (weapon_.delivery != Delivery::melee)
            meet_all(sight::trace_stray(game_, from, path_.end, aimed_steps), true);
    }

    /// Whether it is still on its line after them all.
    bool meet_all(const sight::TraceHits& hits, bool astray) {
        return std::all_of(hits.begin(), hits.end(), [&](const sight::TraceHit& hit) {
            // A miss has missed its target, even if the target's tile lies along its line.
            const bool is_target = (hit.body && hit.body == shot_.enemy) ||
                                   (hit.structure && hit.structure == shot_.structure) ||
                                   (hit.vehicle && !hit.mount && hit.vehicle == shot_.to.vehicle);
            return (astray && is_target) || roll(Purpose::pass).under(hit.pass) || strike(hit);
        });
    }

    /// Whether it goes through.
    bool strike(const sight::TraceHit& hit) {
        if (hit.vehicle && !hit.mount) {
            sight::TraceHits layers =
                sight::layers_of(game_.rules, game_.world.vehicles[hit.vehicle], heading_, hit.at, hit.far);
            layers.back().pass = {};
            if (meet_all(layers, false)) path_.end = hit.at;
            return false;
        }
        const Resistance resistance = resistance_of(game_, weapon_, hit, heading_);
        Strike& struck =
            path_.strikes.emplace_back(Strike{hit.at, hit.body, hit.structure, resistance.material, energy_,
                                              Fate::stopped, hit.vehicle, hit.mount.value_or(Mount::hull)});
        const bool glances = roll(Purpose::ricochet).under(resistance.glance);
        const Energy toll = roll(Purpose::pierce).under(resistance.soft) ? resistance.soft_toll : resistance.toll;
        if (!glances && energy_ > toll) {
            struck.fate = Fate::pierced;
            energy_ -= toll;
            return true;
        }
        path_.end = hit.at;
        if (glances && energy_ > 1 && ricochets_++ < game_.tuning().ricochets) {
            struck.fate = Fate::glanced;
            glance_off(hit.at, resistance.face);
        }
        return false;
    }

    void glance_off(Position at, Angle face) {
        constexpr std::int32_t kHalfTurn = 1 << 15;
        constexpr Millimetres kLength = 10'000_mm;
        const Angle mirrored{static_cast<Angle::Stored>(2 * face.value + kHalfTurn - heading_.value)};
        const Offset offset = aim_offsets()[roll(Purpose::scatter).below(kAimErrors)];
        const Fixed aside = offset.across * game_.tuning().ricochet_scatter;
        energy_ /= 2;
        stray(at,
              {kLength * (cos(mirrored) - sin(mirrored) * aside), kLength * (sin(mirrored) + cos(mirrored) * aside),
               kLength * (offset.up * game_.tuning().ricochet_scatter / 4)},
              weapon_.range / 2, 0);
    }

    const Game& game_;
    const Shot& shot_;
    const WeaponDef& weapon_;
    std::uint32_t key_;
    std::uint32_t rolls_;
    Angle heading_;
    Energy energy_ = kFullEnergy;
    std::int32_t ricochets_ = 0;
    BulletPath path_;
};

event::AttackResolved::Impact impact_of(const World& world, const Strike& strike) {
    using Report = event::AttackResolved;
    if (strike.body) return {world.units[strike.body].identity(), strike.fate};
    if (strike.structure) return {world.structures[strike.structure].kind, strike.fate};
    if (!strike.vehicle) return {Report::Ground{}, strike.fate};
    const Vehicle& vehicle = world.vehicles[strike.vehicle];
    if (strike.mount == Mount::hull) return {Report::Hull{vehicle.kind}, strike.fate};
    return {vehicle[strike.mount].kind, strike.fate};
}

}  // namespace

BulletPath fly_bullet(const Game& game, const Shot& shot, const ShotTrace& seen, std::uint32_t dice_key,
                      std::int32_t pellet) {
    return Bullet(game, shot, dice_key, pellet).fly(seen);
}

bool lands(const Game& game, const Shot& shot, const ShotTrace& seen, std::uint32_t dice_key) {
    for (std::int32_t pellet = 0; pellet < game.rules[shot.weapon].pellets; ++pellet) {
        if (fly_bullet(game, shot, seen, dice_key, pellet).hits(shot.enemy)) return true;
    }
    return false;
}

std::vector<event::AttackResolved::Impact> impacts_of(const World& world, const BulletPath& path) {
    std::vector<event::AttackResolved::Impact> impacts;
    impacts.reserve(path.strikes.size());
    for (const Strike& strike : path.strikes) impacts.push_back(impact_of(world, strike));
    return impacts;
}

}  // namespace gabion::combat
