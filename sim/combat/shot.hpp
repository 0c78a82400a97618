// One shot, and its true chance. It reads the same line and the same table of aim errors as the bullet.
#pragma once

#include "sim/combat/aim.hpp"
#include "sim/sight/line_of_fire.hpp"

namespace gabion::combat {

struct Shot {
    Ref<WeaponDef> weapon;
    sight::TraceEnd from;
    sight::TraceEnd to;
    /// The shooter's sight range, in this light.
    Millimetres sight;
    /// The typical aim error as a share of the range, and what went into it.
    Fixed spread;
    Steadiness steadiness;
    Recoil recoil;
    /// The target's silhouette.
    Millimetres width;
    Millimetres height;
    /// Who or what the target is. With neither, the shot sweeps the tile and hits whatever is there.
    Id<Unit> enemy;
    Id<Structure> structure;

    /// How far off one of the fixed errors puts it at the target: `x` to the right and `z` up.
    [[nodiscard]] Position error(Offset offset, Millimetres range) const {
        const Millimetres size = range * spread;
        const Fixed far = share(range, kRecoilRange);
        return {size * offset.across + recoil.across * far, {}, size * offset.up + recoil.up * far};
    }
    [[nodiscard]] bool is_inside(Position off) const { return abs(off.x) * 2 <= width && abs(off.z) * 2 <= height; }
    [[nodiscard]] Angle heading() const { return bearing(from.tile, to.tile); }
};

/// As fired from `stance`, which need not be the shooter's present one.
[[nodiscard]] Shot shot_at(const Game& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon,
                           const Unit& enemy, Stance enemy_stance);
[[nodiscard]] Shot shot_at(const Game& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon, Place place);

/// As fired by a structure, from its top.
[[nodiscard]] Shot shot_at(const Game& game, const Structure& gun, const Unit& enemy);

/// For how many of the fixed errors `is_inside` holds.
[[nodiscard]] std::int32_t errors_on_target(const Shot& shot, Millimetres range);

struct ShotTrace {
    sight::LineOfFire line;
    bool sees = false;
    bool in_range = false;
    /// A tile can be fired at unseen.
    bool can_fire = false;
    /// The share of aim errors that fall inside the silhouette.
    Fixed on_target;
    /// Of at least one pellet hitting.
    Fixed chance;
};

[[nodiscard]] ShotTrace trace_shot(const Game& game, const Shot& shot);
/// For a caller who has already looked along the line, from either end.
[[nodiscard]] ShotTrace trace_shot(const Game& game, const Shot& shot, const sight::Sight& sight);
/// The preview of a shot at somebody if it can be fired, and no more work than it takes to find that it cannot.
[[nodiscard]] std::optional<ShotTrace> open_shot(const Game& game, const Shot& shot);
/// What the chance cannot exceed, whatever lies between. It needs no line.
[[nodiscard]] Fixed chance_at_best(const Game& game, const Shot& shot);

}  // namespace gabion::combat
