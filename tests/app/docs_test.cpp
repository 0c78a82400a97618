#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

bool mentions(const std::string& page, std::string_view word) {
    return must(files::read_file(GABION_SOURCE "/docs/" + page)).find(fmt::format("`{}`", word)) != std::string::npos;
}

TEST_CASE("the column reference is the loader's own") {
    CHECK_MESSAGE(cli({"columns"}).out == must(files::read_file(GABION_SOURCE "/docs/columns.md")),
                  "run: build/gabion-cli columns > docs/columns.md");
}

TEST_CASE("the manual names every command") {
    for_each_command_kind(
        []<class Kind>(const Kind&) { CHECK_MESSAGE(mentions("scenes.md", Kind::kName), Kind::kName); });
}

TEST_CASE("the base game passes its own check") { CHECK(cli_json({"check"})["problems"].empty()); }

}  // namespace
}  // namespace gabion::test
