#pragma once

namespace gabion::game {

/// SFML aborts if there is none, so this is asked before it is touched.
[[nodiscard]] bool has_display();

}  // namespace gabion::game
