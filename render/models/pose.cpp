#include "render/models/pose.hpp"

namespace gabion::render {
namespace {

constexpr Metres kStrideLength = 1.5F;
/// From the hips to the shoulders.
constexpr Metres kTrunk = 0.52F;

Vec3 on_side(std::size_t side, Vec3 right) { return {right.x, side == 0 ? right.y : -right.y, right.z}; }

Vec3 chest_of(const Pose& pose) { return pose.hips + Vec3(std::sin(pose.lean), 0, std::cos(pose.lean)) * kTrunk; }

void place_legs(Pose& pose, const Motion& motion) {
    const Radians phase =
        motion.walked.value_or(0) / kStrideLength * kTurn * (motion.stance == Stance::standing ? 1 : 1.6F);
    const auto stride = [&](Metres reach, Metres lift, Vec3 rest) {
        for (std::size_t side = 0; side < 2; ++side) {
            const Point cycle = toward(phase + real(side) * kTurn / 2);
            pose.feet[side] = on_side(side, rest) + Vec3(cycle.y * reach, 0, std::max(0.F, cycle.x) * lift);
        }
    };
    switch (motion.stance) {
        case Stance::standing:
            pose.hips = {0, 0, motion.walked ? 0.64F + 0.03F * std::cos(2 * phase) : 0.67F};
            pose.lean = motion.walked ? 0.14F : 0.015F * std::sin(motion.clock.count() * 1.7F);
            pose.feet = {{{-0.06F, 0.16F, 0.07F}, {0.08F, -0.16F, 0.07F}}};
            if (motion.walked) stride(0.33F, 0.17F, {0, 0.14F, 0.07F});
            break;
        case Stance::kneeling:
            pose.hips = {-0.1F, 0, motion.walked ? 0.42F : 0.27F};
            pose.lean = motion.walked ? 0.85F : 0.2F;
            pose.duck.z = motion.walked ? -0.05F : 0;
            pose.feet = {{{-0.42F, 0.18F, 0.08F}, {0.3F, -0.17F, 0.07F}}};
            if (motion.walked) stride(0.24F, 0.1F, {-0.08F, 0.17F, 0.07F});
            break;
        case Stance::prone:
            pose.hips = {-0.25F, 0, 0.13F};
            pose.lean = kTurn / 4 - 0.04F;
            pose.duck = {0.12F, 0, -0.16F};
            pose.feet = {{{-0.84F, 0.25F, 0.1F}, {-0.86F, -0.2F, 0.1F}}};
            if (motion.walked) stride(0.13F, 0, {-0.72F, 0.26F, 0.1F});
            break;
    }
    if (motion.walked) pose.twist = 0.14F * std::sin(phase);
}

/// Both hands go to what is held.
void hold(Pose& pose, Vec3 grip, Radians raise, Radians swing, Metres span = 0.28F) {
    pose.grip = grip;
    pose.raise = raise;
    pose.swing = swing;
    pose.hands = {grip, grip + Vec3(toward(swing) * std::cos(raise), std::sin(raise)) * span};
}

void spread_hands(Pose& pose, Vec3 from, Vec3 right, Vec3 alternating = {}) {
    pose.hands = {from + right + alternating, from + on_side(1, right) - alternating};
    pose.grip = pose.hands[0];
}

void take_aim(Pose& pose, Metres muzzle_height, float kick) {
    pose.twist = 0.45F;
    pose.lean -= 0.1F * kick;
    hold(pose, {chest_of(pose).x + 0.22F - 0.13F * kick, 0.2F, muzzle_height}, 0.2F * kick, 0, 0.24F);
}

void hurl(Pose& pose, Seconds since) {
    const float through = since < Seconds(0.6F) ? 1 : 0;
    const Vec3 chest = chest_of(pose);
    pose.twist = blend(0.7F, -0.5F, through);
    pose.hands = {chest + blend(Vec3(-0.35F, 0.35F, 0.3F), Vec3(0.5F, 0.15F, 0.1F), through),
                  chest + Vec3(0.35F - 0.5F * through, -0.3F, -0.1F)};
    pose.grip = pose.hands[0];
}

void dig(Pose& pose, Seconds clock) {
    const float heave = ease(-0.6F, 0.9F, std::sin(clock.count() * 4.2F));
    pose.lean += blend(0.6F, 0.12F, heave);
    pose.twist = blend(0.2F, 0.6F, heave);
    pose.nod = blend(0.45F, 0.1F, heave);
    pose.height *= blend(0.9F, 0.99F, heave);
    hold(pose, pose.hips + Vec3(blend(0.2F, 0.1F, heave), 0.2F, blend(0.1F, 0.2F, heave)), blend(-0.95F, 0.2F, heave),
         blend(-0.3F, 0.5F, heave), 0.35F);
}

void work(Pose& pose, Seconds clock) {
    const float lift = std::abs(std::sin(clock.count() * 4.5F));
    pose.lean += 0.35F;
    pose.nod = 0.35F;
    pose.height *= 0.95F;
    const Vec3 chest = chest_of(pose);
    hold(pose, chest + Vec3(0.35F - 0.1F * lift, 0.2F, 0.45F * lift - 0.3F), 1.4F * lift - 0.2F, -0.2F);
    pose.hands[1] = chest + Vec3(0.35F, -0.2F, -0.3F);
}

/// On the back, with the head to the rear.
Pose lying(const Motion& motion, Metres height) {
    const float sprawl = motion.act == Act::sleep ? 0 : 1;
    const float stir = motion.act == Act::lie_dead ? 0 : std::sin(motion.clock.count() * 1.6F);
    Pose pose;
    pose.hips = {0.15F, 0, 0.15F};
    pose.lean = pose.nod = -kTurn / 4;
    pose.look = 0.5F * sprawl;
    pose.feet = {{{0.74F, 0.13F + 0.2F * sprawl, 0.1F},
                  {motion.act == Act::lie_wounded ? 0.55F + 0.08F * stir : 0.74F, -0.13F - 0.08F * sprawl, 0.1F}}};
    pose.hands = {
        {{blend(0.F, -0.6F, sprawl), blend(0.1F, 0.7F, sprawl), blend(0.36F, 0.07F, sprawl)}, {-0.05F, -0.1F, 0.36F}}};
    if (motion.act == Act::lie_dead) pose.hands[1] = {-0.1F, -0.7F, 0.07F};
    pose.height = height * (1 + 0.03F * stir);
    return pose;
}

}  // namespace

Pose pose_for(const Rules& rules, const Motion& motion) {
    if (is_lying(motion.act)) return lying(motion, metres(rules[Stance::prone].height));
    const StanceDef& stance = rules[motion.stance];
    const bool is_prone = motion.stance == Stance::prone;
    const float kick = 1 - ease(0.03F, 0.3F, motion.since_attack.count());
    const float beat = std::sin(motion.clock.count() * 9);
    Pose pose;
    pose.height = metres(stance.height);
    place_legs(pose, motion);
    const Vec3 chest = chest_of(pose);
    if (is_prone && motion.act != Act::aim && motion.act != Act::hurl) {
        const float reach = motion.walked ? pose.twist : (motion.act == Act::reload ? 0.04F * beat : 0);
        hold(pose, chest + Vec3(0.3F + reach, 0.22F, -0.02F), 0, -0.4F);
        return pose;
    }
    switch (motion.act) {
        case Act::stand_easy:
            pose.look = motion.walked
                            ? 0
                            : 0.5F * std::sin(motion.clock.count() * 0.6F) * std::sin(motion.clock.count() * 0.23F);
            hold(pose, chest + Vec3(0.27F, 0.18F, -0.34F), motion.stance == Stance::standing ? 0.6F : 0.25F, -1.05F);
            break;
        case Act::aim: take_aim(pose, metres(stance.eye) - (is_prone ? 0.1F : 0.06F), kick); break;
        case Act::reload:
            pose.nod = 0.4F;
            hold(pose, chest + Vec3(0.28F, 0.12F, -0.28F), 0.5F, -0.5F);
            pose.hands[0] += Vec3(0.05F, 0.06F, 0.1F) * (1 + beat);
            break;
        case Act::hurl: hurl(pose, motion.since_attack); break;
        case Act::strike:
            pose.lean += 0.15F + 0.3F * kick;
            hold(pose, chest + Vec3(0.15F + 0.45F * kick, 0.18F, -0.2F), 0.1F, -0.1F);
            break;
        case Act::dig: dig(pose, motion.clock); break;
        case Act::work: work(pose, motion.clock); break;
        case Act::carry:
            pose.lean -= 0.18F;
            spread_hands(pose, chest, {0.38F, 0.22F, -0.36F});
            pose.grip = chest + Vec3(0.42F, 0, -0.36F);
            break;
        case Act::climb:
            pose.lean += 0.35F;
            spread_hands(pose, chest, {0.45F, 0.28F, 0.12F}, {0, 0, 0.14F * beat});
            pose.feet[0] = {0.25F, 0.15F, 0.28F + 0.15F * beat};
            break;
        case Act::flee: spread_hands(pose, chest, {0.05F, 0.42F, 0.3F}, {0.12F * beat, 0, 0}); break;
        case Act::cower:
            pose.nod = 0.45F;
            spread_hands(pose, chest, {0.12F, 0.26F, 0.3F});
            break;
        case Act::ride:
            pose.hips = {0, 0, 0.15F};
            pose.lean = 0.15F;
            pose.feet = {{{0.35F, 0.22F, -0.25F}, {0.35F, -0.22F, -0.25F}}};
            pose.height = metres(rules[Stance::standing].height) - 0.53F;
            spread_hands(pose, chest_of(pose), {0.42F, 0.22F, -0.2F});
            break;
        case Act::sleep:
        case Act::lie_wounded:
        case Act::lie_dead: break;
    }
    return pose;
}

Pose blend(const Pose& from, const Pose& to, float share) {
    Pose pose;
    for (Vec3 Pose::* place : {&Pose::hips, &Pose::duck, &Pose::grip})
        pose.*place = blend(from.*place, to.*place, share);
    for (float Pose::* number :
         {&Pose::lean, &Pose::twist, &Pose::nod, &Pose::look, &Pose::raise, &Pose::swing, &Pose::height})
        pose.*number = blend(from.*number, to.*number, share);
    for (std::size_t side = 0; side < 2; ++side) {
        pose.hands[side] = blend(from.hands[side], to.hands[side], share);
        pose.feet[side] = blend(from.feet[side], to.feet[side], share);
    }
    return pose;
}

}  // namespace gabion::render
