// What a player can ask of the match, where a command asks something of the world. A tag never changes.
#pragma once

#include <variant>

#include "sim/match/match.hpp"

#define GABION_TAGGED(tag, ...)               \
    static constexpr std::uint8_t kTag = tag; \
    GABION_FIELDS(__VA_ARGS__)

namespace gabion {
namespace match_request {

struct Say {
    std::string text;
    bool to_team = false;
    GABION_TAGGED(1, text, to_team);
};

struct Ping {
    TilePos tile;
    PingKind kind = PingKind::look;
    GABION_TAGGED(2, tile, kind);
};

struct Draw {
    std::vector<LinePoint> line;
    GABION_TAGGED(8, line);
};

struct Vote {
    Proposal proposal = Proposal::call_night;
    bool is_for = true;
    GABION_TAGGED(9, proposal, is_for);
};

/// In the lobby, makes a player a spectator.
struct StandDown {
    GABION_TAGGED(10);
};

struct Ready {
    bool ready = true;
    GABION_TAGGED(3, ready);
};

struct TakeSide {
    Seat seat;
    Side side;
    GABION_TAGGED(4, seat, side);
};

struct SetSpeed {
    std::uint8_t speed = 1;
    GABION_TAGGED(5, speed);
};

struct Pause {
    bool paused = true;
    GABION_TAGGED(6, paused);
};

/// Claims colonists, gives them away, or with `kNoSeat` shares them.
struct Assign {
    Squad units;
    Seat to;
    GABION_TAGGED(7, units, to);
};

/// Frees a seat, and bars whoever is in it.
struct Kick {
    Seat seat;
    static constexpr bool kHostOnly = true;
    GABION_TAGGED(20, seat);
};

struct AddBot {
    Side side;
    static constexpr bool kHostOnly = true;
    GABION_TAGGED(21, side);
};

/// Gives the side and the colonists of somebody who is away to a player or a spectator who is here.
struct HandOut {
    Seat vacant;
    Seat to;
    static constexpr bool kHostOnly = true;
    GABION_TAGGED(22, vacant, to);
};

struct Start {
    static constexpr bool kHostOnly = true;
    GABION_TAGGED(23);
};

/// Makes a spectator a player. In the lobby a spectator may ask it for themselves.
struct GiveSeat {
    Seat seat;
    Side side;
    GABION_TAGGED(24, seat, side);
};

/// Takes everybody to the lobby of a new game.
struct Configure {
    GameOptions options;
    static constexpr bool kHostOnly = true;
    GABION_TAGGED(25, options);
};

struct SetBotLevel {
    Side side;
    BotLevel level = BotLevel::normal;
    static constexpr bool kHostOnly = true;
    GABION_TAGGED(26, side, level);
};

struct PauseOnDrop {
    bool pauses = true;
    static constexpr bool kHostOnly = true;
    GABION_TAGGED(27, pauses);
};

}  // namespace match_request

using MatchRequest =
    std::variant<match_request::Say, match_request::Ping, match_request::Ready, match_request::TakeSide,
                 match_request::SetSpeed, match_request::Pause, match_request::Assign, match_request::Kick,
                 match_request::AddBot, match_request::HandOut, match_request::Start, match_request::GiveSeat,
                 match_request::Draw, match_request::Vote, match_request::StandDown, match_request::Configure,
                 match_request::SetBotLevel, match_request::PauseOnDrop>;

}  // namespace gabion
