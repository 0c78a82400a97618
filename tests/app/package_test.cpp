// Mods as packages: zips, manifests, the order of loading, the checker's warnings, and the schemas.
#include "app/files/folders.hpp"
#include "app/files/json_schema.hpp"
#include "app/files/mesh_file.hpp"
#include "app/files/mod_check.hpp"
#include "app/files/mods.hpp"
#include "app/files/scene_file.hpp"
#include "app/files/zip_file.hpp"
#include "tests/support/glb.hpp"
#include "tests/support/party.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

using ModFiles = std::map<std::string, std::string>;

/// Folders of mods, each named by the start of its files' paths.
struct Shelf {
    explicit Shelf(const ModFiles& texts) {
        for (const auto& [name, text] : texts) folder.write(name, text);
    }
    [[nodiscard]] files::Content content(Words mods) const {
        for (std::string& mod : mods) mod = folder / mod;
        return must(files::find_content(mods));
    }
    [[nodiscard]] Rules rules(const Words& mods) const { return must(files::read_rules(content(mods))); }
    [[nodiscard]] std::string loading(const Words& mods) const {
        const auto rules = files::load_content(content(mods));
        return describe_problems(rules ? rules->warnings : rules.error());
    }
    [[nodiscard]] std::string checked(const Words& mods) const {
        return describe_problems(files::check_content(content(mods)));
    }
    /// Under the cap on memory, and with one home for every call.
    [[nodiscard]] Ended run(const Words& arguments) const {
        return Process(in_shell(kMemoryCap, cli_words(arguments)), {"XDG_DATA_HOME=" + folder / "home"}).wait();
    }

    Scratch folder;
};

Health rifle_damage(const Rules& rules) { return rules[rules.weapons.find("rifle")].damage; }

TEST_CASE("a mod that is packed, installed and loaded has the fingerprint of its folder") {
    const Shelf shelf({});
    const std::string zip = shelf.folder / "download (1).zip";
    REQUIRE(shelf.run({"pack", GABION_SOURCE "/mods/winter-war", "--out", zip}).status == 0);
    const Json installed = shelf.run({"install", zip, "--json"}).json();
    CHECK(installed["path"] == shelf.folder / "home/gabion/mods/winter-war.zip");
    const auto shown = [&](const std::string& mod) {
        return shelf.run({"show", "weapons", "rifle", "--mod", mod, "--json"}).json();
    };
    CHECK(shown(zip)["fingerprint"] == shown(GABION_SOURCE "/mods/winter-war")["fingerprint"]);
    CHECK(shown("winter-war")["fingerprint"] == shown(zip)["fingerprint"]);
    CHECK(shown("winter-war")["fingerprint"] != hex(base_rules().fingerprint));
    CHECK(shelf.run({"check", "winter-war", "--json"}).json()["problems"].empty());
    CHECK(says(shelf.run({"install", zip}).out, "in place of version"));

    const std::string save = shelf.folder / "a.save";
    REQUIRE(shelf.run({"run", "sandbox", "--size", "64", "--ticks", "1", "--mod", zip, "--save", save}).status == 0);
    CHECK(cli_json({"inspect", save})["mods"] == Json::parse(R"([{"id": "winter-war", "version": "1.0"}])"));
    CHECK(cli_json({"run", save, "--ticks", "1", "--mod", zip, "--mod", "long-rifle"})["mods"].size() == 2);
}

TEST_CASE("installing never replaces a folder, and packing never replaces another kind of file") {
    const Shelf shelf({{"home/gabion/mods/mine/weapons.csv", "id,damage\nrifle,1"}, {"notes.zip", "my notes"}});
    CHECK(shelf.run({"pack", "mine", "--out", shelf.folder / "notes.zip"}).refused("not a zip"));
    REQUIRE(shelf.run({"pack", "mine", "--out", shelf.folder / "a.zip"}).status == 0);
    CHECK(shelf.run({"install", shelf.folder / "a.zip"}).refused("may hold work of yours"));
    std::filesystem::create_symlink(shelf.folder / "notes.zip", shelf.folder / "home/gabion/mods/mine/readme.txt");
    CHECK(shelf.run({"pack", "mine", "--out", shelf.folder / "a.zip"}).refused("leads outside"));
}

TEST_CASE("a zip loads however it was made") {
    const std::string text = "id,damage\nrifle,77";
    for (const ModFiles& entries :
         {ModFiles{{"weapons.csv", text}},
          {{"./weapons.csv", text}},
          {{"My Mod\\Weapons.CSV", text}},
          {{"m/weapons.csv", text}, {"__MACOSX/m/._weapons.csv", "x"}, {"m/.DS_Store", "x"}, {"README.txt", "x"}}}) {
        const Shelf shelf({{"a.ZIP", must(files::make_zip(entries))}});
        CHECK(rifle_damage(shelf.rules({"a.ZIP"})) == Health{77});
        CHECK(shelf.loading({"a.ZIP"}) == "");
    }
}

/// Overwrites a field of the first entry, in the zip's directory.
std::string with_field(std::string zip, std::size_t offset, std::uint32_t value) {
    std::string bytes;
    persist::put_integer(bytes, value);
    return zip.replace(zip.rfind("PK\1\2") + offset, bytes.size(), bytes);
}

TEST_CASE("a zip that escapes, swells or is corrupt is refused by name, and leaves nothing") {
    const auto zip = [](const std::string& name, const std::string& bytes = "id\n") {
        return must(files::make_zip({{name, bytes}}));
    };
    const std::string zeros = zip("weapons.csv", std::string(4'000'000, '\0'));
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {zip("../weapons.csv"), R"("../weapons.csv" leads outside)"},
             {zip(R"(m\..\..\weapons.csv)"), "leads outside"},
             {zip("/tmp/weapons.csv"), "leads outside"},
             {zip("C:/weapons.csv"), "leads outside"},
             {with_field(zip("weapons.csv"), 38, 0120777U << 16U), "is a link"},
             {with_field(zeros, 24, 2'000'000'000), "past the limit of 256 MB"},
             {with_field(zeros, 24, 100), R"("weapons.csv" is corrupt)"},
             {with_field(zeros, 16, 1), R"("weapons.csv" is corrupt)"},
             {zeros.substr(0, zeros.size() / 2), "cut short"},
             {zip("sprites/rifle.png"), "rifle.png as a sprite"},
             {zip("sounds/rifle.wav"), "rifle.wav as a sound"},
             {zip("models/rifle.glb"), "rifle.glb as a model"},
             {zip("holiday.jpg"), "there is no mod"}}) {
        const Shelf shelf({{"bad.zip", bytes}});
        const Ended ended = shelf.run({"install", shelf.folder / "bad.zip"});
        CHECK_MESSAGE(ended.refused(cause), ended.err);
        CHECK(says(ended.err, "bad.zip"));
        CHECK(files::files_in(shelf.folder / "home/gabion/mods", "").empty());
    }
}

TEST_CASE("mods put themselves in order, and say what is missing or in conflict") {
    const Shelf shelf({{"one/mod.toml", "id = 'core'\nversion = 1.10"},
                       {"one/weapons.csv", "id,damage\nrifle,50"},
                       {"two/mod.toml", "requires = ['core >= 1.9']"},
                       {"two/weapons.csv", "id,damage\nrifle,60"},
                       {"later/mod.toml", "requires = ['core>2']"},
                       {"rival/mod.toml", "conflicts = ['core < 2']"},
                       {"twin/mod.toml", "id = 'core'"},
                       {"future/mod.toml", "game_version = '99.0'"},
                       {"hen/mod.toml", "after = 'egg'"},
                       {"egg/mod.toml", "requires = 'hen'"},
                       {"patch/mod.toml", "after = 'core'"},
                       {"patch/weapons.csv", "id,damage,only_if\nrifle,times 2,core\nrifle,7,not core"},
                       {"scale/weapons.csv", "id,damage\nrifle,plus 1"}});
    CHECK(rifle_damage(shelf.rules({"two", "one"})) == Health{60});
    CHECK(describe_mods(shelf.rules({"two", "one"}).mods()) == "core 1.10, two");
    CHECK(shelf.loading({"two", "one", "scale"}) == "");
    CHECK(says(shelf.loading({"two"}), R"(requires "core" >= 1.9, which is not enabled)"));
    CHECK(says(shelf.loading({"later", "one"}), "> 2, and the one that is enabled has version 1.10"));
    CHECK(says(shelf.loading({"one", "rival"}), R"("rival" conflicts with "core" < 2)"));
    CHECK(says(shelf.loading({"one", "twin"}), R"(both have the id "core")"));
    CHECK(says(shelf.loading({"future"}), "needs Gabion >= 99.0"));
    CHECK(says(shelf.loading({"hen", "egg"}), R"("hen", "egg", "hen")"));
    CHECK(rifle_damage(shelf.rules({"patch", "one"})) == Health{100});
    CHECK(rifle_damage(shelf.rules({"patch"})) == Health{7});

    Problems left_out;
    const Words enabled{shelf.folder / "two", shelf.folder / "future", "gone", shelf.folder / "one"};
    CHECK(files::usable_mods(enabled, left_out) == Words{enabled[3], enabled[0]});
    CHECK(left_out.size() == 2);
    CHECK(files::overridden_by(enabled, {shelf.folder / "twin"}).back() == shelf.folder / "twin");
}

TEST_CASE("check finds slips") {
    const std::string mission = "terrain = 'downs'\nsize = 64\n";
    const Shelf shelf({{"slips/items.csv", "id,parent,nourishes_pct\nraton,,90\nsniper,rifle,"},
                       {"slips/weapons.csv", "id,parent,range_m,damage\nrifel,,44,40\nsniper,rifle,,90"},
                       {"slips/units.csv", "id,parent,arms,wears\nsharp,recruit,sniper,timber"},
                       {"slips/scenarios/x.toml",
                        mission + "garrison = [{ units = { sharp = 1 } }]\nlesson = [{ text = 'Press {digg}' }]"},
                       {"same/scenarios/x.toml", mission},
                       {"short/weapons.csv", "id,damage\nrifel,40"},
                       {"cut/recipes.csv", "id,remove\nrocket,yes"},
                       {"tweak/recipes.csv", "id,work_s\nrocket,3"}});
    const std::string slips = shelf.checked({"same", "slips"});
    for (const char* part :
         {R"("rifel" is a new row, and nothing uses it; did you mean "rifle"?)", R"(did you mean "ration"?)",
          R"(nobody can equip the item "sniper")", R"("timber" cannot be worn)", R"(did you mean "dig"?)",
          "two mods have \"x\" in scenarios"})
        CHECK(says(slips, part));
    CHECK(slips.find("\"sharp\"") == std::string::npos);
    CHECK(says(shelf.loading({"short"}), R"(needs a value for range_m; did you mean "rifle"?)"));
    CHECK(says(shelf.loading({"cut", "tweak"}), "cut/recipes.csv:2 removed the earlier row"));
    CHECK(cli({"show", "weapons", "--csv"}).out.starts_with("\xef\xbb\xbfid,"));
    REQUIRE(shelf.run({"new-mod", "starter"}).status == 0);
    CHECK(shelf.run({"check", "starter", "--json"}).json()["problems"].empty());
}

TEST_CASE("a table, a manifest and a mission give the clean result however they were saved, or say why not") {
    const ModFiles clean{
        {"m/mod.toml", "id = \"m\"\nversion = \"2\"\nauthor = \"Zoé\"\n"},
        {"m/weapons.csv", "id,name\nrifle,Épée\n"},
        {"m/scenarios/x.toml",
         "name = \"Été\"\nmap = '''\n..\n..\n'''\n[tables]\nweapons = '''\nid,damage\nrifle,9\n'''\n"}};
    const auto result = [](const Shelf& shelf) {
        const Game game = must(files::open_game({.source = "x", .mods = {shelf.folder / "m"}}));
        return fmt::format("{} {} {}", game.rules.fingerprint, world_checksum(game.world),
                           shelf.content({"m"}).back().about.author);
    };
    const auto replaced = [](std::string text, std::string_view from, std::string_view to) {
        for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
            text.replace(at, from.size(), to);
        return text;
    };
    const std::string expected = result(Shelf(clean));
    for (const auto& [name, text] : clean) {
        INFO(name);
        ModFiles saved = clean;
        for (const std::string& bytes : {"\xef\xbb\xbf" + text, replaced(text, "\n", "\r\n"),
                                         replaced(text, "é", "e\u0301"), text.substr(0, text.size() - 1)}) {
            saved[name] = bytes;
            CHECK(result(Shelf(saved)) == expected);
        }
        std::string wide = "\xff\xfe";
        for (const char letter : text) wide += {letter, '\0'};
        for (const std::string& bytes : {wide, replaced(text, "é", "\xe9")}) {
            saved[name] = bytes;
            CHECK(says(Shelf(saved).checked({"m"}), "not UTF-8"));
        }
    }
    CHECK(says(Shelf(ModFiles{{"m/mod.toml", "name = “Mine”"}}).loading({"m"}), "curly quotation mark"));
    CHECK(says(Shelf(ModFiles{{"m/mod.toml.txt", "name = 'Mine'"}}).loading({"m"}), "rename it to mod.toml"));
    CHECK(says(Shelf(ModFiles{{"m/mod.toml", "{\\rtf1\\ansi name}"}}).loading({"m"}), "plain text"));
}

TEST_CASE("a scenario's own tables are its alone, and outlast a change of mods") {
    const Shelf shelf({{"m/weapons.csv", "id,damage\nrifle,40"},
                       {"x.toml",
                        "map = '..'\nunit = [{ kind = 'ogre', at = [0, 0] }]\n[tables]\nunits = "
                        "\"id,parent\\nogre,rifleman\"\nweapons = '''\nid,damage\nrifle,x2\n'''"}});
    CHECK(rifle_damage(must(files::open_game({shelf.folder / "x.toml"})).rules) == Health{50});
    cli_json({"run", shelf.folder / "x.toml", "--ticks", "1", "--save", shelf.folder / "a.save"});
    CHECK(
        rifle_damage(must(files::open_game(
                              {.source = shelf.folder / "a.save", .mods = {shelf.folder / "m"}, .updates_save = true}))
                         .rules) == Health{80});
    CHECK(describe_problems(
              files::read_scene("map = '.'\n[tables]\nweapons = '''\nid,damage\n\nrifle,lots\n'''", "x", base_rules())
                  .problems)
              .starts_with("x:6, column damage"));
}

TEST_CASE("a model from Blender has our axes and its material's colour, and a faulty one is refused") {
    const Scratch folder;
    const auto read = [&](const nlohmann::json& change) {
        return files::read_mesh(folder.write("a.glb", glb_of(sail_description().patch(change))));
    };
    const render::Facet sail = must(read(nlohmann::json::array())).facets.at(0);
    CHECK(std::set(sail.corners.begin(), sail.corners.end()) ==
          std::set<render::Triple>{{1, 0, 0}, {0, -1, 0}, {0, 0, 2}});
    CHECK(sail.colour.rgb == 0xff00ff);
    for (const auto& [path, value, cause] : std::vector<std::tuple<std::string, std::string, std::string>>{
             {"/buffers/0/uri", R"("../../secret")", "outside it"},
             {"/images", R"([{"uri": "/etc/passwd"}])", "outside it"},
             {"/accessors/0/count", "300", "past the end"},
             {"/accessors/0/count", "3000000000", "10000 triangles"},
             {"/bufferViews/0/byteOffset", "4000", "past its end"},
             {"/nodes/0/children", "[0]", "its own"},
             {"/nodes/0/mesh", "7", "does not have"},
             {"/nodes/0/scale", "[100, 1, 1]", "20 m"},
             {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])", "without compression"},
             {"/extras", std::string(100, '[') + std::string(100, ']'), "deep"}}) {
        const auto model =
            read(nlohmann::json::array({{{"op", "add"}, {"path", path}, {"value", nlohmann::json::parse(value)}}}));
        CHECK(says(model ? "it was read" : model.error(), cause));
    }
}

TEST_CASE("the schemas are the readers' own, whatever the seed") {
    for (const std::string_view kind : kNamesOf<files::SchemaKind>) {
        const bool is_current = files::json_schema(*named<files::SchemaKind>(kind), base_rules(), 2) ==
                                contents(fmt::format("{}/data/schemas/{}.json", GABION_SOURCE, kind));
        CHECK_MESSAGE(is_current, fmt::format("run: build/gabion-cli schema {0} > data/schemas/{0}.json", kind));
    }
}

TEST_CASE("the schemas pass every file that the game has, and catch a slip") {
    const Ended ended =
        Process({"/usr/bin/python3", GABION_SOURCE "/tests/app/check_schemas.py", GABION_SOURCE}).wait();
    CHECK_MESSAGE(ended.status == 0, (ended.out + ended.err));
}

}  // namespace
}  // namespace gabion::test
