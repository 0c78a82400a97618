// What a release stored opens in every later one. Nothing under tests/fixtures is ever changed or made again.
#include "app/files/settings_file.hpp"
#include "sim/persist/archive.hpp"
#include "sim/persist/migration.hpp"
#include "sim/persist/snapshot.hpp"
#include "tests/support/process.hpp"
#include "tests/support/replays.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

std::string fixture(const std::string& name, int format = 1) {
    return fmt::format("{}/tests/fixtures/format-{}/{}", GABION_SOURCE, format, name);
}

/// A later summary may have more keys, and a later world another checksum.
void check_holds(const Json& now, const Json& then) {
    if (!then.is_structured()) return static_cast<void>(CHECK(now == then));
    if (then.is_array()) REQUIRE(now.size() == then.size());
    for (const auto& [key, value] : then.items()) {
        INFO(key);
        if (key != "checksum" && key != "doing")
            check_holds(then.is_array() ? now.at(std::stoul(key)) : now.at(key), value);
    }
}

TEST_CASE("a save of format 1 opens whole and plays on") {
    const Json then = Json::parse(must(files::read_file(fixture("summary.json"))));
    check_holds(cli_json({"inspect", fixture("game.save")}), then);
    CHECK(cli_json({"run", fixture("game.save"), "--ticks", "600", "--bot", "steady", "--audit"})["tick"] ==
          then["tick"].get<int>() + 600);
    for (const char* field : {"water_mm", "mud", "gas_mm", "headroom_mm"}) {
        const Json values = cli_json({"inspect", fixture("game.save"), "--field", field})["values"].flatten();
        CHECK(values.size() > 100);
        CHECK(std::all_of(values.begin(), values.end(), [](const Json& value) { return value == 0; }));
    }
}

TEST_CASE("a replay of format 1 plays to the end that it had") {
    check_holds(cli_json({"inspect", fixture("game.replay")}),
                Json::parse(must(files::read_file(fixture("summary.json")))));
    const Json verdict = cli({"verify", fixture("game.replay"), "--json"}).json();
    // Under later rules nothing is compared, but the replay must still reach its end, and every keyframe must open.
    CHECK(verdict["approximate"] == (kRulesVersion > 1));
    CHECK(verdict["ticks"] == 970);
    CHECK(verdict["release"] == "0.1.0");
    CHECK(cli({"verify", fixture("game.replay")}).err.find("Gabion 0.1.0 can verify it") != std::string::npos);
    CHECK((verdict["checksums"] > 0) == (kRulesVersion == 1));
    const ReplayRecords replay(contents(fixture("game.replay")));
    const auto tables = must(persist::decompress(replay.records.front().payload));
    const Rules rules = must(persist::restore_rules(tables, persist::stored_format(1)));
    int keyframes = 0;
    for (const persist::Record& record : replay.records) {
        if (record.kind != persist::RecordKind::keyframe) continue;
        const auto keyframe =
            must(persist::decode_stored<persist::Keyframe>(record.payload, persist::stored_format(1)));
        const World world =
            must(persist::restore_world(must(persist::decompress(keyframe.world)), persist::stored_format(1), rules));
        CHECK(world.tick == keyframe.tick);
        CHECK(world.units.size() > 0);
        ++keyframes;
    }
    CHECK(keyframes > 1);
    CHECK(verdict["first_mismatch"].is_null());
    CHECK(verdict["truncated"] == false);
}

TEST_CASE("settings of format 1 open whole and are written back the same") {
    const render::Settings settings =
        must(files::parse_settings(must(files::read_file(fixture("settings.toml"))), "settings"));
    CHECK(std::tie(settings.width, settings.height, settings.scale_pct, settings.volume_pct, settings.ambience_pct) ==
          std::tuple(1600, 900, 80, 45, 20));
    CHECK((settings.full_screen && !settings.hints && settings.tutorial_done));
    CHECK(settings.hints_seen == Words{"dusk", "fog"});
    CHECK(settings.mods == Words{"long-rifle"});
    CHECK(settings.action_of("Num5") == render::Action::dig);
    CHECK_FALSE(settings.action_of("L").has_value());
    CHECK(must(files::parse_settings(files::settings_text(settings), "settings")) == settings);
}

TEST_CASE("a mod of format 1 passes the check and its scenario plays") {
    CHECK(cli_json({"check", fixture("mod")})["ok"] == true);
    const Json carbine = cli_json({"show", "weapons", "carbine", "--mod", fixture("mod")})["rows"][0];
    const Json rifle = cli_json({"show", "weapons", "rifle"})["rows"][0];
    CHECK(carbine["range_m"] == 30.5);
    CHECK(carbine["damage"] == rifle["damage"].get<int>() + 5);
    const Json played = cli_json({"run", "ford", "--mod", fixture("mod"), "--ticks", "1200", "--audit"});
    CHECK(played["structures"]["gabion"] == 3);
    CHECK(played["vehicles"].size() == 1);
}

TEST_CASE("a save and a replay of format 2 open whole") {
    const Json then = Json::parse(must(files::read_file(fixture("summary.json", 2))));
    for (const char* file : {"game.save", "game.replay"}) check_holds(cli_json({"inspect", fixture(file, 2)}), then);
    CHECK(cli_json({"run", fixture("game.save", 2), "--ticks", "200", "--bot", "steady", "--audit"})["tick"] ==
          then["tick"].get<int>() + 200);
    const Json verdict = cli({"verify", fixture("game.replay", 2), "--json"}).json();
    CHECK(verdict["ok"] == (kRulesVersion == 2));
    CHECK(verdict["release"] == "0.2.0");
    CHECK(verdict["ticks"] == then["tick"]);
    CHECK(must(open_replay(contents(fixture("game.replay", 2)))).index().keyframes.back().chain_length > 0);

    const Json mission = Json::parse(must(files::read_file(fixture("mission.json", 2))));
    check_holds(cli_json({"inspect", fixture("mission.save", 2)}), mission);
    CHECK(cli_json({"run", fixture("mission.save", 2), "--ticks", "1200", "--audit"})["outcome"] == "won");
}

TEST_CASE("settings of format 2 open whole and are written back the same") {
    const render::Settings settings =
        must(files::parse_settings(must(files::read_file(fixture("settings.toml", 2))), "settings"));
    CHECK(std::tie(settings.width, settings.frame_limit, settings.port) == std::tuple(1600, 30, 27500));
    CHECK(settings.relay == "relay.example:27417");
    CHECK(settings.action_of("Num5") == render::Action::dig);
    CHECK(must(files::parse_settings(files::settings_text(settings), "settings")) == settings);
}

TEST_CASE("a mod of format 2 passes the check and its mission is won") {
    CHECK(cli_json({"check", fixture("mod", 2)})["ok"] == true);
    const Json played = cli_json({"run", "culvert", "--mod", fixture("mod", 2), "--ticks", "2400", "--audit"});
    CHECK(played["outcome"] == "won");
    CHECK(played["counters"]["crossed"] == 1);
}

TEST_CASE("a list that is small when stored and huge in memory is refused unread") {
    constexpr std::size_t kCount = 3'000'000;
    persist::Writer out;
    out.put_length(kCount);
    const auto opened = persist::decode<std::vector<TableFile>>(out.take() + std::string(3 * kCount, '\0'));
    REQUIRE_FALSE(opened.has_value());
    CHECK(opened.error() == "it would take too much memory");
}

TEST_CASE("a column added after a save was made takes the loader's default and not the installed data's value") {
    Scene scene("A..");
    scene.post(scene['A']);
    persist::Snapshot snapshot = persist::copy_to_save(scene.game(), {});
    for (TableFile& file : snapshot.tables) {
        if (file.table != "weapons") continue;
        const std::vector<CsvRecord> records = parse_csv(std::exchange(file.text, {}), ',').value();
        const auto added =
            std::find(records[0].cells.begin(), records[0].cells.end(), "suppression_pct") - records[0].cells.begin();
        for (CsvRecord record : records) {
            if (added < std::ssize(record.cells)) record.cells.erase(record.cells.begin() + added);
            for (const std::string& cell : record.cells) file.text += csv_cell(cell) + ',';
            file.text += '\n';
        }
    }
    const Game opened = must(persist::read_save(must(persist::write_save(snapshot)))).game;
    const Ref<WeaponDef> rifle = scene.row<WeaponDef>("rifle");
    const Rules fresh = rules_with({table("weapons", "id,parent,suppression_pct\nblank,rifle,(clear)")}).value();
    const Fixed usual = fresh[fresh.weapons.find("blank")].suppression;
    REQUIRE(base_rules()[rifle].suppression != usual);
    CHECK(opened.rules[rifle].suppression == usual);
    CHECK(opened.rules[rifle].range == base_rules()[rifle].range);
    CHECK(opened.world.units.size() == 1);
}

}  // namespace
}  // namespace gabion::test
