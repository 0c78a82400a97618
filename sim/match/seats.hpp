// Who sits where in a match, and what follows when somebody comes or goes.
#pragma once

#include "sim/core/result.hpp"
#include "sim/match/match.hpp"
#include "sim/world/world.hpp"

namespace gabion::match_rules {

/// In turns.
constexpr std::uint32_t kCountdown = 60;

[[nodiscard]] inline bool is_under_way(const Match& match, const World& world) {
    return match.started || world.tick > 0_ticks;
}
[[nodiscard]] bool has_been_held(const Match& match, Side side);
/// The colony that has the fewest players here. A new one is dealt to it.
[[nodiscard]] Side emptiest_side(const Match& match, const World& world);
/// The side that somebody new to the match may be dealt without the host's word, if there is one. Once rival colonies
/// have begun to play, it must be one that no person has held.
[[nodiscard]] std::optional<Side> side_for_newcomer(const Match& match, const World& world);
/// The name as it is shown, with a number after it if another seat has it.
[[nodiscard]] std::string unique_name(const Match& match, Seat seat, std::string_view name);
[[nodiscard]] Result<Seat> add_seat(Match& match, const World& world, Role role, std::string_view name);

/// Call after anybody comes or goes. It may slow the game, start it, end its pause, or change who runs its lobby.
void update_pace(Match& match);
/// Call before a player whose link has failed is marked away.
void pause_for_drop(Match& match, Seat seat);
/// The old host is marked away. A served game is from then on a hosted one.
void change_host(Match& match, Seat host, std::uint32_t epoch);
/// The match in the lobby of a new game, with those who are here on sides that the game has.
[[nodiscard]] Match next_round(Match match, const World& last, const World& next);

}  // namespace gabion::match_rules
