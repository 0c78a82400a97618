#include "render/world/marks.hpp"

#include "render/world/badges.hpp"
#include "render/world/structures.hpp"
#include "sim/colony/jobs.hpp"
#include "sim/combat/firing.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/terrain/support.hpp"

namespace gabion::render {
namespace {

/// Farther out than this a tile is only tinted.
constexpr Zoom kLegibleZoom = 14;

void add_arc(const Stage& stage, Point gun, Radians heading, const WeaponDef& weapon, Tint tint) {
    Canvas ground = stage.marks();
    const Radians half = real(weapon.arc) * kTurn / 2;
    const Metres range = metres(weapon.range);
    for (const Radians edge : {heading - half, heading + half})
        ground.line(gun, gun + toward(edge) * range, stage.stroke(2), tint.faded(0.7F));
    for (const float share : {0.125F, 0.25F, 0.5F, 1.F})
        ground.arc(gun, range * share, heading - half, heading + half, stage.stroke(2),
                   tint.faded(share < 1 ? 0.3F : 0.7F));
}

void add_orders(const Stage& stage, const Unit& unit, Point from) {
    const World& world = stage.game.world;
    Canvas ground = stage.marks();
    const Vehicle* vehicle = world.vehicles.find(unit.vehicle);
    const std::vector<Place>& route = (vehicle != nullptr ? vehicle->walk : unit.walk).route;
    std::for_each(route.rbegin(), route.rend(), [&](TilePos step) {
        ground.dashes(std::exchange(from, middle_of(step)), middle_of(step), stage.stroke(1.8F), kText.faded(0.55F));
    });
    if (unit.has_fall_back)
        ground.icon("icon_fall_back", middle_of(unit.fall_back), 0.75F, kPlain.faded(0.7F), stage.camera.orbit().yaw);
    for (const UnitOrder& order : unit.orders) {
        if (order.kind == UnitOrderKind::board || order.kind == UnitOrderKind::alight) continue;
        const Unit* enemy = world.units.find(order.enemy);
        const Point to =
            middle_of(enemy != nullptr ? sight::known_place(stage.game, stage.frame.side, *enemy) : order.place);
        const Tint tint = order.kind == UnitOrderKind::move || order.kind == UnitOrderKind::cart ? kText : kDanger;
        ground.dashes(std::exchange(from, to), to, stage.stroke(1.8F), tint.faded(0.45F));
        ground.ring(to, 0.25F, stage.stroke(1.8F), tint.faded(0.8F));
    }
}

}  // namespace

void mark_tile(const Stage& stage, TilePos tile, Tint tint) {
    Canvas ground = stage.marks();
    const bool is_legible = stage.camera.zoom() >= kLegibleZoom;
    ground.fill(corner_of(tile), corner_of(tile) + Point(1), tint.faded(is_legible ? 0.16F : 0.35F));
    if (is_legible)
        ground.frame(corner_of(tile) + Point(0.04F), corner_of(tile) + Point(0.96F), stage.stroke(1.4F),
                     tint.faded(0.6F));
}

void add_ghost(const Stage& stage, Ref<StructureDef> kind, Place place, std::uint8_t facing, Tint tint) {
    constexpr std::size_t kMostGhostVertices = 60'000;
    const Game& game = stage.game;
    const StructureDef& def = game.rules[kind];
    if (stage.lists.ghosts.solids.vertices.size() > kMostGhostVertices) return;
    // A gallery that is not dug yet has no floor to stand it on.
    if (!game.caches.tiles.has(place)) return;
    const Millimetres unborne = game.ground(place) + (def.slot == Slot::roof ? 2000_mm : 0_mm);
    const Structure piece{.id = {},
                          .kind = kind,
                          .owner = Owner::of(stage.frame.side),
                          .place = place,
                          .base = terrain::base_for(game, def, place).value_or(unborne),
                          .facing = facing,
                          .health = def.health};
    const Finish finish{
        .detail = stage.detail(), .tint = kPlain.faded(tint.alpha), .wash = tint.with_alpha(0.45F), .prominence = 1};
    add_structure(stage.relief, stage.looks, piece, finish, stage.lists.ghosts, stage.lists.ghosts);
}

void add_stores(const Stage& stage) {
    const World& world = stage.game.world;
    Canvas ground = stage.marks();
    for (const Store& store : world.stores) {
        const TileRect seen = TileRect{store.low, store.high}.clipped(stage.camera.tiles(1));
        if (store.side != stage.frame.side || store.crate || seen.area() == 0 || store.storey != stage.relief.storey())
            continue;
        ground.frame(corner_of(seen.low), corner_of(seen.high) + Point(1), stage.stroke(2), kAccent.faded(0.7F));
        if (seen.area() < 2000)
            stage.decals().fill(corner_of(seen.low), corner_of(seen.high) + Point(1),
                                kAccent.under(stage.daylight.overall()).faded(0.13F));
    }
    for (const Unit& unit : world.units) {
        if (unit.side != stage.frame.side || !unit.has_post || !stage.relief.is_open_to_view(unit.post)) continue;
        const Transform place =
            placement(stage.relief.on_surface(middle_of(unit.post) + Point(-0.3F, 0.3F)), radians(world.sky.wind));
        add_model(stage.lists.things, stage.looks.named("flag"), place * scaling(Vec3(0.5F)),
                  {.side = tint_of(unit.side), .prominence = 1, .sway = 0.2F});
    }
}

void add_plans(const Stage& stage) {
    const Game& game = stage.game;
    game.caches.plans.for_each_in(stage.camera.tiles(), [&](const ChunkIndex::Entry& entry) {
        const Plan& plan = game.world.plans.slots[entry.slot];
        // A tunnel's plan shows on the ground above it too.
        const bool is_in_view =
            plan.work == WorkKind::tunnel ||
            (plan.place.is_under() ? stage.relief.storey() == Storey::under || stage.relief.is_open_to_view(plan.place)
                                   : !stage.relief.is_cut_away(plan.place, game.top(plan.place)));
        if (plan.side != stage.frame.side || !is_in_view || !stage.camera.sees(vec3_of(game.on_surface(plan.place)), 6))
            return;
        const Point middle = middle_of(plan.place);
        const Tint tint = tint_of(plan.author);
        if (!is_chore(plan.work))
            mark_tile(stage, plan.place,
                      (plan.stall == Stall::none ? tint : kAccent)
                          .faded(plan.work == WorkKind::road && !plan.paves ? 0.4F : 1));
        if (stage.camera.zoom() < kLegibleZoom) return;
        if (plan.work == WorkKind::build)
            add_ghost(stage, plan.structure, plan.place, plan.facing, tint.faded(0.3F));
        else if (!is_chore(plan.work) && plan.work != WorkKind::road)
            stage.marks().icon(fmt::format("icon_{}", name_of(plan.work)), middle, 0.6F, kPlain.faded(0.8F),
                               stage.camera.orbit().yaw);
        const Pixel below = stage.camera.pixel_of(middle) + Pixel(0, 8) * stage.badge_scale();
        if (plan.stall != Stall::none) stage.badges().icon("icon_pause", below, 10 * stage.badge_scale(), kAccent);
        if (plan.progress > 0_ticks)
            add_bar(stage, below, real(share(plan.progress, colony::step_time(game, plan))), kAccent);
    });
}

void add_selection(const Stage& stage, const Controls& controls, const People& people) {
    constexpr std::size_t kMostRoutes = 60;
    for (std::size_t shown = 0; const Id<Unit> id : controls.selection().units()) {
        const Unit& unit = stage.game.world.units[id];
        const Vec3 foot = people.foot_of(unit);
        if (stage.camera.sees(foot, 2)) {
            stage.marks().ring(foot, 0.5F, stage.stroke(2.6F), kText);
            stage.lists.focus.push_back(foot + kUp);
        }
        if (unit.side != stage.frame.side || ++shown > kMostRoutes) continue;
        if (const Ref<WeaponDef> weapon = combat::weapon_in_hand(stage.game, unit);
            weapon && stage.game.rules[weapon].arc > Fixed{}) {
            const bool is_laying = controls.tool().kind == Tool::Kind::face;
            add_arc(stage, foot, is_laying ? heading_of(controls.cursor() - Point(foot)) : radians(unit.hold.arc),
                    stage.game.rules[weapon], is_laying || unit.hold.arc_ordered ? kAccent : kText);
        }
        add_orders(stage, unit, foot);
    }
}

}  // namespace gabion::render
