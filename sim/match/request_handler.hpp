// The rules of the match: what may be asked of it, and who commands whom. The host applies them, and the window asks
// them why a request would be refused.
#pragma once

#include "sim/core/result.hpp"
#include "sim/match/match_request.hpp"
#include "sim/match/seats.hpp"

namespace gabion::match_rules {

/// A request that is refused changes nothing.
[[nodiscard]] Status grant(Match& match, const World& world, Seat from, const MatchRequest& request);
[[nodiscard]] Status check(Match match, const World& world, Seat from, const MatchRequest& request);

/// The command that a proposal stands for.
[[nodiscard]] Command command_of(Proposal proposal);
[[nodiscard]] std::optional<Proposal> proposal_of(const Command& command);
/// Takes other players' colonists out of the command. It fails if that leaves it none.
Status respect_claims(const Match& match, const World& world, Seat from, Command& command);

}  // namespace gabion::match_rules
