#include "app/editor/document.hpp"

#include "app/files/scene_map.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::editor {
namespace {

using files::TomlValue;

Document document_of(const toml::table& file) {
    Document document{file};
    const toml::node* map = file.get("map");
    if (map == nullptr) return document;
    files::Letters letters{{".", 0}};
    document.legend.push_back({".", {}});
    const toml::node* legend = file.get("legend");
    for (const TomlValue& entry :
         legend != nullptr ? TomlValue{*legend, "legend"}.entries() : std::vector<TomlValue>()) {
        const files::TomlReader keys(entry);
        if (document.legend.size() == UINT16_MAX) entry.refuse("a shorter legend");
        const auto [letter, is_new] = letters.emplace(entry.key, document.legend.size());
        if (is_new) document.legend.emplace_back();
        document.legend[letter->second] = {entry.key, keys.node()};
    }
    document.drawing = files::read_drawing({*map, "map"}, letters, kLargestMap);
    const toml::node* heights = file.get("heights");
    document.heights = heights != nullptr ? files::read_heights({*heights, "heights"}, document.drawing.bounds())
                                          : Grid<std::uint8_t>::filled(document.drawing.width, document.drawing.height,
                                                                       scenario::kSceneGrade);
    for (const char* key : {"map", "heights", "legend"}) document.keys.erase(key);
    return document;
}

double in_metres(Millimetres length) { return length.value / 1000.0; }

toml::table traced_tile(const Game& game, TilePos tile) {
    constexpr std::int32_t kGrassStep = kFullGrown / 4;
    const Land& land = game.world.land;
    const Place place = on_top(tile);
    toml::table entry;
    if (const MaterialDef& soil = game.soil(place); &soil != &game.rules[game.tuning().scene_soil])
        entry.insert("material", soil.id);
    if (const std::int32_t grass = (land.grass[tile] + kGrassStep / 2) / kGrassStep * kGrassStep; grass > 0)
        entry.insert("grass", grass);
    const Millimetres water{land.water[place]};
    if (game.ground(tile) + water > land.water_table + kVoxelHeight / 2 && nearest_level(water) > 0)
        entry.insert("water_m", in_metres(height_of(nearest_level(water))));
    toml::array structures;
    for (const Slot slot : kSlots) {
        const Structure* piece = game.piece(place, slot);
        if (piece == nullptr) continue;
        structures.push_back(game.rules[piece->kind].id);
        if (piece->owner.user() != kFirstSide) entry.insert("side", piece->owner.value);
    }
    if (structures.size() == 1) entry.insert("structure", *structures.front().as_string());
    if (structures.size() > 1) entry.insert("structure", std::move(structures));
    return entry;
}

void trace_people_and_goods(const Game& game, Document& document) {
    const World& world = game.world;
    // An army is drawn up by the game, and those who are listed are in the keys already.
    const std::size_t listed = document.keys.contains("unit") ? document.list("unit").size() : 0;
    for (const Unit& unit : world.units) {
        if (unit.id.index < listed || unit.vehicle || world.scenario.has_army(unit.side)) continue;
        toml::table entry{{"kind", game.rules[unit.kind].id}, {"at", tile_value(unit.tile())}};
        if (unit.side != kFirstSide) entry.insert("side", unit.side.value);
        for (const Tag& tag : world.script.tags) {
            if (std::count(tag.units.begin(), tag.units.end(), unit.id) > 0) entry.insert("tag", tag.id);
        }
        document.list("unit").push_back(std::move(entry));
    }
    document.keys.erase("item");
    for (const Pile& pile : world.piles)
        document.list("item").push_back(toml::table{
            {"kind", game.rules[pile.goods.kind].id}, {"at", tile_value(pile.place)}, {"count", pile.goods.count}});
    for (const Store& store : world.stores) {
        if (store.crate) continue;
        document.list("order").push_back(toml::table{{"do", "stockpile"},
                                                     {"side", store.side.value},
                                                     {"from", tile_value(store.area().low)},
                                                     {"to", tile_value(store.area().high)}});
    }
    for (const SalvagePoint& point : world.scenario.points) document.list("points").push_back(tile_value(point.place));
}

}  // namespace

std::uint16_t Document::entry_with(const toml::table& entry) {
    const auto same =
        std::find_if(legend.begin(), legend.end(), [&](const LegendEntry& each) { return each.keys == entry; });
    if (same != legend.end()) return static_cast<std::uint16_t>(same - legend.begin());
    if (legend.size() == UINT16_MAX) return 0;
    legend.push_back({{}, entry});
    return static_cast<std::uint16_t>(legend.size() - 1);
}

toml::array& Document::list(std::string_view key) { return list_in(keys, key); }

toml::array& list_in(toml::table& table, std::string_view key) {
    if (toml::array* list = table[key].as_array()) return *list;
    toml::array list;
    if (const toml::node* single = table.get(key)) list.push_back(*single);
    table.insert_or_assign(key, std::move(list));
    return *table[key].as_array();
}

std::optional<TilePos> tile_in(const toml::table& table, std::string_view key) {
    const auto x = table[key][0].value<std::int32_t>();
    const auto y = table[key][1].value<std::int32_t>();
    return x && y ? std::optional(TilePos{*x, *y}) : std::nullopt;
}

Document flat_document(std::int32_t size) {
    return {toml::table{{"name", "A new mission"}},
            Grid<std::uint16_t>::filled(size, size, 1),
            Grid<std::uint8_t>::filled(size, size, scenario::kSceneGrade),
            {{".", {}}, {",", toml::table{{"grass", 50}}}}};
}

Result<Document> parse_document(std::string_view text, const std::string& name) {
    return files::read_toml(text, name, document_of).map_error(&Problem::text);
}

Document traced_document(const Game& game, toml::table keys) {
    const Land& land = game.world.land;
    Document document{
        std::move(keys), Grid<std::uint16_t>::filled(land.grade.width, land.grade.height), land.grade, {{".", {}}}};
    for (const char* key : {"terrain", "size", "relief_m", "rugged", "draw_home", "camp", "legend", "supplies",
                            "scattered", "mirrored", "colonies", "garrison"})
        document.keys.erase(key);
    for (const TilePos tile : land.bounds()) {
        document.heights[tile] =
            static_cast<std::uint8_t>(std::clamp(game.level(tile), scenario::kLowestDrawn, scenario::kHighestDrawn));
        document.drawing[tile] = document.entry_with(traced_tile(game, tile));
    }
    if (land.water_table > height_of(scenario::kLowestDrawn))
        document.keys.insert("water_table_m", in_metres(land.water_table - height_of(scenario::kSceneGrade)));
    document.keys.insert("home", tile_value(game.world.colony(kFirstSide).home));
    trace_people_and_goods(game, document);
    return document;
}

}  // namespace gabion::editor
