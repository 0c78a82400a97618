#include "sim/scenario/script.hpp"

#include "sim/commands/commands.hpp"
#include "sim/space/edit.hpp"
#include "sim/space/nearby.hpp"

namespace gabion::scenario {
namespace {

void loose_raiders(Context& game, std::span<const Amount<UnitDef>> raiders, TilePos place) {
    if (!raiders.empty()) game.world.colony(kRaiders).morale = kOne;
    for (const Id<Unit> id : muster(game, raiders, kRaiders, place)) game.world.units[id].raiding = true;
}

}  // namespace

Squad muster(Context& game, std::span<const Amount<UnitDef>> units, Side side, TilePos place) {
    Squad squad;
    const TilePos centre = space::nearest_tile(game, place, kChunkSide, [&](TilePos tile) {
                               return game.standable(tile);
                           }).value_or(place);
    for (const auto& [kind, count] : units) {
        const space::RouteMap& map = game.caches.routes[game.rules[kind].gait.value];
        // Every other tile, so that they do not arrive in a heap.
        const auto is_free = [&](TilePos tile) {
            return (tile.x - centre.x) % 2 == 0 && (tile.y - centre.y) % 2 == 0 && game.caches.bodies[tile] == 0 &&
                   map.connects(centre, tile);
        };
        for (std::int32_t i = 0; i < count && game.world.units.size() < kMostUnits; ++i) {
            squad.push_back(
                space::spawn_unit(game, kind, side,
                                  space::nearest_tile(game, centre, 3 * kChunkSide, is_free).value_or(centre))
                    .id);
        }
    }
    return squad;
}

void change_weather(Context& game) {
    World& world = game.world;
    const std::vector<Ref<WeatherDef>>& choices = world.scenario.weather;
    if (choices.size() < 2 || world.tick == 0_ticks || !is_due(world.tick, game.tuning().weather_spell)) return;
    constexpr std::int32_t kWidestVeer = 1 << 13;
    world.sky.weather = choices[game.roll(0, Purpose::weather, 0).below(std::ssize(choices))];
    world.sky.wind.value = static_cast<Angle::Stored>(
        world.sky.wind.value + game.roll(0, Purpose::weather, 1).between(-kWidestVeer, kWidestVeer));
}

void send_waves(Context& game) {
    Scenario& scenario = game.world.scenario;
    for (; !scenario.waves.empty() && scenario.waves.back().at <= game.world.tick; scenario.waves.pop_back()) {
        const Wave& wave = scenario.waves.back();
        const TilePos entry = scenario.entries[static_cast<std::size_t>(wave.from)];
        loose_raiders(game, wave.raiders, entry);
        game.announce(kRaiders, entry, cat(wave.title, ", from the ", name_of(wave.from), '.'));
    }
}

void give_scripted_orders(Context& game) {
    std::vector<ScriptedOrder>& orders = game.world.scenario.orders;
    for (; !orders.empty() && orders.back().tick <= game.world.tick; orders.pop_back()) {
        const ScriptedOrder& order = orders.back();
        if (const Status passed = commands::check(game, order.side, order.command, commands::Source::script)) {
            commands::apply(game, order.side, order.command);
        } else {
            game.events.push_back(
                {.kind = Event::Kind::refusal, .side = order.side, .seat = kNoSeat, .text = passed.error()});
        }
    }
}

void open_finds(Context& game) {
    for (const Find& find : std::exchange(game.agenda.finds, {})) {
        const MaterialDef& material = game.rules[find.material];
        if (!material.remark.empty()) game.announce(find.finder, find.tile, material.remark);
        loose_raiders(game, material.wakes, find.tile);
    }
}

void let_raiders_go(Context& game) {
    if (!is_due(game.world.tick, kSecond)) return;
    const auto& entries = game.world.scenario.entries;
    for (const Unit& unit : game.world.units) {
        const auto is_here = [&](TilePos entry) { return steps_between(entry, unit.tile()) <= 1; };
        if (unit.side == kRaiders && unit.routed && std::any_of(entries.begin(), entries.end(), is_here))
            space::remove_unit(game, unit.id);
    }
}

void judge(Context& game) {
    World& world = game.world;
    if (world.scenario.victory == Victory::none || !is_due(world.tick, kSecond)) return;
    std::array<bool, kSideCount> standing{};
    for (const Unit& unit : world.units) standing[unit.side.value] = standing[unit.side.value] || unit.able();
    standing[kRaiders.value] = standing[kRaiders.value] || !world.scenario.waves.empty();
    const auto left = std::count(standing.begin(), standing.end(), true);
    for (std::size_t side = kFirstSide.value; side < kSideCount; ++side) {
        Colony& colony = world.colonies[side];
        if (!colony.present || colony.outcome != Outcome::running) continue;
        if (!standing[side])
            colony.outcome = left == 0 ? Outcome::drawn : Outcome::lost;
        else if (left == 1)
            colony.outcome = Outcome::won;
    }
}

}  // namespace gabion::scenario
