// What every game without a window needs, alone or online.
#pragma once

#include "app/cli/subcommands.hpp"

namespace gabion::cli {

[[nodiscard]] Status check_outputs(const Arguments& arguments);
/// Returns nothing if none was given.
[[nodiscard]] std::optional<BotLevels> bot_levels_of(const Arguments& arguments);
/// Says what has happened. It leaves the game if a signal has come, or if nobody is reading any more.
void print_news(runner::GameRunner& runner);
/// Writes the save that was asked for. If that fails, or if none was asked for and `is_worth_keeping` is set, the game
/// goes among the player's saves. The error is that of the first write.
[[nodiscard]] Status save_at_end(runner::GameRunner& runner, const Arguments& arguments, bool is_worth_keeping);
/// Finishes the replay, and sums the game up.
[[nodiscard]] Report finish(runner::GameRunner& runner, const Status& saved);

}  // namespace gabion::cli
