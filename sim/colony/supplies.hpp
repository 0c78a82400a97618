// Finding goods and reserving them.
#pragma once

#include "sim/space/goods.hpp"

namespace gabion::colony {

/// Where one worker can and dare go just now.
class Reach {
public:
    Reach(const Context& game, const Unit& worker);

    [[nodiscard]] bool is_safe(TilePos tile) const;
    /// How much of the pile he could have: none if it is cut off, in danger or another colony's.
    [[nodiscard]] std::int32_t free_in(const Pile& pile) const;
    [[nodiscard]] const Pile* nearest(Ref<ItemDef> kind, std::int32_t radius = space::kAnywhere) const;
    [[nodiscard]] bool can_get(Goods goods) const;

    /// The nearest pile of any item that `accept` takes.
    template <class Accept>
    [[nodiscard]] const Pile* nearest_where(Accept&& accept, std::int32_t radius = space::kAnywhere) const {
        const Pile* best = nullptr;
        for (const ItemDef& item : game_.rules.items.rows) {
            const Pile* pile = accept(item) ? nearest(game_.rules.items.ref(item), radius) : nullptr;
            if (pile != nullptr && (best == nullptr || tiles_squared(pile->tile, worker_.tile()) <
                                                           tiles_squared(best->tile, worker_.tile())))
                best = pile;
        }
        return best;
    }

private:
    const Context& game_;
    const Unit& worker_;
    std::optional<TilePos> enemy_;
};

/// Reserves some of the pile for the job that he already has, and sends him to it.
void fetch(Context& game, Unit& worker, const Pile& pile, std::int32_t count);
/// Takes up to `most` from the pile that he came for, if he is at it and as far as others have not reserved it.
Goods collect(Context& game, Unit& worker, std::int32_t most);
/// The same into his arms, in place of what he was carrying.
void pick_up(Context& game, Unit& worker, std::int32_t most);
void put_down(Context& game, Unit& worker);

/// For each item, what a side has on the ground or in its haulers' arms.
[[nodiscard]] std::vector<std::int64_t> count_stock(const Context& game, Side side);

}  // namespace gabion::colony
