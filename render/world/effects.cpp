#include "render/world/effects.hpp"

#include "render/ground/colouring.hpp"
#include "render/world/particles.hpp"
#include "sim/core/overloaded.hpp"

namespace gabion::render {
namespace {

/// In metres a second. A real bullet would cross the window between two frames.
constexpr float kTracerSpeed = 110;
constexpr float kGravity = 11;

Tint stuff_of(const Game& game, Ref<MaterialDef> material) { return earth_colour(game.rules, material).opaque(); }

void add_projectiles(const Stage& stage) {
    for (const Projectile& flying : stage.game.world.projectiles) {
        // A charge that has been fired burns where it lay, unseen.
        if (stage.game.rules[flying.weapon].heaves) continue;
        const Vec3 velocity = vec3_of(flying.velocity);
        const Vec3 at = vec3_of(flying.at) - velocity * ((1 - stage.frame.turn_fraction) * seconds(1_ticks).count());
        const bool is_thrown = stage.game.rules[flying.weapon].delivery == Delivery::thrown;
        const Model* model = is_thrown ? stage.looks.of(flying.weapon) : &stage.looks.named("shell");
        const Transform attitude = is_thrown ? pitching(glm::length(velocity) > 0 ? stage.frame.now().count() * 9 : 0)
                                             : orientation(velocity, {1, 0, 0});
        if (model != nullptr)
            add_model(stage.lists.things, *model, translation(at) * attitude * scaling(Vec3(1.3F)), {.prominence = 1});
        add_streak(stage, at - velocity * 0.12F, at, 0.07F, kFog.faded(0.4F));
        if (is_thrown) add_glow(stage, at + kUp * 0.2F, 0.3F, kFlame);
        add_blob_shadow(stage, stage.relief.on_surface(at), 0.25F, 0);
    }
}

}  // namespace

void Effects::add(Particle particle, Seconds delay) {
    constexpr std::size_t kMostParticles = 4000;
    particle.born = now_ + delay;
    if (particles_.size() < kMostParticles) particles_.push_back(particle);
}

void Effects::burst(const Particle& particle, std::int32_t count, float spread, Seconds delay) {
    for (std::int32_t each = 0; each < count; ++each, ++thrown_) {
        Particle copy = particle;
        copy.way += Vec3(toward(scatter(thrown_, 0) * kTurn) * scatter(thrown_, 1), scatter(thrown_, 2)) * spread;
        copy.life *= 0.6F + 0.6F * scatter(thrown_, 3);
        copy.size *= 0.6F + 0.8F * scatter(thrown_, 4);
        copy.tint = copy.tint.lit(0.8F + 0.35F * scatter(thrown_, 5));
        add(copy, delay);
    }
}

void Effects::add_impact(const Game& game, const event::Leg& leg, Seconds delay) {
    using Kind = Particle::Kind;
    if (!leg.struck) return;
    const Vec3 at = vec3_of(leg.to);
    const Tint stuff = stuff_of(game, leg.struck);
    burst({Kind::clod, at, kUp, 0.07F, stuff, Seconds(0.55F)}, 4, 2.6F, delay);
    add({Kind::cloud, at + kUp * 0.15F, kUp * 0.7F, 0.45F, blend(stuff, kFog, 0.35F).faded(0.75F), Seconds(0.9F)},
        delay);
    if (game.rules[leg.struck].glance > kOne / 2)
        burst({Kind::spark, at, {}, 0.03F, kFlame, Seconds(0.3F)}, 4, 6, delay);
}

void Effects::add_shot(const Game& game, const event::ShotFired& shot) {
    using Kind = Particle::Kind;
    constexpr Tint kEldritch = Tint::of(0x4dffb0);
    const Vec3 to = vec3_of(shot.leg.to);
    const Vec3 way = unit_vector(to - vec3_of(shot.leg.from));
    const Vec3 muzzle = vec3_of(shot.leg.from) + way * std::min(1.1F, glm::distance(to, vec3_of(shot.leg.from)) / 2);
    const WeaponDef& weapon = game.rules[shot.weapon];
    if (weapon.ignores_cover) {
        add({Kind::beam, muzzle, to - muzzle, 0.2F, kEldritch, Seconds(0.6F)});
        add({Kind::glare, to, {}, 1.2F, kEldritch, Seconds(0.4F)});
    } else if (weapon.ignites > Fixed{}) {
        add({Kind::glare, muzzle, to - muzzle, 0.7F, kEmber, Seconds(0.55F)});
    } else {
        const Seconds flight(glm::distance(muzzle, to) / kTracerSpeed);
        add({Kind::tracer, muzzle, to - muzzle, 0.06F, kFlame, flight + Seconds(0.1F)});
        add({Kind::flash, muzzle, way, 0.7F, kFlame, Seconds(0.11F)});
        add({Kind::cloud, muzzle, way * 0.9F + kUp * 0.25F, 0.35F + 0.5F * metres(weapon.muzzle_smoke),
             kFog.faded(0.55F), Seconds(1.8F)});
        add_impact(game, shot.leg, flight);
    }
}

/// A mine lifts the ground over it in a column, which falls back as earth and dust.
void Effects::add_upheaval(const Game& game, const event::Explosion& blast) {
    using Kind = Particle::Kind;
    const TilePos tile = game.world.bounds().clamp(blast.at.tile());
    const Vec3 at(point_of(blast.at), metres(height_of(game.world.land.grade[tile])));
    const Metres radius = metres(game.rules[blast.weapon].blast_radius);
    const Tint earth = stuff_of(game, game.caches.tiles.soil[tile]);
    burst({Kind::clod, at, kUp * (7 + radius * 0.6F), 0.5F, earth.lit(0.7F), Seconds(3.2F)}, floored(22 * radius),
          radius);
    for (std::int32_t tier = 1; tier <= 4; ++tier)
        burst({Kind::cloud, at, kUp * radius * 0.3F * real(tier), radius * 0.45F, earth.lit(0.85F).faded(0.85F),
               Seconds(4)},
              5, radius * 0.3F);
    burst({Kind::cloud, at, {}, radius * 0.6F, blend(earth, kFog, 0.4F).faded(0.5F), Seconds(7)}, 12, radius * 0.45F,
          Seconds(0.8F));
    tremor_ = 9;
}

void Effects::add_explosion(const Game& game, const event::Explosion& blast, const Camera& camera) {
    using Kind = Particle::Kind;
    const Vec3 at = vec3_of(blast.at) + kUp * 0.2F;
    const WeaponDef& weapon = game.rules[blast.weapon];
    const Metres radius = metres(weapon.blast_radius);
    if (weapon.heaves) add_upheaval(game, blast);
    if (weapon.gas > 0_mm)
        return burst({Kind::cloud, at, {}, radius * 0.4F, kGas.faded(0.6F), Seconds(2)}, 10, radius * 0.6F);
    if (weapon.damage == Health{})
        return burst({Kind::cloud, at, {}, radius * 0.4F, kFog.faded(0.6F), Seconds(2)}, 10, radius * 0.6F);
    const Tint earth = stuff_of(game, game.caches.tiles.soil[game.world.bounds().clamp(tile_at(at))]);
    const float force = 0.5F + metres(weapon.crater_depth);
    burst({Kind::cloud, at, {}, radius * 0.42F, blend(earth, kFog, 0.25F).faded(0.6F), Seconds(2.6F)}, 9,
          radius * 0.6F);
    burst({Kind::cloud, at, kUp * radius * 0.6F, radius * 0.3F, kInk.lit(1.7F).faded(0.7F), Seconds(2)}, 6,
          radius * 0.3F);
    burst({Kind::clod, at, kUp * 3.5F * force, 0.2F, earth.lit(0.8F), Seconds(2.2F)}, floored(36 * force), 4.5F);
    burst({Kind::spark, at, {}, 0.05F, kFlame, Seconds(0.45F)}, 14, 13);
    add({Kind::glare, at, kUp * 0.8F, radius * 0.9F, kEmber, Seconds(0.5F)});
    add({Kind::glare, at, kUp * 0.4F, radius * 0.55F, kFlame, Seconds(0.3F)});
    const float nearness = radius * camera.zoom() / (100 + length_of(camera.pixel_of(at) - camera.window() / 2.F));
    tremor_ = std::max(tremor_, std::min(5.F, 7 * nearness));
}

void Effects::follow(const Game& game, const Event& event, const Camera& camera) {
    using Kind = Particle::Kind;
    const auto is_near = [&](Position at) { return camera.sees(vec3_of(at), 8); };
    const auto passes_near = [&](const event::Leg& leg) {
        const Vec3 from = vec3_of(leg.from);
        return camera.sees((from + vec3_of(leg.to)) / 2.F, glm::distance(from, vec3_of(leg.to)) / 2 + 3);
    };
    const Overloaded show{
        [&](const event::ShotFired& shot) {
            if (passes_near(shot.leg)) add_shot(game, shot);
        },
        [&](const event::Explosion& blast) {
            if (is_near(blast.at)) add_explosion(game, blast, camera);
        },
        [&](const event::Ricochet& ricochet) {
            if (!passes_near(ricochet.leg)) return;
            const Vec3 from = vec3_of(ricochet.leg.from);
            add({Kind::tracer, from, vec3_of(ricochet.leg.to) - from, 0.04F, kEmber, Seconds(0.35F)}, Seconds(0.15F));
            add_impact(game, ricochet.leg, Seconds(0.3F));
        },
        [&](const event::Wound& wound) {
            if (is_near(wound.at))
                burst({Kind::clod, vec3_of(wound.at) + kUp * 0.8F, {}, 0.06F, kBlood.lit(1.6F), Seconds(0.5F)}, 5, 2);
        },
        [&](const event::Collapse& fall) {
            const Tint stuff = stuff_of(game, fall.material);
            if (!is_near(fall.at)) return;
            burst({Kind::cloud,
                   vec3_of(fall.at) + kUp * 0.5F,
                   {},
                   1,
                   blend(stuff, kFog, 0.4F).faded(0.5F),
                   Seconds(2.2F)},
                  5, 1.2F);
            burst({Kind::clod, vec3_of(fall.at) + kUp * 0.7F, {}, 0.16F, stuff, Seconds(1.4F)}, 8, 3);
        },
        [&](const event::Spadeful& dug) {
            if (is_near(dug.at))
                burst({Kind::clod, vec3_of(dug.at) + kUp * 0.6F, kUp * 3.5F, 0.11F, stuff_of(game, dug.material),
                       Seconds(1.1F)},
                      6, 1.7F);
        },
        [](const auto& /*unseen*/) {}};
    std::visit(show, event);
}

void Effects::follow(const Frame& frame, std::span<const Event> events, const Camera& camera) {
    now_ = frame.now();
    tremor_ = std::max(0.F, tremor_ - frame.elapsed.count() * 14);
    std::erase_if(particles_, [&](const Particle& particle) { return now_ > particle.born + particle.life; });
    for (const Event& event : events) {
        if (!frame.is_secret(event)) follow(frame.game, event, camera);
    }
}

Pixel Effects::shake() const { return toward(tremor_ * 7) * tremor_; }

void Effects::add_to(const Stage& stage, const Particle& particle) const {
    // The clock may step back by less than a turn.
    if (now_ < particle.born - seconds(1_ticks)) return;
    const float time = std::max(0.F, (now_ - particle.born).count());
    const float age = std::min(1.F, time / particle.life.count());
    const Vec3 thrown = particle.from + particle.way * time - kUp * (kGravity * time * time / 2);
    const float seed = particle.way.x * 40 + particle.from.y;
    switch (particle.kind) {
        case Particle::Kind::tracer: {
            const Metres length = std::max(glm::length(particle.way), 0.1F);
            const Metres head = (time + 0.03F) * kTracerSpeed;
            const auto along = [&](Metres distance) {
                return particle.from + particle.way * std::clamp(distance / length, 0.F, 1.F);
            };
            return add_streak(stage, along(head - 12), along(head), particle.size, blend(particle.tint, kPlain, 0.45F));
        }
        case Particle::Kind::beam:
            return add_streak(stage, particle.from + particle.way, particle.from, particle.size,
                              particle.tint.faded(1 - age));
        case Particle::Kind::flash:
            add_streak(stage, particle.from + particle.way * particle.size, particle.from, 0.26F,
                       blend(kFlame, kPlain, 0.6F));
            add_glow(stage, particle.from + particle.way * 0.2F, particle.size, kFlame.faded(0.9F));
            return stage.lists.lights.push_back({particle.from, 4, 0.9F});
        case Particle::Kind::glare: {
            const Vec3 at = particle.from + particle.way * (age * (2 - age));
            add_glow(stage, at, particle.size * (0.8F + 0.6F * age), particle.tint.faded(1 - age * age));
            return stage.lists.lights.push_back({at, particle.size * 3, 1 - age});
        }
        case Particle::Kind::cloud: {
            const Vec3 at = particle.from + particle.way * (particle.life.count() * age * (2 - age) / 2);
            return add_cloud(stage, at, particle.size * (0.45F + age * (2 - age) * 0.75F), seed + age,
                             particle.tint.faded(1 - age));
        }
        case Particle::Kind::spark:
            return add_streak(stage, thrown - particle.way * 0.05F, thrown, particle.size,
                              particle.tint.faded(1 - age));
        case Particle::Kind::clod: break;
    }
    if (particle.size * stage.camera.zoom() < 1 ||
        thrown.z < metres(stage.game.ground(stage.relief.shown_place(stage.relief.nearest_tile(thrown)))) - 0.1F)
        return;
    const Transform tumble =
        placement(thrown, seed) * pitching(seed + time * 7) * scaling(Vec3(particle.size * std::min(1.F, 4 - 4 * age)));
    add_model(stage.lists.things, stage.looks.named("clod"), tumble, {.tint = particle.tint});
}

void Effects::add_to(const Stage& stage) const {
    add_projectiles(stage);
    for (const Particle& particle : particles_) add_to(stage, particle);
}

}  // namespace gabion::render
