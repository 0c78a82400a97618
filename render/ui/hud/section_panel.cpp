// The voxels from the side, with what stands on them and the lines of an aimed shot.
#include "render/ui/hud/panels.hpp"
#include "render/ui/widgets/widgets.hpp"
#include "render/ui/widgets/wording.hpp"
#include "sim/game/nearby.hpp"
#include "sim/rules/tuning.hpp"

namespace gabion::render {

void show_section(HudContext& hud) {
    const Game& game = hud.game;
    const std::vector<TilePos> tiles = hud.controls.section(hud.frame);
    const auto [lowest, highest] = std::minmax_element(tiles.begin(), tiles.end(),
                                                       [&](TilePos a, TilePos b) { return game.top(a) < game.top(b); });
    const Millimetres floor =
        std::max(0_mm, game.top(*lowest) - (game.world.land.galleries.empty() ? 2500_mm : 5500_mm));
    const Millimetres span = game.top(*highest) + 3000_mm - floor;
    ImGui::Dummy(scaled(560, 130));
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float width = (high.x - low.x) / real(tiles.size());
    // It runs the same way as its line does on the screen.
    const bool is_mirrored = glm::dot(corner_of(tiles.back() - tiles.front()), Point(hud.camera.right())) < 0;
    const auto at = [&](float along, Millimetres height) {
        return ImVec2(is_mirrored ? high.x - along * width : low.x + along * width,
                      blend(high.y, low.y, real(share(height - floor, span))));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(low, high, true);
    list.AddRectFilled(low, high, packed(kNight.lit(1.5F)));
    for (std::size_t place = 0; place < tiles.size(); ++place) {
        const TilePos tile = tiles[place];
        const auto block = [&](Millimetres from, Millimetres to, float inset, Tint tint) {
            list.AddRectFilled(at(real(place) + inset, to), at(real(place + 1) - inset, from), packed(tint));
        };
        const VoxelColumn column = hud.controls.relief().known_column(tile);
        for (Level level = floor / kVoxelHeight; level < game.level(tile); ++level) {
            if (column[level])
                block(height_of(level), height_of(level + 1), 0,
                      Tint::of(game.rules[column[level]].colour.rgb).lit(level % 2 == 0 ? 1.1F : 1));
        }
        block(game.top(tile), game.ground(tile), 0, kRubble);
        block(game.ground(tile), game.ground(tile) + Millimetres{game.world.land.fog[tile]}, 0, kFog.faded(0.25F));
        block(game.ground(tile),
              game.ground(tile) + game.tuning().grass_height * game.world.land.grass[tile] / kFullGrown, 0,
              kGrass.faded(0.5F));
        for (const Place each : game.caches.tiles.places_of(tile)) {
            if (!hud.controls.relief().knows(each)) continue;
            const Millimetres bed = game.ground(each);
            block(bed, std::min(bed + Millimetres{game.world.land.gas[each]}, game.ceiling(each)), 0,
                  kGas.faded(0.45F));
            block(bed, std::min(bed + Millimetres{game.world.land.water[each]}, game.ceiling(each)), 0,
                  kWater.lit(1.3F));
            for (const Slot slot : kSlots) {
                if (const Structure* piece = game.piece(each, slot);
                    piece != nullptr && hud.controls.relief().knows(*piece))
                    block(piece->base, game.top_of(*piece), 0.15F,
                          Tint::of(game.rules[game.rules[piece->kind].material].colour.rgb).lit(1.3F));
            }
            if (const Unit* unit = unit_at(game, each, [&](const Unit& one) { return hud.frame.shows(one); }))
                block(unit->at.z, unit->at.z + game.rules[unit->stance].height, 0.33F, tint_of(unit->side));
        }
    }
    if (const auto aiming = hud.controls.aiming(hud.frame)) {
        const ImVec2 eye = at(0.5F, aiming->shot.from.eye);
        list.AddLine(eye, at(real(tiles.size()) - 0.5F, aiming->shot.to.eye), packed(kText.faded(0.7F)), 1);
        list.AddLine(eye, at(real(tiles.size()) - 0.5F, aiming->shot.to.middle), packed(kDanger), scaled(2));
    }
    draw_text(list, {low.x + scaled(4), low.y}, fmt::format("{} m long, {} high", tiles.size(), length_text(span)),
              kText);
    list.PopClipRect();
}

}  // namespace gabion::render
