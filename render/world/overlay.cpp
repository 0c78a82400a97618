#include "render/world/overlay.hpp"

#include "sim/combat/firing.hpp"
#include "sim/space/hulls.hpp"
#include "sim/space/line_of_fire.hpp"
#include "sim/space/shelter.hpp"

namespace gabion::render {
namespace {

constexpr Tint kShade = kNight.faded(0.62F);

/// Zoomed far out, one reading stands for a square of tiles.
struct Reading {
    Batch& batch;
    const Context& game;
    TileRect area;
    std::int32_t stride = 1 + std::max(area.width(), area.height()) / 72;

    template <class Visit>
    void each(Visit visit) const {
        for (std::int32_t y = area.low.y / stride * stride; y <= area.high.y; y += stride) {
            for (std::int32_t x = area.low.x / stride * stride; x <= area.high.x; x += stride) visit(TilePos{x, y});
        }
    }
    void wash(TilePos tile, Tint tint) const {
        batch.fill(corner_of(tile), corner_of(tile + TilePos{stride, stride}), tint);
    }
    void mark(TilePos tile, float size, Tint tint) const {
        const Point middle = corner_of(tile) + Point(0.5F, 0.5F) * real(stride);
        batch.fill(middle - Point(size, size) * real(stride), middle + Point(size, size) * real(stride), tint);
    }
};

void draw_field_of_fire(const Reading& reading, TilePos from, const Unit* soldier) {
    const Context& game = reading.game;
    const Ref<WeaponDef> weapon = soldier != nullptr ? combat::weapon_in_hand(game, *soldier) : Ref<WeaponDef>{};
    const Millimetres range = weapon ? game.rules[weapon].range : game.tuning().danger;
    const space::Figure eye = space::figure_of(
        game, from,
        soldier != nullptr && soldier->stance_order != StanceOrder::automatic ? soldier->stance : Stance::standing);
    reading.each([&](TilePos tile) {
        if (!within(from, tile, range)) return reading.wash(tile, kShade);
        const space::LineOfFire line = space::trace(game, eye, space::figure_of(game, tile, Stance::standing));
        if (!line.sight.clear || line.shooter_masked ||
            (soldier != nullptr && line.sight.cost > game.rules[soldier->kind].sight))
            return reading.wash(tile, kShade);
        if (std::any_of(line.met.begin(), line.met.end(), [](const space::Meeting& meeting) { return !meeting.body; }))
            reading.mark(tile, 0.16F, kShade);
    });
}

void draw_cover(const Reading& reading, TilePos from) {
    const Context& game = reading.game;
    const space::Figure eye = space::figure_of(game, from, Stance::standing);
    constexpr Millimetres kFarthestShown = 100'000_mm;
    reading.each([&](TilePos tile) {
        if (!game.standable(tile) || tile == from) return;
        const space::Shelter shelter = space::shelter_from(game, tile, from);
        if (shelter == space::Shelter::cover)
            reading.mark(tile, 0.3F, kHealthy.lit(1.3F).faded(0.85F));
        else if (within(from, tile, kFarthestShown) &&
                 !space::look(game, eye, space::figure_of(game, tile, Stance::kneeling)).clear)
            reading.wash(tile, kText.faded(0.4F));
    });
}

void draw_heights(const Reading& reading, Millimetres datum) {
    reading.each([&](TilePos tile) {
        const float above = metres(reading.game.surface(tile) - datum);
        reading.wash(tile, (above > 0 ? kPlain : kNight).faded(0.75F * std::tanh(std::abs(above) * 0.55F)));
    });
}

void draw_reach(const Reading& reading, const Unit* soldier, TilePos cursor) {
    const Context& game = reading.game;
    const Vehicle* vehicle = soldier != nullptr ? space::ride_of(game, *soldier) : nullptr;
    const space::RouteMap& map = vehicle != nullptr   ? game.drives(*vehicle)
                                 : soldier != nullptr ? game.routes(*soldier)
                                                      : game.caches.routes.front();
    reading.each([&](TilePos tile) {
        if (!map.connects(soldier != nullptr ? soldier->tile() : cursor, tile)) reading.wash(tile, kShade);
    });
}

}  // namespace

void draw_overlay(Batch& batch, const Frame& frame, const Controls& controls, const Camera& camera) {
    const Context& game = frame.game;
    const Reading reading{batch, game, camera.tiles().clipped(game.world.bounds())};
    const TilePos cursor = controls.hovered(frame);
    const Unit* soldier = controls.selection().empty() ? nullptr : &game.world.units[controls.selection().front()];
    switch (controls.shown_overlay()) {
        case Overlay::fire: return draw_field_of_fire(reading, cursor, soldier);
        case Overlay::cover: return draw_cover(reading, cursor);
        case Overlay::height: return draw_heights(reading, game.surface(cursor));
        case Overlay::reach: return draw_reach(reading, soldier, cursor);
        case Overlay::fog:
            return reading.each([&](TilePos tile) {
                const Millimetres depth{game.world.land.fog[tile]};
                if (depth > 50_mm)
                    reading.mark(tile, 0.45F * std::tanh(metres(depth) * 0.4F),
                                 depth > game.rules[Stance::standing].eye ? kNight.faded(0.7F) : kPlain.faded(0.75F));
            });
        case Overlay::section:
            for (const TilePos tile : controls.section(frame))
                batch.frame(corner_of(tile), corner_of(tile + TilePos{1, 1}), 0.04F, kAccent.faded(0.7F));
            break;
        case Overlay::none: break;
    }
}

std::string_view legend_of(Overlay overlay) {
    constexpr std::array<std::string_view, kNamesOf<Overlay>.size()> kLegends{
        "",
        "Field of fire from the cursor. Dark is dead ground, and a dot has cover.",
        "Cover from an enemy at the cursor. A square can fire over it; pale is hidden if kneeling.",
        "Height. Pale is above the cursor, and dark below.",
        "Fog. A bigger square is deeper, and a dark one is over a man's head.",
        "Reach. Dark ground is cut off from whoever is selected, or with nobody, from the cursor.",
        "A cut through the ground at the cursor, or along the shot that is being aimed."};
    return kLegends[static_cast<std::size_t>(overlay)];
}

}  // namespace gabion::render
