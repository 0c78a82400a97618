// The whole state of a game, as plain data. Two equal worlds with equal rules have the same future.
#pragma once

#include "sim/world/land.hpp"
#include "sim/world/projectile.hpp"
#include "sim/world/script.hpp"
#include "sim/world/settlement.hpp"
#include "sim/world/store.hpp"
#include "sim/world/vehicle.hpp"

namespace gabion {

constexpr std::size_t kMostUnits = 100'000;

constexpr std::size_t kLongestGivenName = 24;

/// What the player calls whoever has that row of the table of names.
struct GivenName {
    Ref<NameDef> row;
    std::string text;
    GABION_FIELDS(row, text);
};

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
    /// Of every side, the latest last.
    std::vector<DeathRecord> deaths;
    Pool<Band> bands;
    /// Those that are burning.
    std::vector<SmokeSource> flares;
    std::vector<GivenName> given_names;
    Script script;
    Settlement settlement;
    GABION_FIELDS(seed, tick, scenario, sky, colonies, land, units, structures, piles, plans, stores, corpses,
                  projectiles, smoke, vehicles, roads, deaths, bands, flares, given_names, script, settlement);

    /// The time by which the sun moves and waves come.
    [[nodiscard]] Tick clock() const { return tick + scenario.skipped; }
    [[nodiscard]] TileRect bounds() const { return land.bounds(); }
    Colony& colony(Side side) { return colonies[side.value]; }
    [[nodiscard]] const Colony& colony(Side side) const { return colonies[side.value]; }
    /// How two sides stand once any truce is over.
    [[nodiscard]] Relation lasting_relation(Side one, Side other) const {
        if (one == other) return Relation::own;
        const std::uint8_t team = scenario.teams[one.value];
        const std::uint8_t theirs = scenario.teams[other.value];
        if (team == kNeutralTeam || theirs == kNeutralTeam) return Relation::neutral;
        return team != kNoTeam && team == theirs ? Relation::allied : Relation::hostile;
    }

    /// How they stand now. Raiders keep no truce, and a colony that is out of a contest for points fights no more.
    [[nodiscard]] Relation relation(Side one, Side other) const {
        const Relation lasting = lasting_relation(one, other);
        if (lasting != Relation::hostile || one == kRaiders || other == kRaiders) return lasting;
        const bool is_either_out =
            scenario.has_tickets && (colony(one).outcome == Outcome::lost || colony(other).outcome == Outcome::lost);
        return tick < scenario.truce || is_either_out ? Relation::neutral : lasting;
    }

    [[nodiscard]] std::int32_t colony_count() const {
        return static_cast<std::int32_t>(
            std::count_if(colonies.begin(), colonies.end(), [](const Colony& each) { return each.present; }));
    }

    /// Allies hold their points together.
    [[nodiscard]] std::int32_t points_held(Side side) const {
        return static_cast<std::int32_t>(std::count_if(
            scenario.points.begin(), scenario.points.end(),
            [&](const SalvagePoint& point) { return point.holder != kNobody && friendly(side, point.holder.user()); }));
    }

    [[nodiscard]] bool friendly(Side one, Side other) const {
        return one == other || lasting_relation(one, other) == Relation::allied;
    }
    [[nodiscard]] bool over() const {
        return std::none_of(colonies.begin() + 1, colonies.end(),
                            [](const Colony& each) { return each.present && each.outcome == Outcome::running; }) &&
               script.can_end;
    }
};

}  // namespace gabion
