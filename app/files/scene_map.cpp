#include "app/files/scene_map.hpp"

#include <utf8cpp/utf8.h>

namespace gabion::files {
namespace {

/// Splits UTF-8 text into its letters.
std::vector<std::string_view> letters_of(std::string_view text) {
    std::vector<std::string_view> letters;
    for (const auto* next = text.begin(); next != text.end();) {
        const auto* const start = next;
        utf8::next(next, text.end());
        letters.emplace_back(start, next);
    }
    return letters;
}

void read_water_and_gallery(TomlReader& table, const Rules& rules, scenario::Patch& patch) {
    if (const auto water = table.find("water_m")) patch.water = water->number(0, 8).as_metres();
    if (const auto gas = table.find("gas_m")) patch.gas = gas->number(0, kDeepestGas / 1000).as_metres();
    if (const auto mud = table.find("mud")) patch.mud = static_cast<std::uint8_t>(mud->integer(0, kFullMud));
    if (const auto spring = table.find("spring_l_per_s"))
        patch.spring = {static_cast<std::int32_t>(spring->integer(0, 2000))};
    for (const TomlValue& structure : table.each("under")) patch.under.push_back(structure.row_of(rules.structures));
    const auto gallery = table.find("gallery_m");
    const auto flood = table.find("under_water_m");
    if (flood && !gallery) throw TomlFault(flood->node, R"("under_water_m" needs a "gallery_m" to lie in)");
    if (flood) patch.under_water = flood->number(0, 2).as_metres();
    if (!gallery) return;
    patch.gallery = gallery->number(-6, 6).as_metres();
    const Level floor = -nearest_level(*patch.gallery);
    const Level shallowest = nearest_level(patch.height) - kGalleryLevels - 1;
    if (floor <= -scenario::kSceneGrade || floor > shallowest)
        gallery->refuse(fmt::format("a depth from {} to {} m, which leaves a gallery 2 m high a roof and a floor",
                                    metres_text(height_of(-shallowest)),
                                    metres_text(height_of(scenario::kSceneGrade - 1))));
}

void read_patch(TomlReader& table, SceneContext& context, scenario::Patch& patch) {
    const Rules& rules = context.rules;
    patch.tags = context.give_tags(table, Tagged::structure);
    if (const auto height = table.find("height_m")) patch.height = height->number(-4, 8).as_metres();
    if (const auto debris = table.find("debris_m")) patch.debris = debris->number(0, kDeepestDebris / 1000).as_metres();
    if (const auto fog = table.find("fog_m")) patch.fog = fog->number(0, kDeepestFog / 1000).as_metres();
    read_water_and_gallery(table, rules, patch);
    if (const auto grass = table.find("grass")) patch.grass = static_cast<std::uint8_t>(grass->integer(0, kFullGrown));
    if (const auto vines = table.find("vines")) patch.vines = static_cast<std::uint8_t>(vines->integer(0, kFullGrown));
    if (const auto material = table.find("material")) patch.material = material->row_of(rules.materials);
    if (const auto facing = table.find("facing")) patch.facing = static_cast<std::uint8_t>(facing->integer(0, 7));
    for (const TomlValue& structure : table.each("structure"))
        patch.structures.push_back(structure.row_of(rules.structures));
    patch.side = side_of(table, kFirstSide);
    if (const auto stockpile = table.find("stockpile")) patch.stockpile = stockpile->flag();
    if (!patch.tags.empty() && patch.structures.empty() && patch.under.empty())
        throw TomlFault(table.need("tag").node,
                        R"(a legend entry's tag is for its "structure", and this has none; for ground, use an area)");
}

Letters read_legend(TomlReader& top, SceneContext& context) {
    std::vector<scenario::Patch>& patches = context.setup.legend;
    Letters letters{{".", 0}};
    patches.emplace_back();
    const auto legend = top.find("legend");
    for (const TomlValue& entry : legend ? legend->entries() : std::vector<TomlValue>()) {
        if (letters_of(entry.key).size() != 1 || patches.size() > UINT16_MAX)
            throw TomlFault(entry.node,
                            fmt::format("the legend's key {} is not a single letter", in_quotes(entry.key)));
        letters[entry.key] = static_cast<std::uint16_t>(patches.size());
        scenario::Patch& patch = patches.emplace_back();
        context.read_table(entry.called("legend entry"), [&](TomlReader& table) { read_patch(table, context, patch); });
    }
    return letters;
}

void read_generated(TomlReader& top, SceneContext& context, const Letters& letters) {
    constexpr std::int32_t kLargestCamp = 15;
    scenario::Setup& setup = context.setup;
    if (!setup.scenario.points.empty())
        throw TomlFault(top.need("points").node, R"("points" are for a drawn map; a mirrored one has its own)");
    if (const auto camp = top.find("camp")) setup.camp = read_drawing(*camp, letters, kLargestCamp);
    if (const auto relief = top.find("relief_m"))
        setup.relief = relief->number(0, scenario::kGreatestRelief / kTileSide).as_metres();
    if (const auto rugged = top.find("rugged")) setup.rugged = rugged->flag();
    if (const auto draws = top.find("draw_home")) setup.draws_home = draws->flag();
    if (const auto mirrored = top.find("mirrored")) setup.mirrored = mirrored->flag();
    if (const auto supplies = top.find("supplies")) setup.supplies = supplies->amounts_of(context.rules.items, 10'000);
    if (const auto scattered = top.find("scattered"))
        setup.scattered = scattered->amounts_of(context.rules.items, 10'000);
}

}  // namespace

Grid<std::uint16_t> read_drawing(const TomlValue& drawing, const Letters& legend, std::int32_t largest) {
    const std::string text = drawing.text(kLargestScenarioFile);
    Grid<std::uint16_t> grid;
    for (const std::string_view line : split(trimmed(text), '\n')) {
        const std::vector<std::string_view> letters = letters_of(trimmed(line));
        if (grid.height == 0) grid.width = static_cast<std::int32_t>(letters.size());
        if (std::ssize(letters) != grid.width) {
            throw TomlFault(drawing.node, fmt::format("row {} of the map is {} tiles wide, and row 0 is {}",
                                                      grid.height, letters.size(), grid.width));
        }
        for (std::int32_t x = 0; const std::string_view letter : letters) {
            const auto patch = legend.find(letter);
            if (patch == legend.end())
                throw TomlFault(drawing.node,
                                fmt::format("{} at {}, {} of the {}", in_quotes(letter), x, grid.height,
                                            drawing.key == "heights" ? "heights is not one of 0 to 9, a to z and A to Y"
                                                                     : "map is not in the legend"));
            grid.cells.push_back(patch->second);
            ++x;
        }
        ++grid.height;
    }
    if (grid.cells.empty() || std::max(grid.width, grid.height) > largest) {
        throw TomlFault(drawing.node, fmt::format("a drawn {} is from 1 to {} tiles a side, and this one is {} by {}",
                                                  drawing.key, largest, grid.width, grid.height));
    }
    return grid;
}

Grid<std::uint8_t> read_heights(const TomlValue& heights, TileRect map) {
    Letters letters{{".", scenario::kSceneGrade}};
    for (std::uint16_t level = 0; const char letter : kHeightLetters) letters[std::string(1, letter)] = level++;
    const Grid<std::uint16_t> levels = read_drawing(heights, letters, kLargestMap);
    if (levels.width != map.width() || levels.height != map.height())
        throw TomlFault(heights.node, fmt::format("the heights are {} by {} tiles, and the map is {} by {}",
                                                  levels.width, levels.height, map.width(), map.height()));
    if (std::any_of(levels.cells.begin(), levels.cells.end(),
                    [](Level level) { return level < scenario::kLowestDrawn; }))
        throw TomlFault(heights.node,
                        fmt::format("the lowest of the heights is {}, which is bedrock", scenario::kLowestDrawn));
    return {levels.width, levels.height, {levels.cells.begin(), levels.cells.end()}};
}

scenario::Patch patch_of(const toml::table& entry, const Rules& rules) {
    SceneContext context(rules, "");
    scenario::Patch patch;
    context.read_table({entry, "legend entry"}, [&](TomlReader& table) { read_patch(table, context, patch); });
    return patch;
}

void read_map(TomlReader& top, SceneContext& context) {
    scenario::Setup& setup = context.setup;
    const auto drawing = top.find("map");
    if (const auto terrain = top.find("terrain")) {
        if (drawing) throw TomlFault(terrain->node, R"(a scenario has a drawn "map" or a "terrain", not both)");
        setup.map = terrain->row_of(context.rules.maps);
        if (const auto size = top.find("size")) setup.size = static_cast<std::int32_t>(size->integer(64, kLargestMap));
    }
    const Letters letters = read_legend(top, context);
    if (drawing) setup.drawing = read_drawing(*drawing, letters, kLargestMap);
    for (const TomlValue& point : top.each("points"))
        setup.scenario.points.push_back({on_top(context.tile(point)), kNobody});
    if (!drawing) return read_generated(top, context, letters);
    if (const auto heights = top.find("heights")) setup.heights = read_heights(*heights, setup.drawing.bounds());
    if (const auto table = top.find("water_table_m"))
        setup.water_table = height_of(scenario::kSceneGrade) + table->number(-4, 9).as_metres();
    if (const auto home = top.find("home")) setup.home = context.tile(*home);
}

}  // namespace gabion::files
