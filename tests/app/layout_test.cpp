// The include rules of docs/architecture.md.
#include "tests/support/process.hpp"
#include "tests/support/scene.hpp"

namespace gabion::test {
namespace {

/// A folder may include itself and any in an earlier layer.
std::pair<std::string_view, int> rank_of(std::string_view path) {
    static const std::vector<std::vector<std::string_view>> kLayers{
        {"sim/core/"},
        {"sim/rules/"},
        {"sim/world/"},
        {"sim/map/"},
        {"sim/game/"},
        {"sim/sight/", "sim/people/"},
        {"sim/path/", "sim/terrain/"},
        {"sim/colony/", "sim/combat/", "sim/mapgen/"},
        {"sim/vehicles/"},
        {"sim/ai/"},
        {"sim/commands/"},
        {"sim/scenario/"},
        {"sim/simulation.", "sim/match/"},
        {"sim/describe/", "sim/persist/"},
        {"net/platform/", "render/settings.", "render/art.", "render/paint/measure."},
        {"net/transport/", "render/frame.", "render/paint/"},
        {"net/protocol/", "render/gl/", "render/ground/", "render/models/"},
        {"net/discovery/", "render/input/"},
        {"net/link/", "render/platform/", "render/world/"},
        {"render/draw/"},
        {"net/lockstep/", "net/relay/", "render/audio/", "render/ui/widgets/"},
        {"net/session/", "render/ui/menus/"},
        {"render/ui/hud/"},
        {"render/play_view."},
        {"app/platform/"},
        {"app/files/", "app/bot/"},
        {"app/runner/", "app/editor/"},
        {"app/options/"},
        {"app/cli/", "app/game/"}};
    for (int rank = 0; const auto& layer : kLayers) {
        for (const std::string_view folder : layer) {
            if (path.starts_with(folder)) return {folder, rank};
        }
        ++rank;
    }
    FAIL("no rank for " << path);
    return {};
}

void check_platform_include(const std::string& name, std::string_view header) {
    if (name.find("/platform/") != std::string::npos) return;
    for (const char* platform : {"unistd.h", "fcntl.h", "sys/", "netinet/", "arpa/", "net/if", "ifaddrs.h", "poll.h",
                                 "csignal", "signal.h", "X11/", "SFML/Window/Event"})
        CHECK_FALSE(header.starts_with(platform));
}

void check_includes(const std::string& name, const std::string& text) {
    CHECK_MESSAGE(std::count(text.begin(), text.end(), '\n') <= 600, name << " is too long");
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with("#include ")) continue;
        INFO(name << ": " << line);
        const std::string_view header = line.substr(10);
        if (line[9] == '"') CHECK((rank_of(header) == rank_of(name) || rank_of(header).second < rank_of(name).second));
        if (!name.starts_with("render/") && !name.starts_with("app/game/") && !header.starts_with("render/settings.") &&
            !header.starts_with("render/art.")) {
            for (const char* drawing : {"SFML", "imgui", "render/"}) CHECK_FALSE(header.starts_with(drawing));
        }
        check_platform_include(name, header);
        if (name.starts_with("render/")) CHECK_FALSE(header.starts_with("net/"));
        if (header.starts_with("epoxy/gl.h")) CHECK(name.starts_with("render/gl/"));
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
