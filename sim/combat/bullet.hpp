// The fate of one bullet or pellet: what it passes, pierces, glances off and ends in.
#pragma once

#include "sim/combat/penetration.hpp"
#include "sim/combat/shot.hpp"

namespace gabion::combat {

/// A body, a structure, a part of a vehicle, or else the ground.
struct Strike {
    Position at;
    Id<Unit> body;
    Id<Structure> structure;
    Ref<MaterialDef> material;
    /// What it arrived with.
    Energy energy = kFullEnergy;
    Fate fate = Fate::stopped;
    Id<Vehicle> vehicle{};
    Mount mount = Mount::hull;
};

struct BulletPath {
    /// In order.
    boost::container::small_vector<Strike, 4> strikes;
    Position end;

    [[nodiscard]] bool hits(Id<Unit> unit) const {
        return std::any_of(strikes.begin(), strikes.end(), [&](const Strike& strike) { return strike.body == unit; });
    }
};

/// The shot must be one that can be fired. Shots of one tick must differ in `dice_key`.
[[nodiscard]] BulletPath fly_bullet(const Game& game, const Shot& shot, const ShotTrace& seen, std::uint32_t dice_key,
                                    std::int32_t pellet = 0);

/// What it struck, in a form that outlasts those things.
[[nodiscard]] std::vector<event::AttackResolved::Impact> impacts_of(const World& world, const BulletPath& path);

/// Whether any of its pellets hits the enemy.
[[nodiscard]] bool lands(const Game& game, const Shot& shot, const ShotTrace& seen, std::uint32_t dice_key);

}  // namespace gabion::combat
