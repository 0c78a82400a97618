// The definitions that only a settlement uses: seasons, research, lives, rooms and the director.
#pragma once

#include "sim/rules/defs.hpp"

namespace gabion {

/// The rows follow one another in the table's order, and then begin again.
struct SeasonDef : Definition {
    static constexpr std::string_view kTable = "seasons";
    std::string description;
    std::int32_t days = 0;
    /// In proportion.
    std::vector<Amount<WeatherDef>> weather;
    Fixed cold;
    /// How far open water rises over the first half of it.
    Millimetres flood;
    bool freezes = false;
    // These are shares of the usual.
    Fixed growth;
    Fixed dry_growth;
    Fixed spoilage;
    Fixed fire;
    Fixed digging;
    Colour tint;
    Fixed tinting;
    bool has_snow = false;

    void read(RowReader& row);
};

/// What a project makes the colony better at.
enum class Boon : std::uint8_t { none, digging, building, crafting, study, harvest, aim, persuasion, prices, warning };
GABION_NAMES(Boon, "none", "digging", "building", "crafting", "study", "harvest", "aim", "persuasion", "prices",
             "warning");

struct ResearchDef : Definition {
    static constexpr std::string_view kTable = "research";
    std::string description;
    Tick work;
    std::vector<Amount<ResearchDef>> needs;
    /// Neither can be had once the other is, whichever of the two names the other.
    std::vector<Amount<ResearchDef>> excludes;
    Boon boon = Boon::none;
    Fixed boon_share;

    void read(RowReader& row);
};

/// What leaves a memory, besides meals, rooms and events, which name their own.
enum class Occasion : std::uint8_t {
    none,
    friend_died,
    rival_died,
    talk,
    quarrel,
    liked_work,
    disliked_work,
    leisure,
    boredom,
    breakdown,
    victory,
    arrival
};
GABION_NAMES(Occasion, "none", "friend_died", "rival_died", "talk", "quarrel", "liked_work", "disliked_work", "leisure",
             "boredom", "breakdown", "victory", "arrival");

struct MemoryDef : Definition {
    static constexpr std::string_view kTable = "memories";
    std::string description;
    Occasion from = Occasion::none;
    Fixed mood;
    Tick lasts;

    void read(RowReader& row);
};

struct PastDef : Definition {
    static constexpr std::string_view kTable = "pasts";
    std::string description;
    Skill skill = Skill::labour;
    std::int32_t levels = 0;
    WorkCategory likes = WorkCategory::dig;
    WorkCategory dislikes = WorkCategory::haul;

    void read(RowReader& row);
};

/// A purpose, which a room takes from its furniture.
struct RoomDef : Definition {
    static constexpr std::string_view kTable = "rooms";
    std::string description;
    /// How fast work goes in one of the best quality.
    Fixed work;
    Ref<MemoryDef> fine;
    Ref<MemoryDef> poor;

    void read(RowReader& row);
};

/// The stages of an attack: so many probes, then so many assaults, each behind its guns.
struct AttackDef : Definition {
    static constexpr std::string_view kTable = "attacks";
    std::string description;
    Tick warning;
    std::int32_t probes = 0;
    std::int32_t assaults = 0;
    /// As shares of the director's budget.
    Fixed probe_strength;
    Fixed assault_strength;
    std::vector<Amount<UnitDef>> guns;
    /// From one stage to the next, and from the last to the withdrawal.
    Tick gap;
    bool steals = false;
    /// The budget is never less.
    std::int32_t least_points = 0;

    void read(RowReader& row);
};

/// The director keeps a clock for each kind of event.
enum class IncidentKind : std::uint8_t { attack, caravan, newcomer, fortune, trouble };
GABION_NAMES(IncidentKind, "attack", "caravan", "newcomer", "fortune", "trouble");
constexpr std::size_t kIncidentKindCount = kNamesOf<IncidentKind>.size();

struct TemperamentDef : Definition {
    static constexpr std::string_view kTable = "temperaments";
    std::string description;
    /// The usual time between events of each kind; 0 for none at all.
    std::array<Tick, kIncidentKindCount> gaps{};
    /// How far a gap may stray from that, as a share of it.
    Fixed whim;
    /// The share of the budget that it spends on the first day, and how much more each day up to `peak_day`.
    Fixed strength;
    Fixed growth;
    std::int32_t peak_day = 0;
    /// It sends no newcomers to a colony of this many.
    std::int32_t most_people = 0;

    [[nodiscard]] bool is_warlike() const { return gaps[static_cast<std::size_t>(IncidentKind::attack)] > 0_ticks; }

    void read(RowReader& row);
};

}  // namespace gabion
