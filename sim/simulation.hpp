// A game that can be ordered about and stepped.
#pragma once

#include "sim/path/route_finder.hpp"
#include "sim/world/turn.hpp"

namespace gabion {

/// Rises whenever the same commands would give another result.
constexpr std::uint32_t kRulesVersion = 2;

class Simulation {
public:
    explicit Simulation(Game game) : game_(std::move(game)) {}

    /// Checks the command again and applies it, or leaves a refusal among the events.
    void execute(const Order& order);
    void step(Executor& executor = Executor::serial());
    /// Executes the commands, then steps the ticks: the same alone, online and in a replay. Returns the checksums that
    /// fell due.
    std::vector<Checksum> run_turn(const Turn& turn, Executor& executor = Executor::serial());

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const World& world() const { return game_.world; }
    /// All that has happened since the last call.
    std::vector<Event> take_events() { return std::exchange(game_.events, {}); }
    /// For tests and drills. In a shared game, any change made through this is a desync.
    Game& mutable_game() { return game_; }

private:
    Game game_;
    /// One for each of the executor's workers.
    std::vector<path::RouteFinder> finders_;
};

}  // namespace gabion
