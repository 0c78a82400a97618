#include "render/world/galleries.hpp"

#include "render/world/marks.hpp"
#include "sim/colony/work/tunnel.hpp"
#include "sim/combat/traps.hpp"
#include "sim/commands/commands.hpp"
#include "sim/terrain/crater.hpp"

namespace gabion::render {
namespace {

/// The side `kSides[n]` of a tile runs from the nth of these to the next.
constexpr std::array<Point, 5> kTileCorners{{{1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}}};

void add_creak(const Stage& stage, TilePos tile) {
    stage.marks().fill(corner_of(tile), corner_of(tile) + Point(1), kDanger.faded(0.3F));
    if (stage.camera.zoom() > 14)
        stage.marks().icon("icon_creak", middle_of(tile), 0.7F, kPlain, stage.camera.orbit().yaw);
}

/// On the ground above it, as on a survey.
void trace_gallery(const Stage& stage, TilePos tile, float strength) {
    for (std::size_t side = 0; side < kSides.size(); ++side) {
        if (stage.relief.knows(beneath(tile + kSides[side]))) continue;
        stage.marks().dashes(corner_of(tile) + kTileCorners[side], corner_of(tile) + kTileCorners[side + 1],
                             stage.stroke(1.5F), kText.faded(strength));
    }
}

/// A wedge from the listener, which fades once the digging has stopped.
void add_noise(const Stage& stage) {
    constexpr Seconds kShownFor{40};
    constexpr Radians kDoubt = 22 * kDegree;
    const Noise& noise = stage.game.world.colony(stage.frame.side).noise;
    const float age = (stage.frame.now() - seconds(noise.heard_at)) / kShownFor;
    if (noise.heard_at == 0_ticks || age >= 1) return;
    const Point from = middle_of(noise.listener);
    const Point way = middle_of(noise.guess) - from;
    const Metres reach = std::max(length_of(way), 2.F);
    const Tint tint = kDanger.lit(1.1F).faded(1 - std::max(age, 0.F) * age);
    Canvas ground = stage.marks();
    for (const Radians edge : {-kDoubt, kDoubt})
        ground.dashes(from, from + toward(heading_of(way) + edge) * reach * 1.25F, stage.stroke(2), tint.faded(0.7F));
    for (const float share : {0.75F, 1.F, 1.25F})
        ground.arc(from, reach * share, heading_of(way) - kDoubt, heading_of(way) + kDoubt, stage.stroke(2.4F), tint);
    stage.badges().icon("icon_noise", stage.camera.pixel_of(from + way), 22 * stage.badge_scale(), tint);
}

/// The outer ring is the reach of its burst, and the inner its crater.
void add_charge_reach(const Stage& stage, const Structure& charge) {
    const Blast blast = combat::blast_of(stage.game, charge);
    const Point at = middle_of(charge.place);
    stage.marks().ring(at, metres(stage.game.rules[blast.weapon].blast_radius), stage.stroke(2.6F), kDanger);
    if (const Millimetres crater = terrain::heave_radius(stage.game, blast); crater > 0_mm)
        stage.marks().ring(at, metres(crater), stage.stroke(1.6F), kAccent);
}

}  // namespace

void add_galleries(const Stage& stage, const Controls& controls) {
    const Game& game = stage.game;
    const bool is_planning = controls.tool().covers_area();
    game.world.land.galleries.for_each_in(stage.camera.tiles(), [&](TilePos tile, const Gallery& gallery) {
        if (!stage.relief.knows(beneath(tile))) return;
        if (gallery.falls_at > 0_ticks) add_creak(stage, tile);
        if (stage.relief.is_open_to_view(beneath(tile))) return;
        if (stage.camera.zoom() > 9) trace_gallery(stage, tile, is_planning ? 0.85F : 0.4F);
        if (combat::charge_at(game, stage.frame.side, beneath(tile)) != nullptr)
            stage.marks().icon("icon_charge", middle_of(tile), 0.9F, kPlain, stage.camera.orbit().yaw);
    });
    add_noise(stage);
    const Structure* device = controls.selection().chosen_device(stage.frame);
    if (device == nullptr) return;
    mark_tile(stage, device->place, kText);
    if (game.rules[device->kind].charge) add_charge_reach(stage, *device);
}

void add_tunnel_ghost(const Stage& stage, const order::Tunnel& tunnel, TileRect area) {
    if (!commands::check(stage.game, stage.frame.side, tunnel)) {
        for (const TilePos tile : area.clipped(stage.camera.tiles())) mark_tile(stage, tile, kDanger);
        return;
    }
    const colony::TunnelLayout layout = colony::lay_out_tunnel(stage.game, stage.frame.side, tunnel);
    Canvas canvas = stage.marks();
    for (const auto& [floors, tint] : {std::pair{&layout.cuts, kAccent}, {&layout.galleries, kText}}) {
        for (const auto& [tile, level] : *floors) {
            const auto corner = [&, low = corner_of(tile), floor = metres(height_of(level))](std::size_t each) {
                return Vec3(low + kTileCorners[each], floor);
            };
            canvas.quad({corner(0), corner(1), corner(2), corner(3)}, tint.faded(0.8F));
            mark_tile(stage, tile, tint);
        }
    }
    for (const TilePos tile : colony::forecast_falls(stage.game, stage.frame.side, layout)) add_creak(stage, tile);
}

}  // namespace gabion::render
