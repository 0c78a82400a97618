#include "render/world/badges.hpp"

#include "sim/ai/distress.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/hazards.hpp"

namespace gabion::render {
namespace {

/// Farther out than this, the mark of a unit's side stands for it.
constexpr Zoom kMarkerZoom = 12;

std::string_view plight_of(const Game& game, const Unit& unit) {
    if (unit.is_buried) return "icon_dig";
    if (sight::is_drowning(game, unit)) return "icon_drowning";
    if (unit.downed) return unit.bleeding > 0 ? "icon_wound" : "icon_sleep";
    if (unit.routed) return "icon_routed";
    if (ai::is_held_down(unit)) return "icon_pinned";
    const auto is_of_gas = [&](const Affliction& each) { return game.rules[each.effect].from == Exposure::gas; };
    if (std::any_of(unit.effects.begin(), unit.effects.end(), is_of_gas)) return "icon_gas";
    return unit.job.asleep() ? "icon_sleep" : "";
}

void add_side_mark(const Stage& stage, Side side, Pixel at, float size, Ref<FactionDef> faction = {}) {
    constexpr std::array<std::string_view, kSideCount> kMarks{"mark_0", "mark_1", "mark_2", "mark_3", "mark_4"};
    stage.badges().icon(kMarks[side.value], at, size * stage.badge_scale(), banner_of(stage.game.rules, side, faction));
}

void add_last_seen(const Stage& stage, const Unit& unit) {
    const Frame& frame = stage.frame;
    if (!unit.able() || !sight::is_remembered(stage.game, frame.side, unit)) return;
    const Sighting& sighting = unit.sightings[frame.side.value];
    if (!stage.camera.sees(vec3_of(stage.game.on_surface(sighting.place)), 1)) return;
    const float staleness = real(share(stage.game.world.tick - sighting.until, stage.game.tuning().memory));
    const Tint tint = tint_of(unit.side).lit(1.4F).faded(1 - 0.8F * staleness);
    if (stage.camera.zoom() >= kMarkerZoom)
        stage.marks().ring(middle_of(sighting.place), 0.45F, stage.stroke(1.8F), tint);
    stage.badges().icon("icon_unknown", stage.camera.pixel_of(middle_of(sighting.place)), 16 * stage.badge_scale(),
                        tint);
}

void add_unit_badges(const Stage& stage, const Unit& unit, Vec3 foot, bool is_far) {
    const Game& game = stage.game;
    const bool is_ours = unit.side == stage.frame.side;
    if (unit.downed && !is_ours) return;
    if (is_far)
        return add_side_mark(stage, unit.side, stage.camera.pixel_of(foot + kUp * 0.5F),
                             std::clamp(stage.camera.zoom() * 2.5F, 4.F, 8.F));
    const float scale = stage.badge_scale();
    const Millimetres height =
        game.rules[unit.downed ? Stance::prone : unit.stance].height + game.rules[unit.kind].hover;
    // It clears the hat, from above as well as from the side.
    Pixel at = stage.camera.pixel_of(foot + kUp * metres(height)) -
               Pixel(0, 5 * scale + 0.3F * stage.camera.zoom_at(foot) *
                                        -stage.camera.ray_through(stage.camera.window() / 2.F).way.z);
    const auto stack_bar = [&](float filled, Tint tint) {
        add_bar(stage, at, filled, tint);
        at.y -= 5 * scale;
    };
    const float health = real(share(unit.health, game.rules[unit.kind].health));
    if (health < 1) stack_bar(health, blend(kDanger, kHealthy, health));
    if (unit.suppression > kOne / 10 && !unit.downed) stack_bar(real(unit.suppression), kAccent);
    if (const std::string_view plight = plight_of(game, unit); !plight.empty())
        stage.badges().icon(plight, at - Pixel(0, 5 * scale), 15 * scale);
    else if (is_ours && game.world.colony(unit.side).commander == unit.id)
        stage.badges().icon("icon_star", at - Pixel(0, 2 * scale), 10 * scale);
    else if (!is_ours)
        add_side_mark(stage, unit.side, at - Pixel(0, 2 * scale), 9, unit.faction);
}

void add_vehicle_badges(const Stage& stage, const Vehicle& vehicle, const Vehicles& vehicles) {
    const VehicleDef& def = stage.game.rules[vehicle.kind];
    const Pixel at =
        stage.camera.pixel_of(transformed(vehicles.hull_of(stage, vehicle), kUp * (metres(def.height) + 1)));
    const float soundness = real(share(vehicle.health, def.health));
    if (vehicle.crew.empty()) add_side_mark(stage, vehicle.side, at - Pixel(0, 9 * stage.badge_scale()), 9);
    if (soundness < 1) add_bar(stage, at, soundness, blend(kDanger, kAccent, soundness));
    if (!vehicle.can_roll())
        stage.badges().icon("icon_build", at + Pixel(22 * stage.badge_scale(), 0), 15 * stage.badge_scale(), kDanger);
}

}  // namespace

void add_bar(const Stage& stage, Pixel middle, float filled, Tint tint) {
    const Pixel half = glm::round(Pixel(10, 1) * stage.badge_scale());
    const Pixel at = glm::round(middle);
    stage.badges().fill(at - half - Pixel(1), at + half + Pixel(1), kInk.faded(0.8F));
    stage.badges().fill(at - half, at + Pixel(half.x * (2 * std::clamp(filled, 0.F, 1.F) - 1), half.y), tint);
}

void add_badges(const Stage& stage, const People& people, const Vehicles& vehicles) {
    constexpr std::size_t kMostBadged = 150;
    constexpr std::size_t kMostMarked = 3000;
    const World& world = stage.game.world;
    for (const SalvagePoint& point : world.scenario.points) {
        const Tint tint = point.holder == kNobody ? kPlain : tint_of(point.holder.user());
        stage.marks().ring(middle_of(point.place), metres(stage.game.tuning().point_reach), stage.stroke(4),
                           tint.faded(0.85F));
        if (stage.camera.zoom() < kMarkerZoom)
            stage.badges().icon("flag", stage.camera.pixel_of(middle_of(point.place)), 22 * stage.badge_scale(), tint);
    }
    for (const Unit& unit : world.units) {
        if (people.in_view().size() <= kMostBadged && !stage.frame.shows(unit)) add_last_seen(stage, unit);
    }
    // In a great crowd the figures' own colours say more than a badge on each would.
    const bool is_far = stage.camera.zoom() < (people.in_view().size() > kMostBadged ? kMarkerZoom / 2 : kMarkerZoom);
    for (const Id<Unit> id : people.in_view().size() <= (is_far ? kMostMarked : kMostBadged)
                                 ? people.in_view()
                                 : std::span<const Id<Unit>>())
        add_unit_badges(stage, world.units[id], people.foot_of(world.units[id]), is_far);
    for (const Vehicle& vehicle : world.vehicles) {
        if (stage.camera.sees(vec3_of(vehicle.at), 3) && stage.frame.shows(vehicle))
            add_vehicle_badges(stage, vehicle, vehicles);
    }
}

void add_fight_pointers(const Stage& stage, const Fights& fights) {
    const Camera& camera = stage.camera;
    const float scale = stage.badge_scale();
    // Clear of the panels down each side, and of those at the top and bottom.
    const Pixel room = glm::max(camera.window() / 2.F - Pixel(290, 150) * scale, Pixel(40));
    for (const Fights::Fight& fight : fights.under_way()) {
        if (camera.sees(stage.relief.on_surface(fight.at), 0)) continue;
        const Point way = toward(heading_of(fight.at - camera.centre()) - camera.orbit().yaw);
        const Pixel at = camera.window() / 2.F + way / std::max(std::abs(way.x) / room.x, std::abs(way.y) / room.y);
        const Pixel aside(-way.y, way.x);
        const float reach = (27 + 2 * std::sin(stage.frame.now().count() * 8)) * scale;
        Canvas window = stage.badges();
        window.triangle(at + way * reach, at + (way * 15.F + aside * 9.F) * scale,
                        at + (way * 15.F - aside * 9.F) * scale, kDanger);
        window.icon("soft", at, 38 * scale, kPanel);
        window.icon("icon_attack", at, 20 * scale, kDanger.lit(1.2F));
    }
}

}  // namespace gabion::render
