// What every game without a window needs, alone or online.
#pragma once

#include "app/cli/verbs.hpp"

namespace gabion::cli {

/// The first interrupt ends the game in good order, with its save and replay whole. A second ends the program.
void catch_interrupts();
[[nodiscard]] Status check_outputs(const Call& call);
/// Says what has happened. It fails if the replay cannot be written.
[[nodiscard]] Status narrate(play::Table& table);
/// Writes the save that was asked for, and sums the game up.
[[nodiscard]] Result<Report> finish(play::Table& table, const Call& call);

}  // namespace gabion::cli
