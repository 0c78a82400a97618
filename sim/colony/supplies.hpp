// Finding goods and reserving them.
#pragma once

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
    [[nodiscard]] bool can_get(Goods goods) const;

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
    std::optional<Place> enemy_;
};

/// Reserves some of the pile for the worker's present job, and sends the worker to it.
void fetch(Game& game, Unit& worker, const Pile& pile, std::int32_t count);
/// Takes up to `most` from the job's pile, if the worker is at it, leaving what others have reserved.
Goods collect(Game& game, Unit& worker, std::int32_t most);
/// The same into the worker's arms, in place of any other load.
void pick_up(Game& game, Unit& worker, std::int32_t most);
void put_down(Game& game, Unit& worker);

/// For each item, what a side has on the ground or in its haulers' arms.
[[nodiscard]] std::vector<std::int64_t> count_stock(const Game& game, Side side);

}  // namespace gabion::colony
