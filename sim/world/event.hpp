// What happened in a turn, as ids and numbers, for the window and the logs. sim/describe/events.hpp puts it in words.
//
// Events are not state: nothing in the simulation reads them, and they are neither saved nor checksummed. A unit may be
// gone by the time that one is read, so an event holds what is needed to name it.
#pragma once

#include <optional>
#include <variant>

#include "sim/world/chronicle.hpp"
#include "sim/world/refusal.hpp"
#include "sim/world/script.hpp"

namespace gabion {

/// What became of a bullet at something that it struck.
enum class Fate : std::uint8_t { stopped, pierced, glanced };

/// Things that a player is told of.
namespace notice {

struct UnitDowned {
    Identity unit;
    Cause cause{};
};

struct UnitKilled {
    Identity unit;
    Cause cause{};
};
/// An order that was accepted could not be carried out when its turn came.
struct OrderAbandoned {
    Identity unit;
    Refusal refusal;
};

struct UnitRouted {
    Identity unit;
};

struct UnitRallied {
    Identity unit;
};

struct CommandTaken {
    Identity unit;
};

struct VehicleBuilt {
    Ref<VehicleDef> kind;
};

struct VehicleCrashed {
    Ref<VehicleDef> kind;
};

struct VehicleDestroyed {
    Ref<VehicleDef> kind;
    Side side;
};

struct WaveArrived {
    /// The scenario's own name for it, since a wave has no id.
    std::string title;
    Edge from = Edge::east;
};

/// The first sight for some while of an enemy on that side of home.
struct EnemySighted {
    Identity watcher;
    Edge edge = Edge::east;
};
struct TripwireSprung {
    Edge edge = Edge::east;
};
struct BandChanged {
    BandPhase phase = BandPhase::approach;
    Edge edge = Edge::east;
};
struct OutpostFound {
    std::string title;
    Edge edge = Edge::east;
};
struct FindRevealed {
    Ref<MaterialDef> material;
};

struct PointTaken {
    Side side;
};

struct DraftArrived {
    std::int32_t men = 0;
};

struct DawnBroke {
    std::int32_t night = 0;
};

struct OfferDelivered {
    Ref<OfferDef> offer;
};

struct RulesReloaded {};
struct CeilingCreaks {};
struct UnitBuried {
    Identity unit;
};
struct DiggingHeard {
    /// Nobody, for a listening post.
    Identity listener;
    /// From the listener, in eighths of a turn.
    std::uint8_t facing = 0;
};
struct GalleryFound {};
struct LandMineSprung {
    Edge edge = Edge::east;
};

/// It holds the scenario's own words.
struct ObjectiveChanged {
    std::string text;
    ObjectiveState state = ObjectiveState::open;
};
/// The script would have the camera go to the notice's place.
struct AttentionDrawn {};
struct SpawningCapped {};

struct Chronicled {
    ChronicleEntry entry;
};

/// It holds an event's own words.
struct SiteFound {
    std::string title;
    Edge edge = Edge::east;
};

using Any = std::variant<UnitDowned, UnitKilled, OrderAbandoned, UnitRouted, UnitRallied, CommandTaken, VehicleBuilt,
                         VehicleCrashed, VehicleDestroyed, WaveArrived, EnemySighted, TripwireSprung, BandChanged,
                         OutpostFound, FindRevealed, PointTaken, DraftArrived, DawnBroke, OfferDelivered, RulesReloaded,
                         CeilingCreaks, UnitBuried, DiggingHeard, GalleryFound, LandMineSprung, ObjectiveChanged,
                         AttentionDrawn, SpawningCapped, Chronicled, SiteFound>;

}  // namespace notice

namespace event {

/// One straight part of the way of a bullet or a blow.
struct Leg {
    Position from;
    Position to;
    /// What it struck at `to`, if anything.
    Ref<MaterialDef> struck;
};

struct ShotFired {
    Id<Unit> shooter;
    Ref<WeaponDef> weapon;
    Leg leg;
};

struct BlowStruck {
    Id<Unit> attacker;
    Ref<WeaponDef> weapon;
    Leg leg;
};

/// A bullet's way on from something that it pierced or glanced off.
struct Ricochet {
    Leg leg;
    bool glanced = false;
};

/// All that one shot or blow met, for the combat log. It is left out in a battle too big to read.
struct AttackResolved {
    struct Ground {};
    struct Hull {
        Ref<VehicleDef> vehicle;
    };
    struct Impact {
        std::variant<Ground, Identity, Ref<StructureDef>, Ref<PartDef>, Hull> thing;
        Fate fate = Fate::stopped;
    };

    Identity attacker;
    Side side;
    /// The side of the unit aimed at, if it was aimed at one.
    std::optional<Side> target_side;
    std::vector<Impact> impacts;
};

/// A grenade was thrown or a shell fired.
struct Launch {
    Id<Unit> unit;
    Ref<WeaponDef> weapon;
    Position at;
};

struct Wound {
    Identity victim;
    Position at;
    Health damage;
    Cause cause;
};

struct Death {
    Identity victim;
    Position at;
    Cause cause;
};

struct Explosion {
    Ref<WeaponDef> weapon;
    Position at;
};

/// A structure fell, or a vehicle crashed or was destroyed.
struct Collapse {
    Owner owner;
    Ref<MaterialDef> material;
    Position at;
};

struct Spadeful {
    Position at;
    Ref<MaterialDef> material{};
};

struct Notice {
    /// None for everybody.
    std::optional<Side> audience;
    Position at;
    notice::Any what;

    [[nodiscard]] bool is_for(Side side) const { return !audience || audience == side; }
};

struct CommandRefused {
    /// `kNoSeat` for an order of the scenario's script.
    Seat seat;
    Refusal refusal;
};

}  // namespace event

using Event = std::variant<event::ShotFired, event::BlowStruck, event::Ricochet, event::AttackResolved, event::Launch,
                           event::Wound, event::Death, event::Explosion, event::Collapse, event::Spadeful,
                           event::Notice, event::CommandRefused>;

}  // namespace gabion
