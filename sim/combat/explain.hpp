// Shots in words, for the cursor, the combat log and gabion-cli.
#pragma once

#include "sim/combat/bullet.hpp"

namespace gabion::combat {

/// The preview, a cause to a line.
[[nodiscard]] std::vector<std::string> explain(const Context& game, const Shot& shot, const Preview& seen);
/// Such as "through a plank wall, hit Crake".
[[nodiscard]] std::string narrate(const Context& game, const Path& path);
/// A chance as a percentage with up to two decimals.
[[nodiscard]] std::string percent_text(Fixed chance);

}  // namespace gabion::combat
