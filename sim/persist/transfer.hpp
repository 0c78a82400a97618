// A snapshot as it is sent to a joiner, at the cost of what has changed since the map was made.
//
// Both ends generate the map again from its recipe, and the snapshot is compressed against that, so both must generate
// the same map. A drawn map, or one from a heightmap, has no recipe and is sent whole. Files never depend on the
// generator, since a later release may change it.
#pragma once

#include "sim/persist/snapshot.hpp"

namespace gabion::persist {

struct MapRecipe {
    std::vector<TableFile> tables;
    std::uint64_t seed = 0;
    std::int32_t size = 0;
    Ref<MapDef> terrain;
    MapSource source;
    /// These two make the opening fog. Once the game has begun that is of no use, and there is no weather.
    Ref<WeatherDef> weather{};
    Fixed opening_hour{};
    GABION_FIELDS(tables, seed, size, terrain, source, weather, opening_hour);
};

/// Each part is compressed.
struct Transfer {
    /// Empty if there is none.
    std::string recipe;
    /// Without its fog, which is everywhere and always on the move.
    std::string snapshot;
    std::string fog;
    GABION_FIELDS(recipe, snapshot, fog);
};

/// `ground` is that of the game's `Tiles`.
[[nodiscard]] std::string pack(Snapshot snapshot, const Grid<GridMm>& ground);
/// Checks everything, as reading a save does.
[[nodiscard]] Result<Restored> unpack(std::string_view packed);

}  // namespace gabion::persist
