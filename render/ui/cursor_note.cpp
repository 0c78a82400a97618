// Words on the map: at the cursor, and under people and goods.
#include "render/ui/hud.hpp"
#include "render/ui/widgets.hpp"
#include "render/ui/wording.hpp"
#include "sim/combat/explain.hpp"
#include "sim/commands/commands.hpp"
#include "sim/commands/transport.hpp"
#include "sim/space/character.hpp"

namespace gabion::render {
namespace {

struct Line {
    std::string text;
    Tint tint = kText;
};

std::vector<Line> describe_road(const Desk& desk, const order::Road& road) {
    if (road.nodes.size() < 2) return {{"Drag a straight road, or click each node of a curved one", kAccent}};
    const auto tiles = commands::road_work(desk.game, road);
    if (!tiles) return {{tiles.error(), kDanger}};
    Tick work;
    std::int32_t paved = 0;
    Level voxels = 0;
    for (const terrain::RoadTile& each : *tiles) {
        if (terrain::is_graded(desk.game, each)) continue;
        work += terrain::grading_time(desk.game, each);
        paved += each.paved ? 1 : 0;
        voxels += std::abs(desk.game.level(each.tile) - each.level);
    }
    return {{cat(paved, " tiles to surface, ", metres_text(height_of(voxels)), " m³ of earth to move")},
            {cat("Costs ", duration_text(work), " of one man's work")},
            {"Right click lays it as far as the last node", kAccent}};
}

std::vector<Line> describe_pending(const Desk& desk, const Command& command) {
    if (const auto* road = std::get_if<order::Road>(&command)) return describe_road(desk, *road);
    if (const Status passed = commands::check(desk.game, desk.frame.side, command); !passed)
        return {{passed.error(), kDanger}};
    if (!desk.controls.tool().covers_area()) return {};
    const TileRect area = desk.controls.dragged_area(desk.frame);
    std::int32_t count = 0;
    for (const TilePos tile : area)
        count += commands::tile_refusal(desk.game, desk.frame.side, command, tile).empty() ? 1 : 0;
    std::vector<Line> lines;
    if (area.area() > 1) lines.push_back({cat(area.width(), " by ", area.height())});
    if (const auto* build = std::get_if<order::Build>(&command))
        lines.push_back({amounts_text(desk.game.rules, desk.game.rules[build->structure].cost, count)});
    return lines;
}

std::vector<Line> cursor_lines(const Desk& desk) {
    if (!desk.controls.refusal().empty()) return {{desk.controls.refusal(), kDanger}};
    if (const auto command = desk.controls.pending(desk.frame)) return describe_pending(desk, *command);
    std::vector<Line> lines;
    if (const auto obvious = desk.controls.obvious_order(desk.frame)) {
        if (std::holds_alternative<order::DoNow>(*obvious)) return {{"Right click: do this now", kAccent}};
        if (std::holds_alternative<order::Board>(*obvious)) return {{"Right click: get aboard", kAccent}};
        if (std::holds_alternative<order::Cart>(*obvious))
            return {{"Right click: cart what lies here to the stockpiles", kAccent}};
    }
    if (const auto aiming = desk.controls.aiming(desk.frame)) {
        lines.push_back({cat(space::name_of(desk.game, *aiming->shooter), ": ",
                             combat::percent_text(aiming->seen.chance), " to hit"),
                         kAccent});
        for (std::string& cause : combat::explain(desk.game, aiming->shot, aiming->seen))
            lines.push_back({std::move(cause)});
    }
    return lines;
}

void label(const Camera& camera, Point top, std::string_view text) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const Pixel at = camera.pixel_of(top) - Pixel(text_width(text) / 2, 0);
    draw_text(list, {at.x + 1, at.y + 1}, text, kInk);
    draw_text(list, {at.x, at.y}, text, kText);
}

}  // namespace

void show_cursor_note(Desk& desk) {
    const std::vector<Line> lines = cursor_lines(desk);
    if (lines.empty()) return;
    float width = 0;
    for (const Line& line : lines) width = std::max(width, text_width(line.text, Face::text));
    ImGui::SetNextWindowSize({std::min(width + scaled(20), scaled(380)), 0});
    ImGui::BeginTooltip();
    for (const Line& line : lines) say(line.text, line.tint);
    ImGui::EndTooltip();
}

void show_labels(Desk& desk) {
    for (const auto& [seat, at] : desk.allies.cursors())
        label(desk.camera, at + Point(14, 20) / desk.camera.zoom(), desk.frame.match.find(seat)->name);
    if (desk.camera.zoom() < 24) return;
    const TileRect area = desk.camera.tiles(1);
    for (const Pile& pile : desk.game.world.piles) {
        if (area.contains(pile.tile) && pile.goods.count > 1 && desk.game.caches.bodies[pile.tile] == 0)
            label(desk.camera, middle_of(pile.tile) + Point(0.25F, 0.05F), cat(pile.goods.count));
    }
    const Unit* unit = desk.controls.is_pointing(desk.frame) ? desk.controls.hovered_unit(desk.frame) : nullptr;
    if (unit != nullptr) label(desk.camera, point_of(unit->at) + Point(0, -1.2F), space::name_of(desk.game, *unit));
}

}  // namespace gabion::render
