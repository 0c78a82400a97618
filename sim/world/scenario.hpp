// A scenario as compiled into the world, so that a save needs no scenario file.
#pragma once

#include <string>

#include "sim/world/command.hpp"

namespace gabion {

/// The edges of the map, in the order of `kSides`.
enum class Edge : std::uint8_t { east, south, west, north };
GABION_NAMES(Edge, "east", "south", "west", "north");

struct Wave {
    Tick at;
    Edge from = Edge::east;
    std::string title;
    std::vector<Amount<UnitDef>> raiders;
    GABION_FIELDS(at, from, title, raiders);
};

struct ScriptedOrder {
    Tick tick;
    Side side;
    Command command;
    GABION_FIELDS(tick, side, command);
};

enum class Victory : std::uint8_t { none, last_standing };
GABION_NAMES(Victory, "none", "last_standing");

enum class Outcome : std::uint8_t { running, won, lost, drawn };
GABION_NAMES(Outcome, "running", "won", "lost", "drawn");

struct Colony {
    /// Whether the side is in this game at all.
    bool present = false;
    TilePos home;
    Outcome outcome = Outcome::running;
    std::int32_t fallen = 0;
    Id<Unit> commander;
    Fixed morale = kOne;
    Tick last_loss;
    GABION_FIELDS(present, home, outcome, fallen, commander, morale, last_loss);
};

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
    std::array<TilePos, 4> entries{};
    /// What is still to come, the next one last.
    std::vector<Wave> waves;
    std::vector<ScriptedOrder> orders;
    /// Colonies do not fight one another before this.
    Tick truce;
    GABION_FIELDS(name, briefing, victory, sandbox, opening_hour, clock_runs, weather, entries, waves, orders, truce);
};

struct Sky {
    Ref<WeatherDef> weather;
    /// The way the wind blows toward.
    Angle wind;
    GABION_FIELDS(weather, wind);
};

}  // namespace gabion
