// What every game without a window needs, alone or online.
#pragma once

#include "app/cli/verbs.hpp"

namespace gabion::cli {

[[nodiscard]] Status check_outputs(const Call& call);
/// Says what has happened. It leaves the game if a signal has come, or if nobody is reading any more.
void narrate(play::Table& table);
/// Writes the save that was asked for. If that fails, or if none was asked for and `is_worth_keeping` is set, the game
/// goes among the player's saves. The error is that of the first write.
[[nodiscard]] Status save_at_end(play::Table& table, const Call& call, bool is_worth_keeping);
/// Finishes the replay, and sums the game up.
[[nodiscard]] Report finish(play::Table& table, const Status& saved);

}  // namespace gabion::cli
