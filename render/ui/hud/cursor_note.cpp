// Words on the map: at the cursor, and under people and goods.
#include "render/input/dig_preview.hpp"
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/colony/work/tunnel.hpp"
#include "sim/commands/commands.hpp"
#include "sim/commands/roads.hpp"
#include "sim/describe/refusals.hpp"
#include "sim/describe/shots.hpp"
#include "sim/people/character.hpp"
#include "sim/terrain/water.hpp"

namespace gabion::render {
namespace {

struct NoteLine {
    std::string text;
    Tint tint = kText;
};

std::vector<NoteLine> describe_road(const HudContext& hud, const order::Road& road) {
    if (road.nodes.size() < 2) return {{"Drag a straight road, or click each node of a curved one", kAccent}};
    const auto tiles = commands::road_work(hud.game, road);
    if (!tiles) return {{describe::refusal(hud.game.rules, tiles.error()), kDanger}};
    Tick work;
    std::int32_t paved = 0;
    Level voxels = 0;
    for (const terrain::RoadTile& each : *tiles) {
        if (terrain::is_graded(hud.game, each)) continue;
        work += terrain::grading_time(hud.game, each);
        paved += each.paved ? 1 : 0;
        voxels += std::abs(hud.game.level(each.tile) - each.level);
    }
    return {{fmt::format("{} tiles to surface, {} m³ of earth to move", paved, metres_text(height_of(voxels)))},
            {fmt::format("Costs {} of one man's work", duration_text(work))},
            {"Right click lays it as far as the last node", kAccent}};
}

/// Says which stance the finished trench would hide.
NoteLine describe_dig(const Rules& rules, const DigPreview& dig) {
    const std::string depth = fmt::format("{} deep", length_text(dig.depth));
    if (dig.cover <= dig.depth) return {depth};
    const bool is_blind = dig.cover >= rules[Stance::standing].eye;
    return {fmt::format("{}, and {} with its parapet{}", depth, length_text(dig.cover),
                        is_blind ? ": too high to fire over" : "")};
}

std::vector<NoteLine> describe_tunnel(const HudContext& hud, const order::Tunnel& tunnel) {
    const Game& game = hud.game;
    const colony::TunnelLayout layout = colony::lay_out_tunnel(game, hud.frame.side, tunnel);
    if (layout.galleries.empty()) return {{"Only the way down. Drag farther for a gallery", kAccent}};
    // The head of the stairs is always thin, so the cover that is given is that of the far end.
    const auto farthest =
        std::max_element(layout.galleries.begin(), layout.galleries.end(), [&](const auto& a, const auto& b) {
            return tiles_squared(a.first, tunnel.from) < tiles_squared(b.first, tunnel.from);
        });
    const Millimetres cover = game.top(farthest->first) - height_of(farthest->second + kGalleryLevels);
    const bool has_stairs = tunnel.entrance == order::Entrance::stairs;
    std::vector<NoteLine> lines{
        {fmt::format("{} m of gallery{}", layout.galleries.size(),
                     has_stairs ? ", with stairs" : (layout.cuts.empty() ? "" : ", from a shaft"))},
        {fmt::format("{} of earth over its end: {}proof against shells", length_text(cover),
                     cover >= game.tuning().shellproof ? "" : "not ")}};
    if (const std::size_t falls = colony::forecast_falls(game, hud.frame.side, layout).size(); falls > 0)
        lines.push_back({fmt::format("{} m² of its ceiling will not stand without props", falls), kDanger});
    const auto is_wet = [&](const auto& gallery) {
        return terrain::flood_depth(game, gallery.first, height_of(gallery.second),
                                    height_of(gallery.second + kGalleryLevels)) > 0_mm;
    };
    if (std::any_of(layout.galleries.begin(), layout.galleries.end(), is_wet))
        lines.push_back({"Water will run into it", kDanger});
    return lines;
}

std::vector<NoteLine> describe_pending(const HudContext& hud, const Command& command) {
    if (const auto* road = std::get_if<order::Road>(&command)) return describe_road(hud, *road);
    if (Controls::replaces_planned_wall(hud.frame, command)) return {{"A door in place of the planned wall", kAccent}};
    if (const Status passed = describe::in_words(hud.game.rules, commands::check(hud.game, hud.frame.side, command));
        !passed)
        return {{passed.error(), kDanger}};
    if (const auto* tunnel = std::get_if<order::Tunnel>(&command)) return describe_tunnel(hud, *tunnel);
    if (std::holds_alternative<order::Copy>(command)) return {{"Click to plan the copy here", kAccent}};
    if (std::holds_alternative<order::Settle>(command)) return {{"Click to pitch the camp here", kAccent}};
    if (std::holds_alternative<order::Allow>(command))
        return {{"Drag out the area that they are to keep within", kAccent}};
    if (!hud.controls.tool().covers_area()) return {};
    const TileRect area = hud.controls.dragged_area(hud.frame);
    std::int32_t count = 0;
    for (const TilePos tile : area)
        count += commands::tile_refusal(hud.game, hud.frame.side, command, on_top(tile)) ? 0 : 1;
    std::vector<NoteLine> lines;
    if (area.area() > 1) lines.push_back({fmt::format("{} by {}", area.width(), area.height())});
    if (const auto* dig = std::get_if<order::Dig>(&command)) {
        if (const DigPreview preview = preview_dig(hud.game, hud.frame.side, *dig); preview.depth > 0_mm)
            lines.push_back(describe_dig(hud.game.rules, preview));
    }
    if (const auto* build = std::get_if<order::Build>(&command))
        lines.push_back({amounts_text(hud.game.rules, hud.game.rules[build->structure].cost, count)});
    return lines;
}

std::vector<NoteLine> cursor_lines(const HudContext& hud) {
    if (!hud.requests.refusal().empty()) return {{hud.requests.refusal(), kDanger}};
    if (const auto command = hud.controls.tool_order(hud.frame)) return describe_pending(hud, *command);
    if (hud.controls.tool().kind == Tool::Kind::copy && hud.controls.is_pointing())
        return {{"Drag over the trenches and buildings to copy", kAccent}};
    std::vector<NoteLine> lines;
    if (const auto right_click = hud.controls.right_click_order(hud.frame)) {
        if (std::holds_alternative<order::DoNow>(*right_click)) return {{"Right click: do this now", kAccent}};
        if (std::holds_alternative<order::Board>(*right_click)) return {{"Right click: get aboard", kAccent}};
        if (std::holds_alternative<order::Cart>(*right_click))
            return {{"Right click: cart what lies here to the stockpiles", kAccent}};
    }
    if (const auto aiming = hud.controls.aiming(hud.frame)) {
        lines.push_back({fmt::format("{}: {} to hit", people::name_of(hud.game, *aiming->shooter),
                                     describe::percent(aiming->seen.chance)),
                         kAccent});
        for (std::string& cause : describe::shot_odds(hud.game, aiming->shot, aiming->seen))
            lines.push_back({std::move(cause)});
    }
    return lines;
}

}  // namespace

void show_cursor_note(HudContext& hud) {
    const std::vector<NoteLine> lines = cursor_lines(hud);
    if (lines.empty()) return;
    float width = 0;
    for (const NoteLine& line : lines) width = std::max(width, text_width(line.text, Font::text));
    ImGui::SetNextWindowSize({std::min(width + scaled(20), scaled(380)), 0});
    ImGui::BeginTooltip();
    for (const NoteLine& line : lines) show_text(line.text, line.tint);
    ImGui::EndTooltip();
}

void show_labels(HudContext& hud) {
    for (const auto& [seat, at] : hud.allies.cursors())
        draw_map_label(hud.camera.pixel_of(at) + Pixel(scaled(14), scaled(20)), hud.frame.match.find(seat)->name);
    if (hud.camera.zoom() < 16) return;
    for (const Pile& pile : hud.game.world.piles) {
        // Counts are written only near the cursor, where they do not crowd the picture.
        const bool is_near = hud.controls.is_pointing() && length_of(middle_of(pile.place) - hud.controls.cursor()) < 4;
        if (is_near && hud.controls.relief().is_open_to_view(pile.place) && pile.goods.count > 1 &&
            hud.game.caches.bodies[pile.place] == 0)
            draw_map_label(hud.camera.pixel_of(middle_of(pile.place)), fmt::to_string(pile.goods.count));
    }
    const Unit* unit = hud.controls.is_pointing() ? hud.controls.hovered_unit(hud.frame) : nullptr;
    if (unit == nullptr) return;
    const Vec3 head = vec3_of(unit->at) + kUp * metres(hud.game.rules[unit->stance].height) + hud.camera.up() * 0.4F;
    draw_map_label(hud.camera.pixel_of(head) - Pixel(0, scaled(26)), people::name_of(hud.game, *unit));
}

}  // namespace gabion::render
