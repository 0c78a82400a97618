// A stand-in for a player. It lives outside the simulation and only sends commands.
//
// It keeps no memory and looks on fixed ticks, so a game that is saved and resumed is played the same.
#pragma once

#include "net/session/session.hpp"

namespace gabion::bot {

enum class Style : std::uint8_t { idle, steady };
GABION_NAMES(Style, "idle", "steady");

/// A part of the game that it is made to do without, to measure how much that part matters.
enum class Denial : std::uint8_t { none, trenches, crafting };

/// What `steady` would order now. It knows of the enemy only what its side has seen.
[[nodiscard]] std::vector<Command> steady_orders(const Game& game, Side side, Denial denial = Denial::none);

class Bot {
public:
    explicit Bot(Style style) : style_(style) {}

    /// Call between turns. A host also has `steady` play the bots' seats, and in versus each side that has nobody.
    void play_seat(net::Session& session);
    void play_every_side(net::Session& host);

private:
    static void play_side(net::Session& session, Side side, bool own_seat);
    bool is_time_to_decide(const net::Session& session);

    Style style_;
    std::optional<Tick> next_decision_;
};

}  // namespace gabion::bot
