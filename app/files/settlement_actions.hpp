// The actions of a trigger or an event that concern the settlement.
#pragma once

#include "app/files/scene_context.hpp"

namespace gabion::files {

using ActionReader = TriggerAction (*)(TomlReader&, SceneContext&);
/// Each with the word for it after `do`.
[[nodiscard]] std::span<const std::pair<std::string_view, ActionReader>> settlement_action_readers();

}  // namespace gabion::files
