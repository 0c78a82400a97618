// The network's unit of time.
#pragma once

#include <chrono>

namespace gabion::net {

/// Real time, since any fixed moment.
using Time = std::chrono::milliseconds;

}  // namespace gabion::net
