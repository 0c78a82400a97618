#include "render/world/overlay.hpp"

#include "sim/combat/firing.hpp"
#include "sim/game/hulls.hpp"
#include "sim/rules/tuning.hpp"
#include "sim/sight/line_of_fire.hpp"
#include "sim/sight/shelter.hpp"

namespace gabion::render {
namespace {

constexpr Tint kShade = kNight.faded(0.62F);

/// Zoomed far out, one reading stands for a square of tiles.
struct Reading {
    const Stage& stage;
    const Game& game = stage.game;
    GroundOverlay& overlay = stage.lists.overlay;

    template <class Visit>
    void each(Visit visit) const {
        constexpr std::int32_t kLongestSide = 110;
        overlay.washes = MapPicture::over(stage.camera.tiles(1), kLongestSide);
        overlay.sizes = overlay.washes.texels;
        for (const TilePos texel : overlay.sizes.bounds()) {
            const TilePos tile = overlay.washes.tile(texel);
            if (stage.camera.sees(vec3_of(game.on_surface(on_top(tile))), real(1 + 2 * overlay.washes.stride)))
                visit(tile);
        }
    }
    void wash(TilePos tile, Tint tint) const { mark(tile, 0.5F, tint); }
    /// `size` is from the middle of the tile to the mark's edge.
    void mark(TilePos tile, float size, Tint tint) const {
        const TilePos texel = overlay.washes.texel(middle_of(tile));
        overlay.washes.texels[texel] = tint.premultiplied();
        overlay.sizes[texel] = {byte_of(2 * size), 0, 0, 0};
    }
};

/// The darker the ground, the more of a man it hides from somebody who stands at `from`.
void draw_dead_ground(const Reading& reading, TilePos from) {
    constexpr std::array<std::pair<Stance, float>, 3> kShades{
        {{Stance::prone, 0.3F}, {Stance::kneeling, 0.58F}, {Stance::standing, 0.82F}}};
    const Game& game = reading.game;
    const sight::TraceEnd eye = sight::trace_end_of(game, on_top(from), Stance::standing);
    reading.each([&](TilePos tile) {
        reading.wash(tile, kFlame.faded(0.16F));
        for (const auto& [stance, shade] : kShades) {
            if (sight::look(game, eye, sight::trace_end_of(game, on_top(tile), stance)).clear) return;
            reading.wash(tile, kNight.faded(shade));
        }
    });
}

void draw_field_of_fire(const Reading& reading, TilePos from, const Unit* soldier) {
    const Game& game = reading.game;
    const Ref<WeaponDef> weapon = soldier != nullptr ? combat::weapon_in_hand(game, *soldier) : Ref<WeaponDef>{};
    const Millimetres range = weapon ? game.rules[weapon].range : game.tuning().danger;
    const sight::TraceEnd eye = sight::trace_end_of(
        game, on_top(from),
        soldier != nullptr && soldier->stance_order != StanceOrder::automatic ? soldier->stance : Stance::standing);
    reading.each([&](TilePos tile) {
        if (!within(from, tile, range)) return reading.wash(tile, kShade);
        const sight::LineOfFire line =
            sight::trace(game, eye, sight::trace_end_of(game, on_top(tile), Stance::standing));
        if (!line.sight.clear || line.shooter_masked ||
            (soldier != nullptr && line.sight.cost > game.rules[soldier->kind].sight))
            return reading.wash(tile, kShade);
        if (std::any_of(line.hits.begin(), line.hits.end(),
                        [](const sight::TraceHit& meeting) { return !meeting.body; }))
            reading.mark(tile, 0.16F, kShade);
    });
}

void draw_cover(const Reading& reading, TilePos from) {
    const Game& game = reading.game;
    const sight::TraceEnd eye = sight::trace_end_of(game, on_top(from), Stance::standing);
    constexpr Millimetres kFarthestShown = 100'000_mm;
    reading.each([&](TilePos tile) {
        if (!game.standable(on_top(tile)) || tile == from) return;
        const sight::Shelter shelter = sight::shelter_from(game, on_top(tile), on_top(from));
        if (shelter == sight::Shelter::cover)
            reading.mark(tile, 0.3F, kHealthy.lit(1.3F).faded(0.85F));
        else if (within(from, tile, kFarthestShown) &&
                 !sight::look(game, eye, sight::trace_end_of(game, on_top(tile), Stance::kneeling)).clear)
            reading.wash(tile, kText.faded(0.4F));
    });
}

void draw_heights(const Reading& reading, Millimetres datum) {
    reading.each([&](TilePos tile) {
        const float above = metres(reading.game.surface(on_top(tile)) - datum);
        reading.wash(tile, (above > 0 ? kPlain : kNight).faded(0.75F * std::tanh(std::abs(above) * 0.55F)));
    });
}

/// Ore that can be dug to: the nearer the surface, the bigger the mark.
void draw_ore(const Reading& reading) {
    const Game& game = reading.game;
    const Level deepest = nearest_level(game.tuning().deepest_dig);
    const auto is_ore = [&](Voxel voxel) {
        return (voxel && game.rules[voxel].is_ore) ||
               std::any_of(game.rules.maps.rows.begin(), game.rules.maps.rows.end(),
                           [&](const MapDef& map) { return map.ore == voxel; });
    };
    reading.each([&](TilePos tile) {
        const VoxelColumn column = reading.stage.relief.column(tile);
        const Level top = std::min(game.level(tile), reading.stage.relief.cut_at(tile));
        for (Level depth = 0; depth < std::min(deepest, top); ++depth) {
            if (!is_ore(column[top - 1 - depth])) continue;
            return reading.mark(tile, 0.45F - 0.35F * real(depth) / real(deepest),
                                depth == 0 ? kFlame : kDanger.faded(0.75F));
        }
    });
}

void draw_reach(const Reading& reading, const Unit* soldier, TilePos cursor) {
    const Game& game = reading.game;
    const Vehicle* vehicle = soldier != nullptr ? ride_of(game, *soldier) : nullptr;
    const RouteMap& map = vehicle != nullptr   ? game.drives(*vehicle)
                          : soldier != nullptr ? game.routes(*soldier)
                                               : game.caches.routes.front();
    reading.each([&](TilePos tile) {
        const Relief& relief = reading.stage.relief;
        if (!map.connects(soldier != nullptr ? soldier->place() : relief.shown_place(cursor), relief.shown_place(tile)))
            reading.wash(tile, kShade);
    });
}

}  // namespace

void add_overlay(const Stage& stage, MapOverlay overlay, const Controls& controls) {
    const Frame& frame = stage.frame;
    const Game& game = stage.game;
    const Reading reading{stage};
    const TilePos cursor = controls.hovered(frame);
    if (overlay == MapOverlay::dead_ground || overlay == MapOverlay::fire || overlay == MapOverlay::cover)
        stage.marks().ring(middle_of(cursor), 0.42F, stage.stroke(3), kFlame);
    const Unit* soldier =
        controls.selection().units().empty() ? nullptr : &game.world.units[controls.selection().units().front()];
    switch (overlay) {
        case MapOverlay::fire: return draw_field_of_fire(reading, cursor, soldier);
        case MapOverlay::dead_ground: return draw_dead_ground(reading, cursor);
        case MapOverlay::cover: return draw_cover(reading, cursor);
        case MapOverlay::height: return draw_heights(reading, game.surface(on_top(cursor)));
        case MapOverlay::ore: return draw_ore(reading);
        case MapOverlay::reach: return draw_reach(reading, soldier, cursor);
        case MapOverlay::fog:
            return reading.each([&](TilePos tile) {
                const Millimetres depth{game.world.land.fog[tile]};
                if (depth > 50_mm)
                    reading.mark(tile, 0.12F + 0.34F * std::tanh(metres(depth) * 0.8F),
                                 depth > game.rules[Stance::standing].eye ? kNight.faded(0.7F) : kPlain.faded(0.75F));
            });
        case MapOverlay::section:
            for (const TilePos tile : controls.section(frame))
                stage.marks().frame(corner_of(tile), corner_of(tile) + Point(1), stage.stroke(2.4F), kFlame);
            break;
        case MapOverlay::none: break;
    }
}

std::string_view legend_of(MapOverlay overlay) {
    switch (overlay) {
        case MapOverlay::none: return "";
        case MapOverlay::fire:
            return "Field of fire from the cursor. Dark is out of sight or range, and a dot has cover.";
        case MapOverlay::dead_ground:
            return "Dead ground from the cursor. Dim hides a prone man, darker a kneeling one, and the darkest one who "
                   "stands.";
        case MapOverlay::cover:
            return "Cover from an enemy at the cursor. A square can fire over it; pale is hidden if kneeling.";
        case MapOverlay::height: return "Height. Pale is above the cursor, and dark below.";
        case MapOverlay::ore:
            return "Ore, which gives scrap. A bigger square is nearer the top, and a bright one is bare.";
        case MapOverlay::fog: return "Fog. A bigger square is deeper, and a dark one is over a man's head.";
        case MapOverlay::reach:
            return "Reach. Dark ground is cut off from whoever is selected, or with nobody, from the cursor.";
        case MapOverlay::section:
            return "A cut through the ground at the cursor, or along the shot that is being aimed.";
    }
    return {};
}

}  // namespace gabion::render
