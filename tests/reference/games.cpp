#include "tests/reference/games.hpp"

#include "sim/game/edit.hpp"
#include "sim/game/nearby.hpp"
#include "sim/people/spawn.hpp"
#include "sim/scenario/visitors.hpp"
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
    return {"workings", setup, 300, {{16, 16}, {47, 47}}, kSecond * 180, test::Repertoire::underground};
}

/// Enough of them that every part of a tick is shared among threads, with colonists at work among them.
ReferenceGame crowd(const Rules& rules) {
    ReferenceGame game = armies(rules);
    game.name = "crowd";
    game.seconds = 20;
    game.setup.map = rules.maps.find("downs");
    game.setup.garrisons = {{kFirstSide, {{rules.units.find("colonist"), 200}}}};
    game.setup.scenario.orders = {{{}, kFirstSide, order::Dig{{10, 50}, {30, 70}}}};
    for (Army& army : game.setup.scenario.armies) std::tie(army.strength, army.is_engaged) = std::pair(500, true);
    return game;
}

Command with_more_caution(const Rules& rules) {
    std::vector<TableFile> tables = rules.as_files();
    tables.push_back({"tuning", "patch.csv", "id,value\ncaution,9"});
    return order::ReloadRules{load_rules(tables).value().fingerprint, tables};
}

/// A settlement with a script, in which every command that the other games never carry out is.
ReferenceGame frontier(const Rules& rules) {
    scenario::Setup setup = on_map(rules, "downs", 6);
    setup.own_rules = std::make_shared<Rules>(rules);
    setup.scenario.opening_hour = kOne / 4;
    setup.scenario.victory = Victory::last_standing;
    setup.scenario.waves = {{kSecond * 400, Edge::east, "Late", {{rules.units.find("fishfolk"), 3}}}};
    setup.scenario.lessons = {{.text = "Read this.", .mark = {}}};
    setup.scenario.muster = {{rules.units.find("marksman"), 1}};
    Settlement& settlement = setup.settlement;
    settlement.has_seasons = settlement.has_spoilage = settlement.has_research = settlement.has_lives = true;
    settlement.director.temperament = rules.temperaments.find("measured");
    setup.script.counters = {{"answer"}};
    setup.script.triggers = {{{}, {action::Ask{{}, "Which?", {"This", "That"}, Index<Counter>::at(0)}}}};
    const Squad squad{{0, 1}, {1, 1}};
    const auto item = [&](const char* id) { return rules.items.find(id); };
    const auto put = [&](const char* id, Place at) { return order::PlaceStructure{rules.structures.find(id), at}; };
    const std::vector<Command> errands{order::Enlist{{2, 1}, rules.units.find("marksman")},
                                       order::Settle{{33, 33}},
                                       order::Answer{0, 2},
                                       order::PassLesson{1},
                                       order::Study{rules.research.find("wells")},
                                       order::Schedule{squad, 8, 10, Routine::sleep},
                                       order::Allow{squad, {20, 20}, {44, 44}},
                                       order::Temper{rules.temperaments.find("wrathful")},
                                       order::Dig{{24, 42}, {27, 42}},
                                       order::Copy{{24, 42}, {27, 42}, {24, 45}},
                                       put("sluice", {44, 24}),
                                       order::SetSluice{{44, 24}},
                                       put("mine_charge", {50, 50}),
                                       order::Detonate{{50, 50}},
                                       order::Choose{rules.offers.find("stores")},
                                       order::DoNow{{{3, 1}}, {24, 45}},
                                       order::Stockpile{{36, 22}, {38, 24}},
                                       order::RankStore{{37, 23}, 3},
                                       order::FilterStore{{37, 23}, {item("earth")}, false},
                                       order::PlaceItem{item("timber"), {20, 30}, 30},
                                       order::Cart{{{9, 1}}, {20, 30}},

                                       order::Trade{item("medicine"), 2, true},
                                       order::Release{{8, 1}, true},
                                       with_more_caution(rules)};
    return {"frontier", setup, 160, {{16, 16}, {47, 47}}, kSecond * 60, test::Repertoire::everything, errands};
}

ReferenceGame surrender(const Rules& rules) {
    ReferenceGame game = contest(rules);
    game.name = "surrender";
    game.seconds = 20;
    game.errands = {order::Concede{}};
    return game;
}

/// An offer and a prisoner, who is the next unit after the garrison. The wagon's driver comes after him.
void stage_errands(Game& game) {
    game.world.colony(kFirstSide).offers = {game.rules.offers.find("stores")};
    Unit& prisoner = people::spawn_unit(game, game.rules.units.find("rifleman"), kVisitors, {30, 30});
    prisoner.faction = game.rules.factions.find("reivers");
    game.world.settlement.captives.push_back({prisoner.id, {}, {}});
}

}  // namespace

std::vector<ReferenceGame> games(const Rules& rules, const Rules& later) {
    return {homestead(rules), siege(rules), contest(rules),  armies(rules),
            workings(rules),  crowd(rules), frontier(later), surrender(rules)};
}

void furnish(Game& game) {
    const Rules& rules = game.rules;
    if (game.world.settlement.has_visitors()) stage_errands(game);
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
    if (game.world.settlement.has_visitors()) scenario::send_caravan(game, rules.factions.find("carters"));
    game.pending = {};
    game.gather_contacts();
}

}  // namespace gabion::reference
