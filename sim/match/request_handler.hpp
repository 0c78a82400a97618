// The rules of the match: seats, the pace, and who commands whom. The host applies them, and the window asks them why
// a request would be refused.
#pragma once

#include "sim/core/result.hpp"
#include "sim/match/match_request.hpp"
#include "sim/world/world.hpp"

namespace gabion::match_rules {

/// A request that is refused changes nothing.
[[nodiscard]] Status grant(Match& match, const World& world, Seat from, const MatchRequest& request);
[[nodiscard]] Status check(Match match, const World& world, Seat from, const MatchRequest& request);

/// The colony that has the fewest players here. A new one is dealt to it.
[[nodiscard]] Side emptiest_side(const Match& match, const World& world);
/// The side that somebody new to the match may be dealt without the host's word, if there is one. Once rival colonies
/// have begun to play, it must be one that no person has held.
[[nodiscard]] std::optional<Side> side_for_newcomer(const Match& match, const World& world);
[[nodiscard]] Result<Seat> add_seat(Match& match, const World& world, Role role, std::string_view name);
/// Call after anybody comes or goes.
void update_pace(Match& match);
/// Takes other players' colonists out of the command. It fails if that leaves it none.
Status respect_claims(const Match& match, const World& world, Seat from, Command& command);

}  // namespace gabion::match_rules
