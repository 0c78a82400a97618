// A scenario's lessons, as triggers on the counter "lesson", which says how many are done.
#pragma once

#include "sim/game/game.hpp"

namespace gabion::scenario {

constexpr std::string_view kLessonCounter = "lesson";

/// Adds that counter and the triggers. Call it once.
void expand_lessons(World& world);
/// For a game from before the counter: passes the lessons whose work can be seen to be done.
void catch_up_lessons(Game& game);

/// Null if there is none, or all are done.
[[nodiscard]] const Lesson* lesson_in_hand(const World& world);
/// How much of what the lesson asks has been done. It is 0 for what only the window can see.
[[nodiscard]] std::int32_t lesson_progress(const Game& game, const Lesson& lesson);

}  // namespace gabion::scenario
