// A person, or something like one.
#pragma once

#include <cstddef>

#include "sim/rules/rules.hpp"
#include "sim/world/band.hpp"
#include "sim/world/cause.hpp"
#include "sim/world/pile.hpp"
#include "sim/world/plan.hpp"

namespace gabion {

/// The stance that a soldier was told to take.
enum class StanceOrder : std::uint8_t { standing, kneeling, prone, automatic };
GABION_NAMES(StanceOrder, "standing", "kneeling", "prone", "auto");

/// Nothing for `automatic`.
constexpr std::optional<Stance> ordered_stance(StanceOrder order) {
    switch (order) {
        case StanceOrder::standing: return Stance::standing;
        case StanceOrder::kneeling: return Stance::kneeling;
        case StanceOrder::prone: return Stance::prone;
        case StanceOrder::automatic: break;
    }
    return std::nullopt;
}

struct Arm {
    Ref<WeaponDef> weapon;
    std::int32_t loaded = 0;
    std::int32_t spare = 0;
    GABION_FIELDS(weapon, loaded, spare);
};

enum class UnitOrderKind : std::uint8_t {
    move,
    attack_move,
    target,
    fire_at,
    retreat,
    sap,
    board,
    alight,
    cart,
    breach,
    assault,
    dig_in
};
GABION_NAMES(UnitOrderKind, "move", "attack_move", "target", "fire_at", "retreat", "sap", "board", "alight", "cart",
             "breach", "assault", "dig_in");

/// One of a soldier's orders.
struct UnitOrder {
    UnitOrderKind kind = UnitOrderKind::move;
    Place place{};
    Id<Unit> enemy{};
    /// For `fire_at`: what to throw, or none for the weapon in hand; and whether to stop once the tile is bare.
    Ref<WeaponDef> weapon{};
    bool at_structure = false;
    Id<Vehicle> vehicle{};
    GABION_FIELDS(kind, place, enemy, weapon, at_structure, vehicle);
};

enum class Pace : std::uint8_t { halted, awaiting_route, walking };
GABION_NAMES(Pace, "halted", "awaiting_route", "walking");

struct Walk {
    Pace pace = Pace::halted;
    Place goal;
    /// The tiles still to reach, the next one last.
    std::vector<Place> route;
    /// For this many ticks the walker goes straight on, by `drift` each, without reaching the edge or middle of a tile.
    std::int16_t coasts = 0;
    std::array<std::int16_t, 2> drift{};
    GABION_FIELDS(pace, goal, route, coasts, drift);
};

/// A job that is one person's own, where a plan is anybody's.
enum class PersonalJob : std::uint8_t {
    none,
    haul,
    eat,
    sleep,
    equip,
    dress,
    rescue,
    shelter,
    dose,
    tip,
    warm,
    relax,
    sulk,
    hunt,
    ward
};
GABION_NAMES(PersonalJob, "none", "haul", "eat", "sleep", "equip", "dress", "rescue", "shelter", "dose", "tip", "warm",
             "relax", "sulk", "hunt", "ward");

struct Job {
    Id<Plan> plan{};
    PersonalJob personal = PersonalJob::none;
    /// Whether the patient is being carried.
    bool lifted = false;
    /// The pile being fetched from, if any, and how much of it is reserved.
    Id<Pile> pile{};
    std::int32_t count = 0;
    Id<Unit> patient{};
    Id<Structure> bed{};
    Tick progress{};
    /// Where the job began, for a drafted soldier to go back to.
    Place origin{};
    /// The player asked for it, so only starvation interrupts it.
    bool forced = false;
    /// How often the worker has set out since the job last got any further.
    std::uint8_t trips = 0;
    Tick set_out{};
    /// The vehicle whose cargo is to be eaten, and the one to get back into afterwards.
    Id<Vehicle> larder{};
    Id<Vehicle> ride{};
    GABION_FIELDS(plan, personal, pile, count, patient, bed, lifted, progress, origin, forced, trips, set_out, larder,
                  ride);

    explicit operator bool() const { return plan || personal != PersonalJob::none; }
    [[nodiscard]] bool tends() const { return personal == PersonalJob::dress || personal == PersonalJob::rescue; }
    [[nodiscard]] bool asleep() const { return personal == PersonalJob::sleep && progress > 0_ticks; }
};

enum class Bedding : std::uint8_t { rough, plain, snug };
GABION_NAMES(Bedding, "rough", "plain", "snug");

struct Needs {
    Fixed hunger;
    Fixed tiredness;
    Bedding slept = Bedding::plain;
    bool ate_raw = false;
    GABION_FIELDS(hunger, tiredness, slept, ate_raw);
};

/// For each trade: 1 is done first and `kLastPriority` last, and 0 never.
using Priorities = std::array<std::uint8_t, kWorkCategoryCount>;
constexpr std::uint8_t kLastPriority = 4;

/// What a soldier is aiming at: an enemy, or else a place.
struct Aim {
    Ref<WeaponDef> weapon;
    Id<Unit> enemy;
    Place place;
    Tick since;
    GABION_FIELDS(weapon, enemy, place, since);
    explicit operator bool() const { return static_cast<bool>(weapon); }
};

/// How far the muzzle is thrown off, measured at `kRecoilRange`.
struct Recoil {
    Millimetres across;
    Millimetres up;
    GABION_FIELDS(across, up);
};
constexpr Millimetres kRecoilRange = 100'000_mm;

/// How a unit holds its weapon.
struct Hold {
    /// Extra spread from having moved.
    Fixed sway;
    /// Shots of this burst so far.
    std::int32_t burst = 0;
    Recoil lasting;
    Recoil springing;
    Tick moved_at;
    /// Until then the muzzle flash gives the unit away.
    Tick flash_until;
    Tick fired_at;
    /// The middle of a gun's arc, and whether the player chose it.
    Angle arc;
    bool arc_ordered = false;
    GABION_FIELDS(sway, burst, lasting, springing, moved_at, flash_until, fired_at, arc, arc_ordered);
};

/// Why a unit is in its stance.
enum class Motive : std::uint8_t {
    watching,
    ordered,
    moving,
    best_shot,
    blunder,
    reloading,
    ducking,
    pinned,
    wounded,
    asleep,
    tending,
    wading
};
GABION_NAMES(Motive, "watching", "ordered", "moving", "best_shot", "blunder", "reloading", "ducking", "pinned",
             "wounded", "asleep", "tending", "wading");

/// What one side knows of a unit.
struct Sighting {
    /// The unit counts as in sight before this; 0 if it has never been seen.
    Tick until;
    Place place;
    GABION_FIELDS(until, place);
};

constexpr std::size_t kMostTraits = 4;

struct Character {
    /// Seconds of practice at each skill.
    std::array<std::int32_t, kSkillCount> practice{};
    std::vector<Ref<TraitDef>> traits;
    GABION_FIELDS(practice, traits);
};

/// Somebody thrown from a vehicle tumbles, and then crawls until there is room to stand.
enum class Spill : std::uint8_t { none, tumbling, crawling };
GABION_NAMES(Spill, "none", "tumbling", "crawling");

/// A grave wound heals slowly, and not fully until it has been treated with medicine.
enum class Injury : std::uint8_t { light, grave, treated };
GABION_NAMES(Injury, "light", "grave", "treated");

constexpr std::int32_t kWorstBleeding = 1'000'000;

/// An effect that a unit is under.
struct Affliction {
    Ref<EffectDef> effect;
    /// 0 for one that lasts until it is cured.
    Tick until;
    GABION_FIELDS(effect, until);
};

struct alignas(kCacheLine) Unit {
    // What every tick reads comes first, within `Pool::kHotBytes`. That takes in the start of `job`.
    Id<Unit> id;
    Ref<UnitDef> kind;
    Side side;
    Stance stance = Stance::standing;
    Position at;
    Angle facing;
    /// A drafted soldier holds the ground and does no work.
    bool drafted = false;
    bool downed = false;
    bool routed = false;
    Spill spill = Spill::none;
    /// Whether `effects` holds any, which spares each step a look at it.
    bool is_afflicted = false;
    Storey storey = Storey::top;
    /// What the unit is riding in.
    Id<Vehicle> vehicle;
    Aim aim;
    Walk walk;
    Hold hold;
    /// The unit cannot fire before the first, and is reloading until the second.
    Tick ready_at;
    Tick reloaded_at;
    Job job;
    Ref<NameDef> name;
    Health health;
    /// These start a cache line, which holds what is asked of the first four sides.
    alignas(kCacheLine) std::array<Sighting, kSideCount> sightings{};

    /// The first is being carried out.
    std::vector<UnitOrder> orders;
    StanceOrder stance_order = StanceOrder::automatic;
    /// A raider from a wave, who makes for the colony.
    bool raiding = false;
    Goods carrying;
    std::vector<Arm> arms;
    bool holds_fire = false;
    Motive motive = Motive::watching;
    /// From the outside in.
    std::vector<Ref<ItemDef>> worn;
    Character character;
    Fixed suppression;
    bool pinned = false;
    /// Health lost each minute.
    std::int32_t bleeding = 0;
    /// A raider goes round by a flank only once.
    bool has_flanked = false;
    Needs needs;
    Priorities priorities{};
    /// The weapon, armour and grenades that the unit is to have.
    std::vector<Ref<ItemDef>> kit;
    /// The unit's place in the line, if it has been given one.
    bool has_post = false;
    Place post;
    /// Who last came to tend this unit.
    Id<Unit> carer;
    /// A unit that found nothing to do does not look again before this.
    Tick idle_until;
    Injury injury = Injury::light;
    /// What the unit dies of if it bleeds to death.
    Cause last_wound;
    /// A raider's band, and his place in its line, counted outward from the middle to either side.
    Id<Band> band;
    std::int16_t file = 0;
    /// A raider who has given up the fight, and will not rally.
    bool has_quit = false;
    /// Where the unit goes when it falls back, if it has been told.
    bool has_fall_back = false;
    Place fall_back;
    std::vector<Affliction> effects;
    /// A ceiling has fallen on the unit, which is down until somebody digs it out.
    bool is_buried = false;
    Ref<FactionDef> faction;
    GABION_FIELDS(id, kind, name, side, at, facing, health, stance, stance_order, drafted, raiding, orders, walk, job,
                  carrying, arms, aim, ready_at, reloaded_at, hold, holds_fire, motive, worn, character, suppression,
                  pinned, routed, bleeding, downed, has_flanked, sightings, needs, priorities, kit, has_post, post,
                  carer, idle_until, vehicle, spill, injury, last_wound, band, file, has_quit, has_fall_back, fall_back,
                  storey, is_afflicted, effects, is_buried, faction);

    /// He has a name and no faction, so what befalls him is news.
    [[nodiscard]] bool is_colonist() const { return name && !faction; }
    [[nodiscard]] Identity identity() const { return {id, kind, name, side}; }

    /// That of its kind, unless it is a plain skirmisher and its faction has a doctrine.
    [[nodiscard]] Tactic tactic(const Rules& rules) const {
        const Tactic own = rules[kind].tactic;
        return faction && own == Tactic::skirmish ? rules[faction].doctrine : own;
    }

    [[nodiscard]] bool is_ordered_to(UnitOrderKind order) const {
        return !orders.empty() && orders.front().kind == order;
    }
    /// Whether the unit is still in the fight.
    [[nodiscard]] bool able() const { return !downed && !routed; }
    [[nodiscard]] TilePos tile() const { return at.tile(); }
    [[nodiscard]] Place place() const { return on_storey(tile(), storey); }
    [[nodiscard]] bool moving() const { return walk.pace != Pace::halted; }
    /// Sets off for the goal, unless already there or on the way.
    void head_for(Place goal) {
        if (moving() ? walk.goal != goal : place() != goal) walk = {Pace::awaiting_route, goal, {}};
    }
    /// Stops in the middle of the present tile.
    void halt() {
        if (moving()) walk = {Pace::walking, place(), {place()}};
    }
};

// A walk over the pool prefetches only the hot bytes, and gathering contacts only the line of `sightings`.
static_assert(offsetof(Unit, job) + offsetof(Job, personal) < Pool<Unit>::kHotBytes);
static_assert(offsetof(Unit, sightings) % kCacheLine == 0);

}  // namespace gabion
