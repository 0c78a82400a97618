// What a dig order would leave: the floor of each tile, and the parapet that its spoil would make.
#pragma once

#include <map>

#include "sim/game/game.hpp"

namespace gabion::render {

struct DigPreview {
    /// Larger digs are only outlined.
    static constexpr std::int32_t kLargestArea = 900;

    std::map<TilePos, Level> floors;
    /// The height of each bank that would be raised.
    std::map<TilePos, Millimetres> banks;
    /// Below the untouched ground, at the deepest.
    Millimetres depth;
    /// From the floor to the top of the banks beside it, at the median.
    Millimetres cover;
};

/// It is empty if nothing would be dug, or too much.
[[nodiscard]] DigPreview preview_dig(const Game& game, Side side, const order::Dig& dig);

}  // namespace gabion::render
