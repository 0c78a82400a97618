// A scenario as compiled into the world, so that a save needs no scenario file.
#pragma once

#include <algorithm>
#include <string>

#include "sim/core/index.hpp"
#include "sim/rules/table_file.hpp"
#include "sim/world/command.hpp"

namespace gabion {

/// The edges of the map, in the order of `kSides`.
enum class Edge : std::uint8_t { east, south, west, north };
GABION_NAMES(Edge, "east", "south", "west", "north");

struct Tag;

struct Wave {
    /// By the clock, which calling the night moves on.
    Tick at;
    Edge from = Edge::east;
    std::string title;
    std::vector<Amount<UnitDef>> raiders;
    /// Sets in a little before it, and lasts until its raiders are gone.
    Ref<WeatherDef> weather;
    /// If not 0, a scenario's file counts `at` from the fall of this night.
    std::int32_t night = 0;
    std::vector<Amount<VehicleDef>> vehicles{};
    Ref<FactionDef> faction{};
    Index<Tag> tag{};
    GABION_FIELDS(at, from, title, raiders, weather, night, vehicles, faction, tag);
};

/// Raiders who settle within a walk of the colony by day, and join the attack at nightfall if they are left there.
struct Outpost {
    /// By the clock.
    Tick at;
    std::string title;
    std::vector<Amount<UnitDef>> guards;
    std::vector<Goods> loot;
    bool digs_in = false;
    Place site{};
    bool has_come = false;
    GABION_FIELDS(at, title, guards, loot, digs_in, site, has_come);
};

/// With the seed and the terrain, what it takes to generate the same map again. With no `colonies` it cannot be.
struct MapSource {
    std::uint8_t colonies = 0;
    /// Negative for the terrain's own.
    Millimetres relief;
    bool is_rugged = false;
    bool draws_home = false;
    bool is_mirrored = false;
    GABION_FIELDS(colonies, relief, is_rugged, draws_home, is_mirrored);
};

/// What it takes to open the same game again. With no `scenario` it cannot be.
struct GameSource {
    std::string scenario;
    Ref<MapDef> terrain;
    Ref<DifficultyDef> difficulty;
    MapSource map;
    GABION_FIELDS(scenario, terrain, difficulty, map);
};

/// It advances on the middle of the map, and is kept up to its strength.
struct Army {
    Side side = kFirstSide;
    Edge from = Edge::west;
    std::int32_t strength = 0;
    /// In proportion.
    std::vector<Amount<UnitDef>> mix;
    /// It is drawn up within range, on as many fronts side by side as that takes.
    bool is_engaged = false;
    GABION_FIELDS(side, from, strength, mix, is_engaged);
};

struct ScriptedOrder {
    Tick tick;
    Side side;
    Command command;
    GABION_FIELDS(tick, side, command);
};

/// The short way to write the usual ways of winning. sim/scenario/victory.hpp turns it into triggers.
enum class Victory : std::uint8_t { none, last_standing, beacon, tickets };
GABION_NAMES(Victory, "none", "last_standing", "beacon", "tickets");

enum class Outcome : std::uint8_t { running, won, lost, drawn };
GABION_NAMES(Outcome, "running", "won", "lost", "drawn");

constexpr std::uint8_t kUsualBillPriority = 2;

/// What a colony wants made by one recipe.
struct Bill {
    Ref<RecipeDef> recipe;
    /// How many to keep in stock, and how many to make once, whatever the stock.
    std::int32_t keep = 0;
    std::int32_t make = 0;
    /// 1 is made first and `kLastPriority` last.
    std::uint8_t priority = kUsualBillPriority;
    GABION_FIELDS(recipe, keep, make, priority);
};

struct Epitaph {
    Ref<NameDef> name;
    Ref<UnitDef> kind;
    Tick fell;
    std::int32_t night = 0;
    Cause cause{};
    GABION_FIELDS(name, kind, fell, night, cause);
};

/// What a colony's fighting has come to, from one dawn to the next.
struct Tally {
    std::int32_t shots = 0;
    std::int32_t hits = 0;
    std::int32_t enemies_killed = 0;
    std::int32_t wounds = 0;
    std::int32_t deaths = 0;
    std::int32_t structures_lost = 0;
    GABION_FIELDS(shots, hits, enemies_killed, wounds, deaths, structures_lost);
};

/// The latest structure of one kind that a colony has lost.
struct Ruin {
    Ref<StructureDef> kind;
    Place place;
    Tick fell;
    GABION_FIELDS(kind, place, fell);
};

struct SalvagePoint {
    Place place;
    Owner holder;
    GABION_FIELDS(place, holder);
};

/// What each colony is sent once the truce is over. With no `period`, nothing is.
struct Reinforcements {
    /// One draft. Its supplies come even if there is no room for its men.
    std::vector<Amount<UnitDef>> units;
    std::vector<Goods> supplies;
    /// Between the drafts of a colony that holds no point and is not behind.
    Tick period;
    /// How much faster they come for each point held, and while an enemy is within `home_reach` of home.
    Fixed per_point;
    Fixed home_guard;
    Millimetres home_reach;
    /// How much faster they come, and how much higher `most` is, for a colony that trails by all of its tickets.
    Fixed comeback;
    /// No man comes to a colony that has this many on their feet.
    std::int32_t most = 0;
    GABION_FIELDS(units, supplies, period, per_point, home_guard, home_reach, comeback, most);
};

/// How a colony stood at one moment, for the graphs at the end.
struct Standing {
    Tick tick;
    std::int32_t tickets = 0;
    std::int32_t points = 0;
    /// Those on their feet.
    std::int32_t strength = 0;
    GABION_FIELDS(tick, tickets, points, strength);
};

constexpr std::size_t kMostStandings = 240;

/// Digging that a colony has heard under the ground.
struct Noise {
    /// 0 if none has been heard.
    Tick heard_at;
    TilePos listener;
    /// Where it seemed to be. The farther off it is, the worse the guess.
    TilePos guess;
    GABION_FIELDS(heard_at, listener, guess);
};

struct Colony {
    /// Whether the side is in this game at all.
    bool present = false;
    Place home;
    Outcome outcome = Outcome::running;
    std::int32_t fallen = 0;
    Id<Unit> commander;
    Fixed morale = kOne;

    /// The end of the tick in which somebody last went down; 0 if nobody has.
    Tick last_loss;
    /// Until when any enemy counts as in sight.
    Tick contact_until;
    bool alarm = false;
    /// Those that the player has changed.
    std::vector<Bill> bills;
    /// What its building plans want more of than there is, so that diggers keep it.
    std::vector<Ref<ItemDef>> short_of;
    bool has_unburied = false;
    std::vector<Epitaph> roll;
    Id<Structure> beacon;
    /// This dawn's, until one is chosen.
    std::vector<Ref<OfferDef>> offers;
    std::int32_t tickets = 0;
    Tally tally;
    Tally last_night;
    std::vector<Ruin> ruins;
    /// When a shell last burst among its people or buildings, and where; 0 if none has.
    Tick shelled_at;
    Place shelled_place;
    /// For each edge, when an enemy was last seen that way; 0 if none has been.
    std::array<Tick, 4> enemy_seen_at{};
    std::int32_t enemies_killed = 0;
    bool has_conceded = false;
    /// How much of the wait for the next draft is over.
    Tick draft_progress;
    std::int32_t reinforced = 0;
    std::int32_t points_taken = 0;
    /// The oldest first, and at most `kMostStandings`.
    std::vector<Standing> history;
    Noise noise;
    /// What the trigger that ended its game had to say.
    std::string ending;
    GABION_FIELDS(present, home, outcome, fallen, commander, morale, last_loss, contact_until, alarm, bills, short_of,
                  has_unburied, roll, beacon, offers, tickets, tally, last_night, ruins, shelled_at, shelled_place,
                  enemy_seen_at, enemies_killed, has_conceded, draft_progress, reinforced, points_taken, history, noise,
                  ending);
};

/// What a lesson waits for the player to do.
enum class Goal : std::uint8_t {
    read,
    select,
    dig,
    cover,
    entrench,
    kneel,
    stand,
    aim,
    survive,
    undraft,
    food,
    light,
    alarm
};
GABION_NAMES(Goal, "read", "select", "dig", "cover", "entrench", "kneel", "stand", "aim", "survive", "undraft", "food",
             "light", "alarm");

/// sim/scenario/lessons.hpp turns it into triggers.
struct Lesson {
    std::string text;
    Goal goal = Goal::read;
    std::int32_t count = 1;
    /// The corners of a place to frame, if any.
    std::vector<TilePos> mark;
    GABION_FIELDS(text, goal, count, mark);
};

constexpr std::size_t kMostWavesKept = 1000;

struct Scenario {
    std::string name;
    std::string briefing;
    Victory victory = Victory::none;
    bool sandbox = false;
    /// The time of day at tick 0, as a share of the day from midnight.
    Fixed opening_hour = kOne / 2;
    bool clock_runs = false;
    /// The first opens the game; later spells are drawn from all of them.
    std::vector<Ref<WeatherDef>> weather;
    /// Where raiders come in at each edge.
    std::array<Place, 4> entries{};
    /// What is still to come, the next one last.
    std::vector<Wave> waves;
    std::vector<ScriptedOrder> orders;
    /// Colonies do not fight one another before this.
    Tick truce;
    /// How far the clock has been moved on by calling the night.
    Tick skipped;
    std::int32_t dawns = 0;
    /// Play without end repeats the latest night's waves, bigger each time.
    bool endless = false;
    std::vector<Wave> latest_waves;
    std::vector<SalvagePoint> points;
    Tick time_limit;
    /// The share of their kind's ammunition that colonists come with.
    Fixed issue = kOne;
    std::vector<Lesson> lessons;
    std::vector<Army> armies;
    std::array<std::uint8_t, kSideCount> teams{};
    /// The latest `kMostWavesKept` that have been sent, each with the tick at which it was.
    std::vector<Wave> sent;
    /// Those still to come, and those still held.
    std::vector<Outpost> outposts;
    /// The kinds that a squad may be picked from as the game opens, and the most of each.
    std::vector<Amount<UnitDef>> muster;
    GameSource source;
    /// Those that each colony began with.
    std::int32_t tickets = 0;
    Reinforcements reinforcements;
    /// Raiders withdraw at each dawn, which brings a report and an offer. The game is scored, and can be played on.
    bool has_dawns = false;
    /// Sides lose tickets by the points that they do not hold.
    bool has_tickets = false;
    /// Those who run no longer count as standing. In a longer game they may come back.
    bool is_single_fight = false;
    /// People grow hungry and tired.
    bool has_needs = true;
    /// Its own, which the game's rules already include. They are laid over any new rules too.
    std::vector<TableFile> tables;
    GABION_FIELDS(name, briefing, victory, sandbox, opening_hour, clock_runs, weather, entries, waves, orders, truce,
                  skipped, dawns, endless, latest_waves, points, time_limit, issue, lessons, armies, teams, sent,
                  outposts, muster, source, tickets, reinforcements, has_dawns, has_tickets, is_single_fight, has_needs,
                  tables);

    [[nodiscard]] bool has_army(Side side) const {
        return std::any_of(armies.begin(), armies.end(), [&](const Army& army) { return army.side == side; });
    }
};

struct Sky {
    Ref<WeatherDef> weather;
    /// The way the wind blows toward.
    Angle wind;
    GABION_FIELDS(weather, wind);
};

}  // namespace gabion
