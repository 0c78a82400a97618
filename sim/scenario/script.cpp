#include "sim/scenario/script.hpp"

#include "sim/ai/walking.hpp"
#include "sim/commands/commands.hpp"
#include "sim/space/edit.hpp"
#include "sim/space/nearby.hpp"

namespace gabion::scenario {
namespace {

void loose_raiders(Context& game, std::span<const Amount<UnitDef>> raiders, TilePos place) {
    if (!raiders.empty()) game.world.colony(kRaiders).morale = kOne;
    for (const Id<Unit> id : ai::muster(game, raiders, kRaiders, place)) game.world.units[id].raiding = true;
}

}  // namespace

void change_weather(Context& game) {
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
        game.caches.headcount[kRaiders.value] > 0)
        return;
    if (choices.size() < 2 || world.tick == 0_ticks || !is_due(world.tick, game.tuning().weather_spell)) return;
    constexpr std::int32_t kWidestVeer = 1 << 13;
    world.sky.weather = choices[game.roll(0, Purpose::weather, 0).below(std::ssize(choices))];
    world.sky.wind.value = static_cast<Angle::Stored>(
        world.sky.wind.value + game.roll(0, Purpose::weather, 1).between(-kWidestVeer, kWidestVeer));
}

void send_waves(Context& game) {
    Scenario& scenario = game.world.scenario;
    for (; !scenario.waves.empty() && scenario.waves.back().at <= game.world.clock(); scenario.waves.pop_back()) {
        const Wave& wave = scenario.waves.back();
        const TilePos entry = scenario.entries[static_cast<std::size_t>(wave.from)];
        loose_raiders(game, wave.raiders, entry);
        if (!scenario.latest_waves.empty() && (wave.night == 0 || wave.night != scenario.latest_waves.back().night))
            scenario.latest_waves.clear();
        scenario.latest_waves.push_back(wave);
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

}  // namespace gabion::scenario
