// A wagon, a motorcycle or a landship. Its crew stay among the units, and are carried along with it.
#pragma once

#include "sim/rules/vehicle_defs.hpp"
#include "sim/world/unit.hpp"

namespace gabion {

/// With no health left it is broken, and does nothing.
struct Part {
    Ref<PartDef> kind;
    Health health;
    std::vector<Goods> cargo{};
    GABION_FIELDS(kind, health, cargo);

    [[nodiscard]] bool works() const { return kind && health > Health{}; }
};

/// Where a part is. The panels come in the order of `Flank`; the hull is no part, and is last.
enum class Mount : std::uint8_t { front, right, rear, left, right_gear, left_gear, box, hull };
GABION_NAMES(Mount, "front", "right", "rear", "left", "right_gear", "left_gear", "box", "hull");

constexpr Mount panel_on(Flank flank) {
    switch (flank) {
        case Flank::front: return Mount::front;
        case Flank::right: return Mount::right;
        case Flank::rear: return Mount::rear;
        case Flank::left: break;
    }
    return Mount::left;
}

constexpr std::size_t kMostVehicles = 500;
/// It never crosses a whole tile in a tick.
constexpr Speed kFastestVehicle{15'000};

struct Vehicle {
    Id<Vehicle> id;
    Ref<VehicleDef> kind;
    Side side;
    Position at;
    Angle heading;
    /// Nose up, and right side up.
    Angle pitch;
    Angle roll;
    Angle turret;
    Speed speed;
    bool reversing = false;
    Health health;
    std::array<Part, static_cast<std::size_t>(Mount::hull)> parts;
    /// The panels that the player has asked for.
    std::array<Ref<PartDef>, kFlankCount> wanted;
    /// The first drives, and the last lays the gun.
    std::vector<Id<Unit>> crew;
    std::vector<Arm> arms;
    Walk walk;
    /// Who last set out to take it carting.
    Id<Unit> carter;
    /// Until then its driver knows that a parked vehicle bars the way.
    Tick barred_until;
    GABION_FIELDS(id, kind, side, at, heading, pitch, roll, turret, speed, reversing, health, parts, wanted, crew, arms,
                  walk, carter, barred_until);

    [[nodiscard]] TilePos tile() const { return at.tile(); }
    [[nodiscard]] Place place() const { return on_top(tile()); }
    [[nodiscard]] bool moving() const { return walk.pace != Pace::halted || speed > Speed{}; }
    Part& operator[](Mount mount) { return parts[static_cast<std::size_t>(mount)]; }
    const Part& operator[](Mount mount) const { return parts[static_cast<std::size_t>(mount)]; }
    [[nodiscard]] bool can_roll() const {
        return (*this)[Mount::left_gear].works() && (*this)[Mount::right_gear].works();
    }
};

/// In tiles.
constexpr std::int32_t kLongestStretch = 64;

/// A road from one node to the next. The nodes on either side of those bend it.
struct Stretch {
    TilePos before;
    TilePos from;
    TilePos to;
    TilePos after;
    GABION_FIELDS(before, from, to, after);
    auto operator<=>(const Stretch&) const = default;
};

}  // namespace gabion
