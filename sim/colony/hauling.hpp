// Carrying goods to stockpiles.
#pragma once

#include "sim/colony/job_choice.hpp"

namespace gabion::colony {

/// A crate comes before the stockpile that it stands in.
[[nodiscard]] const Store* store_at(const Game& game, Side side, Place place);

struct StoreSpace {
    Place place;
    std::int32_t count = 0;
    std::uint8_t priority = 0;
};

/// In the highest store that has any: beside its like if it can be, and otherwise nearest to the worker.
[[nodiscard]] StoreSpace find_store_space(const Game& game, const Unit& worker, Ref<ItemDef> kind);
/// A count of 0 if there is no better place for the pile, or the worker cannot get to it.
[[nodiscard]] StoreSpace better_store_space(const Game& game, const Unit& worker, const Pile& pile);

/// The nearest pile that has a better place to be, salvage apart; or that one pile.
[[nodiscard]] std::optional<JobChoice> choose_haul(const Game& game, const Unit& worker);
[[nodiscard]] std::optional<JobChoice> choose_haul(const Game& game, const Unit& worker, const Pile& pile);
/// For one who has arrived. False when the job is over.
bool keep_hauling(Game& game, Unit& worker);

}  // namespace gabion::colony
