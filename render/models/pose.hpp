// How a figure holds itself. A pose says where the hips, hands and feet are, and the limbs bend to suit (figure.hpp).
// Places are in metres from the ground under the figure: forward, to the right and up.
#pragma once

#include "render/paint/measure.hpp"
#include "sim/rules/rules.hpp"

namespace gabion::render {

enum class Act : std::uint8_t {
    stand_easy,
    aim,
    reload,
    hurl,
    strike,
    dig,
    work,
    carry,
    climb,
    flee,
    cower,
    ride,
    sleep,
    lie_wounded,
    lie_dead
};
GABION_NAMES(Act, "stand_easy", "aim", "reload", "hurl", "strike", "dig", "work", "carry", "climb", "flee", "cower",
             "ride", "sleep", "lie_wounded", "lie_dead");

constexpr bool is_lying(Act act) { return act == Act::sleep || act == Act::lie_wounded || act == Act::lie_dead; }

struct Motion {
    Stance stance = Stance::standing;
    Act act = Act::stand_easy;
    /// How far it has walked, while it is walking.
    std::optional<Metres> walked{};
    /// Drives whatever it does over and over.
    Seconds clock{};
    /// Since its last shot, blow or throw.
    Seconds since_attack{100};
};

struct Pose {
    Vec3 hips{};
    /// The trunk's lean forward and turn to the right.
    Radians lean = 0;
    Radians twist = 0;
    /// The head's own lean and turn, and how far it is from the top of the trunk.
    Radians nod = 0;
    Radians look = 0;
    Vec3 duck{};
    /// The right one first.
    std::array<Vec3, 2> hands{};
    std::array<Vec3, 2> feet{};
    /// What is held: where its grip is, and how far it points up and to the right.
    Vec3 grip{};
    Radians raise = 0;
    Radians swing = 0;
    /// The height of the top of the hat.
    Metres height = 0;
};

[[nodiscard]] Pose pose_for(const Rules& rules, const Motion& motion);
[[nodiscard]] Pose blend(const Pose& from, const Pose& to, float share);

}  // namespace gabion::render
