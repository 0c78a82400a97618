// Tables and scenes.
#include "app/files/disk.hpp"
#include "app/files/scene_file.hpp"
#include "tests/fuzz/target.hpp"

namespace gabion::fuzz {

/// The first byte chooses the table that the rest patches.
Target tables() {
    const std::vector<TableFile> base = lean_sample().rules.as_files();
    Target target{{}, [base](std::string_view input) {
                      std::vector<TableFile> files = base;
                      files.push_back({base[static_cast<unsigned char>(input[0]) % base.size()].table, "mod.csv",
                                       std::string(input.substr(1))});
                      const auto rules = load_rules(files);
                      if (!rules) return;
                      const auto stored = load_rules(rules->as_files());
                      GABION_ASSERT(stored && stored->fingerprint == rules->fingerprint);
                  }};
    for (char place = 0; const TableFile& file : sample().rules.as_files())
        target.seeds.push_back(place++ + file.text.substr(0, file.text.find('\n', 900)));
    target.seeds.emplace_back("\2sep=;\nid;parent;damage;remove;range_m\nx;rifle;times 1,5;;(clear)\nbeam;;;yes;\n");
    return target;
}

Target scenes() {
    Target target{{}, [](std::string_view input) {
                      const auto setup = files::parse_scene(input, "scene", sample().rules);
                      if (!setup || setup->drawing.cells.empty() || !setup->garrisons.empty() ||
                          !setup->scenario.armies.empty() || !setup->scenario.waves.empty())
                          return;
                      if (auto game = scenario::open_game(sample().rules, *setup)) exercise(std::move(*game));
                  }};
    for (const std::string_view path : {"/tests/scenes/fuzz.toml", "/tests/scenes/outpost.toml",
                                        "/data/scenarios/five-nights.toml", "/mods/causeway/scenarios/causeway.toml"})
        target.seeds.push_back(files::read_file(fmt::format("{}{}", GABION_SOURCE, path)).value());
    return target;
}

/// The input is the script of a small scene, which is then played.
Target triggers() {
    return {{files::read_file(GABION_SOURCE "/tests/fuzz/triggers.toml").value()}, [](std::string_view input) {
                constexpr std::string_view kScene = R"(map = """
..........
..........
..........
..........
"""
unit = [{ kind = "colonist", at = [0, 1], tag = "courier" }, { kind = "rifleman", at = [9, 3], side = 2, tag = "foe" }]
)";
                const auto setup = files::parse_scene(fmt::format("{}{}", kScene, input), "scene", sample().rules);
                if (!setup) return;
                if (auto game = scenario::open_game(sample().rules, *setup)) exercise(std::move(*game));
            }};
}

}  // namespace gabion::fuzz
