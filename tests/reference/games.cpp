#include "tests/reference/games.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/vehicles/crew.hpp"

namespace gabion::reference {
namespace {

scenario::Setup on_map(const Rules& rules, std::string_view map, std::uint64_t seed) {
    scenario::Setup setup;
    setup.seed = seed;
    setup.map = rules.maps.find(map);
    setup.size = 64;
    setup.scenario.sandbox = true;
    setup.scenario.clock_runs = true;
    for (const WeatherDef& weather : rules.weather.rows) setup.scenario.weather.push_back(rules.weather.ref(weather));
    setup.garrisons = {{kFirstSide, {{rules.units.find("colonist"), 7}, {rules.units.find("barber"), 1}}}};
    return setup;
}

std::vector<Amount<UnitDef>> one_of_each(const Rules& rules) {
    std::vector<Amount<UnitDef>> units;
    units.reserve(rules.units.rows.size());
    for (const UnitDef& unit : rules.units.rows) units.push_back({rules.units.ref(unit), 1});
    return units;
}

ReferenceGame siege(const Rules& rules) {
    scenario::Setup setup = on_map(rules, "downs", 1);
    setup.scenario.opening_hour = kOne * 2 / 3;
    setup.scenario.victory = Victory::last_standing;
    setup.scenario.waves = {{kSecond * 20, Edge::east, "A rush", {{rules.units.find("fishfolk"), 3}}, {}, 1},
                            {kSecond * 420,
                             Edge::north,
                             "Everything",
                             one_of_each(rules),
                             rules.weather.find("foggy"),
                             0,
                             {{rules.vehicles.find("landship"), 1}}}};
    return {"siege", setup, 600, {{16, 16}, {47, 47}}};
}

/// A day of ordered work, a night and its dawn, before anybody meddles.
ReferenceGame homestead(const Rules& rules) {
    scenario::Setup setup = on_map(rules, "downs", 4);
    setup.scenario.opening_hour = kOne / 4;
    setup.scenario.victory = Victory::beacon;
    setup.scenario.waves = {{{}, Edge::east, "A rush", {{rules.units.find("fishfolk"), 3}}, {}, 1}};
    setup.legend = {{}, {.structures = {rules.structures.find("beacon")}}, {.stockpile = true}};
    setup.camp = {3, 2, {0, 1, 0, 2, 2, 2}};
    setup.scattered = {{rules.items.find("scrap"), 10}};
    setup.supplies = {{rules.items.find("timber"), 120}, {rules.items.find("stone"), 20}};
    const auto script = [&](int second, const Command& command) {
        setup.scenario.orders.push_back({kSecond * second, kFirstSide, command});
    };
    const auto build = [&](int second, const char* id, TilePos from, TilePos to) {
        script(second, order::Build{rules.structures.find(id), from, to});
    };
    script(0, order::Dig{{41, 28}, {41, 35}});
    script(0, order::Dig{{24, 24}, {28, 24}, 1500_mm, true, true});
    script(0, order::Road{{{22, 36}, {27, 42}, {38, 43}}});
    script(0, order::Cut{{14, 14}, {26, 22}});
    build(60, "gabion", {42, 28}, {42, 35});
    build(60, "revetment", {41, 28}, {41, 30});
    build(60, "plank_wall", {34, 22}, {37, 22});
    build(120, "timber_roof", {34, 23}, {37, 23});
    build(120, "wire", {46, 30}, {46, 33});
    script(200, order::Fill{{24, 24}, {28, 24}});
    script(200, order::TakeDown{{34, 22}, {37, 22}});
    script(280, order::Alarm{true});
    script(520, order::PlayOn{});
    script(521, order::Choose{Ref<OfferDef>::at(0)});
    return {"homestead", setup, 640, {{16, 16}, {47, 47}}, kSecond * 540};
}

ReferenceGame contest(const Rules& rules) {
    scenario::Setup setup = on_map(rules, "fen", 2);
    setup.mirrored = true;
    setup.colonies = 2;
    setup.scenario.victory = Victory::tickets;
    setup.scenario.truce = kSecond * 200;
    setup.scenario.time_limit = kSecond * 390;
    return {"contest", setup, 400, {{4, 4}, {59, 59}}};
}

ReferenceGame armies(const Rules& rules) {
    scenario::Setup setup = on_map(rules, "crags", 3);
    setup.size = 128;
    setup.garrisons.clear();
    std::vector<Amount<UnitDef>> mix = one_of_each(rules);
    mix.push_back({rules.units.find("rifleman"), 20});
    setup.scenario.armies = {{kFirstSide, Edge::west, 200, mix}, {Side{2}, Edge::east, 200, mix}};
    return {"armies", setup, 60, {{40, 50}, {87, 77}}};
}

/// Galleries are dug, one so wide that it falls in, and water is let into them.
ReferenceGame workings(const Rules& rules) {
    scenario::Setup setup = on_map(rules, "fen", 5);
    setup.scenario.orders = {{{}, kFirstSide, order::Tunnel{{36, 36}, {47, 36}, {}, order::Entrance::stairs}},
                             {{}, kFirstSide, order::Tunnel{{26, 22}, {20, 26}, 2750_mm, order::Entrance::shaft}},
                             {kSecond * 200, kFirstSide, order::PlaceWater{{37, 36}, 1500_mm, 4000_mm}}};
    return {"workings", setup, 300, {{16, 16}, {47, 47}}, kSecond * 180, Storey::under};
}

}  // namespace

std::vector<ReferenceGame> games(const Rules& rules) {
    return {homestead(rules), siege(rules), contest(rules), armies(rules), workings(rules)};
}

void furnish(Game& game) {
    const Rules& rules = game.rules;
    for (const Side side : {kFirstSide, Side{2}}) {
        if (!game.world.colony(side).present) continue;
        const TilePos home = game.world.colony(side).home;
        const auto bare_near = [&](TilePos tile) {
            return nearest_place(game, on_top(tile), 16,
                                 [&](TilePos each) {
                                     return game.standable(on_top(each)) &&
                                            game.piece(on_top(each), Slot::structure) == nullptr &&
                                            game.caches.bodies[each] == 0;
                                 })
                .value();
        };
        for (int i = 0; const char* id : {"kitchen", "workshop", "bed", "bed", "planter", "planter", "crate", "lamp"}) {
            const TilePos tile = bare_near(home + TilePos{2 * i++ - 7, -3});
            place_structure(game, rules.structures.find(id), Owner::of(side), on_top(tile), game.top(tile), 0);
        }
        for (const ItemDef& item : rules.items.rows) make_goods(game, on_top(home), {rules.items.ref(item), 12});
        for (int i = 0; const char* id : {"wagon", "motorcycle", "landship"})
            vehicles::spawn_crewed_vehicle(game, rules.vehicles.find(id), side,
                                           bare_near(home + TilePos{5 * i++ - 5, 6}), {});
    }
    game.refresh_routes();
    game.pending = {};
    game.gather_contacts();
}

}  // namespace gabion::reference
