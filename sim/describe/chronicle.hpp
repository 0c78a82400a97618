// The settlement's story, its date and its people's lives, in words.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::describe {

/// One sentence. What it says of an event is empty without the settlement that holds the event's words.
[[nodiscard]] std::string chronicle_text(const Rules& rules, const ChronicleEntry& entry,
                                         const Settlement* settlement = nullptr);
/// An event's own id, or else the name of the happening.
[[nodiscard]] std::string chronicle_id(const Settlement& settlement, const ChronicleEntry& entry);

/// Such as "Day 3 of spring, year 2", or "Day 8" without seasons.
[[nodiscard]] std::string date_at(const Game& game, Tick tick);
/// Such as "2 timber and 1 scrap".
[[nodiscard]] std::string goods_list(const Rules& rules, std::span<const Goods> goods);
/// A sentence for each thing worth telling.
[[nodiscard]] std::vector<std::string> deeds(const Game& game, const Life& life);
/// Such as "sworn enemies" or "on good terms".
[[nodiscard]] std::string_view goodwill(const Game& game, std::int32_t points);

}  // namespace gabion::describe
