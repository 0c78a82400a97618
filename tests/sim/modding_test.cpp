#include <doctest/doctest.h>

#include "app/files/folders.hpp"
#include "app/files/games.hpp"
#include "app/files/mods.hpp"
#include "app/files/scene_file.hpp"
#include "net/session/session.hpp"
#include "sim/describe/alerts.hpp"
#include "sim/persist/inspect.hpp"
#include "sim/persist/migration.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/vehicles/crew.hpp"
#include "sim/world/checksum.hpp"
#include "tests/support/party.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

Rules modded(const std::vector<TableFile>& mod) { return must(rules_with(mod).map_error(describe_problems)); }

std::string complaint(const std::vector<TableFile>& mod) {
    const auto rules = rules_with(mod);
    return describe_problems(rules ? rules->warnings : rules.error());
}

std::vector<TableFile> with_base(const std::vector<TableFile>& mod) {
    std::vector<TableFile> all = base_rules().sources->files;
    all.insert(all.end(), mod.begin(), mod.end());
    return all;
}

TEST_CASE("a table gives the same rules however a spreadsheet saved it") {
    const std::uint64_t clean =
        modded({table("weapons", "id,name,spread_pct,range_m,ignores_cover\nrifle,Fusil à silex,2.5,40.5,yes\n")})
            .fingerprint;
    const std::string tabbed = "id\tname\tspread_pct\trange_m\tignores_cover\r\nrifle\tFusil à silex\t2.5\t40.5\t1\r\n";
    for (const std::string& text : {std::string("sep=;\r\nid;name;spread_pct;range_m;ignores_cover;;\r\n;;;;;;"
                                                "\r\nrifle;Fusil à silex;2,50 %;40,5;VRAI;;\r\n"),
                                    std::string("My weapons,,,\r Range_M , ID ,Ignores cover,name,spread_pct,notes\r# "
                                                "a remark,\r\"40,5\",RIFLE,TRUE,\"Fusil à\nsilex\",2.5%,\"a, b\""),
                                    tabbed})
        CHECK(modded({table("weapons", text)}).fingerprint == clean);
    const Rules coloured = modded({table("materials", "colour,id\n#102030,soil\n")});
    CHECK(coloured[coloured.materials.find("soil")].colour.rgb == 0x102030);
}

TEST_CASE("a number that could be thousands or decimals is called ambiguous") {
    for (const std::string text :
         {"id,damage\nrifle,\"1,500\"", "id\tdamage\nrifle\t1,500", "id;damage;aim_s\nrifle;1.500;0,5",
          "id;damage\nrifle;1.000", "id;damage\nrifle;1,000", "id,damage\nrifle,1.000", "id\taim_s\nrifle\t1.500",
          "id;aim_s\nrifle;1.500", "id;damage\nrifle;plus 1.000", "id,damage\nrifle,+20",
          "name,id,damage\n#4 Rifle,rifle,99"})
        CHECK(complaint({table("weapons", text)}).find("is ambiguous") != std::string::npos);
    CHECK(modded({table("weapons", "id;aim_s\nrifle;1,500")}).weapons.rows[0].aim_time == 30_ticks);
    CHECK(modded({table("weapons", "id;aim_s;range_m\nrifle;1.500;30.5")}).weapons.rows[0].aim_time == 30_ticks);
    CHECK(modded({table("weapons", "id,name\nrifle,#4 Rifle")}).weapons.rows[0].name == "#4 Rifle");
    CHECK(complaint({table("weapons", "id,damage\nrifle,+20")})
              .ends_with(R"("20" to set it, or "plus 20" to add to it)"));
    CHECK(complaint({table("weapons", "id,damage\nrifle,+20%")}).find("\"times 1.2\"") != std::string::npos);
    CHECK(complaint({table("weapons", "id,damage\nrifle,-20")}).ends_with("\"minus 20\""));
}

TEST_CASE("text that looks like a number does not change how stored numbers are read") {
    const Rules rules =
        modded({table("weapons", "id,name\nrifle,\"1,5\""), table("weapons", "id,range_m\nrifle,30.125")});
    CHECK(must(persist::restore_rules(persist::encode(rules.as_files()), persist::current_format()))
              .weapons.rows[0]
              .range == 30'125_mm);
}

TEST_CASE("a cell scales or adds to or clears what it inherits, through parents and mods alike") {
    const Rules rules = modded(
        {table(
             "weapons",
             "id,parent,damage,range_m,pierce_pct,sprite\nrifle,,x2,,,\nheir,rifle,plus 5,times 50%,(clear),(clear)\n"),
         table("weapons", "id,damage\nrifle,minus 10"), table("units", "id,arms\ncolonist,plus grenade + pistol"),
         table("tuning", "id,value\nday_s,times 1.5")});
    const WeaponDef& heir = rules[rules.weapons.find("heir")];
    CHECK(heir.damage == Health{45});
    CHECK(heir.range == 18'000_mm);
    CHECK(heir.pierce == Fixed{});
    CHECK(heir.sprite == "");
    CHECK(rules[rules.units.find("colonist")].arms.size() == 5);
    CHECK(rules[rules.units.find("colonist")].arms[2].count == 2);
    CHECK(rules.tuning->day_length == kSecond * 720);
    CHECK(load_rules(rules.as_files()).value().fingerprint == rules.fingerprint);
    CHECK(complaint({table("weapons", "id,range_m\nrifle,times 1000")}).ends_with("which makes 36000"));
}

TEST_CASE("a row can be removed, unless something still refers to it") {
    CHECK_FALSE(modded({table("traits", "id,remove\njumpy,yes")}).traits.find("jumpy"));
    CHECK(complaint({table("weapons", "id,remove\nbeam,yes")}).find("weapons has no row \"beam\"") !=
          std::string::npos);
    CHECK(complaint({table("traits", "id,remove\njumbo,yes")}).find("to remove") != std::string::npos);
}

TEST_CASE("two mods that set one cell are reported with the winner") {
    const std::vector<TableFile> mods{{"weapons", "a.csv", "id,damage,aim_s\nrifle,1,2"},
                                      {"weapons", "b.csv", "id,damage\nrifle,2"}};
    const auto both = load_rules(with_base(mods), {{.id = "a", .files = {"a.csv"}}, {.id = "b", .files = {"b.csv"}}});
    CHECK(
        describe_problems(both->warnings) ==
        R"(b.csv:2, column damage: warning: two mods set this cell of "rifle": "2" from b.csv wins, over "1" from a.csv:2)");
    CHECK(modded(mods).weapons.rows[0].damage == Health{2});
}

std::string cell_of(const Rules& rules, std::string_view name, std::string_view id, std::string_view column) {
    const ResolvedTable& table = *std::ranges::find(rules.resolved, name, &ResolvedTable::name);
    const auto row = std::ranges::find_if(table.rows, [&](const auto& each) { return each[0].text == id; });
    return row == table.rows.end() ? "no row"
                                   : (*row)[std::ranges::find(table.columns, column) - table.columns.begin()].text;
}

TEST_CASE("a list loses an entry or part of one, and a cost is scaled") {
    const Rules rules = modded(
        {table("units", "id,arms\nrifleman,minus bayonet\nsignaller,minus flare\nofficer,minus pistol + plus x25_gun"),
         table("weapons", "id,parent\nx25_gun,pistol"),
         table("structures", "id,cost\nkitchen,times 1.5\ndam,minus 2 earth\nbreastwork,x0.1\nlamp,times 0")});
    CHECK(cell_of(rules, "units", "rifleman", "arms") == "rifle");
    CHECK(cell_of(rules, "units", "signaller", "arms") == "rifle + bayonet + grenade");
    CHECK(cell_of(rules, "units", "officer", "arms") == "bayonet + x25_gun");
    CHECK(cell_of(rules, "structures", "kitchen", "cost") == "6 stone + 3 timber");
    CHECK(cell_of(rules, "structures", "dam", "cost") == "2 timber + earth");
    CHECK(cell_of(rules, "structures", "breastwork", "cost") == "timber");
    CHECK(cell_of(rules, "structures", "lamp", "cost") == "none");
    CHECK(load_rules(rules.as_files()).value().fingerprint == rules.fingerprint);
    CHECK(complaint({table("units", "id,arms\nrifleman,minus bayonnet")})
              .ends_with(R"(to take out; did you mean "bayonet"?)"));
    CHECK(complaint({table("structures", "id,cost\nkitchen,times 500")}).find("1 to 1000 of each") !=
          std::string::npos);
    CHECK(complaint({table("structures", "id,health\nkitchen,1 500")})
              .ends_with("a space as a thousands separator; write 1500"));
}

TEST_CASE("a line for a family changes each of its rows once") {
    const Rules rules = modded({table("units", "id,health,arms,sight_m\nall rifleman,times 2,minus grenade,50")});
    CHECK(rules.warnings.empty());
    for (const auto& [id, health] :
         {std::pair{"rifleman", "200"}, {"captain", "200"}, {"levy", "120"}, {"bomber", "120"}, {"fishfolk", "50"}})
        CHECK_MESSAGE(cell_of(rules, "units", id, "health") == health, id);
    CHECK(cell_of(rules, "units", "captain", "arms") == "rifle + bayonet + smoke");
    CHECK(cell_of(rules, "units", "miner", "sight_m") == "50");
    CHECK(cell_of(modded({table("structures", "id,remove\nall fire_step,yes")}), "structures", "stairs", "id") ==
          "no row");
}

TEST_CASE("removing a parent is one error, and optional rows do without it") {
    CHECK(
        complaint({table("structures", "id,remove\nfire_step,yes")}) ==
        R"(structures.csv:2, column remove: "fire_step" is the parent of stairs: give each another, or remove them too with "all fire_step")");
    const Rules rules =
        modded({table("structures", "id,remove\nbed,yes\nplanter,yes"), table("items", "id,remove\ncloth,yes"),
                table("recipes", "id,remove,inputs\ncloth,yes,\ncoat,,timber\nvest,,scrap")});
    CHECK(cell_of(rules, "structures", "good_bed", "parent") == "");
    CHECK(cell_of(rules, "structures", "good_bed", "health") == "80");
    CHECK(cell_of(rules, "structures", "good_bed", "cost") == "4 timber");
    CHECK(cell_of(rules, "recipes", "linen", "id") == "no row");
    CHECK(load_rules(rules.as_files()).value().fingerprint == rules.fingerprint);
}

// The reference tables are those of release 0.1.0.
TEST_CASE("whatever row a mod could remove in 0.1.0, it still can") {
    Problems problems;
    const std::vector<TableFile> released =
        files::read_tables({files::list_mod(GABION_SOURCE "/tests/reference/tables")}, problems);
    std::map<std::string, std::string> mentions;
    for (const TableFile& file : released) mentions[file.table] = file.text;
    int removed = 0;
    for (const std::string name :
         {"structures", "units", "items", "weapons", "materials", "recipes", "offers", "vehicles", "weather"}) {
        for (const std::string_view line : split(mentions[name], '\n')) {
            const std::string id(split(line, ',').front());
            if (id.empty() || id == "id") continue;
            // It may be refused only for a row that the release had.
            const auto rules = rules_with({table(name, fmt::format("id,remove\n{},yes", id))});
            removed += rules ? 1 : 0;
            for (const Problem& problem : rules ? Problems() : rules.error()) {
                if (problem.severity != Severity::error || problem.column == "remove") continue;
                const std::string text = contents(problem.file);
                const std::string user(split(split(text, '\n').at(problem.line - 1), ',').front());
                CHECK_MESSAGE(
                    mentions[files::Path(problem.file).stem().string()].find('\n' + user + ',') != std::string::npos,
                    problem.text());
            }
        }
    }
    CHECK(removed > 50);
}

TEST_CASE("a structure fires at enemies while it has fuel, and bursts when it is destroyed") {
    const Staging staging{
        .legend = "X = { structure = 'sentry' }\nK = { structure = 'keg' }\n",
        .mod = {
            table("structures",
                  "id,parent,fires,bursts,fuel,cycle_s\nsentry,gabion,machine_gun,,timber,30\nkeg,gabion,,grenade,,")}};
    Scene scene("X..........\n...........\n..........K", staging);
    const Id<Unit> friendly = scene.post({0, 1}, {.kind = "trader"});
    const auto survives = [&] {
        const Id<Unit> enemy = scene.post({8, 1}, {.kind = "trader", .side = kBlue});
        scene.order(order::Draft{{enemy}, true}, kBlue);
        return !scene.run_until(15, [&] { return !scene.world().units.holds(enemy) || scene[enemy].downed; });
    };
    CHECK_FALSE(survives());
    CHECK(scene[friendly].health == Health{100});
    scene.run(60);
    const int shots = scene.count_events<event::ShotFired>();
    CHECK(survives());
    CHECK(scene.count_events<event::ShotFired>() == shots);

    scene.game().pending.structure_damage.push_back(
        {scene.game().piece(on_top(scene['K']), Slot::structure)->id, Health{1000}});
    scene.run(4);
    CHECK(scene.count_events<event::Explosion>() == 1);
    for (const describe::Alert& alert : describe::alerts_for(scene.game(), kRed))
        CHECK(alert.text.find("Build another") == std::string::npos);
    CHECK(scene.audit() == "");
}

TEST_CASE("too many rows and too deep a line of parents are refused") {
    std::string deep = "id,parent\nr0,\n";
    for (int row = 1; row <= 65; ++row) deep += fmt::format("r{},r{}\n", row, row - 1);
    CHECK(complaint({table("names", deep)}).starts_with("names.csv:67, column parent"));
    std::string many = "id\n";
    for (int row = 0; row <= 60'000; ++row) many += fmt::format("r{}\n", row);
    CHECK(complaint({table("names", many)}) == "names.csv: the table has more than 60000 rows");
}

TEST_CASE("check reports every kind of problem at once") {
    const Scratch mod;
    mod.write("weapons.csv", "id,damge,sprite,range_m\nrifle,1,rifel,0\n");
    mod.write("unit.csv", "id\n");
    mod.write("mod.toml", "requires = ['other']\n");
    const Ended ended = cli({"check", mod / "", "--json"});
    CHECK(ended.status == 1);
    CHECK(ended.json()["problems"].size() == 5);
    for (const char* part : {"did you mean \"damage\"", "did you mean \"rifle\"", "did you mean \"units\"",
                             "from 1 to 1000", "requires \"other\""})
        CHECK_MESSAGE(ended.err.find(part) != std::string::npos, part);
}

TEST_CASE("a new mod is sound, show names each value's file, and its export loads back") {
    const Scratch home;
    const std::string mod = home / "mine";
    REQUIRE(cli({"new-mod", mod}).status == 0);
    CHECK(cli({"new-mod", mod}).refused("already there"));
    home.write("mine/items.csv", "id,name\ntimber,'=1+1\n");
    const Json shown = cli_json({"show", "weapons", "carbine", "--mod", mod});
    CHECK(shown["rows"][0]["range_m"] == 26);
    CHECK(shown["sources"][0]["range_m"] == mod + "/weapons.csv:3");
    CHECK(shown["sources"][0]["aim_s"].get<std::string>().ends_with("data/weapons.csv:2"));
    CHECK(cli_json({"show", "items", "timber", "--mod", mod})["rows"][0]["name"] == "=1+1");
    for (const std::string name : {"items", "weapons"})
        home.write(fmt::format("mine/{}.csv", name), cli({"show", name, "--csv", "--mod", mod}).out);
    CHECK(must(files::read_file(mod + "/items.csv")).find(",'=1+1,") != std::string::npos);
    CHECK(cli_json({"show", "items", "--mod", mod})["fingerprint"] == shown["fingerprint"]);
}

TEST_CASE("a duel is won by the stronger line-up") {
    CHECK(cli_json({"duel", "2 rifleman", "7 rifleman", "--seeds", "6"})["wins"][1] == 6);
    CHECK(cli({"duel", "2 rifelman", "landship"}).refused("did you mean"));
}

TEST_CASE("every example mod passes check and is played to an end") {
    for (const auto& [mod, scenario] : {std::pair{"long-rifle", "skirmish"},
                                        {"blunderbuss", "poachers"},
                                        {"causeway", "causeway"},
                                        {"winter-war", "the-ice-road"},
                                        {"winter-war", "the-white-redoubt"}}) {
        CHECK(cli_json({"check", mod})["problems"].empty());
        CHECK(cli_json({"run", scenario, "--mod", mod, "--bot", "steady"})["outcome"] != "running");
    }
    CHECK(files::files_in(GABION_SOURCE "/mods", "").size() == 4);
}

TEST_CASE("the winter war is lost with no orders, and won by taking cover") {
    const auto outcome = [](const std::string& scenario, const std::string& bot) {
        return cli_json({"run", scenario, "--mod", "winter-war", "--bot", bot})["outcome"];
    };
    CHECK(outcome("the-white-redoubt", "idle") == "lost");
    CHECK(outcome("the-white-redoubt", "steady") == "won");
    CHECK(outcome("the-ice-road", "idle") == "lost");
    const std::string manned = contents(GABION_SOURCE "/mods/winter-war/scenarios/the-ice-road.toml") + R"(
[[order]]
tick = 100
do = "form_line"
units = [1, 2, 0]
first = [15, 3]
last = [15, 7]

[[order]]
tick = 100
do = "form_line"
units = [3, 4, 5]
first = [15, 13]
last = [15, 17]
)";
    CHECK(outcome(Scratch().write("manned.toml", manned), "idle") == "won");
}

TEST_CASE("tables reloaded into a running game take effect, and the replay still validates") {
    net::Session session(must(files::open_game({.source = "skirmish", .size = 64})),
                         {.speed = 10, .length = kSecond * 120});
    session.play().start_recording();
    for (int turn = 0; turn < 100; ++turn) session.close_turn();
    // Whatever comes after a removed row moves up its table.
    const Rules rules = modded({table("weapons", "id,damage\nrifle,60"), table("offers", "id,remove\nvolunteer,yes"),
                                table("items", "id,parent\nodd,timber"), table("structures", "id,remove\nladder,yes"),
                                table("units", "id,remove\nmarksman,yes"), table("offers", "id,remove\nmarksman,yes")});
    const std::string before = persist::dump(session.game());
    Simulation twin(session.game());
    twin.execute({{}, kRed, 0, order::ReloadRules{rules.fingerprint, rules.as_files()}});
    CHECK(persist::dump(twin.game()) == before);
    session.issue(order::ReloadRules{rules.fingerprint, rules.as_files()});
    while (!session.is_done()) session.close_turn();
    CHECK(session.game().rules.fingerprint == rules.fingerprint);
    persist::Playback playback = played(session.play().take_recording());
    CHECK(world_checksum(playback.game().world) == world_checksum(session.game().world));
    CHECK_FALSE(playback.first_mismatch());
    playback.seek(kSecond * 100);
    CHECK(playback.game().rules.fingerprint == rules.fingerprint);

    const Rules bare = modded({table("structures", "id,remove\ngabion,yes")});
    CHECK(Scene("G.").refusal(order::ReloadRules{bare.fingerprint, bare.as_files()}) ==
          "The new tables have no \"gabion\" in structures, and this game uses it.");
}

/// Fills cells with values from all over their ranges, the two ends most often.
class Meddler {
public:
    explicit Meddler(std::uint64_t seed) : dice_(seed) {}

    /// Each change is kept if the tables still load.
    std::vector<TableFile> mod() {
        std::vector<TableFile> kept;
        for (int batch = 0; batch < 12; ++batch) {
            std::vector<TableFile> tried = kept;
            for (int change = 0; change < 10; ++change) tried.push_back(one_cell());
            if (rules_with(tried)) kept = tried;
        }
        return kept;
    }

private:
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(
            dice_.roll({}, rolls_++, Purpose::queue).below(static_cast<std::int64_t>(count)));
    }

    std::string any_row(std::string_view name) {
        const auto& all = base_rules().resolved;
        const ResolvedTable& chosen =
            *std::find_if(all.begin(), all.end(), [&](const ResolvedTable& each) { return each.name == name; });
        return chosen.rows[below(below(2) == 0 ? std::min<std::size_t>(4, chosen.rows.size()) : chosen.rows.size())][0]
            .text;
    }

    std::string value(const Schema& schema) {
        switch (schema.kind) {
            case Value::Kind::number: {
                const std::int64_t between =
                    schema.least.millionths +
                    (schema.most.millionths - schema.least.millionths) / 1000 * static_cast<std::int64_t>(below(1000));
                return std::array{
                    schema.least, schema.most,
                    Decimal{schema.whole ? between / Decimal::kScale * Decimal::kScale : between}}[below(3)]
                    .text();
            }
            case Value::Kind::flag: return below(2) == 0 ? "yes" : "no";
            case Value::Kind::choice: return std::string(schema.choices[below(schema.choices.size())]);
            case Value::Kind::row: return below(6) == 0 && schema.column.fallback ? "none" : any_row(schema.table);
            case Value::Kind::list:
                return below(4) == 0
                           ? "none"
                           : fmt::format("{} {}", std::array{1, 3, 1000}[below(schema.table == "units" ? 2 : 3)],
                                         any_row(schema.table));
            default: return "";
        }
    }

    TableFile one_cell() {
        std::vector<std::pair<const ResolvedTable*, const Schema*>> columns;
        for (const ResolvedTable& each : base_rules().resolved) {
            for (const Schema& schema : each.name == "tuning" ? base_rules().tuning_schema : each.schema)
                columns.emplace_back(&each, &schema);
        }
        const auto [in, schema] = columns[below(columns.size())];
        if (in->name == "tuning")
            return table("tuning", fmt::format("id,value\n{},{}", schema->column.name, value(*schema)));
        if (schema->column.name == "id") return table("names", "id");
        const std::string row = any_row(in->name);
        return table(in->name, fmt::format("id,{}\n{},{}", schema->column.name, row, value(*schema)));
    }

    Dice dice_;
    std::uint32_t rolls_ = 0;
};

void play_with_meddled_tables(std::uint64_t seed) {
    INFO("seed " << seed);
    const Rules rules = modded(Meddler(seed).mod());
    auto setup =
        must(files::parse_scene(must(files::read_file(GABION_SOURCE "/data/scenarios/five-nights.toml")), "", rules));
    setup.size = 64;
    setup.seed = seed;
    for (Wave& wave : setup.scenario.waves) std::tie(wave.at, wave.night) = std::pair(kSecond * 4 * wave.night, 0);
    Scene scene(must(scenario::open_game(rules, setup)));
    for (std::size_t kind = 0; kind < rules.vehicles.rows.size(); ++kind)
        vehicles::spawn_crewed_vehicle(scene.game(), Ref<VehicleDef>::at(kind), kRed,
                                       {20 + 7 * static_cast<int>(kind), 24}, {});
    scene.simulation.execute({{}, kRed, 0, order::Road{{{24, 40}, {40, 42}}}});
    for (int spell = 0; spell < 25; ++spell) {
        for (Command& command : bot::steady_orders(scene.game(), kRed))
            scene.simulation.execute({{}, kRed, 0, std::move(command)});
        scene.run(2);
    }
    CHECK(joined(scene.game().audit(), ", ") == "");
    const auto reloaded = persist::write_save(scene.game(), {}).and_then(persist::read_save);
    CHECK_MESSAGE(reloaded.has_value(), (reloaded ? "" : reloaded.error()));
}

TEST_CASE("no tables that load can crash or hang the game") {
    for (std::uint64_t seed = 1; seed <= 25; ++seed) play_with_meddled_tables(seed);
}

TEST_CASE("meddled tables over many seeds" * doctest::test_suite("soak") * doctest::skip()) {
    for (std::uint64_t seed = 101; seed <= 700; ++seed) play_with_meddled_tables(seed);
}

}  // namespace
}  // namespace gabion::test
