#include "sim/persist/migration.hpp"

#include "sim/people/character.hpp"
#include "sim/persist/validate.hpp"
#include "sim/scenario/lessons.hpp"
#include "sim/scenario/victory.hpp"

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
void rank_new_categories(Pool<Unit>& units, const Rules& rules, const Layout& stored) {
    const std::size_t known = stored["slots"].item()["priorities"].size;
    for (Unit& unit : units) {
        for (std::size_t category = known; category < kWorkCategoryCount; ++category)
            unit.priorities[category] = people::usual_priority(rules, unit, static_cast<WorkCategory>(category));
    }
}

/// Format 1 does not say when a corpse fell, so each is given its full time to lie. It has a roll but no causes.
void date_the_dead(World& world) {
    for (Corpse& corpse : world.corpses) corpse.fell = world.tick;
    for (Side side = kFirstSide; side <= kLastSide; ++side.value) {
        for (const Epitaph& fallen : world.colony(side).roll)
            world.deaths.push_back({fallen.fell, {{}, fallen.kind, fallen.name, side}, {}});
    }
    std::stable_sort(world.deaths.begin(), world.deaths.end(),
                     [](const DeathRecord& a, const DeathRecord& b) { return a.tick < b.tick; });
}

/// In format 1 a raider who left at dawn was only one who could not yet be rallied.
void recall_raiders(World& world) {
    world.scenario.sent = world.scenario.latest_waves;
    for (Wave& wave : world.scenario.sent) wave.at = std::min(wave.at, world.tick);
    Colony& raiders = world.colony(kRaiders);
    if (raiders.last_loss <= world.tick) return;
    raiders.last_loss = world.tick;
    for (Unit& unit : world.units) unit.has_quit = unit.side == kRaiders && unit.routed;
}

void migrate(World& world, const Rules& rules, const Layout& stored) {
    if (stored.find("deaths") == nullptr) date_the_dead(world);
    if (stored.find("bands") == nullptr) recall_raiders(world);
    if (stored.find("script") == nullptr) {
        scenario::expand_lessons(world);
        scenario::expand_victory(world);
    }
    size_new_grids(world.land, stored["land"]);
    rank_new_categories(world.units, rules, stored["units"]);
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
    migrate(*world, rules, format.layout["world"]);
    GABION_TRY(validate(*world, rules));
    if (format.layout["world"].find("script") != nullptr || world->scenario.lessons.empty()) return world;
    Game game(rules, std::move(*world));
    scenario::catch_up_lessons(game);
    return std::move(game.world);
}

}  // namespace gabion::persist
