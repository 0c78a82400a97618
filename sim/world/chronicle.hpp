// The story of a settlement, as ids and numbers. sim/describe/chronicle.hpp puts it in words.
#pragma once

#include "sim/core/index.hpp"
#include "sim/rules/frontier_defs.hpp"
#include "sim/world/cause.hpp"

namespace gabion {

struct Incident;

enum class Happening : std::uint8_t {
    incident,
    choice,
    season,
    research,
    arrival,
    departure,
    death,
    friendship,
    rivalry,
    grief,
    breakdown,
    capture,
    won_over,
    ransom,
    release,
    escape,
    caravan,
    outpost,
    attack,
    withdrawal
};
GABION_NAMES(Happening, "incident", "choice", "season", "research", "arrival", "departure", "death", "friendship",
             "rivalry", "grief", "breakdown", "capture", "won_over", "ransom", "release", "escape", "caravan",
             "outpost", "attack", "withdrawal");

/// Each happening uses only those fields that its sentence names.
struct ChronicleEntry {
    Happening what = Happening::incident;
    Tick tick{};
    Identity who{};
    Identity whom{};
    Cause cause{};
    Index<Incident> incident{};
    /// The option that was taken, counted from 1.
    std::uint8_t option = 0;
    Ref<SeasonDef> season{};
    Ref<ResearchDef> project{};
    Ref<FactionDef> faction{};
    Ref<AttackDef> attack{};
    GABION_FIELDS(what, tick, who, whom, cause, incident, option, season, project, faction, attack);
};

/// Past this the oldest of the everyday entries makes room, so that arrivals and deaths are the last to go.
constexpr std::size_t kLongestChronicle = 600;

/// How the settlement stood at one moment, for the graphs.
struct Census {
    Tick tick;
    std::int32_t people = 0;
    std::int32_t meals = 0;
    std::int32_t mood_pct = 0;
    std::int32_t projects = 0;
    GABION_FIELDS(tick, people, meals, mood_pct, projects);
};

constexpr std::size_t kMostCensuses = 240;

}  // namespace gabion
