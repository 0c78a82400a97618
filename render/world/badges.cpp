#include "render/world/badges.hpp"

#include "sim/ai/distress.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {
namespace {

std::string_view plight_of(const Unit& unit) {
    if (unit.downed) return unit.bleeding > 0 ? "icon_wound" : "icon_sleep";
    if (unit.routed) return "icon_routed";
    if (ai::is_held_down(unit)) return "icon_pinned";
    return unit.job.asleep() ? "icon_sleep" : "";
}

void draw_last_seen(Batch& batch, const Frame& frame, const Unit& unit, float scale) {
    if (!unit.able() || !sight::is_remembered(frame.game, frame.side, unit)) return;
    const Sighting& sighting = unit.sightings[frame.side.value];
    const Tint tint = tint_of(unit.side).lit(1.4F).faded(
        1 - 0.8F * real(share(frame.game.world.tick - sighting.until, frame.game.tuning().memory)));
    batch.ring(middle_of(sighting.place), 0.45F * scale, 0.05F * scale, tint);
    batch.sprite("icon_unknown", {middle_of(sighting.place), 0, 0.6F * scale}, tint);
}

}  // namespace

void draw_bar(Batch& batch, Point middle, float filled, Tint tint) {
    const Point half(0.4F, 0.05F);
    batch.fill(middle - half - Point(0.03F, 0.03F), middle + half + Point(0.03F, 0.03F), kInk);
    batch.fill(middle - half, middle + Point(half.x * (2 * std::min(filled, 1.F) - 1), half.y), tint);
}

void draw_badges(Batch& batch, const Frame& frame, const Camera& camera, const People& people) {
    const Game& game = frame.game;
    // From far off, the mark is all that shows of him.
    const bool far = camera.zoom() < 12;
    const float scale = far ? 16 / camera.zoom() : 1;
    for (const SalvagePoint& point : game.world.scenario.points) {
        const Tint tint = point.holder == kNobody ? kFaintText : tint_of(point.holder.user());
        batch.ring(middle_of(point.place), metres(game.tuning().point_reach), 0.08F * scale, tint.faded(0.7F));
        batch.sprite("flag", {middle_of(point.place), 0, 1.4F * scale}, tint);
        if (point.holder != kNobody)
            batch.sprite(fmt::format("mark_{}", point.holder.value),
                         {middle_of(point.place) + Point(-0.5F, -0.6F) * scale, 0, scale}, tint);
    }
    const TileRect area = camera.tiles(1);
    for (const Unit& unit : game.world.units) {
        if (!frame.shows(unit)) draw_last_seen(batch, frame, unit, scale);
        if (!frame.shows(unit) || !area.contains(unit.tile()) || (unit.downed && unit.side != frame.side)) continue;
        const Point at = people.place(unit);
        batch.sprite(fmt::format("mark_{}", unit.side.value),
                     far ? Pose{at, 0, 30 / camera.zoom()} : Pose{at + Point(-0.45F, -0.55F), 0, 0.7F},
                     tint_of(unit.side));
        if (far) continue;
        const float health = real(share(unit.health, game.rules[unit.kind].health));
        if (health < 1) draw_bar(batch, at + Point(0.12F, -0.55F), health, blend(kDanger, kHealthy, health));
        if (unit.suppression > kOne / 10 && !unit.downed)
            draw_bar(batch, at + Point(0.12F, -0.72F), real(unit.suppression), kAccent);
        batch.sprite(plight_of(unit), {at + Point(0.55F, 0.4F), 0, 0.5F});
        if (unit.side == frame.side && game.world.colony(unit.side).commander == unit.id)
            batch.sprite("icon_star", {at + Point(-0.45F, -0.2F), 0, 0.34F});
    }
}

}  // namespace gabion::render
