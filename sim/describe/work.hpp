// Work in words: what is being done, and why it waits.
#pragma once

#include "sim/colony/bills.hpp"

namespace gabion::describe {

/// What a worker is doing about a plan, in a few words.
[[nodiscard]] std::string work_in_hand(const Game& game, const Unit& unit, const Plan& plan);
[[nodiscard]] std::string_view tile_refusal(TileRefusal cause);
/// Why the plan waits; empty if it does not.
[[nodiscard]] std::string stall(const Game& game, const Plan& plan);
[[nodiscard]] std::string stall(const Rules& rules, Stall cause, std::span<const Goods> missing);
/// Why the side makes none of a recipe though it has too few; empty otherwise.
[[nodiscard]] std::string bill_stall(const Game& game, Side side, const RecipeDef& recipe,
                                     const colony::Demand& demand);
/// How more of an item is to be had, as a sentence; empty if there is no way.
[[nodiscard]] std::string sources_of(const Game& game, Ref<ItemDef> item);

}  // namespace gabion::describe
