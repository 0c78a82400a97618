// What every system is handed: the world, its rules, and what can be worked out from the two.
#pragma once

#include <memory>
#include <optional>

#include "sim/core/dice.hpp"
#include "sim/map/chunk_index.hpp"
#include "sim/map/contacts.hpp"
#include "sim/map/place_index.hpp"
#include "sim/map/route_map.hpp"
#include "sim/world/event.hpp"
#include "sim/world/pending_effects.hpp"

namespace gabion {

/// Pure functions of the world: between ticks they equal a set built afresh.
struct Caches {
    Dice dice;
    Tiles tiles;
    /// One for each gait. They lag, until `refresh_routes` at the end of the tick.
    std::vector<RouteMap> routes;
    /// The same for each side, with other sides' doors as walls. A side has none while there is no such door.
    std::array<std::vector<RouteMap>, kSideCount> locked_routes;
    /// How many doors each side has.
    std::array<std::int32_t, kSideCount> doors{};
    /// The same for each kind of vehicle, while there is one of that kind.
    std::vector<std::optional<RouteMap>> drives;
    ChunkIndex units;
    ChunkIndex piles;
    ChunkIndex plans;
    PlaceIndex plans_at;
    /// The piles again for each kind of item, and the plans for each trade that are not parked.
    std::vector<ChunkIndex> stock;
    std::vector<ChunkIndex> work;
    /// How many of each item there are, wherever they are. Only making and using up change it, so the audit finds any
    /// that appear or vanish on the way between.
    std::vector<std::int64_t> ledger;
    std::array<std::int32_t, kSideCount> headcount{};
    /// How many units are on each tile.
    Grid<std::uint32_t> bodies;
    /// The exclusive or of their slots, which names a unit that has a tile to itself.
    Grid<std::uint32_t> occupants;
    /// How many lamps light each tile.
    Grid<std::uint16_t> lamps;
    /// How many vehicles stand on each tile.
    Grid<std::uint16_t> hulls;
    /// These lag too, until `gather_contacts` after each tick and each command.
    Contacts contacts;

    Caches(const World& world, const Rules& rules);

    /// `change` is 1 for a structure put up, and -1 for one taken away.
    void count_structure(const Rules& rules, const Structure& piece, std::int32_t change);
    void add_light(Place place, Millimetres reach, std::int32_t change);
    /// Makes the `locked_routes` that are now needed, and drops those that no longer are.
    void fit_locked_routes(const World& world, const Rules& rules);
    void count_body(const Unit& unit, TilePos tile, std::int32_t change) {
        bodies[tile] += static_cast<std::uint32_t>(change);
        occupants[tile] ^= unit.id.index;
    }
};

struct Game {
    Rules rules;
    World world;
    Caches caches;
    PendingEffects pending;
    /// Since whoever shows them last cleared them.
    std::vector<Event> events;

    Game(Rules game_rules, World game_world)
        : rules(std::move(game_rules)), world(std::move(game_world)), caches(world, rules) {
        apply_given_names();
    }

    /// Writes the names that players have given over those of the table, which is this game's own copy.
    void apply_given_names() {
        for (const GivenName& given : world.given_names) rules.names.rows[given.row.value].name = given.text;
    }

    [[nodiscard]] const Tuning& tuning() const { return *rules.tuning; }
    [[nodiscard]] bool on_map(TilePos tile) const { return world.bounds().contains(tile); }
    [[nodiscard]] TileRect near(TilePos tile, std::int32_t radius) const {
        return TileRect::around(tile, radius).clipped(world.bounds());
    }

    [[nodiscard]] Millimetres top(TilePos tile) const { return {caches.tiles.top[tile]}; }
    [[nodiscard]] Level level(TilePos tile) const { return top(tile) / kVoxelHeight; }
    [[nodiscard]] Millimetres ground(TilePos tile) const { return {caches.tiles.ground[tile]}; }
    [[nodiscard]] const Structure* piece(Place place, Slot slot) const {
        return caches.tiles.piece(world, place, slot);
    }
    [[nodiscard]] Millimetres top_of(const Structure& structure) const {
        return structure.base + rules[structure.kind].height;
    }
    /// The height that one stands at here: the floor's, or else the ground's.
    [[nodiscard]] Millimetres surface(Place place) const {
        const Structure* floor = piece(place, Slot::floor);
        return floor != nullptr ? std::max(ground(place), top_of(*floor)) : ground(place);
    }
    [[nodiscard]] Position on_surface(Place place) const { return centre_of(place, surface(place)); }
    [[nodiscard]] bool standable(Place place) const { return on_map(place) && caches.tiles.footing[place] != kBlocked; }
    /// Whether the tile lies below its natural level.
    [[nodiscard]] bool sunken(TilePos tile) const { return level(tile) < world.land.grade[tile]; }
    [[nodiscard]] const RouteMap& routes(const Unit& unit) const {
        const std::size_t gait = rules[unit.kind].gait.value;
        const std::vector<RouteMap>& locked = caches.locked_routes[unit.side.value];
        const bool is_shut_out = !locked.empty() && !breaks_doors(unit) && locked[gait].label(unit.place()) != 0;
        return is_shut_out ? locked[gait] : caches.routes[gait];
    }
    /// Whether the unit would break down any door in its way: it is a soldier, and every door that is shut to it is an
    /// enemy's.
    [[nodiscard]] bool breaks_doors(const Unit& unit) const;

    [[nodiscard]] const RouteMap& drives(const Vehicle& vehicle) const {
        const std::optional<RouteMap>& map = caches.drives[vehicle.kind.value];
        GABION_ASSERT(map.has_value());
        return *map;
    }
    [[nodiscard]] Roll roll(std::uint32_t entity, Purpose purpose, std::uint32_t index = 0) const {
        return caches.dice.roll(world.tick, entity, purpose, index);
    }
    [[nodiscard]] Roll roll(TilePos tile, Purpose purpose, std::uint32_t index = 0) const {
        return roll(static_cast<std::uint32_t>(world.land.grade.index(tile)), purpose, index);
    }

    [[nodiscard]] bool hostile(Side one, Side other) const { return world.relation(one, other) == Relation::hostile; }

    /// Tells a colony of something that concerns it. What concerns the raiders is told to everybody.
    void tell(Side concerned, Place place, notice::Any what);
    void tell_everybody(Place place, notice::Any what);
    void refresh_routes();
    void gather_contacts() { caches.contacts.gather(world, rules, caches.headcount); }
    /// The names of the caches that differ from a rebuild. None, unless there is a fault.
    [[nodiscard]] std::vector<std::string_view> audit() const;
};

}  // namespace gabion
