// Campaigns, and the player's progress in them.
//
// Progress is the save that each won mission ended on, so it opens in later versions as any save does.
#pragma once

#include <set>

#include "app/files/games.hpp"

namespace gabion::files {

struct Campaign {
    std::string id;
    std::string name{};
    std::string description{};
    std::vector<ListedScenario> missions{};
};

/// One that is faulty is left out, and added to `problems`.
[[nodiscard]] std::vector<Campaign> read_campaigns(const Content& content, Problems& problems);

/// The save of the player's latest win in the mission at that position, from 0. It is empty if there is none.
[[nodiscard]] Path kept_win(const Campaign& campaign, std::size_t position);
/// The ids of the missions whose predecessor has not been won.
[[nodiscard]] std::set<std::string> locked_missions(const Content& content);

// A mission's id may have come from another machine. It is only ever compared with those of the campaigns here.

/// The kept win of the mission before that one.
[[nodiscard]] Path win_before(const Content& content, std::string_view mission);
/// Empty after the last, or for what is no mission.
[[nodiscard]] std::string mission_after(const Content& content, std::string_view mission);
/// Keeps a game as progress, if it is a mission that side 1 has won. A friend's game replaces no win of one's own.
[[nodiscard]] Status keep_win(const Content& content, const Game& game, bool is_guest);

}  // namespace gabion::files
