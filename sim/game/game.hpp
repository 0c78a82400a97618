// What every system is handed: the world, its rules, and what can be worked out from the two.
#pragma once

#include <memory>
#include <optional>
#include <set>

#include "sim/core/dice.hpp"
#include "sim/game/unrest.hpp"
#include "sim/map/chunk_index.hpp"
#include "sim/map/contacts.hpp"
#include "sim/map/place_index.hpp"
#include "sim/map/route_map.hpp"
#include "sim/world/checksum.hpp"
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
    /// The structures that fire.
    std::set<Id<Structure>> emplacements;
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
    /// The same for all the earth and all the water on the map, in millimetres on one tile.
    std::int64_t earth = 0;
    std::int64_t water = 0;
    std::array<std::int32_t, kSideCount> headcount{};
    /// How many units are at each place.
    PlaceGrid<std::uint32_t> bodies;
    PlaceIndex units_at;
    /// How many lamps on its own storey light each place.
    PlaceGrid<std::uint16_t> lamps;
    /// How many vehicles stand on each place. None goes under.
    PlaceGrid<std::uint16_t> hulls;
    /// These lag too, until `gather_contacts` after each tick and each command.
    Contacts contacts;
    ChunkHashes hashes;
    Unrest unrest;

    Caches(const World& world, const Rules& rules);

    /// `change` is 1 for a structure put up, and -1 for one taken away.
    void count_structure(const Rules& rules, const Structure& piece, std::int32_t change);
    void add_light(Place place, Millimetres reach, std::int32_t change);
    /// Makes the `locked_routes` that are now needed, and drops those that no longer are.
    void fit_locked_routes(const World& world, const Rules& rules);
    void count_body(const Unit& unit, Place place, std::int32_t change) {
        bodies.set(place, bodies[place] + static_cast<std::uint32_t>(change));
        if (change > 0) units_at.insert(unit.id.index, place);
        if (change < 0) units_at.erase(unit.id.index, place);
    }
};

/// All the voxels and the debris, in millimetres on one tile.
[[nodiscard]] std::int64_t count_earth(const Land& land);
[[nodiscard]] std::int64_t count_water(const Land& land);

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
    /// Whether the place is in a gallery, and not on top or merely beneath a deck.
    [[nodiscard]] bool is_underground(Place place) const { return caches.tiles.gallery(place) != nullptr; }
    /// Whether the tile has a place under it that is beneath a deck, and not in a gallery.
    [[nodiscard]] bool has_deck(TilePos tile) const {
        return caches.tiles.has(beneath(tile)) && !is_underground(beneath(tile));
    }
    // The same as for a tile, but in a gallery they are of its floor.
    [[nodiscard]] Millimetres top(Place place) const {
        return is_underground(place) ? ground(place) : top(place.tile());
    }
    [[nodiscard]] Level level(Place place) const { return top(place) / kVoxelHeight; }
    [[nodiscard]] Millimetres ground(Place place) const { return caches.tiles.ground_at(place); }
    [[nodiscard]] const MaterialDef& soil(Place place) const {
        const Hollow* gallery = caches.tiles.gallery(place);
        return rules[gallery != nullptr ? gallery->soil : caches.tiles.soil[place]];
    }
    [[nodiscard]] Millimetres ceiling(Place place) const { return caches.tiles.ceiling(place); }
    /// The place of the tile that a point at that height is in.
    [[nodiscard]] Place place_at(TilePos tile, Millimetres height) const {
        const Hollow* hollow = caches.tiles.hollows.find(tile);
        return hollow != nullptr && height.value < hollow->ceiling ? beneath(tile) : on_top(tile);
    }
    [[nodiscard]] Place place_at(Position point) const { return place_at(point.tile(), point.z); }
    /// The place whose water and gas this one has: itself in a gallery, and otherwise the top of its tile.
    [[nodiscard]] Place basin(Place place) const { return is_underground(place) ? place : on_top(place); }
    /// How deep somebody there stands in water, or in gas.
    [[nodiscard]] Millimetres water_at(Place place) const { return depth_at(world.land.water, place); }
    [[nodiscard]] Millimetres gas_at(Place place) const { return depth_at(world.land.gas, place); }
    [[nodiscard]] Wading wading(Place place) const { return Wading{world.land.wading[place]}; }
    [[nodiscard]] Mire mire(Place place) const { return Mire{world.land.mire[place]}; }
    /// Nothing burns underground.
    [[nodiscard]] bool is_burning(Place place) const { return world.land.fire[place] > 0 && !is_underground(place); }
    [[nodiscard]] bool is_lamplit(Place place) const {
        return caches.lamps[place] > 0 || caches.lamps[basin(place)] > 0;
    }
    [[nodiscard]] const Structure* piece(Place place, Slot slot) const {
        return caches.tiles.piece(world, place, slot);
    }
    [[nodiscard]] Millimetres top_of(const Structure& structure) const {
        return structure.base + rules[structure.kind].height;
    }
    /// The height that one stands at here: the floor's, or else the ground's.
    [[nodiscard, gnu::always_inline]] Millimetres surface(Place place) const {
        const Structure* floor = piece(place, Slot::floor);
        return floor != nullptr ? std::max(ground(place), top_of(*floor)) : ground(place);
    }
    [[nodiscard]] Position on_surface(Place place) const { return centre_of(place, surface(place)); }
    [[nodiscard]] bool standable(Place place) const { return on_map(place) && caches.tiles.footing[place] != kBlocked; }
    /// Whether the tile lies below its natural level.
    [[nodiscard]] bool sunken(TilePos tile) const { return level(tile) < world.land.grade[tile]; }
    /// How far the place's floor is below that level. It is negative on a bank.
    [[nodiscard]] Millimetres depth_below_grade(Place place) const {
        return height_of(world.land.grade[place]) - top(place);
    }
    /// Whether the tile is sunken and has been dug, as a mere crater has not.
    [[nodiscard]] bool is_trench(TilePos tile) const { return (world.land.marks[tile] & kDug) != 0 && sunken(tile); }
    [[nodiscard]] bool swims(Ref<UnitDef> kind) const { return rules[rules[kind].gait].swims; }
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

    [[nodiscard]] bool has_needs(const Unit& unit) const {
        return rules[unit.kind].has_needs && world.scenario.has_needs;
    }

    [[nodiscard]] bool hostile(Side one, Side other) const { return world.relation(one, other) == Relation::hostile; }

    /// Tells a colony of something that concerns it. What concerns the raiders is told to everybody.
    void tell(Side concerned, Place place, notice::Any what);
    void tell_everybody(Place place, notice::Any what);
    void refresh_routes();
    void gather_contacts(Executor& executor = Executor::serial()) {
        caches.contacts.gather(world, rules, caches.headcount, executor);
    }
    /// The names of the caches that differ from a rebuild. None, unless there is a fault.
    [[nodiscard]] std::vector<std::string_view> audit() const;
    /// `world_checksum`, at the cost of what has changed since it was last asked for.
    [[nodiscard]] std::uint64_t checksum(Executor& executor) { return world_checksum(world, caches.hashes, executor); }

private:
    [[nodiscard]] Millimetres depth_at(const PlaceField<GridMm>& field, Place place) const {
        const Millimetres depth{field.is_used() ? field[basin(place)] : 0};
        return depth == 0_mm ? depth : std::max(0_mm, ground(place) + depth - surface(place));
    }
};

}  // namespace gabion
