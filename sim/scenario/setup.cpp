#include "sim/scenario/setup.hpp"

#include "sim/ai/places.hpp"
#include "sim/colony/listening.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/hulls.hpp"
#include "sim/game/sky.hpp"
#include "sim/mapgen/generate.hpp"
#include "sim/mapgen/waters.hpp"
#include "sim/people/character.hpp"
#include "sim/people/spawn.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/armies.hpp"
#include "sim/scenario/camp.hpp"
#include "sim/scenario/drawn_map.hpp"
#include "sim/scenario/lessons.hpp"
#include "sim/scenario/settlement.hpp"
#include "sim/scenario/tags.hpp"
#include "sim/scenario/victory.hpp"
#include "sim/scenario/wave_pool.hpp"
#include "sim/terrain/water.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::scenario {
namespace {

/// On a mirrored map nobody wins by the luck of who was mustered.
void twin_colonists(Game& game) {
    std::vector<const Unit*> originals;
    std::array<std::size_t, kSideCount> met{};
    for (Unit& unit : game.world.units) {
        if (unit.side == kFirstSide) originals.push_back(&unit);
        const std::size_t place = met[unit.side.value]++;
        if (place >= originals.size() || originals[place]->kind != unit.kind) continue;
        unit.character = originals[place]->character;
        unit.priorities = originals[place]->priorities;
        unit.needs = originals[place]->needs;
    }
}

Status place_units(Game& game, const Setup& setup) {
    for (const Placement& placement : setup.units) {
        if (game.on_map(placement.at) && !game.caches.tiles.has(placement.at))
            return fail("the unit under {}, {} has no gallery or deck to be in", placement.at.x, placement.at.y);
        if (!game.standable(placement.at)) {
            return fail("the unit at {}, {}{}", placement.at.x, placement.at.y,
                        game.on_map(placement.at) ? " is inside a structure" : " is off the map");
        }
        Unit& unit = people::spawn_unit(game, placement.kind, placement.side, placement.at);
        if (game.is_underground(unit.place())) colony::explore_galleries(game, unit.place(), unit.side);
        unit.stance_order = placement.stance;
        unit.stance = ordered_stance(placement.stance).value_or(Stance::standing);
        unit.drafted = placement.drafted;
        unit.raiding = placement.raiding;
        people::join_faction(game, unit, placement.faction);
        for (const Index<Tag> tag : placement.tags) give_tag(game.world, tag, unit.id);
        for (const auto& [skill, level] : placement.levels) people::set_level(unit.character, skill, level);
        unit.character.traits = placement.traits.value_or(unit.character.traits);
        unit.health = std::min(unit.health, placement.health.value_or(unit.health));
    }
    return {};
}

Status populate(Game& game, const Setup& setup) {
    GABION_TRY(place_units(game, setup));
    for (const Parking& parking : setup.vehicles) {
        if (!game.standable(parking.at))
            return fail("the vehicle at {}, {}{}", parking.at.x, parking.at.y,
                        game.on_map(parking.at) ? " is inside a structure" : " is off the map");
        const Vehicle& vehicle =
            parking.empty
                ? spawn_vehicle(game, parking.kind, parking.side, parking.at, parking.heading)
                : vehicles::spawn_crewed_vehicle(game, parking.kind, parking.side, parking.at, parking.heading);
        for (const Index<Tag> tag : parking.tags) give_tag(game.world, tag, vehicle.id);
        for (const Id<Unit> id : vehicle.crew) {
            game.world.units[id].raiding = parking.raiding;
            people::join_faction(game, game.world.units[id], parking.faction);
        }
    }
    for (const Garrison& garrison : setup.garrisons) {
        const std::int32_t copies = garrison.side == kFirstSide ? setup.colonies : 1;
        for (Side side = garrison.side; side.value < garrison.side.value + copies; ++side.value) {
            for (const Id<Unit> id : ai::spawn_group(game, garrison.units, side, game.world.colony(side).home))
                give_tag(game.world, garrison.tag, id);
        }
    }
    deploy_armies(game);
    if (setup.mirrored) twin_colonists(game);
    for (const Pile& pile : setup.piles) {
        if (!game.on_map(pile.place)) return fail("the item at {}, {} is off the map", pile.place.x, pile.place.y);
        if (!game.caches.tiles.has(pile.place))
            return fail("the item under {}, {} has no gallery or deck to be in", pile.place.x, pile.place.y);
        make_goods(game, pile.place, pile.goods);
    }
    return {};
}

/// Everybody that the scenario asks for, at the start or in a wave.
std::int64_t count_units(const Rules& rules, const Setup& setup) {
    std::int64_t total = std::ssize(setup.units);
    for (const Parking& parking : setup.vehicles) total += parking.empty ? 0 : vehicles::crew_size(rules[parking.kind]);
    for (const Army& army : setup.scenario.armies) total += army.strength;
    for (const Garrison& garrison : setup.garrisons) {
        for (const Amount<UnitDef>& units : garrison.units)
            total += std::int64_t{units.count} * (garrison.side == kFirstSide ? setup.colonies : 1);
    }
    for (const Outpost& outpost : setup.scenario.outposts) {
        for (const Amount<UnitDef>& guards : outpost.guards) total += guards.count;
    }
    for (const Wave& wave : draw_waves(rules, setup)) {
        for (const Amount<UnitDef>& raiders : wave.raiders) total += raiders.count;
        for (const auto& [kind, count] : wave.vehicles) total += std::int64_t{count} * vehicles::crew_size(rules[kind]);
    }
    return total;
}

World blank_world(const Rules& rules, const Setup& setup) {
    World world;
    world.seed = setup.seed;
    world.scenario = setup.scenario;
    world.script = setup.script;
    world.settlement = setup.settlement;
    // The next to come goes last, and those of one tick keep the order in which they were written.
    std::vector<Wave>& waves = world.scenario.waves;
    std::vector<ScriptedOrder>& orders = world.scenario.orders;
    waves = draw_waves(rules, setup);
    for (Wave& wave : waves) {
        if (wave.night > 0) wave.at += nightfall(world, rules, wave.night);
    }
    // An outpost is set up an eighth of a day after dawn.
    const Tick daylight = rules.tuning->day_length * (rules.tuning->dusk - rules.tuning->dawn - kOne / 8);
    for (std::size_t each = 0; each < setup.outpost_days.size(); ++each)
        world.scenario.outposts[each].at =
            std::max(0_ticks, nightfall(world, rules, setup.outpost_days[each]) - daylight);
    world.scenario.source.terrain = setup.map;
    world.scenario.source.difficulty = setup.difficulty;
    std::stable_sort(waves.begin(), waves.end(), [](const Wave& a, const Wave& b) { return a.at < b.at; });
    std::stable_sort(orders.begin(), orders.end(),
                     [](const ScriptedOrder& a, const ScriptedOrder& b) { return a.tick < b.tick; });
    std::reverse(waves.begin(), waves.end());
    std::reverse(orders.begin(), orders.end());
    world.sky = {world.scenario.weather.empty() ? Ref<WeatherDef>{} : world.scenario.weather.front(), setup.wind};
    for (std::int32_t side = 1; side <= setup.colonies; ++side) world.colonies[side].present = true;
    for (const Placement& unit : setup.units) world.colony(unit.side).present = true;
    for (const Army& army : setup.scenario.armies) world.colony(army.side).present = true;
    for (const Parking& vehicle : setup.vehicles) world.colony(vehicle.side).present = true;
    for (const Garrison& garrison : setup.garrisons) world.colony(garrison.side).present = true;
    world.colony(kRaiders).present = false;
    world.scenario.tickets = setup.tickets;
    for (Colony& colony : world.colonies) colony.tickets = setup.tickets;
    return world;
}

/// A side that only a trigger spawns is in the game, but has had no home or supplies laid out for it.
void prepare_script(World& world) {
    for (const Trigger& trigger : world.script.triggers) {
        for (const TriggerAction& each : trigger.then) {
            if (const auto* spawn = std::get_if<action::Spawn>(&each); spawn != nullptr && spawn->side != kRaiders)
                world.colony(spawn->side).present = true;
            world.script.can_end = world.script.can_end || std::holds_alternative<action::End>(each);
        }
    }
    expand_lessons(world);
    expand_victory(world);
}

Result<Game> open_scene(Rules rules, const Setup& setup) {
    World world = blank_world(rules, setup);
    world.land = draw_land(rules, setup);
    const TilePos corner = world.bounds().high;
    const TilePos middle{corner.x / 2, corner.y / 2};
    world.scenario.entries = {{{corner.x, middle.y}, {middle.x, corner.y}, {0, middle.y}, {middle.x, 0}}};
    for (Colony& colony : world.colonies) colony.home = on_top(middle);
    Game game(std::move(rules), std::move(world));
    GABION_TRY(furnish_drawn_map(game, setup));
    for (Colony& colony : game.world.colonies) {
        if (const Structure* beacon = game.world.structures.find(colony.beacon)) colony.home = beacon->place;
    }
    for (Side side = kFirstSide; setup.home && side <= kLastSide; ++side.value) {
        if (game.world.friendly(side, kFirstSide)) game.world.colony(side).home = on_top(*setup.home);
    }
    return game;
}

MapDef terrain_of(const Rules& rules, const Setup& setup) {
    constexpr Millimetres kHighestLand = 14'000_mm;
    MapDef map = rules[setup.map];
    if (setup.relief) {
        map.lowest = std::min(map.lowest, kHighestLand - *setup.relief);
        map.highest = map.lowest + *setup.relief;
    }
    if (!setup.rugged) map.ridge_share = map.ore_showing = {};
    return map;
}

TilePos home_offset(const Setup& setup) {
    const std::int32_t farthest = setup.draws_home ? setup.size / 10 : 0;
    const Dice dice(setup.seed);
    return {dice.roll({}, 1, Purpose::site).between(-farthest, farthest),
            dice.roll({}, 2, Purpose::site).between(-farthest, farthest)};
}

/// On a map of four corners, the first side's ally lives next door and not across the middle.
void house_allies_together(World& world) {
    constexpr Side kOpposite{2};
    constexpr Side kNextDoor{3};
    if (world.colony_count() == kLastSide.value && world.friendly(kFirstSide, kOpposite))
        std::swap(world.colony(kOpposite).home, world.colony(kNextDoor).home);
}

Result<Game> open_generated(Rules rules, const Setup& setup) {
    if (setup.size < mapgen::kSmallestGenerated || setup.size > kLargestMap) {
        return fail("a generated map is from {} to {} tiles a side, not {}", mapgen::kSmallestGenerated, kLargestMap,
                    setup.size);
    }
    World world = blank_world(rules, setup);
    if (!setup.heightmap) {
        world.scenario.source.map = {static_cast<std::uint8_t>(world.colony_count()), setup.relief.value_or(-1_mm),
                                     setup.rugged, setup.draws_home, setup.mirrored};
    }
    const mapgen::MapPlan layout = setup.mirrored
                                       ? mapgen::MapPlan::mirrored(setup.size, world.colony_count())
                                       : mapgen::MapPlan::plain(setup.size, world.colony_count(), home_offset(setup));
    world.land = mapgen::shape_land(rules, terrain_of(rules, setup), Dice(setup.seed), layout, setup.heightmap);
    std::transform(layout.entries.begin(), layout.entries.end(), world.scenario.entries.begin(), on_top);
    auto home = layout.homes.begin();
    for (Colony& colony : world.colonies) colony.home = on_top(colony.present ? *home++ : layout.entries.front());
    house_allies_together(world);
    // An army has no camp, and the view opens on its front.
    for (const Army& army : world.scenario.armies)
        world.colony(army.side).home = on_top(TilePos{setup.size / 2, setup.size / 2} +
                                              TilePos{kSides[static_cast<std::size_t>(army.from)].x * 16,
                                                      kSides[static_cast<std::size_t>(army.from)].y * 16});
    Game game(std::move(rules), std::move(world));
    mapgen::furnish_land(game, game.rules[setup.map], layout);
    if (setup.mirrored) game = Game(game.rules, mirrored(game, layout));
    mapgen::flood_land(game);
    for (const TilePos tile : layout.points) game.world.scenario.points.push_back({on_top(tile), kNobody});
    settle_colonies(game, setup);
    return game;
}

/// A generated map's size is not known until the game opens.
Status check_script_fits(const Script& script, TileRect map) {
    for (const Area& area : script.areas) {
        if (!map.contains(area.high)) return fail("the area {} is off the map", in_quotes(area.id));
    }
    for (const Trigger& trigger : script.triggers) {
        for (const TriggerAction& each : trigger.then) {
            if (const auto* look = std::get_if<action::Look>(&each); look != nullptr && !map.contains(look->at))
                return fail("a trigger looks at {}, {}, which is off the map", look->at.x, look->at.y);
        }
    }
    return {};
}

}  // namespace

Result<Game> open_game(Rules rules, const Setup& setup) {
    if (setup.own_rules) rules = *setup.own_rules;
    if (const std::int64_t units = count_units(rules, setup); std::cmp_greater(units, kMostUnits))
        return fail("it asks for {} units in all, and the limit is {}", units, kMostUnits);
    Result<Game> game =
        setup.drawing.cells.empty() ? open_generated(std::move(rules), setup) : open_scene(std::move(rules), setup);
    if (!game) return game;
    GABION_TRY(check_script_fits(setup.script, game->world.bounds()));
    if (game->world.land.water.is_used()) terrain::update_wading(*game, game->world.bounds());
    game->refresh_routes();
    GABION_TRY(populate(*game, setup));
    prepare_script(game->world);
    GABION_TRY(open_settlement(*game));
    game->refresh_routes();
    if (setup.scenario.victory == Victory::beacon && !game->world.colony(kFirstSide).beacon)
        return fail("its victory is \"beacon\", but it has no vital structure such as a beacon");
    for (Lesson& lesson : game->world.scenario.lessons)
        std::erase_if(lesson.mark, [&](TilePos tile) { return !game->on_map(tile); });
    game->pending = {};
    game->caches.earth = count_earth(game->world.land);
    game->gather_contacts();
    return game;
}

}  // namespace gabion::scenario
