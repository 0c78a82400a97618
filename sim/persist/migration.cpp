#include "sim/persist/migration.hpp"

#include "sim/people/character.hpp"
#include "sim/persist/validate.hpp"

namespace gabion::persist {

namespace {

/// A grid that the format lacks covers the map with zeros.
void size_new_grids(Land& land, const Layout& stored) {
    const TileRect map = land.bounds();
    // Validation refuses such a map, and no memory may be taken on its word before then.
    if (land.grade.width > kLargestMap || land.grade.height > kLargestMap || land.grade.width < 1 ||
        land.grade.height < 1)
        return;
    for_each_field(
        [&]<class Field>(std::string_view name, Field& field) {
            if constexpr (requires { field.cells; }) {
                if (stored.find(name) == nullptr) field = Field::filled(map.width(), map.height());
            }
        },
        land);
}

/// A category of work that the format lacks gets the priority that a new unit would give it, where 0 would mean never.
void rank_new_categories(Pool<Unit>& units, const Layout& stored) {
    const std::size_t known = stored["slots"].item()["priorities"].size;
    for (Unit& unit : units) {
        for (std::size_t category = known; category < kWorkCategoryCount; ++category)
            unit.priorities[category] = people::usual_priority(unit, static_cast<WorkCategory>(category));
    }
}

void migrate(World& world, const Layout& stored) {
    size_new_grids(world.land, stored["land"]);
    rank_new_categories(world.units, stored["units"]);
}

}  // namespace

Result<Rules> restore_rules(std::string_view bytes, const StoredFormat& format) {
    auto tables = decode_stored<std::vector<TableFile>>(bytes, format);
    GABION_TRY(tables);
    tables->insert(tables->end(), format.later_tables.begin(), format.later_tables.end());
    auto rules = load_rules(*tables);
    if (!rules) return fail("its tables are unusable: {}", rules.error().front().text());
    return std::move(*rules);
}

Result<World> restore_world(std::string_view bytes, const StoredFormat& format, const Rules& rules) {
    auto world = decode_stored<World>(bytes, format);
    GABION_TRY(world);
    migrate(*world, format.layout["world"]);
    GABION_TRY(validate(*world, rules));
    return world;
}

}  // namespace gabion::persist
