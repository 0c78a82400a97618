// Running a turn: the same alone, online and in a replay.
#pragma once

#include "sim/simulation.hpp"

namespace gabion::persist {

/// Applies the commands, then runs the ticks. Returns the checksums that fell due.
std::vector<Checksum> play_turn(Simulation& simulation, const Turn& turn);

}  // namespace gabion::persist
