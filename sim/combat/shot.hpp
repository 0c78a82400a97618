// One shot: its true chance, and its fate. Both read the same line and the same table of aim errors.
#pragma once

#include "sim/space/line_of_fire.hpp"

namespace gabion::combat {

struct Shot {
    Ref<WeaponDef> weapon;
    space::Figure from;
    space::Figure to;
    /// The shooter's sight range.
    Millimetres sight;
    /// The typical aim error, as a share of the range.
    Fixed spread;
    /// The target's silhouette.
    Millimetres width;
    Millimetres height;
    /// Who or what the target is. With neither, it is the ground.
    Id<Unit> enemy;
    Id<Structure> structure;
};

/// As fired from `stance`, which need not be the one that he is in.
[[nodiscard]] Shot shot_at(const Context& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon,
                           const Unit& enemy, Stance enemy_stance);
[[nodiscard]] Shot shot_at(const Context& game, const Unit& shooter, Stance stance, Ref<WeaponDef> weapon,
                           TilePos tile);

struct Preview {
    space::LineOfFire line;
    bool sees = false;
    bool in_range = false;
    bool can_fire = false;
    /// The share of aim errors that fall inside the silhouette.
    Fixed on_target;
    Fixed chance;
};

[[nodiscard]] Preview preview(const Context& game, const Shot& shot);
/// The preview in words, a cause to a line.
[[nodiscard]] std::vector<std::string> explain(const Context& game, const Shot& shot, const Preview& seen);

/// Where a shot ended and what it struck there, if anything.
struct Impact {
    Position at;
    Id<Unit> body;
    Id<Structure> structure;
    Ref<MaterialDef> material;
};

/// The fate of a shot that can be fired. Shots of one tick must differ in `dice_key`.
[[nodiscard]] Impact resolve(const Context& game, const Shot& shot, const Preview& seen, std::uint32_t dice_key);

/// One of the fixed aim errors, scaled so that the typical one is `size` long. `y` is unused.
[[nodiscard]] Position aim_error(Roll roll, Millimetres size);

/// A chance as a percentage with up to two decimals.
[[nodiscard]] std::string percent_text(Fixed chance);

}  // namespace gabion::combat
