// Goods on the ground and on people, and the ledger that accounts for every one.
#pragma once

#include "sim/game/game.hpp"

namespace gabion {

/// Enters goods in the ledger as made (1) or used up (-1).
void add_to_ledger(Game& game, const Goods& goods, std::int32_t sign);

/// Puts existing goods on the tile, or beside it if it is blocked or holds something else.
void drop_goods(Game& game, Place tile, const Goods& goods);
/// The same for goods that did not exist before.
void make_goods(Game& game, Place place, const Goods& goods);
/// Takes up to `most`.
Goods take_goods(Game& game, Id<Pile> id, std::int32_t most);

/// A unit's weapons, grenades, armour and load. Rounds in its pouches are no longer goods.
[[nodiscard]] std::vector<Goods> belongings(const Rules& rules, const Unit& unit);
/// The whole packets that a gun's rounds would make.
[[nodiscard]] Goods repacked(const Rules& rules, const Arm& arm);
/// For each item, how many there are in the whole world.
[[nodiscard]] std::vector<std::int64_t> count_items(const World& world, const Rules& rules);

/// Goods belong to whichever colony's home is nearest.
[[nodiscard]] bool is_within_bounds(const World& world, Side side, Place place);

/// The first pile on the tile that `accept` takes.
template <class Accept>
const Pile* pile_at(const Game& game, Place place, Accept&& accept) {
    const Pile* found = nullptr;
    game.caches.piles.for_each_in({place, place}, [&](const ChunkIndex::Entry& entry) {
        const Pile& pile = game.world.piles.slots[entry.slot];
        if (found == nullptr && pile.place == place && accept(pile)) found = &pile;
    });
    return found;
}

}  // namespace gabion
