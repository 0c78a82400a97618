// An order in a scene: an [[order]] table, or a trigger's action.
#pragma once

#include "app/files/scene_context.hpp"

namespace gabion::files {

/// Of every command that a scene may give.
[[nodiscard]] std::span<const std::string_view> order_names();
/// The context must hold the map, the units and the vehicles already.
[[nodiscard]] action::GiveOrder read_order(TomlReader& table, SceneContext& context, std::string_view name);

}  // namespace gabion::files
