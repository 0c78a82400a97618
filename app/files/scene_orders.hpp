// A scene's [[order]] tables, and the kinds of value that they share with the rest of it.
#pragma once

#include "app/files/toml_reader.hpp"
#include "sim/scenario/setup.hpp"

namespace gabion::files {

constexpr std::int64_t kLatestTick = 100'000'000;

[[nodiscard]] Side side_of(TomlReader& table, Side usual);
[[nodiscard]] TilePos tile_on_map(const scenario::Setup& setup, const TomlValue& value);
/// `setup` must hold the map, the units and the vehicles already.
[[nodiscard]] ScriptedOrder read_scripted_order(TomlReader& table, const scenario::Setup& setup, const Rules& rules);

}  // namespace gabion::files
