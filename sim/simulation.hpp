// A game that can be ordered about and stepped.
#pragma once

#include "sim/space/route.hpp"

namespace gabion {

/// Rises whenever the same commands would give another result.
constexpr std::uint32_t kRulesVersion = 1;

class Simulation {
public:
    explicit Simulation(Context game) : game_(std::move(game)) {}

    /// Checks the command again and applies it, or leaves a refusal among the events.
    void obey(const Order& order);
    void step();

    [[nodiscard]] const Context& game() const { return game_; }
    [[nodiscard]] const World& world() const { return game_.world; }
    /// All that has happened since the last call.
    std::vector<Event> take_events() { return std::exchange(game_.events, {}); }
    /// For tests and drills. In a shared game, any change made through this is a desync.
    Context& tamper() { return game_; }

private:
    Context game_;
    space::RouteFinder finder_;
};

}  // namespace gabion
