// The whole state of a game, as plain data. Two equal worlds with equal rules have the same future.
#pragma once

#include "sim/world/land.hpp"
#include "sim/world/projectile.hpp"
#include "sim/world/scenario.hpp"
#include "sim/world/store.hpp"
#include "sim/world/vehicle.hpp"

namespace gabion {

constexpr std::size_t kMostUnits = 100'000;

struct World {
    std::uint64_t seed = 0;
    Tick tick;
    Scenario scenario;
    Sky sky;
    std::array<Colony, kSideCount> colonies{};
    Land land;
    Pool<Unit> units;
    Pool<Structure> structures;
    Pool<Pile> piles;
    Pool<Plan> plans;
    Pool<Store> stores;
    Pool<Corpse> corpses;
    Pool<Projectile> projectiles;
    std::vector<SmokeSource> smoke;
    Pool<Vehicle> vehicles;
    /// Sorted.
    std::vector<Stretch> roads;
    GABION_FIELDS(seed, tick, scenario, sky, colonies, land, units, structures, piles, plans, stores, corpses,
                  projectiles, smoke, vehicles, roads);

    /// The time by which the sun moves and waves come.
    [[nodiscard]] Tick clock() const { return tick + scenario.skipped; }
    [[nodiscard]] TileRect bounds() const { return land.bounds(); }
    Colony& colony(Side side) { return colonies[side.value]; }
    [[nodiscard]] const Colony& colony(Side side) const { return colonies[side.value]; }
    /// The one place that says how two sides stand. Raiders keep no truce.
    [[nodiscard]] Relation relation(Side one, Side other) const {
        if (one == other) return Relation::own;
        return tick < scenario.truce && one != kRaiders && other != kRaiders ? Relation::truce : Relation::hostile;
    }
    [[nodiscard]] bool over() const {
        return std::none_of(colonies.begin() + 1, colonies.end(),
                            [](const Colony& each) { return each.present && each.outcome == Outcome::running; }) &&
               scenario.victory != Victory::none;
    }
};

}  // namespace gabion
