// Finding goods and reserving them.
#pragma once

#include "sim/colony/job_choice.hpp"
#include "sim/game/goods.hpp"

namespace gabion::colony {

/// Where one worker can and dare go just now.
class GoodsFinder {
public:
    GoodsFinder(const Game& game, const Unit& worker);

    [[nodiscard]] bool is_safe(Place place) const;
    /// How much of the pile the worker could have: none if it is cut off, in danger or another colony's.
    [[nodiscard]] std::int32_t free_in(const Pile& pile) const;
    [[nodiscard]] const Pile* nearest(Ref<ItemDef> kind, std::int32_t radius = kAnywhere) const;
    [[nodiscard]] bool can_get(const Goods& goods) const;

    /// The nearest pile of any item that `accept` takes.
    template <class Accept>
    [[nodiscard]] const Pile* nearest_where(Accept&& accept, std::int32_t radius = kAnywhere) const {
        const Pile* best = nullptr;
        for (const ItemDef& item : game_.rules.items.rows) {
            const Pile* pile = accept(item) ? nearest(game_.rules.items.ref(item), radius) : nullptr;
            if (pile != nullptr && (best == nullptr || tiles_squared(pile->place, worker_.place()) <
                                                           tiles_squared(best->place, worker_.place())))
                best = pile;
        }
        return best;
    }

private:
    const Game& game_;
    const Unit& worker_;
    bool is_wary_ = false;
    std::optional<Place> enemy_;
    /// Null if the worker may go anywhere.
    const Life* confined_ = nullptr;
};

/// What other workers have left of the pile.
[[nodiscard]] std::int32_t unclaimed(const Game& game, const Pile& pile, const Unit& worker);
/// The job, beginning with a trip to the pile for up to `count`.
[[nodiscard]] JobChoice fetching(const Game& game, const Unit& worker, Job job, const Pile& pile, std::int32_t count);
/// Reserves the pile that the worker's job names.
void claim_pile(Game& game, const Unit& worker);
/// Takes up to `most` from the job's pile, if the worker is at it, leaving what others have reserved.
Goods collect(Game& game, Unit& worker, std::int32_t most);
/// The same into the worker's arms, in place of any other load.
void pick_up(Game& game, Unit& worker, std::int32_t most);
void put_down(Game& game, Unit& worker);

/// Everywhere that at least one of a side's workers can walk to.
class ColonyReach {
public:
    ColonyReach(const Game& game, Side side);
    [[nodiscard]] bool includes(Place place) const;

private:
    std::vector<std::pair<const RouteMap*, RouteMap::Label>> regions_;
};

/// What lies to hand of that item, salvage apart, and so could be paid.
[[nodiscard]] std::int64_t count_to_hand(const Game& game, Side side, Ref<ItemDef> item);
[[nodiscard]] Verdict check_can_pay(const Game& game, Side side, std::span<const Goods> costs);
/// Takes them out of the world, as far as they are to hand.
void pay(Game& game, Side side, std::span<const Goods> costs);

/// For each item, what a side can get at: on the ground, in its haulers' arms or in its vehicles.
[[nodiscard]] std::vector<std::int64_t> count_stock(const Game& game, Side side, const ColonyReach& reach);

[[nodiscard]] std::vector<std::int64_t> count_stock(const Game& game, Side side);

}  // namespace gabion::colony
