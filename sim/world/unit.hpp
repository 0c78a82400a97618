// A person, or something like one.
#pragma once

#include "sim/world/things.hpp"

namespace gabion {

/// The stance that a soldier was told to take.
enum class StanceOrder : std::uint8_t { standing, kneeling, prone, automatic };
GABION_NAMES(StanceOrder, "standing", "kneeling", "prone", "auto");

struct Arm {
    Ref<WeaponDef> weapon;
    std::int32_t loaded = 0;
    std::int32_t spare = 0;
    GABION_FIELDS(weapon, loaded, spare);
};

enum class Duty : std::uint8_t { move, attack_move, target, fire_at, retreat, sap, board, alight, cart };
GABION_NAMES(Duty, "move", "attack_move", "target", "fire_at", "retreat", "sap", "board", "alight", "cart");

/// One of a soldier's orders.
struct Directive {
    Duty duty = Duty::move;
    TilePos tile{};
    Id<Unit> enemy{};
    /// For `fire_at`: what to throw, or none for the weapon in hand; and whether to stop once the tile is bare.
    Ref<WeaponDef> weapon{};
    bool at_structure = false;
    Id<Vehicle> vehicle{};
    GABION_FIELDS(duty, tile, enemy, weapon, at_structure, vehicle);
};

enum class Pace : std::uint8_t { halted, awaiting_route, walking };
GABION_NAMES(Pace, "halted", "awaiting_route", "walking");

struct Walk {
    Pace pace = Pace::halted;
    TilePos goal;
    /// The tiles still to reach, the next one last.
    std::vector<TilePos> route;
    /// For this many ticks he carries straight on, by `drift` each, without reaching the edge or middle of a tile.
    std::int16_t coasts = 0;
    std::array<std::int16_t, 2> drift{};
    GABION_FIELDS(pace, goal, route, coasts, drift);
};

/// A job that is one person's own, where a plan is anybody's.
enum class Errand : std::uint8_t { none, haul, eat, sleep, equip, dress, rescue, shelter };
GABION_NAMES(Errand, "none", "haul", "eat", "sleep", "equip", "dress", "rescue", "shelter");

struct Job {
    Id<Plan> plan{};
    Errand errand = Errand::none;
    /// Whether he has the patient on his back.
    bool lifted = false;
    /// The pile that he is on his way to, if he is fetching, and how much of it he has reserved.
    Id<Pile> pile{};
    std::int32_t count = 0;
    Id<Unit> patient{};
    Id<Structure> bed{};
    Tick progress{};
    /// Where he stood when he began, for a drafted soldier to go back to.
    TilePos origin{};
    /// The player asked for it, so neither danger nor need takes him from it.
    bool forced = false;
    GABION_FIELDS(plan, errand, pile, count, patient, bed, lifted, progress, origin, forced);

    explicit operator bool() const { return plan || errand != Errand::none; }
    [[nodiscard]] bool asleep() const { return errand == Errand::sleep && progress > 0_ticks; }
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
using Priorities = std::array<std::uint8_t, kTradeCount>;
constexpr std::uint8_t kLastPriority = 4;

/// What a soldier has in his sights: somebody, or else a tile.
struct Aim {
    Ref<WeaponDef> weapon;
    Id<Unit> enemy;
    TilePos tile;
    Tick since;
    GABION_FIELDS(weapon, enemy, tile, since);
    explicit operator bool() const { return static_cast<bool>(weapon); }
};

/// How far the muzzle is thrown off, measured at `kKickRange`.
struct Kick {
    Millimetres across;
    Millimetres up;
    GABION_FIELDS(across, up);
};
constexpr Millimetres kKickRange = 100'000_mm;

/// How he holds his weapon.
struct Hold {
    /// Extra spread from having moved.
    Fixed sway;
    /// Shots of this burst so far.
    std::int32_t burst = 0;
    Kick lasting;
    Kick springing;
    Tick moved_at;
    /// Until then his muzzle flash gives him away.
    Tick flash_until;
    Tick fired_at;
    /// The middle of a gun's arc, and whether the player chose it.
    Angle arc;
    bool arc_ordered = false;
    GABION_FIELDS(sway, burst, lasting, springing, moved_at, flash_until, fired_at, arc, arc_ordered);
};

/// Why he is in his stance.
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
    asleep
};
GABION_NAMES(Motive, "watching", "ordered", "moving", "best_shot", "blunder", "reloading", "ducking", "pinned",
             "wounded", "asleep");

/// What one side knows of him.
struct Sighting {
    /// He counts as in sight before this; 0 if he has never been seen.
    Tick until;
    TilePos tile;
    GABION_FIELDS(until, tile);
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

constexpr std::int32_t kWorstBleeding = 1'000'000;

struct alignas(kCacheLine) Unit {
    // What every tick reads comes first, within `Pool::kHotBytes`. That takes in the start of `job`.
    Id<Unit> id;
    Ref<UnitDef> kind;
    Side side;
    Stance stance = Stance::standing;
    Position at;
    Angle facing;
    /// A drafted soldier holds his ground and does no work.
    bool drafted = false;
    bool downed = false;
    bool routed = false;
    Spill spill = Spill::none;
    /// What he is riding in.
    Id<Vehicle> vehicle;
    Aim aim;
    Walk walk;
    Hold hold;
    /// He cannot fire before this, and is reloading until the second.
    Tick ready_at;
    Tick reloaded_at;
    Job job;
    /// The first is being carried out.
    std::vector<Directive> orders;
    Ref<NameDef> name;
    Health health;
    /// These have a cache line to themselves.
    std::array<Sighting, kSideCount> sightings{};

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
    /// The weapon, armour and grenades that he is to have.
    std::vector<Ref<ItemDef>> kit;
    /// His place in the line, if he has been given one.
    bool has_post = false;
    TilePos post;
    /// Who last came to tend him.
    Id<Unit> carer;
    /// Having found nothing to do, he does not look again before this.
    Tick idle_until;
    GABION_FIELDS(id, kind, name, side, at, facing, health, stance, stance_order, drafted, raiding, orders, walk, job,
                  carrying, arms, aim, ready_at, reloaded_at, hold, holds_fire, motive, worn, character, suppression,
                  pinned, routed, bleeding, downed, has_flanked, sightings, needs, priorities, kit, has_post, post,
                  carer, idle_until, vehicle, spill);

    [[nodiscard]] bool is_ordered_to(Duty duty) const { return !orders.empty() && orders.front().duty == duty; }
    /// Whether he is still in the fight.
    [[nodiscard]] bool able() const { return !downed && !routed; }
    [[nodiscard]] TilePos tile() const { return at.tile(); }
    [[nodiscard]] bool moving() const { return walk.pace != Pace::halted; }
    /// Sets off for the tile, unless he is there or on his way.
    void head_for(TilePos goal) {
        if (moving() ? walk.goal != goal : tile() != goal) walk = {Pace::awaiting_route, goal, {}};
    }
    /// Stops in the middle of the tile that he is on.
    void halt() {
        if (moving()) walk = {Pace::walking, tile(), {tile()}};
    }
};

}  // namespace gabion
