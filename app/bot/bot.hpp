// A stand-in for a player. It lives outside the simulation and only sends commands.
//
// It keeps no memory and looks on fixed ticks, so a game that is saved and resumed is played the same.
#pragma once

#include "net/host.hpp"

namespace gabion::bot {

enum class Style : std::uint8_t { idle, steady };
GABION_NAMES(Style, "idle", "steady");

/// What `steady` would order now: dig a trench facing the next attack, line it with gabions, and hold it.
[[nodiscard]] std::vector<Command> steady_orders(const Context& game, Side side);

class Bot {
public:
    explicit Bot(Style style) : style_(style) {}

    /// Call between turns.
    void play_seat(net::Session& session);
    void play_every_side(net::Host& host);

private:
    bool is_time_to_look(const net::Session& session);

    Style style_;
    std::optional<Tick> next_look_;
};

}  // namespace gabion::bot
