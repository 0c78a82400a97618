#include "render/world/intent.hpp"

#include "render/ground/colouring.hpp"
#include "render/input/dig_preview.hpp"
#include "render/world/galleries.hpp"
#include "render/world/marks.hpp"
#include "render/world/particles.hpp"
#include "sim/commands/commands.hpp"
#include "sim/commands/layouts.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/roads.hpp"

namespace gabion::render {
namespace {

void add_cross(const Stage& stage, Point at, Metres size, Tint tint) {
    for (const Point arm : {Point(size, size), Point(size, -size)})
        stage.marks().line(at - arm, at + arm, stage.stroke(2.6F), tint);
}

void add_area_ghost(const Stage& stage, const Command& command, TileRect area) {
    const auto* build = std::get_if<order::Build>(&command);
    for (const TilePos tile : area.clipped(stage.camera.tiles())) {
        if (build != nullptr && build->hollow && area.inner().contains(tile)) continue;
        const bool is_allowed = !commands::tile_refusal(stage.game, stage.frame.side, command, on_top(tile));
        mark_tile(stage, tile, is_allowed ? kText : kDanger);
        if (!is_allowed && stage.camera.zoom() > 14) add_cross(stage, middle_of(tile), 0.16F, kDanger);
        if (is_allowed && build != nullptr)
            add_ghost(stage, build->structure, on_storey(tile, build->under), build->facing, kPlain.faded(0.65F));
    }
}

/// The hole is drawn through the ground that is still in it, and each bank as a heap.
void add_dig_ghost(const Stage& stage, const DigPreview& preview) {
    constexpr std::array<Point, 5> kCorners{{{1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}}};
    Canvas canvas = stage.marks();
    const Metres rule = stage.stroke(2);
    for (const auto& [tile, level] : preview.floors) {
        const Metres floor = metres(height_of(level));
        const auto corner = [&, low = corner_of(tile)](std::size_t each) { return low + kCorners[each]; };
        canvas.quad({{{corner(0), floor}, {corner(1), floor}, {corner(2), floor}, {corner(3), floor}}}, kInk);
        for (std::size_t side = 0; side < kSides.size(); ++side) {
            if (preview.floors.contains(tile + kSides[side])) continue;
            const Point from = corner(side);
            const Point to = corner(side + 1);
            const Metres lip = stage.relief.height_in(tile, (from + to) / 2.F);
            canvas.quad({{{from, floor}, {to, floor}, {to, lip}, {from, lip}}}, kAccent.faded(0.55F));
            // A line for the floor, and for each half metre above it.
            for (std::int32_t step = 0; floor + 0.5F * real(step) < lip - 0.2F; ++step) {
                const Metres height = floor + 0.5F * real(step);
                canvas.quad({{{from, height}, {to, height}, {to, height + rule * 1.5F}, {from, height + rule * 1.5F}}},
                            kPlain);
            }
        }
    }
    for (const auto& [tile, top] : preview.banks) {
        const Vec3 foot = stage.relief.on_surface(middle_of(tile));
        add_model(stage.lists.ghosts, stage.looks.named("heap"),
                  translation(foot) * scaling({1, 1, std::max(metres(top) - foot.z, 0.05F)}),
                  {.tint = earth_colour(stage.game.rules, stage.game.tuning().spoil).lit(1.5F).with_alpha(0.7F),
                   .prominence = 1});
    }
}

void add_shield(const Stage& stage, Pixel at, Tint tint) {
    Canvas window = stage.badges();
    for (const auto& [size, colour] : {std::pair{7.5F, kInk}, {6.F, tint}}) {
        const float half = size * stage.badge_scale();
        window.fill(at - Pixel(half), at + Pixel(half, half * 0.2F), colour);
        window.triangle(at + Pixel(-half, half * 0.2F), at + Pixel(half, half * 0.2F), at + Pixel(0, half * 1.4F),
                        colour);
    }
}

/// A shield marks each place that has shelter. The rest shows only while the button is down, so it is never taken for
/// an order.
void add_move_preview(const Stage& stage, const MovePreview& preview, bool is_pressed) {
    const Point at = middle_of(preview.place);
    if (preview.shelter != sight::Shelter::none)
        add_shield(stage, stage.camera.pixel_of(at), preview.shelter == sight::Shelter::cover ? kHealthy : kBlueprint);
    if (!is_pressed) return;
    for (std::size_t step = 1; step < preview.route.size(); ++step)
        stage.marks().dashes(middle_of(preview.route[step - 1]), middle_of(preview.route[step]), stage.stroke(1.4F),
                             kBlueprint.faded(0.5F));
    stage.marks().ring(at, 0.36F, stage.stroke(2), preview.shelter == sight::Shelter::none ? kBlueprint : kHealthy);
}

/// The line is drawn through the air, where the shot would go.
void add_aim(const Stage& stage, const AimPreview& aiming) {
    const Vec3 from(middle_of(aiming.shot.from.tile), metres(aiming.shot.from.eye));
    const Vec3 to(middle_of(aiming.shot.to.tile), metres(aiming.shot.to.middle));
    const sight::LineOfFire& line = aiming.seen.line;
    const Pixel start = stage.camera.pixel_of(from);
    const Pixel end = stage.camera.pixel_of(to);
    // A shooter behind the eye has no place in the window.
    if (length_of(end - start) > 4 * length_of(stage.camera.window()))
        add_streak(stage, from, to, 0.05F, aiming.seen.can_fire ? kText : kDanger);
    else if (aiming.seen.can_fire)
        stage.badges().line(start, end, 1.8F * stage.badge_scale(), kText);
    else
        stage.badges().dashes(start, end, 1.8F * stage.badge_scale(), kDanger);
    if (!line.sight.clear) add_cross(stage, middle_of(line.sight.blocker), 0.3F, kDanger);
    for (const sight::TraceHit& meeting : line.hits) mark_tile(stage, meeting.at.tile(), kAccent.faded(1.6F));
    stage.marks().ring(to, 0.6F, stage.stroke(2.4F), kDanger);
}

void add_road_ghost(const Stage& stage, const order::Road& road) {
    Canvas ground = stage.marks();
    const Tint tint = road.nodes.size() < 2 || commands::check(stage.game, stage.frame.side, road) ? kText : kDanger;
    for (const Stretch& laid : stage.game.world.roads) {
        for (const TilePos node : {laid.from, laid.to}) ground.ring(middle_of(node), 0.5F, stage.stroke(1.8F), kAccent);
    }
    const Metres half = metres(stage.game.tuning().road_width) / 2;
    for (const Stretch& stretch : terrain::stretches_through(road.nodes)) {
        const std::vector<Position> curve = terrain::curve_of(stretch);
        for (std::size_t end = 1; end < curve.size(); ++end) {
            const Point from = point_of(curve[end - 1]);
            const Point to = point_of(curve[end]);
            const Point aside = turned({0, half}, toward(heading_of(to - from)));
            for (const float lane : {-2.F / 3, 0.F, 2.F / 3})
                ground.line(from + aside * lane, to + aside * lane, half * 2 / 3, tint.faded(0.2F));
            for (const Point edge : {aside, -aside}) ground.line(from + edge, to + edge, stage.stroke(1.8F), tint);
        }
    }
    for (const TilePos node : road.nodes) ground.ring(middle_of(node), 0.35F, stage.stroke(4), tint);
}

void frame_area(const Stage& stage, TileRect area, Tint tint) {
    stage.marks().frame(corner_of(area.low), corner_of(area.high + TilePos{1, 1}), stage.stroke(2.4F), tint);
}

void add_copy_ghost(const Stage& stage, const order::Copy& copy) {
    frame_area(stage, {copy.from, copy.to}, kAccent);
    frame_area(stage, {copy.at, copy.at + (copy.to - copy.from)}, kText);
    if (!commands::check(stage.game, stage.frame.side, copy)) return;
    for (const Command& each : commands::orders_in(stage.game, stage.frame.side, copy)) {
        if (!commands::check(stage.game, stage.frame.side, each)) continue;
        if (const auto* dig = std::get_if<order::Dig>(&each)) mark_tile(stage, dig->to, kBlueprint);
        if (const auto* build = std::get_if<order::Build>(&each))
            add_ghost(stage, build->structure, on_top(build->to), build->facing, kPlain.faded(0.65F));
    }
}

void add_tool_ghost(const Stage& stage, const Controls& controls, const Command& command) {
    const Tool& tool = controls.tool();
    if (const auto* road = std::get_if<order::Road>(&command)) return add_road_ghost(stage, *road);
    if (const auto* line = std::get_if<order::FallBackLine>(&command)) {
        stage.marks().dashes(middle_of(line->first), middle_of(line->last), stage.stroke(3.4F), kAccent);
        return stage.marks().ring(middle_of(line->last), 0.4F, stage.stroke(2.4F), kAccent);
    }
    if (const auto* tunnel = std::get_if<order::Tunnel>(&command))
        return add_tunnel_ghost(stage, *tunnel, controls.dragged_area(stage.frame));
    if (const auto* copy = std::get_if<order::Copy>(&command)) return add_copy_ghost(stage, *copy);
    if (const auto* settle = std::get_if<order::Settle>(&command))
        return frame_area(stage, TileRect::around(settle->at, commands::kCampReach),
                          commands::check(stage.game, stage.frame.side, command) ? kText : kDanger);
    if (tool.kind == Tool::Kind::allow) return frame_area(stage, controls.dragged_area(stage.frame), kText);
    if (tool.kind == Tool::Kind::sandbox) {
        const auto* place = std::get_if<order::PlaceStructure>(&command);
        for (const TilePos tile : controls.sandbox_tiles(stage.frame)) {
            mark_tile(stage, tile, kText);
            if (place != nullptr)
                add_ghost(stage, place->kind, stage.relief.shown_place(tile), place->facing, kPlain.faded(0.65F));
        }
        return;
    }
    if (!tool.covers_area()) {
        const Metres radius = tool.weapon ? metres(stage.game.rules[tool.weapon].blast_radius) : 0.5F;
        return stage.marks().ring(middle_of(controls.hovered(stage.frame)), radius, stage.stroke(2.4F), kDanger);
    }
    add_area_ghost(stage, command, controls.dragged_area(stage.frame));
    if (const auto* dig = std::get_if<order::Dig>(&command))
        add_dig_ghost(stage, preview_dig(stage.game, stage.frame.side, *dig));
}

}  // namespace

void add_intent(const Stage& stage, const Controls& controls) {
    stage.lists.overlay.shows_grid = controls.tool().covers_area() && stage.camera.zoom() > 14;
    if (controls.is_pointing() && !controls.tool().picks_crowns())
        stage.lists.focus.insert(stage.lists.focus.begin(), stage.relief.on_surface(controls.cursor()));
    if (const auto command = controls.tool_order(stage.frame)) add_tool_ghost(stage, controls, *command);
    if (controls.tool().kind == Tool::Kind::copy && controls.is_pointing())
        frame_area(stage, controls.dragged_area(stage.frame), kAccent);
    for (const Id<Unit> id : controls.selection().units()) {
        const Life* life = stage.game.world.settlement.life_of(id);
        if (life != nullptr && life->is_confined) frame_area(stage, {life->low, life->high}, kHealthy);
    }
    if (const auto box = controls.selection_box()) {
        stage.badges().fill(box->first, box->second, kText.faded(0.1F));
        stage.badges().frame(box->first, box->second, 1.5F * stage.badge_scale(), kText);
    }
    for (const MovePreview& preview : controls.move_previews())
        add_move_preview(stage, preview, controls.is_ordering_move());
    if (const auto aiming = controls.aiming(stage.frame)) add_aim(stage, *aiming);
    for (const OrderMarker& marker : controls.order_markers()) {
        const float age = marker.age / OrderMarker::kLife;
        stage.marks().ring(middle_of(marker.tile), 0.8F - 0.5F * age, stage.stroke(2.8F), kText.faded(1 - age));
    }
}

}  // namespace gabion::render
