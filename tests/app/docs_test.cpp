#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

bool mentions(const std::string& page, std::string_view word) {
    return must(files::read_file(GABION_SOURCE "/docs/" + page)).find(cat('`', word, '`')) != std::string::npos;
}

TEST_CASE("the manual names every column and every command") {
    for (const ResolvedTable& each : base_rules().resolved) {
        for (const std::string& column : each.columns) CHECK_MESSAGE(mentions("tables.md", column), column);
    }
    for_each_command_kind(
        []<class Kind>(const Kind&) { CHECK_MESSAGE(mentions("scenes.md", Kind::kName), Kind::kName); });
}

TEST_CASE("every sprite that the tables name has been drawn") {
    for (const ResolvedTable& each : base_rules().resolved) {
        for (const std::vector<Value>& row : each.rows) {
            for (const Value& value : row) {
                if ((value.column != "sprite" && value.column != "hat") || value.text.empty()) continue;
                const std::string stem = GABION_SOURCE "/data/sprites/" + value.text;
                CHECK_MESSAGE(
                    (std::filesystem::exists(stem + ".svg") || std::filesystem::exists(stem + "_standing.svg")),
                    value.text);
            }
        }
    }
}

}  // namespace
}  // namespace gabion::test
