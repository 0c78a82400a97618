// What belongs to the people playing and not to the world. It travels with snapshots, and is never checksummed.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "sim/match/lobby.hpp"
#include "sim/world/turn.hpp"

namespace gabion {

// In bytes.
constexpr std::size_t kLongestName = 40;
constexpr std::size_t kLongestChat = 400;
constexpr std::size_t kLongestAddress = 21;
constexpr std::size_t kMostAddresses = 3;
constexpr std::size_t kMostClaims = 200;
constexpr std::size_t kMostBanned = 32;
constexpr std::uint8_t kFastestSpeed = 100;
constexpr std::uint8_t kPausesEach = 3;

enum class Role : std::uint8_t { open, player, spectator, bot };
GABION_NAMES(Role, "open", "player", "spectator", "bot");

/// One who is arriving has been let in, and has not yet caught up.
enum class Presence : std::uint8_t { away, arriving, present };
GABION_NAMES(Presence, "away", "arriving", "present");

/// The public half of a secret. It can check a proof, and cannot make one.
using Key = std::array<std::uint8_t, 32>;
using Salt = std::array<std::uint8_t, 16>;
/// What an invite holds that a stranger cannot guess.
using InviteSecret = std::array<std::uint8_t, 16>;

/// What is decided by a majority: the night by all who are playing, and a surrender by those of one side.
enum class Proposal : std::uint8_t { call_night, surrender };
GABION_NAMES(Proposal, "call_night", "surrender");

enum class BotLevel : std::uint8_t { easy, normal, hard };
GABION_NAMES(BotLevel, "easy", "normal", "hard");
using BotLevels = std::array<BotLevel, kSideCount>;
constexpr BotLevels kUsualBotLevels{BotLevel::normal, BotLevel::normal, BotLevel::normal, BotLevel::normal,
                                    BotLevel::normal};

struct Player {
    Seat seat{};
    Role role = Role::open;
    Side side = kFirstSide;
    std::string name{};
    Presence presence = Presence::away;
    bool ready = false;
    /// The speed that the player has asked for; 0 for none.
    std::uint8_t speed = 0;
    std::uint8_t pauses = kPausesEach;
    /// Of the player's last command in a closed turn.
    std::uint32_t sequence = 0;
    /// The colonists who take orders from this player alone, while the player is present.
    Squad claims{};
    /// Of the token that holds the seat.
    Key key{};
    /// Where the other machines may reach this one.
    std::vector<std::string> addresses{};
    /// For each proposal, whether the player is for it.
    std::array<bool, kNamesOf<Proposal>.size()> votes{};
    /// Counts of this game's commands, for its end.
    std::uint32_t orders_given = 0;
    std::uint32_t works_planned = 0;
    GABION_FIELDS(seat, role, side, name, presence, ready, speed, pauses, sequence, claims, key, addresses, votes,
                  orders_given, works_planned);

    [[nodiscard]] bool is_for(Proposal proposal) const { return votes[static_cast<std::size_t>(proposal)]; }

    [[nodiscard]] bool is_playing() const { return role == Role::player && presence == Presence::present; }
    [[nodiscard]] bool is_person() const { return role == Role::player || role == Role::spectator; }
    [[nodiscard]] bool holds_side() const { return role == Role::player || role == Role::bot; }
};

/// What a password is checked against. All zeros is no password.
struct Lock {
    Salt salt{};
    Key verifier{};
    GABION_FIELDS(salt, verifier);
};

struct Match {
    /// In the order of the seats.
    std::vector<Player> roster{};
    /// Ticks a turn.
    std::uint8_t speed = 1;
    bool paused = false;
    Seat paused_by = kNoSeat;
    /// A turn.
    std::uint32_t paused_at = 0;
    /// Until then the players are in the lobby.
    bool started = false;
    /// It starts by itself when this many players are present; 0 leaves that to the host.
    std::uint8_t quorum = 0;
    /// The game stops here for everyone, if this is not negative.
    Tick end{-1};
    /// A game of nights that has been won waits, for its players to say whether they play on.
    bool lingers = false;
    /// No turn follows.
    bool over = false;
    std::uint64_t id = 0;
    Seat host{};
    /// Rises with each change of host.
    std::uint32_t epoch = 0;
    /// How many turns have been closed, and a hash of them all.
    std::uint32_t turn = 0;
    std::uint64_t log_hash = 0;
    Lock lock{};
    std::vector<Key> banned{};
    /// A save keeps this, though not the lock.
    bool has_password = false;
    /// Set by a kick. From then on a newcomer watches until the host seats them.
    bool host_seats_newcomers = false;
    /// Sides that a person has played who no longer has a seat on them.
    std::array<bool, kSideCount> sides_given_up{};
    /// How well a bot plays each side.
    BotLevels bot_levels = kUsualBotLevels;
    /// How many times the game has been replaced by another from the lobby.
    std::uint32_t round = 0;
    Lobby lobby{};
    /// The match does not end with its game, and its players may go back to the lobby.
    bool lasts = false;
    /// The speed at which each game begins.
    std::uint8_t opening_speed = 1;
    /// A turn. The game's clock stands until then, so that nobody is taken by surprise.
    std::uint32_t countdown_ends = 0;
    /// A start by quorum has a countdown too.
    bool counts_down = false;
    bool pauses_on_drop = false;
    /// The host is a server, which holds a spectator's seat. `leader` then runs the lobby: the holder of the admin
    /// password if there is one, and otherwise the first player in.
    bool is_served = false;
    bool has_admin_password = false;
    Seat leader = kNoSeat;
    InviteSecret invite_secret{};
    /// The game has been opened to the internet, so that whoever comes from outside needs an invite.
    bool is_by_invite = false;
    /// The address of the relay at which its players meet, if any.
    std::string relay{};
    GABION_FIELDS(roster, speed, paused, paused_by, paused_at, started, quorum, end, lingers, over, id, host, epoch,
                  turn, log_hash, lock, banned, has_password, host_seats_newcomers, sides_given_up, bot_levels, round,
                  lobby, lasts, opening_speed, countdown_ends, counts_down, pauses_on_drop, is_served,
                  has_admin_password, leader, invite_secret, is_by_invite, relay);

    /// Whether that seat may start, kick and change the game.
    [[nodiscard]] bool is_run_by(Seat seat) const { return seat == host || (is_served && seat == leader); }
    [[nodiscard]] bool is_server(Seat seat) const { return is_served && seat == host; }
    [[nodiscard]] std::uint32_t countdown_turns() const {
        return started && countdown_ends > turn ? countdown_ends - turn : 0;
    }
    /// How many of those with a say in a proposal of that side are for it, and how many it needs.
    [[nodiscard]] std::pair<std::size_t, std::size_t> votes_for(Proposal proposal, Side side) const {
        const auto has_say = [&](const Player& each) {
            return each.is_playing() && (proposal == Proposal::call_night || each.side == side);
        };
        return {count([&](const Player& each) { return has_say(each) && each.is_for(proposal); }),
                count(has_say) / 2 + 1};
    }
    [[nodiscard]] const Player* find(Seat seat) const {
        return seat.value < roster.size() ? &roster[seat.value] : nullptr;
    }
    [[nodiscard]] const Player* find(const Key& key) const {
        return first([&](const Player& each) { return each.is_person() && each.key == key; });
    }
    template <class Test>
    [[nodiscard]] const Player* first(Test test) const {
        const auto found = std::find_if(roster.begin(), roster.end(), test);
        return found != roster.end() ? &*found : nullptr;
    }
    template <class Test>
    [[nodiscard]] std::size_t count(Test test) const {
        return static_cast<std::size_t>(std::count_if(roster.begin(), roster.end(), test));
    }
    [[nodiscard]] std::size_t playing() const {
        return count([](const Player& each) { return each.is_playing(); });
    }
    /// Whether nobody is here but a server.
    [[nodiscard]] bool is_empty() const {
        return first([&](const Player& each) {
                   return each.is_person() && each.presence == Presence::present && !is_server(each.seat);
               }) == nullptr;
    }
    /// The same, or those who are here only watch while the players are away.
    [[nodiscard]] bool is_deserted() const {
        return is_empty() ||
               (playing() == 0 && first([](const Player& each) { return each.role == Role::player; }) != nullptr);
    }
    /// Whether the people present play against one another.
    [[nodiscard]] bool is_contest() const {
        const Player* one = first([](const Player& each) { return each.is_playing(); });
        return first([&](const Player& each) { return each.is_playing() && each.side != one->side; }) != nullptr;
    }
    [[nodiscard]] const Player* claimant(Id<Unit> unit) const {
        return first([&](const Player& each) {
            return std::find(each.claims.begin(), each.claims.end(), unit) != each.claims.end();
        });
    }
    /// The other player, if there is one present, without whose leave that seat cannot command the unit.
    [[nodiscard]] const Player* withholder(Seat seat, Id<Unit> unit) const {
        const Player* owner = claimant(unit);
        return owner != nullptr && owner->seat != seat && owner->is_playing() ? owner : nullptr;
    }
};

enum class PingKind : std::uint8_t { look, attack, defend, dig, danger };
GABION_NAMES(PingKind, "look", "attack", "defend", "dig", "danger");

/// A point of a line that is drawn on the map.
struct LinePoint {
    static constexpr std::int32_t kStepsPerTile = 8;
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    GABION_FIELDS(x, y);
};
constexpr std::size_t kLongestLine = 96;

/// What one player says or shows to others.
struct ChatMessage {
    /// An `open` message with no text is a ping.
    enum class Kind : std::uint8_t { open, team, drawing, cancellation };

    Seat seat;
    Side side;
    std::string name;
    /// For a cancellation, the name of the player whose plans they were.
    std::string text;
    TilePos tile;
    Kind kind = Kind::open;
    PingKind ping = PingKind::look;
    std::vector<LinePoint> line{};
    /// Spectators are a team of their own.
    bool is_from_spectator = false;
    GABION_FIELDS(seat, side, name, text, tile, kind, ping, line, is_from_spectator);

    [[nodiscard]] bool is_ping() const { return kind == Kind::open && text.empty(); }
    [[nodiscard]] bool is_speech() const { return kind == Kind::team || (kind == Kind::open && !text.empty()); }
};
GABION_NAMES(ChatMessage::Kind, "open", "team", "drawing", "cancellation");

/// Where a player's cursor is, and which units are selected.
struct Pointer {
    static constexpr std::int32_t kStepsPerTile = 32;
    static constexpr std::size_t kMostSelected = 16;
    Seat seat{};
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    /// Slots of the pool of units.
    std::vector<std::uint16_t> selection{};
    GABION_FIELDS(seat, x, y, selection);
    bool operator==(const Pointer&) const = default;
};

}  // namespace gabion
