// Chat, pings and drawings: what a request becomes, and who is shown it.
#pragma once

#include "sim/match/match_request.hpp"
#include "sim/world/world.hpp"

namespace gabion::match_rules {

/// Returns nothing for a request that is not to say or show something.
[[nodiscard]] std::optional<ChatMessage> message_of(const Player& speaker, const MatchRequest& request);
/// The word that an order is about to cancel plans of another player who is here, if it is.
[[nodiscard]] std::optional<ChatMessage> cancellation_by(const Match& match, const World& world, const Order& order);
/// Open chat is for everybody, and team chat for a team. Whatever marks the map is for a team and the spectators.
[[nodiscard]] bool is_for(const ChatMessage& message, const Player& reader, const World& world);

}  // namespace gabion::match_rules
