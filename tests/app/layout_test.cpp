// The include rules of docs/architecture.md.
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

/// A folder may include itself and any of a lower rank.
std::pair<std::string_view, int> rank_of(std::string_view path) {
    static const std::vector<std::pair<std::string_view, int>> kRanks{
        {"sim/core/", 0},     {"sim/rules/", 1},    {"sim/world/", 2},    {"sim/space/", 3},
        {"sim/terrain/", 4},  {"sim/colony/", 5},   {"sim/combat/", 5},   {"sim/vehicles/", 6},
        {"sim/ai/", 7},       {"sim/commands/", 8}, {"sim/scenario/", 9}, {"sim/simulation.", 10},
        {"sim/persist/", 11}, {"net/", 12},         {"render/", 12},      {"app/", 13}};
    for (const auto& [folder, rank] : kRanks) {
        if (path.starts_with(folder)) return {folder, rank};
    }
    FAIL("no rank for " << path);
    return {};
}

void check_includes(const std::string& name, const std::string& text) {
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with("#include ")) continue;
        INFO(name << ": " << line);
        const std::string_view header = line.substr(10);
        if (line[9] == '"') CHECK((rank_of(header) == rank_of(name) || rank_of(header).second < rank_of(name).second));
        if (!name.starts_with("render/") && !name.starts_with("app/game/") && !header.starts_with("render/settings.")) {
            for (const char* drawing : {"SFML", "imgui", "render/"}) CHECK_FALSE(header.starts_with(drawing));
        }
        if (!name.starts_with("sim/")) continue;
        for (const char* unsteady : {"chrono", "random>", "unordered_", "fstream", "filesystem", "cmath", "thread"})
            CHECK_FALSE(header.starts_with(unsteady));
    }
}

TEST_CASE("each folder includes only those below it") {
    for (const char* top : {"sim", "net", "render", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(files::Path(GABION_SOURCE) / top)) {
            if (entry.is_regular_file())
                check_includes(entry.path().lexically_relative(GABION_SOURCE).string(),
                               must(files::read_file(entry.path())));
        }
    }
}

}  // namespace
}  // namespace gabion::test
