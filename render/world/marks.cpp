#include "render/world/marks.hpp"

#include "render/world/badges.hpp"
#include "render/world/scenery.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/combat/firing.hpp"
#include "sim/commands/commands.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/roads.hpp"

namespace gabion::render {
namespace {

constexpr float kHairline = 0.05F;
constexpr Tint kBlueprint = Tint::of(0xd5e6f2);

void mark_tile(Batch& batch, TilePos tile, Tint tint) {
    const Point inset(0.04F, 0.04F);
    batch.fill(corner_of(tile), corner_of(tile + TilePos{1, 1}), tint.faded(0.16F));
    batch.frame(corner_of(tile) + inset, corner_of(tile + TilePos{1, 1}) - inset, 0.035F, tint.faded(0.6F));
}

void draw_cross(Batch& batch, Point at, float size, Tint tint) {
    batch.line(at - Point(size, size), at + Point(size, size), 0.08F, tint);
    batch.line(at - Point(size, -size), at + Point(size, -size), 0.08F, tint);
}

void draw_grid(Batch& batch, TileRect area, const Camera& camera) {
    if (camera.zoom() < 14) return;
    const Point low = corner_of(area.low);
    const Point high = corner_of(area.high + TilePos{1, 1});
    for (std::int32_t x = area.low.x; x <= area.high.x; ++x)
        batch.line({real(x), low.y}, {real(x), high.y}, 1 / camera.zoom(), kInk.faded(0.14F));
    for (std::int32_t y = area.low.y; y <= area.high.y; ++y)
        batch.line({low.x, real(y)}, {high.x, real(y)}, 1 / camera.zoom(), kInk.faded(0.14F));
}

void draw_ghost(Batch& batch, const Frame& frame, const Command& command, TileRect area) {
    const auto* build = std::get_if<order::Build>(&command);
    for (const TilePos tile : area) {
        if (build != nullptr && build->hollow && TileRect::spanning(build->from, build->to).inner().contains(tile))
            continue;
        const bool allowed = !commands::tile_refusal(frame.game, frame.side, command, on_top(tile));
        mark_tile(batch, tile, allowed ? kText : kDanger);
        if (!allowed) draw_cross(batch, middle_of(tile), 0.16F, kDanger);
        if (allowed && build != nullptr)
            draw_structure(batch, frame.game, frame.game.rules[build->structure], tile, build->facing,
                           kPlain.faded(0.6F));
    }
}

void draw_arc(Batch& batch, Point gun, Radians heading, const WeaponDef& weapon, Tint tint) {
    constexpr std::int32_t kSlices = 24;
    const Radians width = real(weapon.arc) * kTurn;
    const auto rim = [&](std::int32_t slice) {
        return gun + toward(heading + width * (real(slice) / kSlices - 0.5F)) * metres(weapon.range);
    };
    for (std::int32_t slice = 0; slice < kSlices; ++slice)
        batch.triangle(gun, rim(slice), rim(slice + 1), tint.faded(0.1F));
    for (const std::int32_t edge : {0, kSlices}) batch.line(gun, rim(edge), kHairline, tint.faded(0.7F));
    batch.arc(gun, metres(weapon.range), heading - width / 2, heading + width / 2, kHairline, tint.faded(0.7F));
}

/// A shield for a place with cover, and a bare ring for one without.
void draw_move_preview(Batch& batch, const MovePreview& preview) {
    for (std::size_t step = 1; step < preview.route.size(); ++step)
        batch.dashes(middle_of(preview.route[step - 1]), middle_of(preview.route[step]), 0.035F, kText.faded(0.4F));
    const Point at = middle_of(preview.place);
    batch.ring(at, 0.36F, kHairline, preview.shelter == sight::Shelter::none ? kText.faded(0.7F) : kHealthy);
    if (preview.shelter == sight::Shelter::none) return;
    const Tint tint = preview.shelter == sight::Shelter::cover ? kHealthy : kBlueprint;
    batch.fill(at + Point(-0.17F, -0.2F), at + Point(0.17F, 0.04F), tint);
    batch.triangle(at + Point(-0.17F, 0.04F), at + Point(0.17F, 0.04F), at + Point(0, 0.24F), tint);
}

void draw_aim(Batch& batch, const AimPreview& aiming) {
    const Point from = middle_of(aiming.shot.from.tile);
    const Point to = middle_of(aiming.shot.to.tile);
    const sight::LineOfFire& line = aiming.seen.line;
    if (aiming.seen.can_fire)
        batch.line(from, to, kHairline, kText);
    else
        batch.dashes(from, to, kHairline, kDanger);
    if (!line.sight.clear) draw_cross(batch, middle_of(line.sight.blocker), 0.3F, kDanger);
    for (const sight::TraceHit& meeting : line.hits) mark_tile(batch, meeting.at.tile(), kAccent.faded(1.6F));
    batch.ring(to, 0.6F, 0.07F, kDanger);
}

void draw_road(Batch& batch, const Frame& frame, const order::Road& road) {
    const Tint tint = road.nodes.size() < 2 || commands::check(frame.game, frame.side, road) ? kText : kDanger;
    for (const Stretch& laid : frame.game.world.roads) {
        for (const TilePos node : {laid.from, laid.to}) batch.ring(middle_of(node), 0.5F, kHairline, kAccent);
    }
    const float half = metres(frame.game.tuning().road_width) / 2;
    for (const Stretch& stretch : terrain::stretches_through(road.nodes)) {
        const std::vector<Position> curve = terrain::curve_of(stretch);
        for (std::size_t i = 1; i < curve.size(); ++i) {
            const Point from = point_of(curve[i - 1]);
            const Point to = point_of(curve[i]);
            const Point aside = turned({0, half}, toward(heading_of(to - from)));
            batch.line(from, to, 2 * half, tint.faded(0.2F));
            for (const Point edge : {aside, -aside}) batch.line(from + edge, to + edge, kHairline, tint);
        }
    }
    for (const TilePos node : road.nodes) batch.ring(middle_of(node), 0.35F, 0.12F, tint);
}

}  // namespace

void draw_stores(Batch& batch, const Frame& frame) {
    for (const Store& store : frame.game.world.stores) {
        if (store.side != frame.side || store.crate) continue;
        batch.fill(corner_of(store.low), corner_of(store.high + TilePos{1, 1}), kAccent.faded(0.16F));
        batch.frame(corner_of(store.low), corner_of(store.high + TilePos{1, 1}), kHairline, kAccent.faded(0.7F));
    }
    for (const Unit& unit : frame.game.world.units) {
        if (unit.side == frame.side && unit.has_post)
            batch.sprite("flag", {middle_of(unit.post) + Point(-0.3F, 0.2F), 0, 0.55F}, tint_of(unit.side));
    }
}

void draw_plans(Batch& batch, const Frame& frame, TileRect area) {
    const Game& game = frame.game;
    for (const Plan& plan : game.world.plans) {
        if (plan.side != frame.side || !area.contains(plan.place)) continue;
        const Point middle = middle_of(plan.place);
        const Tint tint = tint_of(plan.author);
        if (!is_chore(plan.work))
            mark_tile(batch, plan.place,
                      (plan.stall == Stall::none ? tint : kAccent)
                          .faded(plan.work == WorkKind::road && !plan.paves ? 0.4F : 1));
        if (plan.work == WorkKind::build)
            draw_structure(batch, game, game.rules[plan.structure], plan.place, plan.facing, tint.faded(0.45F));
        else if (!is_chore(plan.work) && plan.work != WorkKind::road)
            batch.sprite(fmt::format("icon_{}", name_of(plan.work)), {middle, 0, 0.55F}, kPlain.faded(0.7F));
        if (plan.stall != Stall::none) batch.sprite("icon_pause", {middle + Point(0.28F, -0.28F), 0, 0.35F}, kAccent);
        if (plan.progress > 0_ticks)
            draw_bar(batch, middle + Point(0, 0.38F), real(share(plan.progress, colony::step_time(game, plan))),
                     kAccent);
    }
}

void draw_selection(Batch& batch, const Frame& frame, const Controls& controls, const People& people) {
    for (const Id<Unit> id : controls.selection().units()) {
        const Unit& unit = frame.game.world.units[id];
        Point from = people.place(unit);
        batch.ring(from, 0.56F, 0.06F, kText);
        if (unit.side != frame.side) continue;
        if (const Ref<WeaponDef> weapon = combat::weapon_in_hand(frame.game, unit);
            weapon && frame.game.rules[weapon].arc > Fixed{}) {
            const bool laying = controls.tool().kind == Tool::Kind::face;
            draw_arc(batch, from, laying ? heading_of(controls.cursor() - from) : radians(unit.hold.arc),
                     frame.game.rules[weapon], laying || unit.hold.arc_ordered ? kAccent : kText);
        }
        const Vehicle* vehicle = frame.game.world.vehicles.find(unit.vehicle);
        const std::vector<Place>& route = (vehicle != nullptr ? vehicle->walk : unit.walk).route;
        std::for_each(route.rbegin(), route.rend(), [&](TilePos step) {
            batch.dashes(from, middle_of(step), kHairline, kText.faded(0.55F));
            from = middle_of(step);
        });
        if (unit.has_fall_back)
            batch.sprite("icon_fall_back", {middle_of(unit.fall_back), 0, 0.8F}, kPlain.faded(0.7F));
        for (const UnitOrder& order : unit.orders) {
            if (order.kind == UnitOrderKind::board || order.kind == UnitOrderKind::alight) continue;
            const Unit* enemy = frame.game.world.units.find(order.enemy);
            const Point to =
                middle_of(enemy != nullptr ? sight::known_place(frame.game, frame.side, *enemy) : order.place);
            const Tint tint = order.kind == UnitOrderKind::move || order.kind == UnitOrderKind::cart ? kText : kDanger;
            batch.dashes(std::exchange(from, to), to, kHairline, tint.faded(0.45F));
            batch.ring(to, 0.25F, kHairline, tint.faded(0.8F));
        }
    }
}

void draw_intent(Batch& batch, const Frame& frame, const Controls& controls, const Camera& camera) {
    const TileRect in_sight = camera.tiles().clipped(frame.game.world.bounds());
    if (const auto command = controls.tool_order(frame)) {
        if (const auto* road = std::get_if<order::Road>(&*command)) {
            draw_road(batch, frame, *road);
        } else if (const auto* line = std::get_if<order::FallBackLine>(&*command)) {
            batch.dashes(middle_of(line->first), middle_of(line->last), 0.1F, kAccent);
            batch.ring(middle_of(line->last), 0.4F, 0.07F, kAccent);
        } else if (controls.tool().covers_area()) {
            draw_grid(batch, in_sight, camera);
            draw_ghost(batch, frame, *command, controls.dragged_area(frame).clipped(in_sight));
        } else {
            const float radius =
                controls.tool().weapon ? metres(frame.game.rules[controls.tool().weapon].blast_radius) : 0.5F;
            batch.ring(middle_of(controls.hovered(frame)), radius, 0.07F, kDanger);
        }
    }
    if (const auto box = controls.selection_box()) {
        batch.fill(box->first, box->second, kText.faded(0.1F));
        batch.frame(box->first, box->second, 1.5F / camera.zoom(), kText);
    }
    for (const MovePreview& preview : controls.move_previews()) draw_move_preview(batch, preview);
    if (const auto aiming = controls.aiming(frame)) draw_aim(batch, *aiming);
    for (const OrderMarker& marker : controls.order_markers()) {
        const float age = marker.age / OrderMarker::kLife;
        batch.ring(middle_of(marker.tile), 0.8F - 0.5F * age, 0.08F, kText.faded(1 - age));
    }
}

}  // namespace gabion::render
