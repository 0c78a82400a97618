// What the factions think of the settlement.
#pragma once

#include "sim/game/game.hpp"

namespace gabion {

[[nodiscard]] inline Neighbour neighbour_of(const Game& game, Ref<FactionDef> faction) {
    for (const Neighbour& neighbour : game.world.settlement.neighbours) {
        if (neighbour.faction == faction) return neighbour;
    }
    return {faction, game.rules[faction].goodwill};
}

inline Neighbour& edit_neighbour(Game& game, Ref<FactionDef> faction) {
    std::vector<Neighbour>& all = game.world.settlement.neighbours;
    const auto known =
        std::find_if(all.begin(), all.end(), [&](const Neighbour& each) { return each.faction == faction; });
    return known != all.end() ? *known : all.emplace_back(neighbour_of(game, faction));
}

/// Nobody remembers it if there is no faction.
inline void change_goodwill(Game& game, Ref<FactionDef> faction, std::int32_t change) {
    if (!faction) return;
    std::int32_t& goodwill = edit_neighbour(game, faction).goodwill;
    goodwill = static_cast<std::int32_t>(
        std::clamp<std::int64_t>(std::int64_t{goodwill} + change, -kHighestGoodwill, kHighestGoodwill));
}

}  // namespace gabion
