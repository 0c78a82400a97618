// A scene's areas, objectives and triggers. docs/triggers.md lists the keys.
#pragma once

#include "app/files/scene_context.hpp"

namespace gabion::files {

void read_areas_and_objectives(TomlReader& top, SceneContext& context);
void read_triggers(TomlReader& top, SceneContext& context);
/// Who a wave is, with at most `most` of any kind. Where and when it comes is left to the caller.
[[nodiscard]] Wave read_attackers(TomlReader& table, SceneContext& context, std::int32_t most);

// The two halves of a trigger.

/// Appends the condition, and then its parts if it has any.
void read_condition(const TomlValue& value, SceneContext& context, std::vector<Condition>& conditions);
[[nodiscard]] TriggerAction read_action(TomlReader& table, SceneContext& context);

}  // namespace gabion::files
