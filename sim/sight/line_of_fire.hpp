// The line of fire. One walk over the tiles serves sight, the AI, the preview and the bullet, so they cannot disagree.
// docs/combat.md has the rules.
//
// Two lines leave the shooter's eye:
//
//     eye o-------------- sight line --------------o eye
//         |`--..__                                 |
//         |       ``--..__ body line        __     |
//         |               ```---...___     |##|    x middle
//     ____|___________________________```__|##|____|____
//      shooter                             cover  target
//
// `look` walks the sight line. Ground and obstructions block it, and fog, grass and vines use up its range. It is
// exactly the same from either end, because the tiles walked are, and because heights are compared times the line's
// length and never rounded. `trace` then walks the body line and lists what a shot must get past: lips of ground,
// cover, bodies and armour. Each of those has some chance to be passed, and the prone rule is symmetric too. So between
// equal weapons, nobody can hit without being hittable.
//
// A tile that is hollow is asked about only where the line is below its ground. A line that goes underground at all is
// walked once more, to see that it keeps to the openings (openings.hpp).
//
// Distances along a line are in half steps: an even one is the middle of a tile, and an odd one is the corner that a
// diagonal step squeezes through. Most tiles hold nothing near the line, and one comparison passes over each of those.
#pragma once

#include <boost/container/small_vector.hpp>

#include "sim/game/game.hpp"
#include "sim/world/vehicle.hpp"

namespace gabion::sight {

/// One end of a line.
struct TraceEnd {
    TilePos tile;
    Millimetres eye;
    Millimetres middle;
    bool prone = false;
    /// The vehicle that this end is inside, if any.
    Id<Vehicle> vehicle{};
    /// What a blow's reach is measured between.
    Millimetres feet{};
    Storey storey = Storey::top;

    [[nodiscard]] Place place() const { return on_storey(tile, storey); }
};

[[nodiscard]] TraceEnd trace_end_of(const Game& game, Place place, Stance stance);
/// How far above the place's surface the unit's feet are, as it floats or swims.
[[nodiscard]] Millimetres lift_of(const Game& game, const Unit& unit);
/// As the unit would be in that stance.
[[nodiscard]] TraceEnd trace_end_of(const Game& game, const Unit& unit, Stance stance);
[[nodiscard]] inline TraceEnd trace_end_of(const Game& game, const Unit& unit) {
    return trace_end_of(game, unit, unit.stance);
}
/// What one aims at in firing on a tile: its structure, or else where a kneeling man would be.
[[nodiscard]] TraceEnd trace_end_of(const Game& game, Place place);

struct Sight {
    /// Whether no ground or obstruction reaches the line.
    bool clear = false;
    /// The sight range that it takes: its length, and more for fog, grass and vines.
    Millimetres cost;
    /// If it is not clear, the first tile in the way.
    TilePos blocker;

    [[nodiscard]] bool within(Millimetres range) const { return clear && cost <= range; }
};

[[nodiscard]] Sight look(const Game& game, const TraceEnd& from, const TraceEnd& to);
/// The same if it is `within` that range. Otherwise none, which in fog or grass is known early.
[[nodiscard]] std::optional<Sight> look_within(const Game& game, const TraceEnd& from, const TraceEnd& to,
                                               Millimetres range);
/// The extra sight range that each thing along a line uses up.
struct Dimming {
    Millimetres fog;
    Millimetres grass;
    Millimetres vines;
};

[[nodiscard]] Dimming dimming_along(const Game& game, const TraceEnd& from, const TraceEnd& to);

/// Whether a straight line between two points misses all ground and obstructions.
[[nodiscard]] bool is_open(const Game& game, Position from, Position to);

/// Something that a shot must pass or strike: a structure, a body, or else the ground.
struct TraceHit {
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
using TraceHits = boost::container::small_vector<TraceHit, 8>;

/// The parts and the plate on the face that a shot on that heading strikes, from the outside in.
[[nodiscard]] TraceHits layers_of(const Rules& rules, const Vehicle& vehicle, Angle heading, Position at,
                                  Millimetres far);

struct LineOfFire {
    Sight sight;
    /// The prone rule: the shooter lies too close behind cover to fire across it.
    bool shooter_masked = false;
    /// In order. Cover that shields a prone target is here with no chance to pass.
    TraceHits hits;
};

/// `sight` is what `look` says of the two, from either end.
[[nodiscard]] LineOfFire trace(const Game& game, const TraceEnd& from, const TraceEnd& to, const Sight& sight,
                               bool ignores_cover);
[[nodiscard]] inline LineOfFire trace(const Game& game, const TraceEnd& from, const TraceEnd& to) {
    return trace(game, from, to, look(game, from, to), false);
}

/// The first unit that `trace` is sure to list if the line is clear. It passes over those who lie down, and those whom
/// the line only brushes, since whether they count depends on what else is there.
[[nodiscard]] const Unit* first_body(const Game& game, const TraceEnd& from, const TraceEnd& to);

/// What a stray shot meets on its way to a point, which may be off the map. It ends at the ground.
/// `aimed_steps` is how far off the real target was, which bounds the shooter's own shelter.
[[nodiscard]] TraceHits trace_stray(const Game& game, Position from, Position to, std::int32_t aimed_steps);

}  // namespace gabion::sight
