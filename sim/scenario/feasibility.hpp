// Finding the events that no game could ever draw.
//
// It looks at what must all hold, and not inside an `any` or a `not`. So whatever it names truly cannot fire, though
// it does not name all that cannot.
#pragma once

#include "sim/scenario/setup.hpp"

namespace gabion::scenario {

/// For each of the director's events, the reason, or nothing if it may fire.
[[nodiscard]] std::vector<std::string> why_never_drawn(const Rules& rules, const Setup& setup);

}  // namespace gabion::scenario
