// The state of the parts of the game that a scenario may turn on: seasons, research, lives, neighbours and the
// director. They concern the first side, which all who play together share.
#pragma once

#include "sim/world/chronicle.hpp"
#include "sim/world/life.hpp"
#include "sim/world/script.hpp"

namespace gabion {

/// Traders, prisoners and wild animals. It is neutral, and no colony.
constexpr Side kVisitors = kLastSide;

constexpr std::int32_t kHighestGoodwill = 100;

struct Progress {
    Ref<ResearchDef> project;
    Tick done;
    GABION_FIELDS(project, done);
};

struct Research {
    /// In the order that they were finished.
    std::vector<Ref<ResearchDef>> known;
    /// What the player has asked for. The desks work through whatever it needs first.
    Ref<ResearchDef> goal;
    std::vector<Progress> begun;
    GABION_FIELDS(known, goal, begun);
};

/// What a faction remembers of the settlement.
struct Neighbour {
    Ref<FactionDef> faction;
    std::int32_t goodwill = 0;
    /// For each `Edge`, how strong its men last found the works on that side; -1 where they have not been.
    std::array<std::int32_t, 4> defences{-1, -1, -1, -1};
    GABION_FIELDS(faction, goodwill, defences);
};

struct Captive {
    Id<Unit> unit;
    /// At 1 he joins the colony.
    Fixed trust;
    Tick visited;
    GABION_FIELDS(unit, trust, visited);
};

/// With no `faction` there is none.
struct Caravan {
    Ref<FactionDef> faction;
    std::vector<Id<Unit>> traders;
    std::vector<Goods> wares;
    bool has_arrived = false;
    /// When it leaves, or until it has arrived when it gives up trying to.
    Tick until;
    /// The money that has changed hands.
    std::int32_t turnover = 0;
    GABION_FIELDS(faction, traders, wares, has_arrived, until, turnover);
};

/// The attack that is under way. With no `plan` there is none.
struct Offensive {
    Ref<AttackDef> plan;
    Ref<FactionDef> faction;
    std::int32_t budget = 0;
    /// How many of its stages have been announced, and where the latest comes from.
    std::int32_t stage = 0;
    Edge from = Edge::east;
    Tick next_at;
    GABION_FIELDS(plan, faction, budget, stage, from, next_at);
};

struct IncidentOption {
    std::string text;
    std::vector<Goods> costs;
    std::vector<TriggerAction> then;
    GABION_FIELDS(text, costs, then);
};

constexpr std::size_t kMostIncidents = 2000;
constexpr std::int32_t kHeaviestIncident = 1000;

/// One of the director's events: a trigger that fires only when it is drawn.
struct Incident {
    std::string id;
    std::string title;
    std::string text;
    IncidentKind kind = IncidentKind::fortune;
    std::int32_t weight = 0;
    bool is_once = false;
    /// Every seed favours it, as one that follows from a choice should be.
    bool is_in_every_deck = false;
    Trigger trigger;
    /// The first is taken if nobody answers. The counter holds the one last taken.
    std::vector<IncidentOption> options;
    Index<Counter> counter;
    /// 0 if it never has been.
    Tick drawn_at;
    bool awaits_answer = false;
    GABION_FIELDS(id, title, text, kind, weight, is_once, is_in_every_deck, trigger, options, counter, drawn_at,
                  awaits_answer);
};

/// With no `temperament` there is none.
struct Director {
    Ref<TemperamentDef> temperament;
    std::vector<Incident> incidents;
    /// When the next of each kind is due.
    std::array<Tick, kIncidentKindCount> due{};
    Tick asked_at;
    Offensive offensive;
    GABION_FIELDS(temperament, incidents, due, asked_at, offensive);
};

struct Settlement {
    bool has_seasons = false;
    bool has_spoilage = false;
    bool has_research = false;
    bool has_lives = false;
    /// None without seasons.
    Ref<SeasonDef> season;
    /// How far a flood has raised the water table.
    Millimetres flood;
    Research research;
    /// By the slot of the unit.
    std::vector<Life> lives;
    std::vector<Neighbour> neighbours;
    std::vector<Captive> captives;
    Caravan caravan;
    std::vector<Id<Structure>> outposts;
    Director director;
    std::vector<ChronicleEntry> chronicle;
    std::vector<Census> censuses;
    GABION_FIELDS(has_seasons, has_spoilage, has_research, has_lives, season, flood, research, lives, neighbours,
                  captives, caravan, outposts, director, chronicle, censuses);

    [[nodiscard]] bool has(Feature feature) const {
        switch (feature) {
            case Feature::always: break;
            case Feature::seasons: return has_seasons;
            case Feature::spoilage: return has_spoilage;
            case Feature::research: return has_research;
            case Feature::lives: return has_lives;
            case Feature::director: return static_cast<bool>(director.temperament);
        }
        return true;
    }
    [[nodiscard]] bool has_any() const { return has_seasons || has_spoilage || has_research || has_visitors(); }
    [[nodiscard]] bool has_visitors() const { return has_lives || director.temperament; }

    [[nodiscard]] const Life* life_of(Id<Unit> unit) const {
        return unit && unit.index < lives.size() && lives[unit.index].unit == unit ? &lives[unit.index] : nullptr;
    }
    [[nodiscard]] Life* life_of(Id<Unit> unit) { return const_cast<Life*>(std::as_const(*this).life_of(unit)); }

    [[nodiscard]] const Captive* captive(Id<Unit> unit) const {
        const auto found =
            std::find_if(captives.begin(), captives.end(), [&](const Captive& each) { return each.unit == unit; });
        return found != captives.end() ? &*found : nullptr;
    }
    [[nodiscard]] Captive* captive(Id<Unit> unit) { return const_cast<Captive*>(std::as_const(*this).captive(unit)); }
};

}  // namespace gabion
