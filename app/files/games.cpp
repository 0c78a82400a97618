#include "app/files/games.hpp"

#include <fstream>

#include "app/files/folders.hpp"
#include "app/files/heightmap.hpp"
#include "app/files/mods.hpp"
#include "app/files/scene_file.hpp"
#include "sim/persist/snapshot.hpp"

namespace gabion::files {
namespace {

auto naming(std::string_view doing, const Path& path) {
    return [lead = cat("cannot ", doing, ' ', shown(path), ": ")](const std::string& cause) { return lead + cause; };
}

Result<Path> find_scenario(const std::string& source, const std::vector<Path>& folders) {
    std::vector<std::string_view> ids;
    const std::vector<ListedScenario> listed = list_scenarios(folders);
    for (const ListedScenario& scenario : listed) {
        if (scenario.id == source) return scenario.path;
        ids.push_back(scenario.id);
    }
    std::error_code error;
    if (source.find_first_of("./") != std::string::npos || std::filesystem::exists(source, error)) return Path(source);
    return fail("there is no scenario or file called ", in_quotes(source), "; the scenarios are ", joined(ids, ", "));
}

Status apply_overrides(const Opening& opening, const Rules& rules, scenario::Setup& setup) {
    setup.seed = opening.seed.value_or(setup.seed);
    if (opening.colonies && !setup.mirrored)
        return fail("only a scenario with a mirrored map takes a number of colonies");
    setup.colonies = opening.colonies.value_or(setup.colonies);
    if (opening.soldiers && setup.scenario.armies.empty()) return fail("it has no armies");
    for (Army& army : setup.scenario.armies)
        army.strength = opening.soldiers
                            ? std::max(1, *opening.soldiers / static_cast<std::int32_t>(setup.scenario.armies.size()))
                            : army.strength;
    if (!opening.difficulty.empty()) {
        setup.difficulty = rules.difficulties.find(opening.difficulty);
        if (!setup.difficulty)
            return fail("there is no difficulty ", in_quotes(opening.difficulty), "; there are ",
                        joined(rules.difficulties.ids(), ", "));
    }
    if (!setup.drawing.cells.empty() && (opening.size || !opening.terrain.empty() || !opening.heightmap.empty())) {
        return fail("it has a drawn map, so it takes no size, terrain or heightmap");
    }
    setup.size = opening.size.value_or(setup.size);
    if (!opening.terrain.empty()) {
        setup.map = rules.maps.find(opening.terrain);
        if (!setup.map)
            return fail("there is no terrain ", in_quotes(opening.terrain), "; there are ",
                        joined(rules.maps.ids(), ", "));
    }
    return {};
}

Result<persist::Restored> restore(const Path& path) {
    const auto bytes = read_file(path);
    GABION_TRY(bytes);
    return persist::read_save(*bytes).map_error(naming("load", path));
}

Context game_of(persist::Restored restored) { return std::move(restored.game); }

}  // namespace

std::vector<ListedScenario> list_scenarios(const std::vector<Path>& folders) {
    std::vector<ListedScenario> listed;
    for (const Path& folder : folders) {
        for (const Path& path : files_in(folder / "scenarios", ".toml")) {
            const std::string id = lowered(shown(path.stem()));
            std::erase_if(listed, [&](const ListedScenario& each) { return each.id == id; });
            listed.push_back({id, path});
        }
    }
    return listed;
}

std::string first_bytes(const Path& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) return {};
    std::string start(persist::Header::kSize, '\0');
    start.resize(
        static_cast<std::size_t>(std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)).gcount()));
    return start;
}

bool is_replay(const Path& path) { return persist::kind_of(first_bytes(path)) == persist::FileKind::replay; }

Result<Context> open_save(const Path& path) { return restore(path).map(game_of); }

Result<persist::Playback> open_replay(const Path& path) {
    const auto bytes = read_file(path);
    GABION_TRY(bytes);
    return persist::read_replay(*bytes).and_then(persist::Playback::open).map_error(naming("play", path));
}

Status check_output(const Path& path, const Opening& opening) {
    if (path.empty()) return {};
    GABION_TRY(check_writable(path));
    if (!same_file(path, opening.source) && !same_file(path, opening.heightmap)) return {};
    return fail("writing ", shown(path), " would replace a file that this game starts from");
}

Status save_game(const Path& path, const Context& game, const Match& match) {
    return write_file(path, persist::write_save(game, match));
}

Result<Context> open_game(const Opening& opening) { return open_match(opening).map(game_of); }

Result<persist::Restored> open_match(const Opening& opening) {
    const auto folders = content_folders(opening.mods);
    GABION_TRY(folders);
    const auto path = find_scenario(opening.source, *folders);
    GABION_TRY(path);
    const auto text = read_file(*path);
    GABION_TRY(text);
    const bool is_toml = lowered(path->extension().string()) == ".toml";
    if (persist::kind_of(*text) != persist::FileKind::other ||
        (!is_toml && (text->size() < 8 || text->find('\0') != std::string::npos))) {
        auto game = restore(*path);
        if (game && (opening.seed || opening.size || !opening.terrain.empty() || !opening.heightmap.empty() ||
                     !opening.difficulty.empty() || opening.colonies)) {
            return fail(shown(*path), " is a save, so its seed, map, difficulty and colonies cannot be changed");
        }
        return game;
    }
    auto rules = read_rules(*folders);
    GABION_TRY(rules);
    auto setup = parse_scene(*text, shown(*path), *rules);
    GABION_TRY(setup);
    if (setup->scenario.name.empty()) setup->scenario.name = shown(path->stem());
    GABION_TRY(apply_overrides(opening, *rules, *setup).map_error(naming("start", opening.source)));
    if (!opening.heightmap.empty()) {
        auto relief = read_heightmap(opening.heightmap);
        GABION_TRY(relief);
        setup->relief = std::move(*relief);
    }
    return scenario::open_game(std::move(*rules), *setup)
        .map([](Context game) {
            return persist::Restored{std::move(game), {}};
        })
        .map_error(naming("start", opening.source));
}

}  // namespace gabion::files
