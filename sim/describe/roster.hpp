// What has changed in a match, in words, for the window and the terminal alike.
#pragma once

#include "sim/core/text.hpp"
#include "sim/match/match.hpp"

namespace gabion::describe {

[[nodiscard]] inline std::vector<std::string> roster_messages(const Match& before, const Match& after) {
    std::vector<std::string> lines;
    if (before.roster.empty()) return lines;
    for (const Player& player : after.roster) {
        const Player* old = before.find(player.seat);
        const bool was_here = old != nullptr && old->presence == Presence::present;
        if (was_here && player.presence == Presence::away)
            lines.push_back(old->name +
                            (old->claims.empty() ? " has left." : " has left, and his colonists are shared for now."));
        if (was_here && old->role == Role::spectator && player.role == Role::player)
            lines.push_back(fmt::format("{} has been given a seat on side {}.", player.name, player.side.value));
        if (!was_here && player.presence == Presence::present)
            lines.push_back(player.name + (player.role == Role::spectator ? " is watching." : " has joined."));
    }
    if (after.host != before.host && after.find(after.host) != nullptr)
        lines.push_back(after.find(after.host)->name + " is now the host.");
    return lines;
}

}  // namespace gabion::describe
