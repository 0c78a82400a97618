#include "sim/scenario/script.hpp"

#include "sim/commands/commands.hpp"
#include "sim/game/edit.hpp"
#include "sim/game/goods.hpp"
#include "sim/game/hulls.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/scenario/arrivals.hpp"
#include "sim/scenario/tags.hpp"

namespace gabion::scenario {
namespace {

void escape(Game& game, Id<Unit> id) {
    note_escape(game.world, id);
    remove_unit(game, id);
}

/// Raiders who get to the edge take their vehicle with them, unless there is something in it.
void drive_off(Game& game, const Vehicle& vehicle) {
    if (std::any_of(vehicle.parts.begin(), vehicle.parts.end(), [](const Part& part) { return !part.cargo.empty(); }))
        return;
    for (const Id<Unit> id : vehicle.crew) {
        if (game.world.units.holds(id)) escape(game, id);
    }
    note_escape(game.world, vehicle.id);
    remove_vehicle(game, vehicle.id);
}

}  // namespace

void change_weather(Game& game) {
    World& world = game.world;
    const std::vector<Ref<WeatherDef>>& choices = world.scenario.weather;
    // Fog takes this long to gather.
    constexpr Tick kLead = kSecond * 40;
    const Scenario& scenario = world.scenario;
    if (!scenario.waves.empty() && scenario.waves.back().weather && scenario.waves.back().at - world.clock() <= kLead) {
        world.sky.weather = scenario.waves.back().weather;
        return;
    }
    if (!scenario.latest_waves.empty() && scenario.latest_waves.back().weather &&
        game.caches.headcount[kRaiders.value] > 0 &&
        world.clock() - scenario.latest_waves.back().at < game.tuning().day_length / 2)
        return;
    if (choices.size() < 2 || world.tick == 0_ticks || !is_due(world.tick, game.tuning().weather_spell)) return;
    constexpr std::int32_t kWidestVeer = 1 << 13;
    world.sky.weather = choices[game.roll(0, Purpose::weather, 0).below(std::ssize(choices))];
    world.sky.wind.value = static_cast<Angle::Stored>(
        world.sky.wind.value + game.roll(0, Purpose::weather, 1).between(-kWidestVeer, kWidestVeer));
}

void send_waves(Game& game) {
    Scenario& scenario = game.world.scenario;
    for (; !scenario.waves.empty() && scenario.waves.back().at <= game.world.clock(); scenario.waves.pop_back()) {
        const Wave& wave = scenario.waves.back();
        const TilePos entry = bring_on(game, wave);
        if (!scenario.latest_waves.empty() && (wave.night == 0 || wave.night != scenario.latest_waves.back().night))
            scenario.latest_waves.clear();
        scenario.latest_waves.push_back(wave);
        if (scenario.sent.size() >= kMostWavesKept) scenario.sent.erase(scenario.sent.begin());
        scenario.sent.emplace_back(wave).at = game.world.tick;
        game.tell_everybody(on_top(entry), notice::WaveArrived{wave.title, wave.from});
    }
}

void give_scripted_orders(Game& game) {
    std::vector<ScriptedOrder>& orders = game.world.scenario.orders;
    for (; !orders.empty() && orders.back().tick <= game.world.tick; orders.pop_back()) {
        const ScriptedOrder order = orders.back();
        if (game.world.scenario.endless && std::holds_alternative<order::PlayOn>(order.command)) continue;
        commands::execute(game, {.seat = kNoSeat, .side = order.side, .command = order.command},
                          commands::Source::script);
    }
}

void reveal_finds(Game& game) {
    for (const Find& find : std::exchange(game.pending.finds, {})) {
        const MaterialDef& material = game.rules[find.material];
        if (!material.remark.empty()) game.tell(find.finder, on_top(find.tile), notice::FindRevealed{find.material});
        spawn_raiders(game, material.wakes, find.tile);
    }
}

void remove_fled_raiders(Game& game) {
    if (!is_due(game.world.tick, kSecond)) return;
    const auto& entries = game.world.scenario.entries;
    for (const Unit& unit : game.world.units) {
        const auto is_here = [&](TilePos entry) { return steps_between(entry, unit.tile()) <= (unit.vehicle ? 6 : 1); };
        if (unit.side != kRaiders || !unit.routed || std::none_of(entries.begin(), entries.end(), is_here)) continue;
        if (const Vehicle* vehicle = ride_of(game, unit))
            drive_off(game, *vehicle);
        else
            escape(game, unit.id);
    }
}

}  // namespace gabion::scenario
