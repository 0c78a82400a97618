// A scenario's triggers, and what they read and write: areas, tags, counters, objectives and dialogue.
//
// A trigger is data. Its conditions each measure something and hold while the figure is within bounds, and its actions
// are commands, or one of a few things that only a script can do. sim/scenario/triggers.hpp runs them.
#pragma once

#include <span>

#include "sim/world/scenario.hpp"
#include "sim/world/structure.hpp"

namespace gabion {

/// Of each of triggers, areas, tags, counters and objectives.
constexpr std::size_t kLongestScriptList = 10'000;
/// In one trigger, counting those within an `any`, an `all` or a `not`.
constexpr std::size_t kMostConditions = 100;
constexpr std::size_t kMostActions = 100;
constexpr std::size_t kMostOptions = 6;
constexpr std::size_t kMostMessagesKept = 1000;
/// One action spawns at most this many of a kind, and a script spawns nobody beyond the second figure of units.
constexpr std::int32_t kLargestSpawn = 1000;
constexpr std::size_t kMostUnitsSpawned = 10'000;
constexpr std::int32_t kLargestCount = 1'000'000'000;

struct Area {
    std::string id;
    TilePos low;
    TilePos high;
    /// It is the galleries and underpasses within those corners, and not what is on top.
    Storey storey = Storey::top;
    GABION_FIELDS(id, low, high, storey);

    [[nodiscard]] TileRect tiles() const { return {low, high}; }
    [[nodiscard]] TilePos middle() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
    [[nodiscard]] bool holds(Place place) const { return place.storey == storey && tiles().contains(place); }
};

struct Tag {
    std::string id;
    /// Those that are gone may still be listed.
    std::vector<Id<Unit>> units{};
    std::vector<Id<Vehicle>> vehicles{};
    std::vector<Id<Structure>> structures{};
    /// Until something has had the tag, it is not gone.
    bool has_been_given = false;
    /// Something that had it has left the map alive, so it is never gone.
    bool has_escaped = false;
    GABION_FIELDS(id, units, vehicles, structures, has_been_given, has_escaped);
};

struct Counter {
    std::string id;
    std::int32_t count = 0;
    GABION_FIELDS(id, count);
};

enum class ObjectiveState : std::uint8_t { open, done, failed };
GABION_NAMES(ObjectiveState, "open", "done", "failed");

struct Objective {
    std::string id;
    std::string text;
    ObjectiveState state = ObjectiveState::open;
    bool is_optional = false;
    /// Until an action shows it, completes it or fails it.
    bool is_hidden = false;
    /// It is marked on the map while the objective is open.
    Index<Area> area{};
    /// The panel counts down to this, if it is not 0.
    Tick until{};
    GABION_FIELDS(id, text, state, is_optional, is_hidden, area, until);

    [[nodiscard]] const std::string& title() const { return text.empty() ? id : text; }
    [[nodiscard]] bool is_marked_on_map() const { return area && !is_hidden && state == ObjectiveState::open; }
};

/// What a condition measures. Those from `stock` on are slow, and are looked at only once a second.
enum class Measure : std::uint8_t {
    parts_met,
    time,
    nights,
    dark,
    present,
    gone,
    beaten,
    seen,
    counter,
    objective,
    stock,
    structures,
    dug,
    water,
    material,
    standing,
    opposed,
    lit,
    time_up,
    nights_over,
    lesson,
    day,
    season,
    researched,
    goodwill,
    captives,
    mood,
    road,
    outposts
};
GABION_NAMES(Measure, "parts_met", "time", "nights", "dark", "present", "gone", "beaten", "seen", "counter",
             "objective", "stock", "structures", "dug", "water", "material", "standing", "opposed", "lit", "time_up",
             "nights_over", "lesson", "day", "season", "researched", "goodwill", "captives", "mood", "road",
             "outposts");

/// It is met while its measure is from `least` to `most`. A yes or no measures 1 or 0.
struct Condition {
    Measure measure = Measure::time;
    std::int32_t least = 1;
    std::int32_t most = kLargestCount;
    /// Whose things are measured. A tag, if there is one, says so instead.
    Side side = kFirstSide;
    Index<Tag> tag{};
    /// None for the whole map.
    Index<Area> area{};
    // Each measure reads only what it needs of these.
    Side watcher = kFirstSide;
    Index<Counter> counter{};
    Index<Objective> objective{};
    Ref<ItemDef> item{};
    Ref<StructureDef> structure{};
    Ref<MaterialDef> material{};
    Millimetres depth{};
    Ref<SeasonDef> season{};
    Ref<ResearchDef> project{};
    Ref<FactionDef> faction{};
    /// For `parts_met`: how many conditions, which follow it in the list, it is made of.
    std::uint8_t parts = 0;
    /// It counts only once it has been met for this long. The second is the tick since which it has been, or 0.
    Tick held_for{};
    Tick met_since{};
    GABION_FIELDS(measure, least, most, side, tag, area, watcher, counter, objective, item, structure, material, depth,
                  season, project, faction, parts, held_for, met_since);

    [[nodiscard]] bool is_slow() const { return measure >= Measure::stock; }
};

/// Who says a line: the first with the tag who is on his feet. With nobody left who has it, the rest says who.
struct Speaker {
    Index<Tag> tag{};
    std::string name{};
    Ref<UnitDef> portrait{};
    Ref<FactionDef> faction{};
    GABION_FIELDS(tag, name, portrait, faction);
};

namespace action {

struct GiveOrder {
    Side side = kFirstSide;
    /// Those with this tag are the command's units, each for its own side.
    Index<Tag> tag{};
    /// The first with this one is its enemy or its vehicle.
    Index<Tag> object{};
    Command command{};
    GABION_COMMAND(1, "order", side, tag, object, command);
};

struct Spawn {
    std::vector<Amount<UnitDef>> units;
    std::vector<Amount<VehicleDef>> vehicles;
    Index<Area> area;
    Side side = kFirstSide;
    Index<Tag> tag{};
    Ref<FactionDef> faction{};
    /// Raiders make for the colony, or else keep to where they are.
    bool is_raiding = true;
    GABION_COMMAND(2, "spawn", units, vehicles, area, side, tag, faction, is_raiding);
};

struct Say {
    Speaker speaker;
    std::string text;
    GABION_COMMAND(3, "say", speaker, text);
};

/// The answer sets the counter, to 1 for the first option. That one is taken if nobody has answered in time.
struct Ask {
    Speaker speaker;
    std::string text;
    std::vector<std::string> options;
    Index<Counter> counter;
    Tick patience = kSecond * 60;
    GABION_COMMAND(4, "choice", speaker, text, options, counter, patience);
};

/// It also shows one that was hidden. One that is done or failed stays so.
struct SetObjective {
    Index<Objective> objective;
    ObjectiveState state = ObjectiveState::open;
    GABION_COMMAND(5, "objective", objective, state);
};

struct Count {
    Index<Counter> counter;
    std::int32_t count = 1;
    bool replaces = false;
    GABION_COMMAND(6, "count", counter, count, replaces);
};

/// Shows a side whoever has the tag or is in the area.
struct Reveal {
    Index<Area> area{};
    Index<Tag> tag{};
    Side side = kFirstSide;
    /// How long for. In `Script::reveals` it is the tick at which it ends.
    Tick time = kSecond * 30;
    GABION_COMMAND(7, "reveal", area, tag, side, time);
};

struct Look {
    TilePos at;
    GABION_COMMAND(8, "look", at);
};

struct SetWeather {
    Ref<WeatherDef> weather;
    GABION_COMMAND(9, "weather", weather);
};

struct SetHour {
    /// As a share of the day.
    Fixed time_of_day;
    GABION_COMMAND(10, "hour", time_of_day);
};

struct SetRelation {
    Side side;
    Side with = kFirstSide;
    Relation relation = Relation::hostile;
    GABION_COMMAND(11, "relation", side, with, relation);
};

/// The wave's `at` is counted from now.
struct SendWave {
    Wave wave;
    GABION_COMMAND(12, "wave", wave);
};

struct End {
    Outcome outcome = Outcome::won;
    Side side = kFirstSide;
    /// Otherwise its allies end as it does, and its enemies the other way.
    bool is_alone = false;
    std::string text{};
    GABION_COMMAND(13, "end", outcome, side, is_alone, text);
};

// The rest concern the settlement.

/// Leaves goods at home.
struct Give {
    std::vector<Goods> goods;
    GABION_COMMAND(14, "give", goods);
};

/// Takes a share of the stock of each of those items.
struct Take {
    std::vector<Ref<ItemDef>> items;
    Fixed share;
    GABION_COMMAND(15, "take", items, share);
};

/// Leaves a memory with so many settlers, or puts them under an effect, or both.
struct Befall {
    Ref<MemoryDef> memory;
    Ref<EffectDef> effect;
    std::int32_t count = kLargestCount;
    GABION_COMMAND(16, "befall", memory, effect, count);
};

struct Welcome {
    std::int32_t count = 1;
    /// Drawn, if there is none.
    Ref<PastDef> past{};
    Ref<EffectDef> effect{};
    GABION_COMMAND(17, "welcome", count, past, effect);
};

/// The unhappiest settler leaves, unless he is the last.
struct Depart {
    GABION_COMMAND(18, "depart");
};

struct ChangeGoodwill {
    Ref<FactionDef> faction;
    std::int32_t change = 0;
    GABION_COMMAND(19, "goodwill", faction, change);
};

struct SendCaravan {
    Ref<FactionDef> faction;
    GABION_COMMAND(20, "caravan", faction);
};

struct Attack {
    Ref<AttackDef> plan;
    Ref<FactionDef> faction;
    GABION_COMMAND(21, "attack", plan, faction);
};

/// Puts things out in the country, at that distance from home. With guards it is a raiders' outpost.
struct Discover {
    std::string title;
    Millimetres distance;
    std::vector<Amount<StructureDef>> structures;
    std::vector<Goods> loot;
    std::vector<Amount<UnitDef>> guards;
    std::vector<Amount<UnitDef>> animals;
    bool is_alight = false;
    GABION_COMMAND(22, "discover", title, distance, structures, loot, guards, animals, is_alight);
};

/// Kills that share of the growing crops.
struct Blight {
    Fixed share;
    GABION_COMMAND(23, "blight", share);
};

/// Adds to the project in hand.
struct Inspire {
    Tick work;
    GABION_COMMAND(24, "inspire", work);
};

}  // namespace action

using TriggerAction =
    std::variant<action::GiveOrder, action::Spawn, action::Say, action::Ask, action::SetObjective, action::Count,
                 action::Reveal, action::Look, action::SetWeather, action::SetHour, action::SetRelation,
                 action::SendWave, action::End, action::Give, action::Take, action::Befall, action::Welcome,
                 action::Depart, action::ChangeGoodwill, action::SendCaravan, action::Attack, action::Discover,
                 action::Blight, action::Inspire>;

struct Trigger {
    /// All must be met. One that is made of parts is followed by them.
    std::vector<Condition> when;
    std::vector<TriggerAction> then;
    /// It fires each time that its conditions come to be met, and not only the first.
    bool repeats = false;
    /// It has fired, and if it repeats its conditions have been met ever since.
    bool has_fired = false;
    GABION_FIELDS(when, then, repeats, has_fired);
};

/// A line that has been said.
struct Message {
    Tick tick;
    /// For the portrait. With no kind there is none.
    Identity speaker;
    Ref<FactionDef> faction;
    /// If it is empty, the speaker's own.
    std::string name;
    std::string text;
    GABION_FIELDS(tick, speaker, faction, name, text);
};

struct Question {
    /// Counted from 1, so that a late answer is never taken for one to the next.
    std::uint16_t number = 0;
    Message message;
    std::vector<std::string> options;
    Index<Counter> counter;
    Tick until;
    /// For each option, or empty if all are free.
    std::vector<std::vector<Goods>> costs{};
    GABION_FIELDS(number, message, options, counter, until, costs);

    [[nodiscard]] std::span<const Goods> cost_of(std::size_t option) const {
        return option <= costs.size() ? costs[option - 1] : std::span<const Goods>();
    }
};

struct Script {
    std::vector<Trigger> triggers;
    std::vector<Area> areas;
    std::vector<Tag> tags;
    std::vector<Counter> counters;
    std::vector<Objective> objectives;
    /// The latest last.
    std::vector<Message> messages;
    /// Those that are still open, the oldest first.
    std::vector<Question> questions;
    std::uint16_t questions_asked = 0;
    std::vector<action::Reveal> reveals;
    /// How many of the scenario's lessons are done.
    Index<Counter> lesson{};
    /// Whether any trigger ends the game.
    bool can_end = false;
    GABION_FIELDS(triggers, areas, tags, counters, objectives, messages, questions, questions_asked, reveals, lesson,
                  can_end);

    Tag& operator[](Index<Tag> tag) { return tags[tag.value]; }
    Counter& operator[](Index<Counter> counter) { return counters[counter.value]; }
    Objective& operator[](Index<Objective> objective) { return objectives[objective.value]; }
    const Tag& operator[](Index<Tag> tag) const { return tags[tag.value]; }
    const Counter& operator[](Index<Counter> counter) const { return counters[counter.value]; }
    const Objective& operator[](Index<Objective> objective) const { return objectives[objective.value]; }
    const Area& operator[](Index<Area> area) const { return areas[area.value]; }
};

}  // namespace gabion
