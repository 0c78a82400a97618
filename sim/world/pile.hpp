// Goods on the ground.
#pragma once

#include "sim/core/place.hpp"
#include "sim/core/pool.hpp"
#include "sim/rules/defs.hpp"

namespace gabion {

struct Unit;

constexpr std::int32_t kLargestPile = 1'000'000;

/// Goods on the surface of a tile, at whatever height that is.
struct Pile {
    Id<Pile> id;
    Place place;
    Goods goods;
    /// Who has reserved some of it. A claim lapses as soon as its owner's job no longer names the pile.
    std::vector<Id<Unit>> claims{};
    /// It lies out in the country, and is fetched only when it is needed or asked for.
    bool is_salvage = false;
    GABION_FIELDS(id, place, goods, claims, is_salvage);
};

}  // namespace gabion
