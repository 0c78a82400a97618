// A stand-in for a player. It lives outside the simulation and only sends commands.
//
// It keeps no memory and looks on fixed ticks, so a game that is saved and resumed is played the same.
#pragma once

#include "app/bot/steady.hpp"
#include "net/session/session.hpp"

namespace gabion::bot {

enum class Style : std::uint8_t { idle, steady };
GABION_NAMES(Style, "idle", "steady");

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
