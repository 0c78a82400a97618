// The world by field name, for people and scripts.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::persist {

/// Every field, as JSON. A reference to a table's row is written as its id.
[[nodiscard]] std::string dump(const Game& game);

struct Difference {
    /// Such as `units[17].health` or `land.fog[3,4]`.
    std::string path;
    /// JSON; `null` for what only the other has.
    std::string a;
    std::string b;
};

/// The first `most` differences, in the rules and then in the world.
[[nodiscard]] std::vector<Difference> diff(const Game& a, const Game& b, std::size_t most);

}  // namespace gabion::persist
