// The people of a match and what they do, in words, for the window and the terminal alike.
#pragma once

#include "sim/match/match.hpp"

namespace gabion::describe {

/// The colour by which a side is known.
[[nodiscard]] std::string_view colour_of(Side side);
/// The names of those who play a side, or its colour if no person does.
[[nodiscard]] std::string side_name(const Match& match, Side side);
/// A line for each thing that has changed.
[[nodiscard]] std::vector<std::string> roster_messages(const Match& before, const Match& after);
/// Empty for a drawing.
[[nodiscard]] std::string chat_line(const ChatMessage& message);

}  // namespace gabion::describe
