#include "app/editor/brush.hpp"

#include "sim/scenario/setup.hpp"

namespace gabion::editor {
namespace {

constexpr std::array<std::string_view, 3> kThingLists{"unit", "vehicle", "item"};

Level reshaped_level(const Grid<std::uint8_t>& heights, BrushKind kind, TilePos tile) {
    // A slope that is any steeper cannot be walked. Cliffs are made by digging.
    constexpr Level kSteepest = 2;
    const TileRect around = TileRect::around(tile, 1).clipped(heights.bounds());
    if (kind != BrushKind::smooth) {
        const Level way = kind == BrushKind::raise ? 1 : -1;
        for (const TilePos each : around) {
            if ((heights[tile] - heights[each]) * way >= kSteepest) return heights[tile];
        }
        return heights[tile] + way;
    }
    std::int32_t sum = 0;
    for (const TilePos each : around) sum += heights[each];
    return (sum + around.area() / 2) / around.area();
}

/// An order names a unit or a vehicle by its position in the list, so one that is named keeps its place.
bool is_named_by_position(const toml::node& node, std::string_view list) {
    if (const toml::array* items = node.as_array())
        return std::any_of(items->begin(), items->end(),
                           [&](const toml::node& each) { return is_named_by_position(each, list); });
    const toml::table* table = node.as_table();
    if (table == nullptr) return false;
    if (!table->contains("do")) return table->contains("then") && is_named_by_position(*table->get("then"), list);
    const auto is_position = [&](const char* key) {
        return (*table)[key].is_integer() || (*table)[key][0].is_integer();
    };
    return list == "unit" ? is_position("units") || is_position("unit") || is_position("enemy")
                          : list == "vehicle" && (is_position("vehicles") || is_position("vehicle"));
}

void remove_things(Document& document, TilePos tile) {
    while (const auto thing = thing_at(document, tile)) {
        const auto names_it = [&](const char* key) {
            return document.keys.contains(key) && is_named_by_position(*document.keys.get(key), thing->list);
        };
        if (names_it("order") || names_it("trigger")) return;
        toml::array& list = document.list(thing->list);
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(thing->position));
    }
}

Status place_thing(Document& document, const Brush& brush, std::string_view list, TilePos tile) {
    if (thing_at(document, tile)) return fail("something is there already");
    toml::table thing{{"kind", brush.row}, {"at", tile_value(tile)}};
    if (list == "item") thing.insert("count", 10);
    if (list != "item" && brush.side != kFirstSide) thing.insert("side", brush.side.value);
    if (list != "item" && !brush.name.empty()) thing.insert("tag", brush.name);
    document.list(list).push_back(std::move(thing));
    return {};
}

Status tag_things(Document& document, const std::string& name, TileRect area) {
    std::int32_t tagged = 0;
    const auto retag = [&](toml::table& thing) {
        ++tagged;
        thing.erase("tag");
        if (!name.empty()) thing.insert("tag", name);
    };
    for (const TilePos tile : area) {
        if (const auto thing = thing_at(document, tile); thing && thing->list != "item")
            retag(*document.list(thing->list)[thing->position].as_table());
        if (!document.is_drawn() || !document.legend[document.drawing[tile]].keys.contains("structure")) continue;
        toml::table entry = document.legend[document.drawing[tile]].keys;
        retag(entry);
        document.drawing[tile] = document.entry_with(entry);
    }
    return tagged > 0 ? Status() : fail("there is no unit, vehicle or structure there to tag");
}

}  // namespace

std::uint16_t Stroke::painted(Document& document, std::uint16_t entry) {
    const auto [known, is_new] = becomes_.try_emplace(entry);
    if (!is_new) return known->second;
    toml::table keys = document.legend[entry].keys;
    const auto set = [&](const char* key, auto value, bool is_usual) {
        keys.erase(key);
        if (!is_usual) keys.insert(key, std::move(value));
    };
    const double metres = brush_.depth.value / 1000.0;
    if (brush_.kind == BrushKind::dig || brush_.kind == BrushKind::fill)
        set("height_m", -metres, brush_.kind == BrushKind::fill);
    if (brush_.kind == BrushKind::material) set("material", brush_.row, false);
    if (brush_.kind == BrushKind::dig || brush_.kind == BrushKind::material) keys.erase("grass");
    if (brush_.kind == BrushKind::grass) set("grass", brush_.grass, brush_.grass == 0);
    if (brush_.kind == BrushKind::water) set("water_m", metres, brush_.depth == 0_mm);
    if (brush_.kind == BrushKind::structure || brush_.kind == BrushKind::clear) {
        const bool clears = brush_.kind == BrushKind::clear;
        set("structure", brush_.row, clears);
        set("side", brush_.side.value, clears || brush_.side == kFirstSide);
        set("tag", brush_.name, clears || brush_.name.empty());
    }
    return known->second = document.entry_with(keys);
}

std::vector<TilePos> Stroke::dab(Document& document, TilePos centre) {
    if (!document.is_drawn()) {
        if (brush_.kind == BrushKind::clear) remove_things(document, centre);
        return {};
    }
    std::vector<std::pair<TilePos, Level>> levels;
    std::vector<TilePos> changed;
    for (const TilePos tile : TileRect::around(centre, brush_.reach()).clipped(document.drawing.bounds())) {
        if (!within(centre, tile, kTileSide * brush_.reach() + kTileSide / 2)) continue;
        if (brush_.kind == BrushKind::clear) remove_things(document, tile);
        if (brush_.kind <= BrushKind::smooth) {
            levels.emplace_back(tile, std::clamp(reshaped_level(document.heights, brush_.kind, tile),
                                                 scenario::kLowestDrawn, scenario::kHighestDrawn));
        } else if (const std::uint16_t entry = painted(document, document.drawing[tile]);
                   entry != document.drawing[tile]) {
            document.drawing[tile] = entry;
            changed.push_back(tile);
        }
    }
    for (const auto& [tile, level] : levels) {
        if (std::exchange(document.heights[tile], static_cast<std::uint8_t>(level)) != level) changed.push_back(tile);
    }
    return changed;
}

std::optional<ListedThing> thing_at(const Document& document, TilePos tile) {
    for (const std::string_view key : kThingLists) {
        const toml::array* list = document.keys[key].as_array();
        for (std::size_t position = 0; list != nullptr && position < list->size(); ++position) {
            const toml::table* thing = (*list)[position].as_table();
            if (thing != nullptr && tile_in(*thing, "at") == tile) return ListedThing{key, position};
        }
    }
    return std::nullopt;
}

Status apply_brush(Document& document, const Brush& brush, TilePos from, TilePos to) {
    const TileRect area = TileRect::spanning(from, to);
    if (brush.kind == BrushKind::unit) return place_thing(document, brush, "unit", to);
    if (brush.kind == BrushKind::vehicle) return place_thing(document, brush, "vehicle", to);
    if (brush.kind == BrushKind::item) return place_thing(document, brush, "item", to);
    if (brush.kind == BrushKind::tag) return tag_things(document, brush.name, area);
    if (brush.kind == BrushKind::home) {
        if (!document.is_drawn()) return fail("a generated map sites its own homes");
        document.keys.insert_or_assign("home", tile_value(to));
    }
    if (brush.kind == BrushKind::area) {
        if (trimmed(brush.name).empty()) return fail("type the area's name first");
        if (!document.keys["areas"].is_table()) document.keys.insert_or_assign("areas", toml::table());
        document.keys["areas"].as_table()->insert_or_assign(
            trimmed(brush.name), toml::table{{"from", tile_value(area.low)}, {"to", tile_value(area.high)}});
    }
    return {};
}

}  // namespace gabion::editor
