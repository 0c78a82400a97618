// What belongs to the people playing and not to the world. It travels with snapshots, and is never checksummed.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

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
    GABION_FIELDS(seat, role, side, name, presence, ready, speed, pauses, sequence, claims, key, addresses);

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
    GABION_FIELDS(roster, speed, paused, paused_by, paused_at, started, quorum, end, lingers, over, id, host, epoch,
                  turn, log_hash, lock, banned, has_password, host_seats_newcomers, sides_given_up);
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

/// A line of chat, or with no text a ping.
struct ChatMessage {
    Seat seat;
    Side side;
    std::string name;
    std::string text;
    TilePos tile;
    GABION_FIELDS(seat, side, name, text, tile);
};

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
