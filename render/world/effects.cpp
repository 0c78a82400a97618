#include "render/world/effects.hpp"

#include "sim/core/overloaded.hpp"

namespace gabion::render {

void Effects::add(Mote mote) {
    constexpr std::size_t kMostMotes = 6000;
    mote.born = now_;
    if (motes_.size() < kMostMotes) motes_.push_back(mote);
}

void Effects::burst(const Mote& mote, std::int32_t count, float reach) {
    for (std::int32_t each = 0; each < count; ++each, ++thrown_) {
        Mote copy = mote;
        copy.to = mote.from + toward(scatter(thrown_, 0) * kTurn) * reach * (0.3F + 0.7F * scatter(thrown_, 1));
        copy.life *= 0.6F + 0.6F * scatter(thrown_, 2);
        add(copy);
    }
}

Tint Effects::tint_of_debris(const Game& game, Ref<MaterialDef> material) {
    return material ? Tint::of(game.rules[material].colour.rgb).lit(1.3F) : kRubble;
}

void Effects::add_shot(const Game& game, const event::ShotFired& shot) {
    using Kind = Mote::Kind;
    const Point at = point_of(shot.leg.from);
    const Point to = point_of(shot.leg.to);
    const Tint stuff = tint_of_debris(game, shot.leg.struck);
    const Point way = toward(heading_of(to - at));
    if (game.rules[shot.weapon].ignores_cover) {
        add({Kind::tracer, at, to, 0.22F, Tint::of(0x4dffb0), Seconds(0.6F)});
        add({Kind::glare, to, to, 1, Tint::of(0x4dffb0), Seconds(0.4F)});
        return;
    }
    if (game.rules[shot.weapon].ignites > Fixed{}) {
        add({Kind::glare, at + way, to, 0.6F, Tint::of(0xe2672a), Seconds(0.55F)});
        return;
    }
    add({Kind::tracer, at + way, to, 0.06F, kFlame, Seconds(0.22F)});
    add({Kind::flash, at + way * 0.95F, to, 1, kFlame, Seconds(0.1F)});
    add({Kind::cloud, at + way, at + way * 2.F, 0.7F, kFog.faded(0.6F), Seconds(1.6F)});
    if (!shot.leg.struck) return;
    burst({Kind::crumb, to, {}, 0.12F, stuff, Seconds(0.4F)}, 5, 0.6F);
    add({Kind::cloud, to, to, 0.45F, stuff.faded(0.6F), Seconds(0.7F)});
}

void Effects::add_explosion(const Game& game, const event::Explosion& blast) {
    using Kind = Mote::Kind;
    const Point at = point_of(blast.at);
    const WeaponDef& weapon = game.rules[blast.weapon];
    const float radius = metres(weapon.blast_radius);
    burst({Kind::cloud,
           at,
           {},
           radius * 0.6F,
           (weapon.damage > Health{} ? kRubble.lit(0.7F) : kFog).faded(0.7F),
           Seconds(2)},
          12, radius * 0.7F);
    if (weapon.damage == Health{}) return;
    burst({Kind::crumb, at, {}, 0.2F, kInk, Seconds(0.7F)}, 26, radius * 1.2F);
    add({Kind::glare, at, at, radius, kFlame, Seconds(0.35F)});
}

void Effects::follow(const Game& game, const Event& event) {
    using Kind = Mote::Kind;
    const auto bleed = [&](Position at) {
        burst({Kind::crumb, point_of(at), {}, 0.13F, kBlood.lit(1.5F), Seconds(0.45F)}, 6, 0.7F);
    };
    const Overloaded show{
        [&](const event::ShotFired& shot) { add_shot(game, shot); },
        [&](const event::Explosion& blast) { add_explosion(game, blast); },
        [&](const event::Ricochet& ricochet) {
            const Point to = point_of(ricochet.leg.to);
            add({Kind::tracer, point_of(ricochet.leg.from), to, 0.035F, kFlame.faded(0.7F), Seconds(0.3F)});
            if (ricochet.leg.struck)
                burst({Kind::crumb, to, {}, 0.1F, tint_of_debris(game, ricochet.leg.struck), Seconds(0.3F)}, 3, 0.4F);
        },
        [&](const event::BlowStruck& blow) {
            add({Kind::tracer, point_of(blow.leg.from), point_of(blow.leg.to), 0.1F, kText, Seconds(0.15F)});
        },
        [&](const event::Wound& wound) { bleed(wound.at); },
        [&](const event::Death& death) { bleed(death.at); },
        [&](const event::Collapse& fall) {
            const Tint stuff = tint_of_debris(game, fall.material);
            burst({Kind::cloud, point_of(fall.at), {}, 1.2F, blend(stuff, kFog, 0.4F).faded(0.6F), Seconds(1.6F)}, 6,
                  1);
            burst({Kind::crumb, point_of(fall.at), {}, 0.22F, stuff, Seconds(0.6F)}, 10, 1.3F);
        },
        [&](const event::Spadeful& dug) {
            burst({Kind::crumb, point_of(dug.at), {}, 0.14F, tint_of_debris(game, dug.material), Seconds(0.5F)}, 6, 1);
        },
        [](const auto& /*unseen*/) {}};
    std::visit(show, event);
}

void Effects::follow(const Frame& frame, std::span<const Event> events) {
    now_ = frame.now();
    std::erase_if(motes_, [&](const Mote& mote) { return now_ > mote.born + mote.life; });
    for (const Event& event : events) follow(frame.game, event);
}

void Effects::draw(Batch& batch, const Frame& frame, std::vector<Light>& lights) const {
    for (const Projectile& flying : frame.game.world.projectiles) {
        const Point at =
            point_of(flying.at) - point_of(flying.velocity) * ((1 - frame.turn_fraction) * seconds(1_ticks).count());
        const float height = metres(flying.at.z - frame.game.ground(flying.at.tile()));
        const WeaponDef& weapon = frame.game.rules[flying.weapon];
        batch.sprite("soft", {at, 0, 0.4F}, kShadow);
        batch.sprite(weapon.delivery == Delivery::thrown ? weapon.sprite : "grenade",
                     {at - Point(0.1F, 0.2F) * height, height * 3, 1 + height * 0.04F});
    }
    for (const Mote& mote : motes_) {
        const float age = std::clamp((now_ - mote.born) / mote.life, 0.F, 1.F);
        const Point at = blend(mote.from, mote.to, age * (2 - age));
        switch (mote.kind) {
            case Mote::Kind::tracer:
                batch.line(blend(mote.from, mote.to, age), mote.to, mote.size,
                           blend(mote.tint, kPlain, 0.5F).faded(0.85F - 0.7F * age));
                break;
            case Mote::Kind::flash:
                batch.sprite("flash", {mote.from, heading_of(mote.to - mote.from), mote.size});
                lights.push_back({mote.from, 4, 0.9F});
                break;
            case Mote::Kind::glare:
                batch.glow("soft", {at, 0, mote.size * (1.2F + age)}, mote.tint.faded(1 - age));
                lights.push_back({at, mote.size * 3, 1 - age});
                break;
            case Mote::Kind::cloud:
                batch.sprite("puff", {at, mote.to.x * 7, mote.size * (0.5F + age)}, mote.tint.faded(1 - age));
                break;
            case Mote::Kind::crumb: batch.sprite("puff", {at, 0, mote.size}, mote.tint.faded(1 - age * age)); break;
        }
    }
}

}  // namespace gabion::render
