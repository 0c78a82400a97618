// The line of fire: one walk that serves sight, the AI, the preview and the bullet. docs/combat.md has the rules.
//
// The sight line runs from eye to eye and is exactly symmetric, as is the prone rule. All that the body line meets
// short of them can be passed. So between equal weapons nobody can hit without being hittable.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/space/context.hpp"
#include "sim/world/vehicle.hpp"

namespace gabion::space {

/// One end of a line.
struct Figure {
    TilePos tile;
    Millimetres eye;
    Millimetres middle;
    bool prone = false;
    /// What he is riding in.
    Id<Vehicle> vehicle{};
};

[[nodiscard]] Figure figure_of(const Context& game, TilePos tile, Stance stance);
/// As he would be in that stance.
[[nodiscard]] Figure figure_of(const Context& game, const Unit& unit, Stance stance);
[[nodiscard]] inline Figure figure_of(const Context& game, const Unit& unit) {
    return figure_of(game, unit, unit.stance);
}
/// What one aims at in firing on a tile: its structure, or else where a kneeling man would be.
[[nodiscard]] Figure figure_of(const Context& game, TilePos tile);

struct Sight {
    /// Whether no ground or obstruction reaches the line.
    bool clear = false;
    /// The sight range that it takes: its length, and more for fog, grass and vines.
    Millimetres cost;
    /// If it is not clear, the first tile in the way.
    TilePos blocker;

    [[nodiscard]] bool within(Millimetres range) const { return clear && cost <= range; }
};

[[nodiscard]] Sight look(const Context& game, const Figure& from, const Figure& to);
/// The same if it is `within` that range. Otherwise none, which in fog or grass is known early.
[[nodiscard]] std::optional<Sight> look_within(const Context& game, const Figure& from, const Figure& to,
                                               Millimetres range);
/// Whether a straight line between two points misses all ground and obstructions.
[[nodiscard]] bool is_open(const Context& game, Position from, Position to);

/// Something that a shot must pass or strike: a structure, a body, or else the ground.
struct Meeting {
    Position at;
    Fixed pass;
    Id<Structure> structure;
    Id<Unit> body;
    /// Cover that a prone soldier lies behind: nothing gets through it.
    bool shields = false;
    /// One layer of a vehicle's armour; with no mount, the whole vehicle as cover for something else.
    Id<Vehicle> vehicle{};
    std::optional<Mount> mount{};
    /// From the muzzle.
    Millimetres far{};
};
using Meetings = boost::container::small_vector<Meeting, 8>;

/// The parts and the plate on the face that a shot on that heading strikes, from the outside in.
[[nodiscard]] Meetings layers_of(const Rules& rules, const Vehicle& vehicle, Angle heading, Position at,
                                 Millimetres far);

struct LineOfFire {
    Sight sight;
    /// The prone rule: the shooter lies too close behind cover to fire across it.
    bool shooter_masked = false;
    /// In order. Cover that shields a prone target is here with no chance to pass.
    Meetings met;
};

/// `sight` is what `look` says of the two, from either end.
[[nodiscard]] LineOfFire trace(const Context& game, const Figure& from, const Figure& to, const Sight& sight,
                               bool ignores_cover);
[[nodiscard]] inline LineOfFire trace(const Context& game, const Figure& from, const Figure& to) {
    return trace(game, from, to, look(game, from, to), false);
}

/// What a stray shot meets on its way to a point, which may be off the map. It ends at the ground.
/// `aimed_steps` is how far off the real target was, which bounds the shooter's own shelter.
[[nodiscard]] Meetings trace_stray(const Context& game, Position from, Position to, std::int32_t aimed_steps);

}  // namespace gabion::space
