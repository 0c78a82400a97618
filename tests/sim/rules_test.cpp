#include <set>

#include "app/files/folders.hpp"
#include "app/files/mods.hpp"
#include "app/files/text_file.hpp"
#include "sim/rules/csv.hpp"
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

std::string problems_of(const std::string& name, const std::string& text) {
    const auto rules = rules_with({table(name, text)});
    return rules ? "" : describe_problems(rules.error());
}

bool says(const std::string& text, std::string_view part) {
    if (text.find(part) == std::string::npos) MESSAGE(text);
    return text.find(part) != std::string::npos;
}

TEST_CASE("a byte-order mark or another line ending gives the same fingerprint") {
    const auto print = [](const std::string& bytes) {
        return rules_with({table("weapons", files::decode_text(bytes, "weapons.csv").value())}).value().fingerprint;
    };
    const std::uint64_t clean = print("id,damage\nrifle,51\n");
    CHECK(clean != base_rules().fingerprint);
    CHECK(print("\xef\xbb\xbfid,damage\nrifle,51\n") == clean);
    CHECK(print("id,damage\r\nrifle,51\r\n") == clean);
    CHECK(print("damage,id\n51,rifle") == clean);
}

TEST_CASE("a patch changes only the cells that it fills and reaches the children") {
    const Rules rules = rules_with({table("units", "id,health,speed_mps\nrifleman,77,\n")}).value();
    const UnitDef& colonist = rules[rules.units.find("colonist")];
    CHECK(colonist.health == Health{77});
    CHECK(colonist.speed == base_rules()[rules.units.find("colonist")].speed);
}

TEST_CASE("in every table a misspelt column fails and names its place") {
    for (const ResolvedTable& each : base_rules().resolved) {
        const std::string text = fmt::format("id,{}x\n{},1\n", each.columns.back(), each.rows[0][0].text);
        CHECK(says(problems_of(each.name, text), each.name + ".csv:1"));
    }
}

TEST_CASE("in every table a word where a number belongs fails and names its cell") {
    for (const ResolvedTable& each : base_rules().resolved) {
        for (std::size_t place = 0; place < each.columns.size(); ++place) {
            const Value::Kind kind = each.rows[0][place].kind;
            if (kind == Value::Kind::text || kind == Value::Kind::sprite || kind == Value::Kind::model) continue;
            const std::string text = fmt::format("id,{}\n{},plenty\n", each.columns[place], each.rows[0][0].text);
            CHECK(
                says(problems_of(each.name, text), fmt::format("{}.csv:2, column {}", each.name, each.columns[place])));
        }
    }
}

TEST_CASE("a dangling reference fails and suggests the nearest row") {
    CHECK(says(problems_of("units", "id,arms\nrifleman,rifel\n"), "did you mean \"rifle\""));
    CHECK(says(problems_of("structures", "id,material\ngabion,cheese\n"), "structures.csv:2, column material"));
    CHECK(says(problems_of("weapnos", "id\n"), "did you mean \"weapons\""));
}

TEST_CASE("a missing parent and a row that is its own and a cycle each have a message") {
    const std::set<std::string> messages{problems_of("items", "id,parent\na,b\n"),
                                         problems_of("items", "id,parent\na,a\n"),
                                         problems_of("items", "id,parent\na,b\nb,a\n")};
    CHECK(messages.size() == 3);
    for (const std::string& message : messages) CHECK(says(message, "column parent"));
}

TEST_CASE("two files for one table in a folder are refused") {
    const Scratch mod;
    mod.write("units.csv", "id,health\nrifleman,1\n");
    mod.write("Units.csv", "id,health\nrifleman,2\n");
    CHECK(cli({"check", mod / ""}).status != 0);
}

TEST_CASE("resolved tables load back as the same rules") {
    CHECK(load_rules(base_rules().as_files()).value().fingerprint == base_rules().fingerprint);
}

TEST_CASE("the example mod changes the rifle") {
    const Json row =
        cli_json({"show", "weapons", "rifle", "--mod", fmt::format("{}/mods/long-rifle", GABION_SOURCE)})["rows"][0];
    CHECK(row["range_m"] == 44);
    CHECK(row["damage"] == 50);
}

TEST_CASE("the CSV reader agrees with csv-spectrum") {
    const auto folder = public_data("csv");
    if (!folder) return;
    REQUIRE_FALSE(files::files_in(*folder, ".csv").empty());
    for (files::Path path : files::files_in(*folder, ".csv")) {
        const auto records = parse_csv(contents(path), ',').value();
        Json read = Json::array();
        for (std::size_t i = 1; i < records.size(); ++i) {
            for (std::size_t c = 0; c < records[0].cells.size(); ++c)
                read[i - 1][records[0].cells[c]] = c < records[i].cells.size() ? records[i].cells[c] : "";
        }
        CHECK(read == Json::parse(must(files::read_file(path.replace_extension(".json")))));
    }
}

}  // namespace
}  // namespace gabion::test
